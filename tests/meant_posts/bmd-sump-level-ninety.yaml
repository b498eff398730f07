# Model-written and model-labelled.
battle:
  system: bmd
  title: Sump Level Ninety
  players: [Kell, Ines]
  order: [Kell, Ines]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Slag Heap
      centre: [10, 14]
      radius: 2.5
      protection: 1
    - name: Pump House
      corners:
      - [20, 12]
      - [26, 16]
      protection: 1
    - name: Coolant Trench
      corners:
      - [30, 12]
      - [38, 14]
      accuracy: -1
    - name: Freight Lift
      corners:
      - [20, 2]
      - [24, 6]
      protection: 1
    - name: Hab Stacks
      corners:
      - [14, 22]
      - [22, 26]
      accuracy: -1
  units/ines.yaml:
    player: Ines
    weapons:
    - {name: Autocarbine, coverage: 2, lethality: 3, range: 24}
    - {name: Riot Shotgun, coverage: 3, lethality: 3, range: 12}
    - name: Flamer
      coverage: 4
      lethality: 4
      range: 10
      keywords: [Brutal 0.5]
    - {name: Long Las, accuracy: 2, coverage: 1, lethality: 6, range: 48}
    - {name: Shock Maul, coverage: 2, lethality: 5, range: 2}
    armour:
    - {name: Carapace, protection: 3}
    units:
    - name: Enforcers
      count: 3
      figures: 10
      accuracy: 4
      toughness: 3
      weapon: Autocarbine
      armour: Carapace
      speed: 8
      at:
      - [12, 9]
      - [22, 9]
      - [32, 9]
    - name: Shield Wall
      figures: 8
      accuracy: 4
      toughness: 4
      weapon: Shock Maul
      armour: Carapace
      speed: 7
      at: [27, 14]
    - name: Marshal Okonkwo
      figures: 1
      accuracy: 6
      toughness: 5
      weapon: Autocarbine
      armour: Carapace
      speed: 8
      at: [24, 8]
    - name: Cleaners
      figures: 5
      accuracy: 4
      toughness: 3
      weapon: Flamer
      armour: Carapace
      speed: 8
      at: [11, 12]
    - name: Overwatch
      figures: 3
      accuracy: 5
      toughness: 2
      weapon: Long Las
      speed: 6
      at: [17, 4]
    - name: Cyber Mastiffs
      figures: 6
      accuracy: 4
      toughness: 3
      weapon: Shock Maul
      speed: 12
      at: [40, 2]
      reserve: true
  units/kell.yaml:
    player: Kell
    weapons:
    - {name: Stubber, coverage: 1, lethality: 2, range: 24}
    - {name: Rivet Cannon, coverage: 3, lethality: 4, range: 30}
    units:
    - name: Sump Rats
      count: 3
      figures: 12
      accuracy: 3
      toughness: 2
      weapon: Stubber
      speed: 8
      at:
      - [10, 25]
      - [24, 24]
      - [35, 23]
    - name: Mother Rust
      figures: 1
      accuracy: 5
      toughness: 5
      weapon: Stubber
      speed: 6
      at: [22, 27]
    - name: Furnace Brutes
      figures: 5
      accuracy: 3
      toughness: 5
      weapon: Stubber
      speed: 6
      at: [28, 25]
    - name: Rivet Crew
      figures: 3
      accuracy: 3
      toughness: 2
      weapon: Rivet Cannon
      speed: 4
      at: [18, 24]
    - name: The Faithful
      figures: 15
      accuracy: 2
      toughness: 1
      weapon: Stubber
      speed: 6
      at: [15, 26]
before:
- {by: Kell, text: '[move: Sump Rats 1 -> 10, 19] [attack: Sump Rats 1 -> Enforcers 1] [move: Furnace Brutes -> 28, 19] [attack: Furnace Brutes -> Shield Wall] [attack: Rivet Crew -> Enforcers 2] [move:
    Sump Rats 3 -> 34, 19] [attack: Sump Rats 3 -> Enforcers 3] [move: The Faithful -> 15, 20] [end turn]'}
author: Ines
posts:
- text: '"By order of the Spire, disperse." Nobody waits to see if they do. [Enforcers 1 open fire on Sump Rats 1]'
  means: '[attack: Enforcers 1 -> Sump Rats 1]'
- text: '[move: Shield Wall -> Furnace Brutes] [attack: Shield Wall -> Brutes, assault]'
  means: '[move: Shield Wall -> Furnace Brutes] [attack: Shield Wall -> Furnace Brutes; assault]'
- text: '[cleaners move to the slag heap n burn rats 1]'
  means: '[move: Cleaners -> Slag Heap] [attack: Cleaners -> Sump Rats 1]'
- text: Forty metres up, on a gantry that has not seen maintenance in three centuries, someone breathes out. [Overwatch takes the shot at Mother Rust]
  means: '[attack: Overwatch -> Mother Rust]'
- text: '[Enforcers 2 advance to (22, 14) and shoot the Rivet Crew]'
  means: '[move: Enforcers 2 -> 22, 14] [attack: Enforcers 2 -> Rivet Crew]'
- text: Release the hounds. [Mastiffs deploy at 38,4]
  means: '[deploy: Cyber Mastiffs -> 38, 4]'
- text: '[VOX LOG 90-114] All units, be advised: lights on this level are out until further notice. [END LOG]'
  means: ''
- text: '[Enforcers 3 swap their carbines for Riot Shotguns] [Enf 3 into the trench]'
  means: '[equip: Enforcers 3; Riot Shotgun] [move: Enforcers 3 -> Coolant Trench]'
- text: '[All Enforcers fire at the Furnace Brutes]'
  means: '[attack: Enforcers 1-3 -> Furnace Brutes]'
- text: '[attack; Marshal -> Sump Rats 2; acc -1] (the -1 is for the steam, as we agreed)'
  means: '[attack: Marshal Okonkwo -> Sump Rats 2; accuracy -1]'
- text: '[Enforcers 2 push up a bit]'
  means: ask
- text: The shields lock with a sound like a vault closing. [Shield Wall charges the Brutes and assaults them]
  means: '[move: Shield Wall -> Furnace Brutes] [attack: Shield Wall -> Furnace Brutes; assault]'
- text: '[overwatch shoot the faithfull] [okonkwo to pump house]'
  means: '[attack: Overwatch -> The Faithful] [move: Marshal Okonkwo -> Pump House]'
- text: '[Enforcers 1 shoot the Faithful, then fall back to 12, 4]'
  means: '[attack: Enforcers 1 -> The Faithful] [move: Enforcers 1 -> 12, 4]'
- text: '[Cleaners -> 13,16] [Cleaners flame Sump Rats 1] Hang on, there''s fifteen cultists right there. [Cleaners flame the Faithful instead]'
  means: '[move: Cleaners -> 13, 16] [attack: Cleaners -> The Faithful]'
- text: '[equip Marshal: Long Las] "Give me that, constable. You''re holding it like a mop."'
  means: '[equip: Marshal Okonkwo; Long Las]'
- text: '[ooc - does the Pump House count as cover if I''m just on the edge of it?]'
  means: ''
- text: '[E1 fires on Rats 1]

    [E2 fires on Rats 2]

    [E3 fires on Rats 3]'
  means: '[attack: Enforcers 1 -> Sump Rats 1] [attack: Enforcers 2 -> Sump Rats 2] [attack: Enforcers 3 -> Sump Rats 3]'
- text: '[bring in the cyber mastiffs from reserve]'
  means: '[deploy: Cyber Mastiffs]'
- text: Unhurried, as though the bullets were merely weather, [Marshal Okonkwo strides to 24, 13 and turns her autocarbine upon the Furnace Brutes].
  means: '[move: Marshal Okonkwo -> 24, 13] [attack: Marshal Okonkwo -> Furnace Brutes]'
  outcome: bounced
- text: '[Overwatch, kill the rats]'
  means: ask
- text: '[Move Enforcers 3 to x33 y13] [Attack Sump Rats 3 with Enforcers 3]'
  means: '[move: Enforcers 3 -> 33, 13] [attack: Enforcers 3 -> Sump Rats 3]'
- text: That rivet gun has to go. [Overwatch and Enforcers 2 concentrate fire on the Rivet Crew]
  means: '[attack: Overwatch -> Rivet Crew] [attack: Enforcers 2 -> Rivet Crew]'
- text: '[shields back off into the pumphouse]'
  means: '[move: Shield Wall -> Pump House]'
- text: '[attack: Overwatch - Furnace Brutes - with +1 accuracy for height]'
  means: '[attack: Overwatch -> Furnace Brutes; accuracy +1]'
- text: '[Enforcers 2 head towards Mother Rust as far as they can] "That''s her. The one with the halo made of pipe."'
  means: '[move: Enforcers 2 -> Mother Rust]'
- text: Five attacks and not one casualty [laughs in carapace armour]. I'll post my go tonight.
  means: ''
- text: '[move: Overwatch -> Freight Lift] [attack: Enforcers 1 -> Faithful] Sorry, leave the snipers where they are. [cancel Overwatch]'
  means: '[attack: Enforcers 1 -> The Faithful]'
- text: The Spire does not pay for dead specialists. [Pull the Cleaners out of the battle entirely]
  means: '[withdraw: Cleaners]'
- text: '[enforcers 1 grab flamers] time to get nasty'
  means: '[equip: Enforcers 1; Flamer]'
- text: '[Enforcers 3 take a different weapon]'
  means: ask
- text: '[Shield Wall: move 28,17.5 / assault Furnace Brutes]

    [Marshal: shoot Furnace Brutes]'
  means: '[move: Shield Wall -> 28, 17.5] [attack: Shield Wall -> Furnace Brutes; assault] [attack: Marshal Okonkwo -> Furnace Brutes]'
- text: '[Cleaners close on Sump Rats 1 and torch them point blank (assault)]'
  means: '[move: Cleaners -> Sump Rats 1] [attack: Cleaners -> Sump Rats 1; assault]'
- text: '[enforcer 3 retrun fire at sump rats 3, everyone else holds]'
  means: '[attack: Enforcers 3 -> Sump Rats 3]'
- text: '[Second squad of Enforcers takes cover in the Pump House. First squad takes cover at the Slag Heap.]'
  means: '[move: Enforcers 2 -> Pump House] [move: Enforcers 1 -> Slag Heap]'
  outcome: bounced
- text: Okonkwo had been born on Level Ninety [see my post in the lore thread], and the smell had not changed at all.
  means: ''
- text: '[Enforcers 1 & 2 -> attack -> The Faithful; lethality +1] Hollow points, GM okayed it.'
  means: '[attack: Enforcers 1-2 -> The Faithful; lethality +1]'
- text: '[Move the squad into cover and shoot whatever''s a threat]'
  means: ask
- text: 'The cage doors rattle up. [Deploy: Cyber Mastiffs @ 42, 3] Meanwhile [the Marshal retreats to the Freight Lift] to call upstairs for more men.'
  means: '[deploy: Cyber Mastiffs -> 42, 3] [move: Marshal Okonkwo -> Freight Lift]'
- text: Word has come down that the level is to be flooded anyway. [I concede] Good game Kell.
  means: '[concede]'
