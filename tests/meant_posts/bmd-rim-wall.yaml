# Model-written and model-labelled.
battle:
  system: bmd
  title: Under the Rim Wall
  players: [Teo, Wanda]
  order: [Wanda, Teo]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Spill Pipe
      corners:
      - [8, 12]
      - [14, 14]
      protection: 1
    - name: Sunflower Field
      centre: [24, 16]
      radius: 3
      accuracy: -1
    - name: Fallen City
      corners:
      - [31, 12]
      - [37, 17]
      protection: 1
    - name: Maglev Station
      centre: [18, 8]
      radius: 2
      toughness: 1
    - name: Meteor Hole
      centre: [29, 7]
      radius: 2
      accuracy: -1
  units/teo.yaml:
    player: Teo
    weapons:
    - {name: Flashlight Laser, coverage: 2, lethality: 4, range: 30}
    - name: Disintegrator
      coverage: 3
      lethality: 5
      range: 20
      keywords: [Brutal 0.5]
    - {name: Variable Sword, coverage: 1, lethality: 7, range: 2}
    - {name: Rail Lance, coverage: 1, lethality: 7, range: 48}
    armour:
    - {name: Impact suit, protection: 2}
    units:
    - name: Survey Marines
      count: 3
      figures: 10
      accuracy: 4
      toughness: 3
      weapon: Flashlight Laser
      armour: Impact suit
      speed: 10
      at:
      - [12, 7]
      - [20, 10]
      - [30, 10]
    - name: Speaker
      figures: 1
      accuracy: 6
      toughness: 6
      weapon: Variable Sword
      armour: Impact suit
      speed: 12
      at: [25, 13]
    - name: Lucky
      figures: 1
      accuracy: 7
      toughness: 7
      weapon: Rail Lance
      armour: Impact suit
      speed: 10
      at: [17, 4]
    - name: Breach Team
      figures: 6
      accuracy: 4
      toughness: 4
      weapon: Disintegrator
      armour: Impact suit
      speed: 10
      at: [14, 13]
    - name: Doctor Okonkwo
      figures: 1
      accuracy: 2
      toughness: 2
      weapon: Flashlight Laser
      speed: 10
      at: [23, 3]
    - name: Flycycle Wing
      figures: 4
      accuracy: 5
      toughness: 3
      weapon: Flashlight Laser
      speed: 24
      at: [40, 3]
      reserve: true
  units/wanda.yaml:
    player: Wanda
    weapons:
    - {name: Slug Musket, coverage: 1, lethality: 3, range: 24}
    - {name: Scrith Axe, coverage: 2, lethality: 5, range: 2}
    units:
    - name: Ghoul Pack
      count: 3
      figures: 12
      accuracy: 2
      toughness: 2
      weapon: Slug Musket
      speed: 8
      at:
      - [10, 25]
      - [22, 25]
      - [34, 24]
    - name: Grass Giants
      figures: 6
      accuracy: 3
      toughness: 5
      weapon: Scrith Axe
      speed: 8
      at: [25, 24]
    - name: Protector
      figures: 1
      accuracy: 8
      toughness: 8
      weapon: Slug Musket
      speed: 12
      at: [24, 28]
    - name: Steam Wagon
      figures: 3
      accuracy: 3
      toughness: 6
      weapon: Slug Musket
      speed: 8
      at: [16, 24]
    - name: Queen Harkabee
      figures: 1
      accuracy: 4
      toughness: 3
      weapon: Slug Musket
      speed: 8
      at: [29, 27]
before:
- {by: Wanda, text: '[move: Ghoul Pack 1 -> 12, 19] [attack: Ghoul Pack 1 -> Breach Team] [move: Grass Giants -> 25, 17] [attack: Ghoul Pack 2 -> Survey Marines 2] [move: Ghoul Pack 3 -> 34, 17] [attack:
    Ghoul Pack 3 -> Survey Marines 3] [end turn]'}
author: Teo
posts:
- text: 'The shadow square slides off the sun and it is noon, all at once, the way it always is here.

    [move: Survey Marines 1 -> Spill Pipe, attack: Ghoul Pack 1]'
  means: '[move: Survey Marines 1 -> Spill Pipe] [attack: Survey Marines 1 -> Ghoul Pack 1]'
- text: You scream and you leap. [Speaker charges the Grass Giants and assaults them]
  means: '[move: Speaker -> Grass Giants] [attack: Speaker -> Grass Giants; assault]'
- text: '[lucky takes a shot at the protecter]'
  means: '[attack: Lucky -> Protector]'
- text: '[Marines 2 to 22,13] [Marines 2 light up the Giants]'
  means: '[move: Survey Marines 2 -> 22, 13] [attack: Survey Marines 2 -> Grass Giants]'
- text: '[Breach Team swap their disintegrators for Flashlight Lasers]'
  means: '[equip: Breach Team; Flashlight Laser]'
- text: Four specks drop out of the Arch, growing fast. [Flycycles come in at (42, 10)]
  means: '[deploy: Flycycle Wing -> 42, 10]'
- text: '[ooc: is the Sunflower Field -1 for shooting out of as well, or only into? holding everything till I know]'
  means: ''
- text: '[attack Marines 3 => Ghouls 3, accuracy -1] (the glare, as we agreed)'
  means: '[attack: Survey Marines 3 -> Ghoul Pack 3; accuracy -1]'
- text: '[doc runs for the maglev staton] she is NOT a combatant'
  means: '[move: Doctor Okonkwo -> Maglev Station]'
- text: '[Marines 1, 2 and 3 concentrate fire on the Grass Giants]'
  means: '[attack: Survey Marines 1-3 -> Grass Giants]'
- text: '[Breach Team fire at Ghoul Pack 1, then fall back to 14, 6]'
  means: '[attack: Breach Team -> Ghoul Pack 1] [move: Breach Team -> 14, 6]'
- text: '[Marines 2 get into cover]'
  means: ask
- text: '[Lucky -> Queen Harkabee, attack]

    Actually she might be worth more alive. [Lucky shoots the Steam Wagon, not the Queen]'
  means: '[attack: Lucky -> Steam Wagon]'
- text: '[Beneath towers that fell before Rome was thought of, Survey Marines 3 pick their way into the Fallen City and turn their green beams upon Ghoul Pack 3]'
  means: '[move: Survey Marines 3 -> Fallen City] [attack: Survey Marines 3 -> Ghoul Pack 3]'
  outcome: bounced
- text: '[equip: Okonkwo -> Rail Lance] "Which end does it come out of?"'
  means: '[equip: Doctor Okonkwo; Rail Lance]'
- text: '[move; Speaker; 29 7]'
  means: '[move: Speaker -> 29, 7]'
- text: '[breach close on ghouls 1] [breach assault ghouls 1] [marines 1 shoot the wagon]'
  means: '[move: Breach Team -> Ghoul Pack 1] [attack: Breach Team -> Ghoul Pack 1; assault] [attack: Survey Marines 1 -> Steam Wagon]'
- text: 'SUIT LOG [timestamp corrupted]

    "...they came out of the grass, they''re nine feet [static] ...holding where we are."'
  means: ''
- text: '[Bring on the Flycycle Wing]'
  means: '[deploy: Flycycle Wing]'
- text: '[Lucky moves to the Station. Doctor moves to the Meteor Hole. Marines 2 attack Ghoul Pack 2.]'
  means: '[move: Lucky -> Maglev Station] [move: Doctor Okonkwo -> Meteor Hole] [attack: Survey Marines 2 -> Ghoul Pack 2]'
- text: '[Lucky snipes Harkabee at +1 accuracy] for the scope, GM okayed it in the other thread'
  means: '[attack: Lucky -> Queen Harkabee; accuracy +1]'
- text: '[Marines 2 shoot whichever lot of ghouls looks scariest]'
  means: ask
- text: '[Pull Okonkwo off the table, she withdraws] Somebody has to get the samples back to the ship.'
  means: '[withdraw: Doctor Okonkwo]'
- text: '[3rd squad of Marines returns fire on Ghoul Pack 3] [1st squad advances to x=15 y=11]'
  means: '[attack: Survey Marines 3 -> Ghoul Pack 3] [move: Survey Marines 1 -> 15, 11]'
  outcome: bounced
- text: '[ATTACK: BREACH TEAM - STEAM WAGON] EAT DUST. LITERALLY.'
  means: '[attack: Breach Team -> Steam Wagon]'
- text: '[speaker heads toward the protector] [marines 2 into the sunflowers]'
  means: '[move: Speaker -> Protector] [move: Survey Marines 2 -> Sunflower Field]'
- text: '[Marines 1 move to 8, 10] [Marines 3 attack Giants]

    ...measured it again, that''s a daft spot. [Make that 11, 11 for Marines 1]'
  means: '[attack: Survey Marines 3 -> Grass Giants] [move: Survey Marines 1 -> 11, 11]'
- text: '[Speaker''s ears fold flat. He has never been so insulted by a herbivore.] Passing this turn, work is mad.'
  means: ''
- text: '[Have Marines 2 draw variable swords and move up to the Giants]'
  means: '[equip: Survey Marines 2; Variable Sword] [move: Survey Marines 2 -> Grass Giants]'
- text: '[Lucky and the Doctor both target Ghouls 2]'
  means: '[attack: Lucky -> Ghoul Pack 2] [attack: Doctor Okonkwo -> Ghoul Pack 2]'
- text: '[move: Marines 3 -> 33, 16][attack: Marines 3 -> Ghoul 3 (assault)]'
  means: '[move: Survey Marines 3 -> 33, 16] [attack: Survey Marines 3 -> Ghoul Pack 3; assault]'
- text: '[Breach Team change weapons]'
  means: ask
- text: I think we're both bled enough and the flare is due. [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[The Steam Wagon gets it from Marines 1 and the Breach Team]'
  means: '[attack: Survey Marines 1 -> Steam Wagon] [attack: Breach Team -> Steam Wagon]'
  outcome: bounced
- text: '[deploy flycyles 38,5] [lucky fire @ giants]'
  means: '[deploy: Flycycle Wing -> 38, 5] [attack: Lucky -> Grass Giants]'
- text: 'For anyone following along, the old scale diagram is [url=https://example.com/ring.png]here[/url]. [s][attack: Speaker -> Protector][/s] no, I''m not that stupid.'
  means: ''
- text: '[Marines 2 hold position and shoot the Protector; lethality +1] [Speaker ducks back into the Meteor Hole]'
  means: '[attack: Survey Marines 2 -> Protector; lethality +1] [move: Speaker -> Meteor Hole]'
- text: '[Breach attack Ghouls 1] [Lucky attack Wagon] oh hang on I need her quiet for now [scrap Lucky''s order]'
  means: '[attack: Breach Team -> Ghoul Pack 1]'
- text: '[move to 20, 12 and open fire]'
  means: ask
- text: '"Keep behind me, Doctor." [Okonkwo moves up next to Marines 2] [Marines 2 rake Ghoul Pack 2 with their lasers]'
  means: '[move: Doctor Okonkwo -> Survey Marines 2] [attack: Survey Marines 2 -> Ghoul Pack 2]'
