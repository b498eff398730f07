# Model-written and model-labelled.
battle:
  system: bmd
  title: Lockout on Skimmer Platform Dione
  players: [Tamsin, Kofi]
  order: [Kofi, Tamsin]
files:
  map.yaml:
    size: [36, 30]
    terrain:
    - name: Cracking Tower
      centre: [12, 13]
      radius: 2
      protection: 1
    - name: Pipe Racks
      corners:
      - [16, 9]
      - [22, 12]
      accuracy: -1
    - name: Helium Tanks
      centre: [26, 13]
      radius: 2
      protection: 1
    - name: Flare Stack
      centre: [6, 14]
      radius: 1.5
      accuracy: -1
    - name: Cargo Lift
      corners:
      - [15, 1]
      - [19, 4]
      protection: 1
  units/tamsin.yaml:
    player: Tamsin
    weapons:
    - {name: Rivet Gun, coverage: 2, lethality: 3, range: 20}
    - name: Plasma Cutter
      coverage: 2
      lethality: 6
      range: 6
      keywords: [Brutal 0.5]
    - {name: Tether Harpoon, coverage: 1, lethality: 6, range: 30}
    - {name: Slag Thrower, coverage: 4, lethality: 3, range: 14}
    armour:
    - {name: Pressure suit, protection: 2}
    units:
    - name: Roughnecks
      count: 3
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Rivet Gun
      armour: Pressure suit
      speed: 8
      at:
      - [10, 8]
      - [17, 7]
      - [24, 8]
    - name: Welders
      count: 2
      figures: 6
      accuracy: 4
      toughness: 3
      weapon: Plasma Cutter
      armour: Pressure suit
      speed: 8
      at:
      - [13, 12]
      - [25, 12]
    - name: Steward Okonkwo
      figures: 3
      accuracy: 5
      toughness: 4
      weapon: Rivet Gun
      armour: Pressure suit
      speed: 8
      at: [18, 6]
    - name: Crane
      figures: 2
      accuracy: 4
      toughness: 6
      weapon: Tether Harpoon
      armour: Pressure suit
      speed: 5
      at: [20, 4]
    - name: Night Shift
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Slag Thrower
      armour: Pressure suit
      speed: 8
      reserve: true
      at: [3, 3]
  units/kofi.yaml:
    player: Kofi
    weapons:
    - {name: Flechette Carbine, coverage: 2, lethality: 2, range: 20}
    armour:
    - {name: Riot shell, protection: 2}
    units:
    - name: Company Security
      count: 3
      figures: 8
      accuracy: 3
      toughness: 2
      weapon: Flechette Carbine
      armour: Riot shell
      speed: 6
      at:
      - [11, 22]
      - [18, 22]
      - [26, 22]
    - name: Wasp Drones
      count: 2
      figures: 4
      accuracy: 3
      toughness: 1
      weapon: Flechette Carbine
      speed: 10
      at:
      - [7, 22]
      - [29, 22]
    - name: Director Voss
      figures: 3
      accuracy: 4
      toughness: 3
      weapon: Flechette Carbine
      armour: Riot shell
      speed: 6
      at: [18, 24]
    - name: Bailiffs
      figures: 5
      accuracy: 4
      toughness: 4
      weapon: Flechette Carbine
      armour: Riot shell
      speed: 6
      at: [14, 19]
before:
- {by: Kofi, text: '[move: Bailiffs -> 13, 13.5] [move: Company Security 1 -> 11, 18] [attack: Company Security 1 -> Roughnecks 1] [move: Company Security 2 -> 18, 17] [move: Company Security 3 -> 26, 17]
    [attack: Company Security 3 -> Roughnecks 3] [move: Wasp Drones 1 -> Flare Stack] [move: Wasp Drones 2 -> 29, 15] [attack: Wasp Drones 2 -> Welders 2] [end turn]'}
author: Tamsin
posts:
- text: Ammonia snow hisses on the torch tips. [Welders 1 assault the Bailiffs]
  means: '[attack: Welders 1 -> Bailiffs; assault]'
- text: '[move Roughnecks 2 to (19,10)] [attack Roughnecks 2 => Security 2]'
  means: '[move: Roughnecks 2 -> 19, 10] [attack: Roughnecks 2 -> Company Security 2]'
- text: '[crane harpoons voss] eat that, management'
  means: '[attack: Crane -> Director Voss]'
- text: The klaxon goes for 22:00. [Night Shift clocks in from reserve at 5, 4]
  means: '[deploy: Night Shift -> 5, 4]'
- text: '[Roughnecks 3 swap their rivet guns for slag throwers]'
  means: '[equip: Roughnecks 3; Slag Thrower]'
- text: '[All the Roughnecks concentrate fire on Company Security 2.] An injury to one is an injury to all.'
  means: '[attack: Roughnecks 1-3 -> Company Security 2]'
- text: '[PLATFORM PA: This stoppage is in breach of your contracts. Return to your stations.] Nobody so much as turns their head.'
  means: ''
- text: '[Welders 2 charge into contact with Security 3 and assault them]'
  means: '[move: Welders 2 -> Company Security 3] [attack: Welders 2 -> Company Security 3; assault]'
  outcome: bounced
- text: '[okonkow ducks into the pipes n shoots at baliffs]'
  means: '[move: Steward Okonkwo -> Pipe Racks] [attack: Steward Okonkwo -> Bailiffs]'
- text: 'GM said the crosswind is -1 on long shots. [attack: Crane -> Wasp 2, -1 accuracy]'
  means: '[attack: Crane -> Wasp Drones 2; accuracy -1]'
- text: '[Roughnecks 2 shoot the drones]'
  means: ask
- text: '[Roughnecks 1 fire on Security 1]


    EDIT: just saw the thing sitting on the flare stack. [Roughnecks 1 fire on Wasp 1 instead]'
  means: '[attack: Roughnecks 1 -> Wasp Drones 1]'
- text: '[Groaning on its rails like some vast arthritic heron, the Crane trundles back to the Cargo Lift.]'
  means: '[move: Crane -> Cargo Lift]'
- text: '[RN 1 -> Cracking Tower]

    [RN 2 -> Pipe Racks]

    [RN 3 -> Helium Tanks]

    Everybody gets something solid to stand behind.'
  means: '[move: Roughnecks 1 -> Cracking Tower] [move: Roughnecks 2 -> Pipe Racks] [move: Roughnecks 3 -> Helium Tanks]'
  outcome: bounced
- text: '[equip: Steward -> harpoon] She has wanted a go on that thing for eleven years.'
  means: '[equip: Steward Okonkwo; Tether Harpoon]'
- text: '[Roughnecks 3 loose a burst at Drones 2, then pull back to 24,3]'
  means: '[attack: Roughnecks 3 -> Wasp Drones 2] [move: Roughnecks 3 -> 24, 3]'
- text: Ouch. Those dice. [checks the casualty list, winces] I need to sleep on this one.
  means: ''
- text: '[deploy night shift] same spot as on their sheet'
  means: '[deploy: Night Shift]'
- text: '[Target the Bailiffs with Roughnecks 1 and Welders 1] [Crane does nothing this turn]'
  means: '[attack: Roughnecks 1 -> Bailiffs] [attack: Welders 1 -> Bailiffs]'
- text: '[Move: Welders 2 - 28 14] [Attack: Welders 2 - Wasp Drones 2 (assault)]'
  means: '[move: Welders 2 -> 28, 14] [attack: Welders 2 -> Wasp Drones 2; assault]'
  outcome: bounced
- text: '[get the crane somewhere safer]'
  means: ask
- text: '"I''d like a word about the pension fund." [Okonkwo heads straight for Director Voss, as far as she can get]'
  means: '[move: Steward Okonkwo -> Director Voss]'
- text: '[Roughnecks 1 and 2 light up Security 1; Roughnecks 3 takes Security 3]'
  means: '[attack: Roughnecks 1-2 -> Company Security 1] [attack: Roughnecks 3 -> Company Security 3]'
- text: '[welders 1 fall back to x13 y6] [roughnecks 2 cover them by shooting the bailiffs]'
  means: '[move: Welders 1 -> 13, 6] [attack: Roughnecks 2 -> Bailiffs]'
- text: '[Crane moves to 22, 6 and fires at Security 3] Actually it''s fine where it is. [cancel the Crane''s move, keep the shot]'
  means: '[attack: Crane -> Company Security 3]'
  outcome: bounced
- text: '[Give both Welder teams rivet guns] six inches of range is killing me'
  means: '[equip: Welders 1-2; Rivet Gun]'
- text: '[quote="Kofi"][attack: Company Security 3 -> Roughnecks 3][/quote]

    Wasn''t the tank farm in the way of this? Asking before I post my turn.'
  means: ''
- text: The operator has had enough and climbs down. [Crane withdraws from the battle] [Steward to the lift]
  means: '[withdraw: Crane] [move: Steward Okonkwo -> Cargo Lift]'
- text: '[Roughnecks 2 attack Sec 2 with +1 lethality and +1 coverage] (the ruptured line, as per the GM)'
  means: '[attack: Roughnecks 2 -> Company Security 2; lethality +1; coverage +1]'
- text: '[Beneath the slow amber storms of the planet, the second Welders turn their white fire upon Company Security 3.]'
  means: '[attack: Welders 2 -> Company Security 3]'
- text: '[Roughnecks 3 grab better guns]'
  means: ask
- text: '[bring night shift in at the cargo lift] [rough 1 shoot wasps 1]'
  means: '[deploy: Night Shift -> Cargo Lift] [attack: Roughnecks 1 -> Wasp Drones 1]'
- text: '[Roughnecks 1 rush the Bailiffs and get stuck in hand to hand]'
  means: '[move: Roughnecks 1 -> Bailiffs] [attack: Roughnecks 1 -> Bailiffs; assault]'
  outcome: bounced
- text: Okonkwo ties a white rag to a wrench. There are forty thousand tonnes of fuel under everyone. [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[Attack: Okonkwo, Crane → Company Security 2]'
  means: '[attack: Steward Okonkwo -> Company Security 2] [attack: Crane -> Company Security 2]'
- text: Shift log, day 19. Pressure 4.1 bar [rising]. Coffee [none]. The Roughnecks have started naming the drones.
  means: ''
- text: '[Roughnecks 3 go to the tanks, no wait, the pipe racks, and return fire on Security 3]'
  means: '[move: Roughnecks 3 -> Pipe Racks] [attack: Roughnecks 3 -> Company Security 3]'
- text: '[Welders 1 finish off whoever is weakest]'
  means: ask
- text: '[Roughnecks 2 advance 4 inches to 17, 11. From there they shoot at the Director.]'
  means: '[move: Roughnecks 2 -> 17, 11] [attack: Roughnecks 2 -> Director Voss]'
- text: '[welders1 atk bailiffs, assualt] [welders2 atk sec3]'
  means: '[attack: Welders 1 -> Bailiffs; assault] [attack: Welders 2 -> Company Security 3]'
