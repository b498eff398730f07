# Model-written and model-labelled.
battle:
  system: bmd
  title: Ice War on Nóvaya Thule
  players: [Commonwealth, Shogunate]
  order: [Commonwealth, Shogunate]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Crashed Lander
      centre: [14, 16]
      radius: 3
      protection: 1
    - name: West Trench
      corners:
      - [2, 12]
      - [10, 14]
      accuracy: -1
    - name: East Trench
      corners:
      - [30, 14]
      - [38, 16]
      accuracy: -1
    - name: Radar Dome
      centre: [24, 18]
      radius: 2
      protection: 1
  units/commonwealth.yaml:
    player: Commonwealth
    weapons:
    - {name: Coil Rifle, coverage: 2, lethality: 3, range: 24}
    - {name: Long Rifle, accuracy: 1, coverage: 1, lethality: 6, range: 40}
    - name: Flamer
      coverage: 5
      lethality: 3
      range: 8
      keywords: [Brutal 0.5]
    - {name: Grenade Launcher, coverage: 4, lethality: 4, range: 20}
    armour:
    - {name: Thermal plate, protection: 2}
    units:
    - name: Red Section
      figures: 12
      accuracy: 3
      toughness: 3
      weapon: Coil Rifle
      armour: Thermal plate
      speed: 8
      at: [8, 5]
    - name: Blue Section
      figures: 12
      accuracy: 3
      toughness: 3
      weapon: Coil Rifle
      armour: Thermal plate
      speed: 8
      at: [22, 6]
    - name: Ski Patrol
      count: 2
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Coil Rifle
      speed: 12
      at:
      - [30, 4]
      - [40, 4]
    - name: Queen's Own Pioneers
      figures: 8
      accuracy: 3
      toughness: 4
      weapon: Flamer
      armour: Thermal plate
      speed: 8
      at: [15, 8]
    - name: Old Ladies
      figures: 3
      accuracy: 6
      toughness: 2
      weapon: Long Rifle
      speed: 6
      at: [26, 2]
    - name: Penal Company
      figures: 16
      accuracy: 1
      toughness: 2
      weapon: Coil Rifle
      speed: 8
      reserve: true
      at: [20, 1]
  units/shogunate.yaml:
    player: Shogunate
    weapons:
    - {name: Tanegashima, coverage: 1, lethality: 3, range: 30}
    units:
    - name: Ashigaru
      count: 3
      figures: 12
      accuracy: 2
      toughness: 3
      weapon: Tanegashima
      speed: 8
      at:
      - [8, 28]
      - [24, 30]
      - [38, 28]
    - name: Iron Rōnin
      figures: 6
      accuracy: 4
      toughness: 5
      weapon: Tanegashima
      armour: {name: O-yoroi, protection: 3}
      speed: 10
      at: [17, 29]
    - name: Snow Foxes
      figures: 6
      accuracy: 4
      toughness: 2
      weapon: Tanegashima
      speed: 12
      at: [32, 30]
before:
- {by: Commonwealth, text: '[move: Red Section -> 7, 9] [move: Blue Section -> 23, 12] [move: Ski Patrol 1 -> 32, 11] [move: Ski Patrol 2 -> 40, 12] [move: Queen''s
    Own Pioneers -> 15, 13] [attack: Old Ladies -> Ashigaru 2] [end turn]'}
- {by: Shogunate, text: '[move: Ashigaru 1 -> 8, 22] [move: Ashigaru 2 -> 24, 24] [move: Ashigaru 3 -> 38, 23] [move: Iron Rōnin -> 17, 20] [move: Snow Foxes -> 31,
    20] [attack: Ashigaru 1 -> Red Section] [attack: Snow Foxes -> Ski Patrol 1] [attack: Iron Rōnin -> Blue Section] [end turn]'}
author: Commonwealth
posts:
- text: '[Red: West Trench, fire Ashigaru 1]

    [Blue: Radar Dome, fire Ashigaru 2]'
  means: '[move: Red Section -> West Trench] [attack: Red Section -> Ashigaru 1] [move: Blue Section -> Radar Dome] [attack: Blue Section -> Ashigaru 2]'
- text: 'For the first time in nine thousand years, it was summer on that patch of ice.


    [The Pioneers turn their flamers upon the Iron Rōnin]'
  means: '[attack: Queen''s Own Pioneers -> Iron Rōnin]'
  outcome: bounced
- text: '[ski 1 rush the foxes + assault]'
  means: '[move: Ski Patrol 1 -> Snow Foxes] [attack: Ski Patrol 1 -> Snow Foxes; assault]'
- text: The three grandmothers never miss. [Old Ladies are shooting to the Iron Ronin]
  means: '[attack: Old Ladies -> Iron Rōnin]'
- text: '[move: Ski Patrol 2 -> 44, 20] hm, too exposed. [make that 42, 10]'
  means: '[move: Ski Patrol 2 -> 42, 10]'
- text: '[Temperature: -61. Wind: rising.]


    Nobody fires. Both sides are busy staying alive.'
  means: ''
- text: '[Penal Company deploys at (18, 3)] Their collars are armed.'
  means: '[deploy: Penal Company -> 18, 3]'
- text: '[blue section shoot the ashigaru]'
  means: ask
- text: '[Red and Blue Sections concentrate fire on Iron Rōnin]'
  means: '[attack: Red Section -> Iron Rōnin] [attack: Blue Section -> Iron Rōnin]'
- text: '[Blue Section changes the weapon for Grenade Launcher] and also [Blue Section moves in 22, 10]'
  means: '[equip: Blue Section; Grenade Launcher] [move: Blue Section -> 22, 10]'
- text: '[Ski 2: shoot Ash 3, scoot to 44,4]'
  means: '[attack: Ski Patrol 2 -> Ashigaru 3] [move: Ski Patrol 2 -> 44, 4]'
- text: They crept in among the ribs of the dead ship like mice into a whale. [Queen's Own Pioneers take shelter in the Crashed Lander] [and from there burn the Rōnin]
  means: '[move: Queen''s Own Pioneers -> Crashed Lander] [attack: Queen''s Own Pioneers -> Iron Rōnin]'
- text: '[attack: Old Ladies -> Snow Foxes; acc -2] blizzard penalty right?'
  means: '[attack: Old Ladies -> Snow Foxes; accuracy -2]'
- text: '[both ski patrols attack snow foxes]'
  means: '[attack: Ski Patrol 1-2 -> Snow Foxes]'
- text: '[Ski Patrol 1 gets into the East Trench] [Ski Patrol 1 fires at Ashigaru 3]'
  means: '[move: Ski Patrol 1 -> East Trench] [attack: Ski Patrol 1 -> Ashigaru 3]'
- text: '[Red Section falls back a bit] They''ve lost Perkins and they don''t like it.'
  means: ask
- text: '[Pioneers attack Iron Ronin]


    Ran the odds, melee is way better. [cancel Pioneers] [Pioneers move up to Iron Ronin] [Pioneers assault Iron Ronin]'
  means: '[move: Queen''s Own Pioneers -> Iron Rōnin] [attack: Queen''s Own Pioneers -> Iron Rōnin; assault]'
- text: Dear Mum, we are at [REDACTED] and it is very cold. Tomorrow we are to attack the [REDACTED]. Please send socks.
  means: ''
- text: '[Move: Old Ladies to 28/6]

    [Attack: Old Ladies vs Ashigaru 2]'
  means: '[move: Old Ladies -> 28, 6] [attack: Old Ladies -> Ashigaru 2]'
- text: '[bring on the penal co] default spot is fine'
  means: '[deploy: Penal Company]'
- text: '[Blue Section go towards Ashigaru 2 the maximum possible, after they shoot them]'
  means: '[move: Blue Section -> Ashigaru 2] [attack: Blue Section -> Ashigaru 2]'
- text: Edith licked a finger, consulted the wind, and found it wanting. [The Old Ladies put three rounds into Ashigaru 3]
  means: '[attack: Old Ladies -> Ashigaru 3]'
  outcome: bounced
- text: '[equip Red w/ Long Rifles]

    [Blue -> 23,16]

    [Blue atk Foxes]'
  means: '[equip: Red Section; Long Rifle] [move: Blue Section -> 23, 16] [attack: Blue Section -> Snow Foxes]'
- text: '[ski patrol to 36 10]'
  means: ask
  outcome: guessed
- text: '[attack: Red Section -> Ashigaru 1] [attack: Blue Section -> Ashigaru 2] [attack: Ski Patrol 2 -> Ashigaru 3]


    Everyone pick a dance partner.'
  means: '[attack: Red Section -> Ashigaru 1] [attack: Blue Section -> Ashigaru 2] [attack: Ski Patrol 2 -> Ashigaru 3]'
- text: '[red secton returns fire at ashigaru 1]'
  means: '[attack: Red Section -> Ashigaru 1]'
- text: '[Blue Section attacks Snow Foxes] Sorry, one more change: [Blue Section should attack Iron Rōnin, not the Foxes]'
  means: '[attack: Blue Section -> Iron Rōnin]'
- text: '[The aurora unrolls overhead, green and indifferent.]


    Lieutenant Marsh counted her people twice, and got the same wrong number.'
  means: ''
- text: '[Ski Patrol 2 moves 8 inches straight up the map]'
  means: '[move: Ski Patrol 2 -> 40, 20]'
  outcome: bounced
- text: I retire my snipers, they have finished the contract. [Old Ladies withdraw from the battle]
  means: '[withdraw: Old Ladies]'
- text: '[Pioneers flame Ronin, coverage +1] (bunched up, GM okayed it)'
  means: '[attack: Queen''s Own Pioneers -> Iron Rōnin; coverage +1]'
- text: '[Ski Patrol 2 -> Ashigaru 3 (move)]

    [Ski Patrol 2 -> Ashigaru 3 (attack, assault)]'
  means: '[move: Ski Patrol 2 -> Ashigaru 3] [attack: Ski Patrol 2 -> Ashigaru 3; assault]'
- text: '[pioneers equip rifles] flamers are too short ranged'
  means: ask
- text: Like swallows they came, low and swift and leaning. [The first Ski Patrol sweeps across to 26, 14, firing on the Snow Foxes once it arrives]
  means: '[move: Ski Patrol 1 -> 26, 14] [attack: Ski Patrol 1 -> Snow Foxes]'
  outcome: bounced
- text: '[Red Section holds position]

    [Blue Section to the dome]'
  means: '[move: Blue Section -> Radar Dome]'
- text: '[Old Ladies, Blue Section and Pioneers all target the Iron Ronin] Delete them.'
  means: '[attack: Old Ladies -> Iron Rōnin] [attack: Blue Section -> Iron Rōnin] [attack: Queen''s Own Pioneers -> Iron Rōnin]'
- text: '[deploy penal 10,2] [red move 5,13]'
  means: '[deploy: Penal Company -> 10, 2] [move: Red Section -> 5, 13]'
- text: '[move: Red Section from 7, 9 to 12, 12] Excuse me for the delay, I was in travel.'
  means: '[move: Red Section -> 12, 12]'
- text: '[spoiler=Orders][move: Ski Patrol 2 -> East Trench] [attack: Ski Patrol 2 -> Snow Foxes][/spoiler]'
  means: '[move: Ski Patrol 2 -> East Trench] [attack: Ski Patrol 2 -> Snow Foxes]'
- text: '[Ski Patrol 1 swaps to flamers] Just in case those foxes come any closer.'
  means: '[equip: Ski Patrol 1; Flamer]'
