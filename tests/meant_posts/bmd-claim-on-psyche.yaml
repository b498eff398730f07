# Model-written and model-labelled.
battle:
  system: bmd
  title: The Claim on Psyche
  players: [Tam, Ines]
  order: [Tam, Ines]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Slag Heap
      centre: [12, 12]
      radius: 2.5
      protection: 1
    - name: Ore Conveyor
      corners:
      - [18, 11]
      - [26, 13]
      accuracy: -1
    - name: Pump Station
      centre: [30, 10]
      radius: 2
      protection: 1
    - name: Landing Pad
      corners:
      - [18, 0]
      - [24, 4]
  units/tam.yaml:
    player: Tam
    weapons:
    - {name: Rivet Gun, coverage: 2, lethality: 3, range: 24}
    - name: Plasma Torch
      coverage: 1
      lethality: 6
      range: 8
      keywords: [Brutal 0.5]
    - {name: Mining Laser, accuracy: 1, coverage: 1, lethality: 5, range: 36}
    - {name: Blasting Charges, coverage: 4, lethality: 4, range: 10}
    armour:
    - {name: Vac suit, protection: 2}
    units:
    - name: Drill Crew
      count: 3
      figures: 8
      accuracy: 3
      toughness: 2
      weapon: Rivet Gun
      armour: Vac suit
      speed: 8
      at:
      - [12, 7]
      - [20, 7]
      - [28, 6]
    - name: Cutters
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Plasma Torch
      armour: Vac suit
      speed: 8
      at: [23, 12]
    - name: Foreman Kowalski
      figures: 1
      accuracy: 5
      toughness: 4
      weapon: Rivet Gun
      armour: Vac suit
      speed: 8
      at: [19, 6]
    - name: Big Marge
      figures: 1
      accuracy: 4
      toughness: 5
      weapon: Mining Laser
      armour: Vac suit
      speed: 6
      at: [15, 9]
    - name: Canaries
      figures: 4
      accuracy: 4
      toughness: 1
      weapon: Rivet Gun
      armour: Vac suit
      speed: 12
      at: [31, 13]
    - name: Night Shift
      figures: 10
      accuracy: 3
      toughness: 2
      weapon: Rivet Gun
      armour: Vac suit
      speed: 8
      reserve: true
      at: [21, 2]
  units/ines.yaml:
    player: Ines
    weapons:
    - {name: Flechette Carbine, coverage: 3, lethality: 3, range: 20}
    armour:
    - {name: Riot shell, protection: 2}
    units:
    - name: Company Security
      count: 3
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Flechette Carbine
      armour: Riot shell
      speed: 8
      at:
      - [13, 21]
      - [21, 21]
      - [29, 22]
    - name: Bailiffs
      figures: 6
      accuracy: 3
      toughness: 4
      weapon: Flechette Carbine
      armour: Riot shell
      speed: 6
      at: [24, 17]
    - name: Auditor Shen
      figures: 1
      accuracy: 5
      toughness: 3
      weapon: Flechette Carbine
      armour: Riot shell
      speed: 8
      at: [22, 26]
    - name: Survey Drones
      figures: 5
      accuracy: 3
      toughness: 1
      weapon: Flechette Carbine
      speed: 14
      at: [34, 19]
author: Tam
posts:
- text: We dug this rock and we are keeping it. [Drill Crew 1 moves to the Slag Heap and fires on Security 1]
  means: '[move: Drill Crew 1 -> Slag Heap] [attack: Drill Crew 1 -> Company Security 1]'
- text: '[move Crew 2 -> (20,12)] [attack Crew 2 -> Bailiffs]'
  means: '[move: Drill Crew 2 -> 20, 12] [attack: Drill Crew 2 -> Bailiffs]'
- text: Torches lit, visors down. [Cutters charge the Bailiffs and assault them]
  means: '[move: Cutters -> Bailiffs] [attack: Cutters -> Bailiffs; assault]'
- text: '[marge lasers the auditer] lol get audited'
  means: '[attack: Big Marge -> Auditor Shen]'
- text: The radio spits. "Kowalski to all hands [static] do not sign anything [static] out."
  means: ''
- text: The hooter goes and the bunks empty. [Night Shift clock on at the Landing Pad]
  means: '[deploy: Night Shift -> Landing Pad]'
- text: '[Crew 3 swap their rivet guns for Blasting Charges]'
  means: '[equip: Drill Crew 3; Blasting Charges]'
- text: Shoot and scoot. [Canaries take a shot at the drones, then fall back to 33, 5]
  means: '[attack: Canaries -> Survey Drones] [move: Canaries -> 33, 5]'
- text: '[All three drill crews concentrate fire on the Bailiffs]'
  means: '[attack: Drill Crew 1-3 -> Bailiffs]'
- text: '[Kowalski grabs a better gun from the locker]'
  means: ask
- text: 'Sun is in their visors, as agreed with the GM. [attack: Drill Crew 2 => Company Security 2, -1 accuracy]'
  means: '[attack: Drill Crew 2 -> Company Security 2; accuracy -1]'
- text: '[Foreman Kowalski, who has buried better friends than these, trudges to the Ore Conveyor and empties his rivet gun at Auditor Shen]'
  means: '[move: Foreman Kowalski -> Ore Conveyor] [attack: Foreman Kowalski -> Auditor Shen]'
- text: '[crew 3 to pump staton] [crew 1 to slag] [canarys shoot sec 3]'
  means: '[move: Drill Crew 3 -> Pump Station] [move: Drill Crew 1 -> Slag Heap] [attack: Canaries -> Company Security 3]'
- text: '[Big Marge shoots the Bailiffs]

    Wait, the Cutters have those covered. [Make that Security 1 for Marge] [Cutters shoot Bailiffs]'
  means: '[attack: Big Marge -> Company Security 1] [attack: Cutters -> Bailiffs]'
- text: '[deploy; Night Shift; 10,2]'
  means: '[deploy: Night Shift -> 10, 2]'
- text: '[OOC - is Brutal rounded up or down? Thinking about the Cutters for next turn]'
  means: ''
- text: Long low-gravity bounds across the regolith. [Canaries head straight for Auditor Shen, no shooting]
  means: '[move: Canaries -> Auditor Shen]'
- text: '[equip Kowalski -> plasma torch] [Kowalski moves to x 22 y 10]'
  means: '[equip: Foreman Kowalski; Plasma Torch] [move: Foreman Kowalski -> 22, 10]'
- text: '[Crews 1 & 2 open fire on Company Security 2; Crew 3 goes for the drones with everything they have, firing from where they stand]'
  means: '[attack: Drill Crew 1 -> Company Security 2] [attack: Drill Crew 2 -> Company Security 2] [attack: Drill Crew 3 -> Survey Drones]'
- text: '[Cutters move up a bit and get into a better position]'
  means: ask
- text: They only came to take gas readings. [Pull the Canaries off the table, they withdraw]
  means: '[withdraw: Canaries]'
- text: '[Marge lumbers behind the slag heap.] [She fires at Security 2.]'
  means: '[move: Big Marge -> Slag Heap] [attack: Big Marge -> Company Security 2]'
  outcome: bounced
- text: '[Move: Cutters to 24,16][Assault: Cutters -> Bailiffs]'
  means: '[move: Cutters -> 24, 16] [attack: Cutters -> Bailiffs; assault]'
- text: '[give drill 1 the mining laser] [drill 2 shoot baliffs]'
  means: '[equip: Drill Crew 1; Mining Laser] [attack: Drill Crew 2 -> Bailiffs]'
- text: 'Taped to the airlock: NOTICE OF EVICTION, claim no. [REDACTED]. Somebody has drawn on it. [img]notice.png[/img]'
  means: ''
- text: Point blank on a cracked pressure line, GM gave me a bonus for it. [Cutters attack the Bailiffs with +1 lethality]
  means: '[attack: Cutters -> Bailiffs; lethality +1]'
- text: '[The Survey Drones get a faceful of rivets from the Canaries] That''s for spying on the union meeting.'
  means: '[attack: Canaries -> Survey Drones]'
  outcome: bounced
- text: '[Crew 1 go to 8, 12 - sorry, I mean 10, 14]'
  means: '[move: Drill Crew 1 -> 10, 14]'
- text: '[Bring in my reserves, the Night Shift, at 26, 1] [Foreman advances towards the Cutters]'
  means: '[deploy: Night Shift -> 26, 1] [move: Foreman Kowalski -> Cutters]'
  outcome: bounced
- text: '[marge shoots whichever security squad is the biggest threat]'
  means: ask
- text: 'Right, the whole line:

    [Crew 1 > Security 1, attack]

    [Crew 2 > Security 2, attack]

    [Crew 3 > Security 3, attack]

    [everyone else stays put]'
  means: '[attack: Drill Crew 1 -> Company Security 1] [attack: Drill Crew 2 -> Company Security 2] [attack: Drill Crew 3 -> Company Security 3]'
- text: Kowalski keys the open channel. "Shen. Let us talk shares." [propose ceasefire]
  means: '[ceasefire]'
- text: '[Kowalski and Big Marge both light up the Bailiffs]'
  means: '[attack: Foreman Kowalski -> Bailiffs] [attack: Big Marge -> Bailiffs]'
- text: '[second drill crew takes cover at the conveyor and switches to torches]'
  means: '[move: Drill Crew 2 -> Ore Conveyor] [equip: Drill Crew 2; Plasma Torch]'
- text: Nothing from me this turn, let the suits walk into it. [sips recycled coffee]
  means: ''
- text: '[Canaries -> Pump Station] [Canaries attack Drones] ...on reflection they are fine where they are. [cancel Canaries move]'
  means: '[attack: Canaries -> Survey Drones]'
- text: '[atk: Crew3 -> Sec3; acc +1] for the floodlights'
  means: '[attack: Drill Crew 3 -> Company Security 3; accuracy +1]'
- text: '[the drill crew at the back should shoot that lot]'
  means: ask
- text: '[Like a ruby needle through the eternal dark, the beam of Big Marge lances out at the Survey Drones] Meanwhile, more prosaically, [Cutters retreat to 23, 6].'
  means: '[attack: Big Marge -> Survey Drones] [move: Cutters -> 23, 6]'
- text: Sorry Ines, new baby, I cannot keep this one going. [I concede the game]
  means: '[concede]'
