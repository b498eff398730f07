# Model-written and model-labelled.
battle:
  system: bmd
  title: Tithe Day on Corvus IV
  players: [Hegemony, Freehold]
  order: [Hegemony, Freehold]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Slag Heap
      centre: [12, 13]
      radius: 2.5
      protection: 1
    - name: Pump House
      corners:
      - [22, 12]
      - [26, 16]
      protection: 1
    - name: Ore Conveyor
      corners:
      - [30, 12]
      - [38, 14]
      accuracy: -1
    - name: Chapel
      centre: [24, 26]
      radius: 3
      protection: 1
  units/hegemony.yaml:
    player: Hegemony
    weapons:
    - {name: Gauss Carbine, coverage: 2, lethality: 4, range: 24}
    - name: Plasma Lance
      coverage: 1
      lethality: 7
      range: 18
      keywords: [Brutal 0.5]
    - {name: Rotary Cannon, coverage: 4, lethality: 3, range: 30}
    - {name: Boarding Axe, coverage: 2, lethality: 5, range: 2}
    armour:
    - {name: Carapace, protection: 2}
    units:
    - name: Line Squad
      count: 3
      figures: 10
      accuracy: 3
      toughness: 2
      weapon: Gauss Carbine
      armour: Carapace
      speed: 8
      at:
      - [10, 7]
      - [22, 8]
      - [33, 7]
    - name: Praetorians
      figures: 5
      accuracy: 5
      toughness: 4
      weapon: Plasma Lance
      armour: Carapace
      speed: 8
      at: [27, 12]
    - name: Fire Support Team
      figures: 4
      accuracy: 4
      toughness: 2
      weapon: Rotary Cannon
      speed: 5
      at: [18, 4]
    - name: Sgt. Okafor's Breachers
      figures: 6
      accuracy: 4
      toughness: 3
      weapon: Boarding Axe
      armour: Carapace
      speed: 10
      at: [14, 12]
    - name: Drop Troopers
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Gauss Carbine
      speed: 10
      reserve: true
      at: [42, 6]
  units/freehold.yaml:
    player: Freehold
    weapons:
    - {name: Slug Rifle, coverage: 2, lethality: 3, range: 24}
    units:
    - name: Pit Gang
      count: 2
      figures: 14
      accuracy: 2
      toughness: 2
      weapon: Slug Rifle
      speed: 8
      at:
      - [13, 20]
      - [32, 19]
    - name: Union Marksmen
      figures: 6
      accuracy: 5
      toughness: 1
      weapon: Slug Rifle
      speed: 8
      at: [24, 25]
    - name: Loader Exosuits
      figures: 4
      accuracy: 3
      toughness: 5
      weapon: Slug Rifle
      armour: {name: Rig plate, protection: 3}
      speed: 6
      at: [22, 19]
posts:
- text: '[LS1 to Slag Heap, fire on Pit Gang 1]

    [LS2 to Pump House, fire on Exosuits]'
  means: '[move: Line Squad 1 -> Slag Heap] [attack: Line Squad 1 -> Pit Gang 1] [move: Line Squad 2 -> Pump House] [attack: Line Squad 2 -> Loader Exosuits]'
- text: 'Five lances were lowered, and five small suns were born in the rust-dark of the yard.


    [The Praetorians loose their plasma upon the Loader Exosuits]'
  means: '[attack: Praetorians -> Loader Exosuits]'
- text: '[breachers charge pit gang 1 and assault] get em'
  means: '[move: Sgt. Okafor''s Breachers -> Pit Gang 1] [attack: Sgt. Okafor''s Breachers -> Pit Gang 1; assault]'
- text: The third squad search for cover. [Line Squad 3 is moving until the Ore Conveyor]
  means: '[move: Line Squad 3 -> Ore Conveyor]'
- text: '[Fire Support Team attacks Pit Gang 2] no wait, the snipers are the real problem. [Fire Support Team attacks Union Marksmen instead]'
  means: '[attack: Fire Support Team -> Union Marksmen]'
- text: '[Vox-cast, all channels: CITIZENS, YOUR TITHE IS ELEVEN DAYS OVERDUE. DISPERSE.]


    We give them one minute to think about it.'
  means: ''
- text: '[move: Line Squad 2 -> (20, 14)] [attack: Line Squad 2 -> Exosuits]'
  means: '[move: Line Squad 2 -> 20, 14] [attack: Line Squad 2 -> Loader Exosuits]'
- text: '[Drop Troopers deploy at 40,10]'
  means: '[deploy: Drop Troopers -> 40, 10]'
- text: '[Line Squads 1-3 all fire at the Loader Exosuits] Those things need to die first.'
  means: '[attack: Line Squad 1-3 -> Loader Exosuits]'
- text: '[fire support shoots the pit gang]'
  means: ask
- text: Okafor hung the axe on his belt with something like regret. [Okafor's Breachers switch to Gauss Carbines]
  means: '[equip: Sgt. Okafor''s Breachers; Gauss Carbine]'
- text: '[Praetorians: shoot Pit Gang 2, then back to 27,6]'
  means: '[attack: Praetorians -> Pit Gang 2] [move: Praetorians -> 27, 6]'
- text: 'GM said the dust gives a penalty, so [attack: Fire Support Team -> Marksmen, -1 accuracy]'
  means: '[attack: Fire Support Team -> Union Marksmen; accuracy -1]'
- text: '[sqaud 1 move 8 12] [squad 3 shoot pit gang 2]'
  means: '[move: Line Squad 1 -> 8, 12] [attack: Line Squad 3 -> Pit Gang 2]'
- text: '[Line Squad 2 advance in direction of Union Marksmen] They walk without fear because the Hegemon is watching.'
  means: '[move: Line Squad 2 -> Union Marksmen]'
- text: 'The sky tore along its seam, and through the tear they fell, eight burning seeds.


    [The Drop Troopers make planetfall at their designated point]'
  means: '[deploy: Drop Troopers]'
- text: '[move: Praetorians -> Loader Exosuits]

    [assault: Praetorians -> Loader Exosuits]'
  means: '[move: Praetorians -> Loader Exosuits] [attack: Praetorians -> Loader Exosuits; assault]'
- text: '[Line Squad 2 takes cover] and keeps their heads down for now, not sure which bit of terrain is best'
  means: ask
- text: '[Helmet cam 04, timestamp corrupted]


    "They''ve got kids up on the gantry, Sarge."

    "I see them. Nobody does anything yet."'
  means: ''
- text: '[Line Squad 1 moves to 14, 9] [Line Squad 1 attacks Pit Gang 1]


    Edit: they''re fine where they are. [cancel Line Squad 1''s move] They still shoot.'
  means: '[attack: Line Squad 1 -> Pit Gang 1]'
- text: '[FST -> Pit Gang 1]

    [Praetorians -> Pump House]'
  means: '[attack: Fire Support Team -> Pit Gang 1] [move: Praetorians -> Pump House]'
- text: '[line squad 3 equip rotary canon] more dakka'
  means: '[equip: Line Squad 3; Rotary Cannon]'
- text: '[Line Squad 3 make fire against Pit Gang 2 with the Gauss Carbine]'
  means: '[attack: Line Squad 3 -> Pit Gang 2]'
- text: 'Axes against industrial steel: it was madness, and Okafor had always been fond of madness.


    [The Breachers rush the Loader Exosuits and assault them in close quarters]'
  means: '[move: Sgt. Okafor''s Breachers -> Loader Exosuits] [attack: Sgt. Okafor''s Breachers -> Loader Exosuits; assault]'
- text: '[Attack: Line Squad 2 + Praetorians -> Union Marksmen]'
  means: '[attack: Line Squad 2 -> Union Marksmen] [attack: Praetorians -> Union Marksmen]'
- text: '[move fire support team to x=20 y=8] [hold everything else]'
  means: '[move: Fire Support Team -> 20, 8]'
- text: '[Praetorians open fire] No survivors.'
  means: ask
- text: '[move: Line Squad 1 -> Slag Heap]

    [move: Line Squad 2 -> Pump House]

    [move: Line Squad 3 -> Ore Conveyor]


    Bounding forward by the book.'
  means: '[move: Line Squad 1 -> Slag Heap] [move: Line Squad 2 -> Pump House] [move: Line Squad 3 -> Ore Conveyor]'
- text: '[2nd squad into the pumphouse and light up the loaders]'
  means: '[move: Line Squad 2 -> Pump House] [attack: Line Squad 2 -> Loader Exosuits]'
- text: '[deploy: Drop Troopers -> 42, 6] Or, hang on, other flank is emptier. [deploy them at 4, 10 instead]'
  means: '[deploy: Drop Troopers -> 4, 10]'
- text: The Assessor read the warrant aloud [all forty pages of it] while the rain hissed on the slag. His soldiers waited.
  means: ''
- text: '[Line Squad 1 moves 6" north]'
  means: '[move: Line Squad 1 -> 10, 13]'
  outcome: bounced
- text: '[Praetorians shoot Exosuits; +1 lethality] (the bonus from the briefing post)'
  means: '[attack: Praetorians -> Loader Exosuits; lethality +1]'
- text: '[Breachers go behind the Slag Heap, position 12, 9] It is better to wait the good moment.'
  means: '[move: Sgt. Okafor''s Breachers -> 12, 9]'
  outcome: bounced
- text: The barrels began to turn with a sound like a choir drawing breath. [Fire Support Team rakes Pit Gang 2 with the rotary cannon] And beneath that hymn, [Line Squad 3 advances to the conveyor]
  means: '[attack: Fire Support Team -> Pit Gang 2] [move: Line Squad 3 -> Ore Conveyor]'
- text: '[squad 1 swap weapons]'
  means: ask
- text: '[Orders: Line 1 attack Pit Gang 1; Line 2 attack Marksmen; Line 3 attack Pit Gang 2]'
  means: '[attack: Line Squad 1 -> Pit Gang 1] [attack: Line Squad 2 -> Union Marksmen] [attack: Line Squad 3 -> Pit Gang 2]'
- text: '[pretorians move 30,15 and shoot pitgang 2]'
  means: '[move: Praetorians -> 30, 15] [attack: Praetorians -> Pit Gang 2]'
- text: '[OOC: away until Thursday, just pass me this turn]'
  means: ''
- text: '[equip: Line Squad 2 -> Plasma Lance]

    [move: Line Squad 2 -> 22, 13]'
  means: '[equip: Line Squad 2; Plasma Lance] [move: Line Squad 2 -> 22, 13]'
