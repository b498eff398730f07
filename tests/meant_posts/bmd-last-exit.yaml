# Model-written and model-labelled.
battle:
  system: bmd
  title: Last Exit Before the Harvest
  players: [Dolores, Kenji]
  order: [Dolores, Kenji]
files:
  map.yaml:
    size: [40, 30]
    terrain:
    - name: Filling Station
      corners:
      - [6, 9]
      - [10, 12]
      protection: 1
    - name: Cornfield
      corners:
      - [14, 8]
      - [22, 14]
      accuracy: -1
    - name: Wrecked Bus
      centre: [27, 10]
      radius: 2
      protection: 1
    - name: Water Tower
      centre: [19, 3]
      radius: 1.5
  units/dolores.yaml:
    player: Dolores
    weapons:
    - {name: Service Rifle, coverage: 2, lethality: 3, range: 24}
    - {name: Shotgun, coverage: 3, lethality: 4, range: 10}
    - name: Flamethrower
      coverage: 4
      lethality: 5
      range: 8
      keywords: [Brutal 0.5]
    - {name: Rocket Launcher, coverage: 2, lethality: 7, range: 36}
    armour:
    - {name: Flak vest, protection: 2}
    units:
    - name: State Troopers
      count: 3
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Service Rifle
      armour: Flak vest
      speed: 10
      at:
      - [10, 5]
      - [17, 6]
      - [24, 5]
    - name: Farmhands
      count: 2
      figures: 10
      accuracy: 2
      toughness: 2
      weapon: Shotgun
      speed: 10
      at:
      - [12, 10]
      - [24, 11]
    - name: Sheriff Ada Okafor
      figures: 1
      accuracy: 6
      toughness: 4
      weapon: Service Rifle
      armour: Flak vest
      speed: 10
      at: [18, 5]
    - name: Lucky
      figures: 1
      accuracy: 5
      toughness: 3
      weapon: Rocket Launcher
      speed: 10
      at: [21, 3]
    - name: Fire Brigade
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Flamethrower
      armour: Flak vest
      speed: 10
      at: [19, 11]
    - name: Bikers
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Shotgun
      speed: 16
      reserve: true
      at: [2, 2]
  units/kenji.yaml:
    player: Kenji
    weapons:
    - {name: Heat Ray, coverage: 3, lethality: 6, range: 30}
    - {name: Needler, coverage: 2, lethality: 3, range: 16}
    armour:
    - {name: Carapace, protection: 2}
    units:
    - name: Grey Drones
      count: 3
      figures: 10
      accuracy: 3
      toughness: 1
      weapon: Needler
      speed: 8
      at:
      - [12, 17]
      - [19, 17]
      - [26, 17]
    - name: Tripods
      count: 2
      figures: 3
      accuracy: 4
      toughness: 5
      weapon: Heat Ray
      armour: Carapace
      speed: 10
      at:
      - [10, 23]
      - [28, 23]
    - name: Overseer Xul
      figures: 1
      accuracy: 6
      toughness: 5
      weapon: Heat Ray
      armour: Carapace
      speed: 8
      at: [19, 24]
    - name: Harvester
      figures: 4
      accuracy: 2
      toughness: 6
      weapon: Needler
      armour: Carapace
      speed: 6
      at: [22, 18]
author: Dolores
posts:
- text: '"Light em up!" [attack: Troopers 1-3 -> Drones 2]'
  means: '[attack: State Troopers 1-3 -> Grey Drones 2]'
- text: He kisses the tube for luck. [Lucky puts a rocket into Tripods 2]
  means: '[attack: Lucky -> Tripods 2]'
- text: '[Troopers 1 move to the filling station and fire at Drones 1] Try not to hit the pumps.'
  means: '[move: State Troopers 1 -> Filling Station] [attack: State Troopers 1 -> Grey Drones 1]'
- text: '[move troopers 2 to 15,12] [troopers 2 shoot harvster] on phone sry'
  means: '[move: State Troopers 2 -> 15, 12] [attack: State Troopers 2 -> Harvester]'
- text: Thirty years of putting fires out, and now this. [Fire Brigade charge Drones 2 and assault them]
  means: '[move: Fire Brigade -> Grey Drones 2] [attack: Fire Brigade -> Grey Drones 2; assault]'
- text: 'KXLO radio: "...residents are urged to [static] ...do not approach the [static]..." Orders to follow.'
  means: ''
- text: You hear them before you see them. [Bikers roll in from reserve at 4, 6]
  means: '[deploy: Bikers -> 4, 6]'
- text: '[Farmhands 1 swap their shotguns for Service Rifles] The armoury truck finally showed up.'
  means: '[equip: Farmhands 1; Service Rifle]'
- text: '[attack: Sheriff -> Xul, accuracy -1] taking the minus for the dust like we agreed'
  means: '[attack: Sheriff Ada Okafor -> Overseer Xul; accuracy -1]'
- text: '[Lucky shoots the tripod] The big ugly one.'
  means: ask
- text: Shoot and scoot. [Farmhands 2 blast Drones 3, then duck behind the Wrecked Bus]
  means: '[attack: Farmhands 2 -> Grey Drones 3] [move: Farmhands 2 -> Wrecked Bus]'
- text: '[Move: Okafor - (18, 10)] She walks. She does not run in her own county.'
  means: '[move: Sheriff Ada Okafor -> 18, 10]'
- text: '[Both Farmhands into the corn] They know every row of it.'
  means: '[move: Farmhands 1-2 -> Cornfield]'
- text: '[Troopers 3 fire on Tripods 2] ugh no, toughness 5. [Troopers 3 fire on Drones 3 instead]'
  means: '[attack: State Troopers 3 -> Grey Drones 3]'
- text: '[Troopers 1 > Drones 1, attack]

    [Troopers 2 > Drones 2, attack]

    [Lucky > Water Tower, move]


    Think that is everything.'
  means: '[attack: State Troopers 1 -> Grey Drones 1] [attack: State Troopers 2 -> Grey Drones 2] [move: Lucky -> Water Tower]'
- text: '[OOC - does the cornfield penalty apply when I shoot out of it too?]'
  means: ''
- text: That thing took the Petersons' whole herd. [The Sheriff, Lucky and Troopers 2 pour everything they have into the Harvester]
  means: '[attack: Sheriff Ada Okafor -> Harvester] [attack: Lucky -> Harvester] [attack: State Troopers 2 -> Harvester]'
- text: '[equip sheriff rocket launcher] "Give me that, son."'
  means: '[equip: Sheriff Ada Okafor; Rocket Launcher]'
- text: '[move: Farmhands 1 -> Drones 1] [attack: Farmhands 1 -> Drones 1: assault] Pitchforks and all.'
  means: '[move: Farmhands 1 -> Grey Drones 1] [attack: Farmhands 1 -> Grey Drones 1; assault]'
- text: '[Troopers 2 advance towards the Overseer] Slow and steady, hold your fire.'
  means: '[move: State Troopers 2 -> Overseer Xul]'
- text: '[Pull the Fire Brigade back a bit] Do not like the look of those heat rays.'
  means: ask
- text: '[deploy the bikers] usual spot is fine'
  means: '[deploy: Bikers]'
- text: The night turns orange. [Brigade torch the Harvester with +1 lethality] (the bonus is for the spilled diesel, GM said ok)
  means: '[attack: Fire Brigade -> Harvester; lethality +1]'
- text: '[farmhand 2 go to 25 14 n shoot drones 3]'
  means: '[move: Farmhands 2 -> 25, 14] [attack: Farmhands 2 -> Grey Drones 3]'
- text: They have families to get to, and nobody blames them. [Withdraw Farmhands 1]
  means: '[withdraw: Farmhands 1]'
- text: '[Third squad of Troopers takes cover at the bus] [First squad opens up on Tripods 1]'
  means: '[move: State Troopers 3 -> Wrecked Bus] [attack: State Troopers 1 -> Tripods 1]'
  outcome: bounced
- text: 'Last game I went [s][attack: Lucky -> Harvester][/s] straight away and regretted it. Let me sleep on this.'
  means: ''
- text: '[Lucky moves to 24,6] [Lucky attacks Xul] Actually he is fine where he is. [cancel Lucky''s move]'
  means: '[move: Lucky -> 24, 6] [attack: Lucky -> Overseer Xul] [cancel: Lucky; move]'
- text: '[attack Drones 1 with Farmhands 1 and Troopers 1] Clear the left first.'
  means: '[attack: Farmhands 1 -> Grey Drones 1] [attack: State Troopers 1 -> Grey Drones 1]'
- text: '[Troopers 2 grab a different weapon] These rifles are not going to scratch it.'
  means: ask
- text: '"You are under arrest," she tells it, for form''s sake. [Ada takes careful aim and shoots Overseer Xul]'
  means: '[attack: Sheriff Ada Okafor -> Overseer Xul]'
- text: '[Troopers 3 run to x=28 y=8 and switch to shotguns]'
  means: '[move: State Troopers 3 -> 28, 8] [equip: State Troopers 3; Shotgun]'
- text: '[atack; Fire Brigde -> Grey Drones #2] burn baby burn'
  means: '[attack: Fire Brigade -> Grey Drones 2]'
- text: Somebody has tied a bedsheet to a rake. [Offer ceasefire] Maybe they just want directions.
  means: '[ceasefire]'
- text: '[All Troopers fire at the Harvester] [Sheriff falls back to the tower]'
  means: '[attack: State Troopers 1-3 -> Harvester] [move: Sheriff Ada Okafor -> Water Tower]'
- text: '[03:12, Route 9, eleven miles from Alder Falls] The crickets stopped all at once.'
  means: ''
- text: '[Farmhands 2 rush the Harvester, close assault] For the cows!'
  means: '[move: Farmhands 2 -> Harvester] [attack: Farmhands 2 -> Harvester; assault]'
- text: '[Lucky: attack Tripods 1; accuracy +1; coverage -1] Aimed shot, per the house rule.'
  means: '[attack: Lucky -> Tripods 1; accuracy +1; coverage -1]'
- text: '[Troopers 1 shoot either Drones 1 or Tripods 1, whichever is the better idea] New to this system, sorry.'
  means: ask
- text: '[Bikers deploy at 30,2 / Troopers 3 move to 30,6 / Farmhands 2 attack Drones 3] Right hook.'
  means: '[deploy: Bikers -> 30, 2] [move: State Troopers 3 -> 30, 6] [attack: Farmhands 2 -> Grey Drones 3]'
