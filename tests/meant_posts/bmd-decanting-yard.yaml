# Model-written and model-labelled.
battle:
  system: bmd
  title: The Decanting Yard
  players: [Oskar, Priya]
  order: [Oskar, Priya]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Growth Vats
      corners:
      - [10, 13]
      - [16, 17]
      protection: 1
    - name: Coolant Trench
      corners:
      - [20, 12]
      - [28, 14]
      accuracy: -1
    - name: Landing Pad
      centre: [32, 16]
      radius: 3
    - name: Nursery
      centre: [22, 20]
      radius: 2
      protection: 1
  units/oskar.yaml:
    player: Oskar
    weapons:
    - {name: Needler, coverage: 1, lethality: 3, range: 26}
    units:
    - name: Replicas
      count: 3
      figures: 10
      accuracy: 3
      toughness: 2
      weapon: Needler
      speed: 8
      at:
      - [14, 24]
      - [22, 25]
      - [30, 24]
    - name: Rejects
      figures: 12
      accuracy: 2
      toughness: 3
      weapon: Needler
      speed: 8
      at: [20, 23]
    - name: Doctor Sabine
      figures: 1
      accuracy: 3
      toughness: 4
      weapon: Needler
      speed: 8
      at: [24, 28]
    - name: Spider Walker
      figures: 2
      accuracy: 4
      toughness: 5
      weapon: Needler
      armour: {name: Hull, protection: 4}
      speed: 8
      at: [28, 26]
    - name: Handlers
      figures: 5
      accuracy: 4
      toughness: 2
      weapon: Needler
      speed: 8
      at: [18, 27]
  units/priya.yaml:
    player: Priya
    weapons:
    - {name: Pulse Carbine, coverage: 2, lethality: 4, range: 26}
    - name: Rotary Cannon
      coverage: 4
      lethality: 4
      range: 30
      keywords: [Brutal 0.5]
    - {name: Long Rifle, accuracy: 1, coverage: 1, lethality: 6, range: 40}
    - {name: Shock Baton, coverage: 2, lethality: 5, range: 2}
    - {name: Ion Launcher, coverage: 3, lethality: 6, range: 24}
    armour:
    - {name: Issue plate, protection: 2}
    units:
    - name: Clone Troopers
      count: 3
      figures: 10
      accuracy: 4
      toughness: 2
      weapon: Pulse Carbine
      armour: Issue plate
      speed: 10
      at:
      - [13, 10]
      - [22, 9]
      - [30, 10]
    - name: Captain Dace
      figures: 1
      accuracy: 6
      toughness: 4
      weapon: Pulse Carbine
      armour: Issue plate
      speed: 10
      at: [23, 11]
    - name: Heavy Section
      figures: 4
      accuracy: 3
      toughness: 3
      weapon: Rotary Cannon
      armour: Issue plate
      speed: 8
      at: [19, 8]
    - name: Lucky
      figures: 1
      accuracy: 7
      toughness: 2
      weapon: Long Rifle
      armour: Issue plate
      speed: 10
      at: [34, 8]
    - name: Bad Copies
      figures: 6
      accuracy: 4
      toughness: 4
      weapon: Shock Baton
      armour: Issue plate
      speed: 12
      at: [19, 15]
    - name: Drop Squad
      reserve: true
      figures: 6
      accuracy: 4
      toughness: 2
      weapon: Pulse Carbine
      armour: Issue plate
      speed: 12
      at: [38, 12]
before:
- {by: Oskar, text: '[move: Rejects -> Nursery] [attack: Rejects -> Bad Copies] [attack: Replicas 1 -> Clone Troopers 1] [attack: Replicas 3 -> Clone Troopers 3] [move: Spider Walker -> 30, 21] [attack:
    Spider Walker -> Heavy Section] [end turn]'}
author: Priya
posts:
- text: 'Ten identical faces sight down ten identical barrels.

    [attack: Clone Troopers 1 -> Replicas 1] [attack: Clone Troopers 3 -> Replicas 3]'
  means: '[attack: Clone Troopers 1 -> Replicas 1] [attack: Clone Troopers 3 -> Replicas 3]'
- text: They killed Stutter. [Bad Copies charge the Rejects and assault them]
  means: '[move: Bad Copies -> Rejects] [attack: Bad Copies -> Rejects; assault]'
- text: '[lucky snipes the doctor]'
  means: '[attack: Lucky -> Doctor Sabine]'
- text: '[Troopers 1 take cover in the Growth Vats and return fire on Replicas 1]'
  means: '[move: Clone Troopers 1 -> Growth Vats] [attack: Clone Troopers 1 -> Replicas 1]'
- text: '[Move: Heavy Section to (20,13)] [Attack: Heavy Section to Spider Walker]'
  means: '[move: Heavy Section -> 20, 13] [attack: Heavy Section -> Spider Walker]'
- text: The gunship flares and six pairs of boots hit the deck. [Drop Squad comes in on the Landing Pad]
  means: '[deploy: Drop Squad -> Landing Pad]'
- text: '[TRANSMISSION BEGINS] Dace to Fleet. Contact at the yard, one brother lost. Holding for instructions. [TRANSMISSION ENDS]'
  means: ''
- text: Carbines won't scratch that thing. [Clones 3 swap to the Ion Launcher]
  means: '[equip: Clone Troopers 3; Ion Launcher]'
- text: '[all clone troopers fire on the rejects]'
  means: '[attack: Clone Troopers 1 -> Rejects] [attack: Clone Troopers 2 -> Rejects] [attack: Clone Troopers 3 -> Rejects]'
- text: '[Troopers 2 shoot the Replicas]'
  means: ask
- text: '[dace into the trench, shoots handlers] [heavys shoot walker]'
  means: '[move: Captain Dace -> Coolant Trench] [attack: Captain Dace -> Handlers] [attack: Heavy Section -> Spider Walker]'
- text: Lots of steam about, so I'll take the penalty we agreed. [Lucky -> Spider Walker, attack at -1 accuracy]
  means: '[attack: Lucky -> Spider Walker; accuracy -1]'
- text: '[Heavy Section fires on Replicas 2] Hang on, the Rejects are right on top of my lads. [Make that Heavy Section on the Rejects]'
  means: '[attack: Heavy Section -> Rejects]'
- text: Shoot and scoot. [Clone Troopers 3 fire at Replicas 3, then fall back to 30, 4]
  means: '[attack: Clone Troopers 3 -> Replicas 3] [move: Clone Troopers 3 -> 30, 4]'
- text: '[equip Captain Dace - Long Rifle]

    [move Lucky - 38 14]'
  means: '[equip: Captain Dace; Long Rifle] [move: Lucky -> 38, 14]'
- text: He was grown in that building, third tank from the door, and he feels nothing at all. [Captain Dace strides toward the Nursery's occupants, the Rejects, emptying his carbine into them]
  means: '[move: Captain Dace -> Rejects] [attack: Captain Dace -> Rejects]'
  outcome: bounced
- text: '[clones 2 mvoe to coolent trench] [clones 2 atk replicas 2]'
  means: '[move: Clone Troopers 2 -> Coolant Trench] [attack: Clone Troopers 2 -> Replicas 2]'
- text: One casualty from four attacks, I'll take it. [sips tea] Everyone sits tight this turn.
  means: ''
- text: '[move: Bad Copies -> Rejects] [attack: Bad Copies -> Rejects, assault] [attack: Troopers 2 -> Handlers]'
  means: '[move: Bad Copies -> Rejects] [attack: Bad Copies -> Rejects; assault] [attack: Clone Troopers 2 -> Handlers]'
- text: '[Lucky and the Captain both target Sabine] No doctor, no more copies.'
  means: '[attack: Lucky -> Doctor Sabine] [attack: Captain Dace -> Doctor Sabine]'
- text: '[Heavy Section repositions somewhere with a better view]'
  means: ask
- text: '[deploy drop squad at 40,20] surprise :)'
  means: '[deploy: Drop Squad -> 40, 20]'
- text: '[Pull the Bad Copies back to the vats] [Have the heavies hose down the Rejects]'
  means: '[move: Bad Copies -> Growth Vats] [attack: Heavy Section -> Rejects]'
- text: '[Troopers 1: Replicas 1, fire]

    [Troopers 2: Replicas 2, fire]

    [Troopers 3: advance to Landing Pad]'
  means: '[attack: Clone Troopers 1 -> Replicas 1] [attack: Clone Troopers 2 -> Replicas 2] [move: Clone Troopers 3 -> Landing Pad]'
- text: Someone has to get the gene samples off this rock. [Lucky withdraws from the battle]
  means: '[withdraw: Lucky]'
- text: '[Bad Copies drop the batons and pick up Pulse Carbines] [Troopers 1 advance on Replicas 1]'
  means: '[equip: Bad Copies; Pulse Carbine] [move: Clone Troopers 1 -> Replicas 1]'
- text: '[quote="Oskar"][attack: Rejects -> Bad Copies][/quote]

    Picking on the defective ones, very classy. No orders from me this round.'
  means: ''
- text: '[attack: Heavy -> Walker; lethality +1] (the +1 is for the rear arc, GM ok''d it)'
  means: '[attack: Heavy Section -> Spider Walker; lethality +1]'
- text: '[Troopers 3 move to 33, 15] [Lucky shoots Replicas 3]


    ugh that''s right under the walker. [cancel Troopers 3''s move]'
  means: '[attack: Lucky -> Replicas 3]'
- text: '[The Spider Walker is engaged by Clone Troopers 3 and Lucky]'
  means: '[attack: Clone Troopers 3 -> Spider Walker] [attack: Lucky -> Spider Walker]'
- text: '[Dace switches weapons]'
  means: ask
- text: The barrels spin up with a sound like tearing silk. [The Heavy Section's rotary cannon rakes the Handlers from end to end]
  means: '[attack: Heavy Section -> Handlers]'
- text: '[troopers 2 + dace -> trench] [troopers 1 -> vats] no shooting this turn just getting in cover'
  means: '[move: Clone Troopers 2 -> Coolant Trench] [move: Captain Dace -> Coolant Trench] [move: Clone Troopers 1 -> Growth Vats]'
- text: '[Copies run to 21,19 and lay into the Rejects hand to hand]'
  means: '[move: Bad Copies -> 21, 19] [attack: Bad Copies -> Rejects; assault]'
- text: Work has blown up and I can't give this the time it deserves, sorry Oskar. [I concede the battle]
  means: '[concede]'
- text: 'Casualty report: BC-0419 "Stutter", batch [REDACTED], age four years [apparent age 25]. He will be replaced by morning.'
  means: ''
- text: '[Lucky stays where he is and takes a shot at the Handlers. Drop Squad deploys at 36, 18.]'
  means: '[attack: Lucky -> Handlers] [deploy: Drop Squad -> 36, 18]'
- text: '[whoever has the best odds shoots the walker, rest do whatever]'
  means: ask
- text: '[attack : clone trooper 1 --> rejects] [attack : cpt dace --> replica 2]'
  means: '[attack: Clone Troopers 1 -> Rejects] [attack: Captain Dace -> Replicas 2]'
- text: '"Third squad, with me on the left. Move!" [Clone Troopers 3 double over to x 25 y 14 and open up on Doctor Sabine]'
  means: '[move: Clone Troopers 3 -> 25, 14] [attack: Clone Troopers 3 -> Doctor Sabine]'
