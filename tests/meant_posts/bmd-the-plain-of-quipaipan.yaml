# Model-written and model-labelled.
battle:
  system: bmd
  title: The Plain of Quipaipan
  players: [Marisol, Owen]
  order: [Marisol, Owen]
files:
  map.yaml:
    size: [40, 30]
    terrain:
    - name: Maize Terraces
      corners:
      - [4, 9]
      - [12, 13]
      accuracy: -1
    - name: Storehouses
      centre: [18, 11]
      radius: 2
      protection: 1
    - name: Rope Bridge
      corners:
      - [26, 11]
      - [28, 15]
      accuracy: 1
    - name: Sun Shrine
      centre: [20, 21]
      radius: 2.5
      toughness: 1
  units/marisol.yaml:
    player: Marisol
    weapons:
    - {name: Wool Sling, coverage: 2, lethality: 3, range: 22}
    - name: Star Mace
      coverage: 1
      lethality: 5
      range: 2
      keywords: [Brutal 0.5]
    - {name: Javelins, coverage: 1, lethality: 4, range: 12}
    - {name: Heated Stones, accuracy: -1, coverage: 3, lethality: 4, range: 16}
    - {name: Bolas, coverage: 2, lethality: 2, range: 12}
    armour:
    - {name: Quilted cotton, protection: 2}
    units:
    - name: Quito Slingers
      count: 3
      figures: 10
      accuracy: 4
      toughness: 1
      weapon: Wool Sling
      speed: 7
      at:
      - [8, 6]
      - [16, 6]
      - [24, 7]
    - name: Macemen
      count: 2
      figures: 12
      accuracy: 4
      toughness: 3
      weapon: Star Mace
      armour: Quilted cotton
      speed: 8
      at:
      - [13, 10]
      - [23, 10]
    - name: General Quizquiz
      figures: 5
      accuracy: 5
      toughness: 4
      weapon: Javelins
      armour: Quilted cotton
      speed: 8
      at: [19, 7]
    - name: Chalcuchima
      figures: 6
      accuracy: 5
      toughness: 4
      weapon: Star Mace
      armour: Quilted cotton
      speed: 8
      at: [29, 9]
    - name: Runners
      figures: 6
      accuracy: 3
      toughness: 1
      weapon: Bolas
      speed: 12
      at: [32, 8]
    - name: Cayambe Spears
      figures: 10
      accuracy: 3
      toughness: 2
      weapon: Javelins
      speed: 7
      reserve: true
      at: [4, 1]
  units/owen.yaml:
    player: Owen
    weapons:
    - {name: Palmwood Bow, coverage: 2, lethality: 3, range: 20}
    - {name: Bronze Halberd, coverage: 1, lethality: 5, range: 2}
    units:
    - name: Cusco Levy
      count: 3
      figures: 12
      accuracy: 2
      toughness: 1
      weapon: Bronze Halberd
      speed: 6
      at:
      - [11, 17]
      - [18, 16]
      - [24, 17]
    - name: Forest Archers
      count: 2
      figures: 8
      accuracy: 4
      toughness: 1
      weapon: Palmwood Bow
      speed: 7
      at:
      - [7, 20]
      - [31, 18]
    - name: Huascar
      figures: 6
      accuracy: 4
      toughness: 4
      weapon: Bronze Halberd
      speed: 5
      at: [20, 22]
    - name: Fox
      figures: 5
      accuracy: 5
      toughness: 3
      weapon: Bronze Halberd
      speed: 8
      at: [28, 16]
    - name: Royal Guard
      figures: 10
      accuracy: 4
      toughness: 3
      weapon: Bronze Halberd
      speed: 6
      at: [20, 19]
author: Marisol
posts:
- text: 'The conches sound from one end of the line to the other.

    [move: Slingers 1 -> Maize Terraces] [attack: Slingers 1 -> Archers 1]'
  means: '[move: Quito Slingers 1 -> Maize Terraces] [attack: Quito Slingers 1 -> Forest Archers 1]'
- text: '[Macemen 1 charge Levy 1 and assault them]'
  means: '[move: Macemen 1 -> Cusco Levy 1] [attack: Macemen 1 -> Cusco Levy 1; assault]'
- text: '[all slingers rain stones on the royal gaurd]'
  means: '[attack: Quito Slingers 1-3 -> Royal Guard]'
- text: '[move Runners to (35,16)] [Runners attack Archers 2]'
  means: '[move: Runners -> 35, 16] [attack: Runners -> Forest Archers 2]'
- text: The stones have been in the embers all night. [Slingers 2 switch to heated stones]
  means: '[equip: Quito Slingers 2; Heated Stones]'
- text: '[ooc: fun fact, Atoc really does mean Fox, and Chalcuchima really did make a cup out of his skull] No pressure.'
  means: ''
- text: '[Quizquiz has his litter carried to the Storehouses, from where his men hurl javelins at Levy 2]'
  means: '[move: General Quizquiz -> Storehouses] [attack: General Quizquiz -> Cusco Levy 2]'
  outcome: bounced
- text: '[Cayambe come on from reserve at 6, 2]'
  means: '[deploy: Cayambe Spears -> 6, 2]'
- text: '[attack: Slingers 3 - Huascar, accuracy -1] (sun in their eyes, as agreed)'
  means: '[attack: Quito Slingers 3 -> Huascar; accuracy -1]'
- text: '[Slingers 2 shoot at the archers]'
  means: ask
- text: '"You ran at Ambato, cousin. Where will you run now?"


    [Chalcuchima closes with the Fox and sets about him in close assault]'
  means: '[move: Chalcuchima -> Fox] [attack: Chalcuchima -> Fox; assault]'
- text: '[mace 1 to 15,14 / mace 2 to 21,14]'
  means: '[move: Macemen 1 -> 15, 14] [move: Macemen 2 -> 21, 14]'
- text: '[Runners throw their bolas at Fox, then scamper back to 34 3]'
  means: '[attack: Runners -> Fox] [move: Runners -> 34, 3]'
- text: '[Slingers 3 attack Levy 3]


    Oh wait, the bows are the real problem. [Slingers 3 attack Forest Archers 2 instead]'
  means: '[attack: Quito Slingers 3 -> Forest Archers 2]'
- text: '[equip Macemen 2 with Javelins] [equip: Runners -> sling]'
  means: '[equip: Macemen 2; Javelins] [equip: Runners; Wool Sling]'
- text: '[chalcu takes the bridge]'
  means: '[move: Chalcuchima -> Rope Bridge]'
- text: The chronicler says that "they [the men of Quito] were as many as the grass [...] and made no sound." That is the mood I am going for.
  means: ''
  outcome: bounced
- text: '[Slingers 1 and 2 concentrate on Cusco Levy 1; the third lot can deal with Fox]'
  means: '[attack: Quito Slingers 1-2 -> Cusco Levy 1] [attack: Quito Slingers 3 -> Fox]'
  outcome: bounced
- text: '[MOVE: MACEMEN 2 --> LEVY 3] [ASSAULT: MACEMEN 2 --> LEVY 3]'
  means: '[move: Macemen 2 -> Cusco Levy 3] [attack: Macemen 2 -> Cusco Levy 3; assault]'
- text: '[Push the left flank forward a bit]'
  means: ask
- text: '[Both units of macemen head for the storehouses] Whoever holds the maize beer holds the empire.'
  means: '[move: Macemen 1-2 -> Storehouses]'
- text: 'Inti climbs above the snows, and finds his children at one another''s throats.


    [Let the second company of Quito Slingers advance to 16, 12 and darken the sky above Huascar, that false and drunken king]'
  means: '[move: Quito Slingers 2 -> 16, 12] [attack: Quito Slingers 2 -> Huascar]'
  outcome: bounced
- text: '[bring in the spears] usual spot is fine'
  means: '[deploy: Cayambe Spears]'
- text: '[Quizquiz -> 19, 12] [Quizquiz -> Royal Guard, attack]'
  means: '[move: General Quizquiz -> 19, 12] [attack: General Quizquiz -> Royal Guard]'
- text: '[slingrs 1 move twords archers 1 and fire at them]'
  means: '[move: Quito Slingers 1 -> Forest Archers 1] [attack: Quito Slingers 1 -> Forest Archers 1]'
- text: '[img]quipu.png[/img] My battle plan, in full. I trust you can read knots. [smug llama face]'
  means: ''
- text: The Inca must have word of this. [Withdraw the Runners from the field] [Chalcuchima falls back to 27,4]
  means: '[withdraw: Runners] [move: Chalcuchima -> 27, 4]'
- text: '[Slingers 2 target Levy 2 with +1 lethality for the high ground]'
  means: '[attack: Quito Slingers 2 -> Cusco Levy 2; lethality +1]'
- text: '[Macemen 1 swap weapons]'
  means: ask
- text: '[The general stays put and throws at the second levy. Chalcuchima drops his mace and picks up javelins.]'
  means: '[attack: General Quizquiz -> Cusco Levy 2] [equip: Chalcuchima; Javelins]'
- text: '[Macemen 1 to the terraces] [Runners to the rope bridge] hmm no, too exposed. [scratch the Runners'' move]'
  means: '[move: Macemen 1 -> Maize Terraces]'
- text: '1. [Slingers #1: shoot Levy #1]

    2. [Slingers #2: shoot Levy #2]

    3. [Slingers #3: move 25,11, shoot Levy #3]'
  means: '[attack: Quito Slingers 1 -> Cusco Levy 1] [attack: Quito Slingers 2 -> Cusco Levy 2] [move: Quito Slingers 3 -> 25, 11] [attack: Quito Slingers 3 -> Cusco Levy 3]'
- text: '[Hit Fox with the Runners and Slingers 3]'
  means: '[attack: Runners -> Fox] [attack: Quito Slingers 3 -> Fox]'
- text: '[Macemen 2 rush into melee with Levy 3 and crack some skulls]'
  means: '[move: Macemen 2 -> Cusco Levy 3] [attack: Macemen 2 -> Cusco Levy 3; assault]'
  outcome: bounced
- text: 'Was going to do ~~[attack: Runners -> Huascar]~~ until I measured it. Back in an hour [school run].'
  means: ''
  outcome: bounced
- text: '[deploy Cayambe Spears @ 12,1] [move Quizquiz x=15 y=4]'
  means: '[deploy: Cayambe Spears -> 12, 1] [move: General Quizquiz -> 15, 4]'
- text: '[Either Quizquiz or the Runners go after Levy 3, whichever has better odds]'
  means: ask
- text: '[give slingers 1 and 3 the hot stones, slingers 2 keep pelting the guard]'
  means: '[equip: Quito Slingers 1; Heated Stones] [equip: Quito Slingers 3; Heated Stones] [attack: Quito Slingers 2 -> Royal Guard]'
- text: I'm away at my sister's next week, so [Owen can stand in for me]
  means: '[stand in: Owen for Marisol]'
  outcome: bounced
- text: '[Runners sprint up to Archers 2. Macemen 1 hold. Quizquiz joins Macemen 2.]'
  means: '[move: Runners -> Forest Archers 2] [move: General Quizquiz -> Macemen 2]'
  outcome: bounced
