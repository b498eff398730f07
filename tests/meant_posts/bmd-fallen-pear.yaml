# Model-written and model-labelled.
battle:
  system: bmd
  title: The War of the Fallen Pear
  players: [Mina, Dev]
  order: [Mina, Dev]
files:
  map.yaml:
    size: [40, 30]
    terrain:
    - name: Fallen Pear
      centre: [20, 14]
      radius: 2
      protection: 1
    - name: Clover Patch
      corners:
      - [6, 10]
      - [12, 14]
      accuracy: -1
    - name: Rusty Trowel
      centre: [29, 12]
      radius: 2
      protection: 1
    - name: Anthill
      centre: [18, 3]
      radius: 2
  units/mina.yaml:
    player: Mina
    weapons:
    - {name: Acid Spray, coverage: 2, lethality: 3, range: 18}
    - name: Mandibles
      coverage: 2
      lethality: 5
      range: 2
      keywords: [Brutal 0.5]
    - {name: Thorn Lance, coverage: 1, lethality: 6, range: 12}
    - {name: Boiling Jet, coverage: 4, lethality: 4, range: 26}
    armour:
    - {name: Chitin, protection: 2}
    units:
    - name: Wood Ants
      count: 3
      figures: 10
      accuracy: 4
      toughness: 2
      weapon: Acid Spray
      armour: Chitin
      speed: 8
      at:
      - [11, 7]
      - [18, 8]
      - [25, 7]
    - name: Royal Guard
      figures: 8
      accuracy: 5
      toughness: 4
      weapon: Mandibles
      armour: Chitin
      speed: 8
      at: [20, 11]
    - name: Bombardier Beetles
      figures: 3
      accuracy: 3
      toughness: 4
      weapon: Boiling Jet
      armour: Chitin
      speed: 5
      at: [16, 4]
    - name: Princess Myrmica
      figures: 1
      accuracy: 6
      toughness: 5
      weapon: Thorn Lance
      armour: Chitin
      speed: 14
      at: [20, 7]
    - name: Cricket
      figures: 1
      accuracy: 5
      toughness: 3
      weapon: Thorn Lance
      speed: 14
      at: [30, 9]
    - name: Leafcutters
      figures: 12
      accuracy: 3
      toughness: 2
      weapon: Mandibles
      speed: 8
      reserve: true
      at: [18, 2]
  units/dev.yaml:
    player: Dev
    weapons:
    - {name: Venom Darts, coverage: 2, lethality: 4, range: 14}
    - {name: Scythes, coverage: 3, lethality: 6, range: 2}
    units:
    - name: Yellowjackets
      count: 3
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Venom Darts
      speed: 12
      at:
      - [12, 18]
      - [19, 19]
      - [27, 18]
    - name: Termite Sappers
      figures: 12
      accuracy: 2
      toughness: 1
      weapon: Venom Darts
      speed: 6
      at: [20, 16]
    - name: Mother Mantis
      figures: 1
      accuracy: 7
      toughness: 6
      weapon: Scythes
      speed: 8
      at: [24, 17]
    - name: Duke Vespa
      figures: 1
      accuracy: 6
      toughness: 5
      weapon: Venom Darts
      speed: 12
      at: [20, 23]
    - name: Drones
      figures: 6
      accuracy: 2
      toughness: 2
      weapon: Venom Darts
      speed: 10
      at: [31, 18]
author: Mina
posts:
- text: 'The scent goes down the column: FOOD, and ENEMY. [Wood Ants 1 scurry into the clover and spray Yellowjackets 1]'
  means: '[move: Wood Ants 1 -> Clover Patch] [attack: Wood Ants 1 -> Yellowjackets 1]'
- text: '[move: Wood Ants 2 to (17,12)] [attack: Wood Ants 2 at Termites]'
  means: '[move: Wood Ants 2 -> 17, 12] [attack: Wood Ants 2 -> Termite Sappers]'
- text: '"For the Queen and the ten thousand unhatched!" [Royal Guard rush up to the Termite Sappers and assault them]'
  means: '[move: Royal Guard -> Termite Sappers] [attack: Royal Guard -> Termite Sappers; assault]'
- text: '[beetles shoot teh duke]'
  means: '[attack: Bombardier Beetles -> Duke Vespa]'
- text: They lay their leaves down in a neat row first. [Leafcutters arrive from reserve at 15, 2]
  means: '[deploy: Leafcutters -> 15, 2]'
- text: '[Guard swap their mandibles for Thorn Lances]'
  means: '[equip: Royal Guard; Thorn Lance]'
- text: '[Translated from the pheromone] "That pear fell on OUR side of the path." Turn to follow tonight.'
  means: ''
- text: '[All the wood ants concentrate fire on Yellowjackets 2]'
  means: '[attack: Wood Ants 1-3 -> Yellowjackets 2]'
- text: '[Her Highness Princess Myrmica, wings ablaze in the noon sun, drives her lance at Mother Mantis]'
  means: '[attack: Princess Myrmica -> Mother Mantis]'
- text: '[cricket hops to the trowel then pokes the drones]'
  means: '[move: Cricket -> Rusty Trowel] [attack: Cricket -> Drones]'
- text: GM said the glare counts against me. [Attack - Ants 3 -> Yellowjackets 3, -1 accuracy]
  means: '[attack: Wood Ants 3 -> Yellowjackets 3; accuracy -1]'
- text: '[Wood Ants 2 move up a bit]'
  means: ask
- text: '[Bombardiers fire on the Mantis] hmm no, she''s too tough. [Bombardiers fire on the Sappers instead]'
  means: '[attack: Bombardier Beetles -> Termite Sappers]'
- text: '[Ants 1 => 9,11]

    [Ants 2 => 16,12]

    [Ants 3 => 27,11]

    No shooting yet. We are a patient people.'
  means: '[move: Wood Ants 1 -> 9, 11] [move: Wood Ants 2 -> 16, 12] [move: Wood Ants 3 -> 27, 11]'
- text: Shoot and scuttle. [Wood Ants 2 squirt the termites, then fall back to the Anthill]
  means: '[attack: Wood Ants 2 -> Termite Sappers] [move: Wood Ants 2 -> Anthill]'
- text: '[equip cricket with acid spray]'
  means: '[equip: Cricket; Acid Spray]'
- text: '[The Royal Guard occupy the Pear.] It is soft, brown and glorious.'
  means: '[move: Royal Guard -> Fallen Pear]'
- text: '[ooc: Dev is the mantis really toughness 6?? she is going to eat my whole army]'
  means: ''
- text: '[Princess flies at Yellowjackets 2 and attacks them in close assault]'
  means: '[move: Princess Myrmica -> Yellowjackets 2] [attack: Princess Myrmica -> Yellowjackets 2; assault]'
- text: '[Deploy the Leafcutters] The ground itself seems to boil.'
  means: '[deploy: Leafcutters]'
- text: '[Ants 1 and the Beetles both open up on YJ 1]'
  means: '[attack: Wood Ants 1 -> Yellowjackets 1] [attack: Bombardier Beetles -> Yellowjackets 1]'
  outcome: bounced
- text: '[Beetles blast the wasps] That should thin them out.'
  means: ask
- text: '[Move; Bombardier Beetles; 16 8] [Attack; Bombardier Beetles; Drones]'
  means: '[move: Bombardier Beetles -> 16, 8] [attack: Bombardier Beetles -> Drones]'
- text: He was only ever hired to play the fiddle. [Cricket leaves the battle]
  means: '[withdraw: Cricket]'
- text: '[get myrmica back to the anthill pls, and guard heads toward the mantis]'
  means: '[move: Princess Myrmica -> Anthill] [move: Royal Guard -> Mother Mantis]'
- text: '[Third squad of Wood Ants takes cover behind the Rusty Trowel and shoots at the Drones]'
  means: '[move: Wood Ants 3 -> Rusty Trowel] [attack: Wood Ants 3 -> Drones]'
- text: '[Beetles vs Yellowjackets 2, with +1 lethality and +1 coverage] (the bonuses are from the rotten fruit event)'
  means: '[attack: Bombardier Beetles -> Yellowjackets 2; lethality +1; coverage +1]'
- text: The Princess cleans her antennae and says nothing. [img]pear_map_v2.png[/img] [not to scale]
  means: ''
- text: '[Wood Ants 1 to Clover Patch] [Cricket to 34, 12] wait he''ll get swarmed there. [Cancel Cricket''s move]'
  means: '[move: Wood Ants 1 -> Clover Patch]'
- text: '[Target for Wood Ants 2 and 3: Mother Mantis] Bring her down, sisters.'
  means: '[attack: Wood Ants 2-3 -> Mother Mantis]'
- text: '[Give the Princess a different weapon]'
  means: ask
- text: '[assault: Cricket -> Drones, after moving next to them]'
  means: '[move: Cricket -> Drones] [attack: Cricket -> Drones; assault]'
  outcome: bounced
- text: '[leafcuters come in at the anthill. ants 2 attck sappers]'
  means: '[deploy: Leafcutters -> Anthill] [attack: Wood Ants 2 -> Termite Sappers]'
- text: '[Without moving, the Bombardiers raise their abdomens and scald Yellowjackets #3]'
  means: '[attack: Bombardier Beetles -> Yellowjackets 3]'
- text: '[Ants 1 marches to x=14 y=10 and switches to Thorn Lance]'
  means: '[move: Wood Ants 1 -> 14, 10] [equip: Wood Ants 1; Thorn Lance]'
- text: '[Note to self: Leafcutters are still in reserve, don''t forget them again]'
  means: ''
- text: There is pear enough for two kingdoms, says the Princess. [propose a truce / draw]
  means: '[ceasefire]'
  outcome: bounced
- text: '[Ants 1 shoot Yellowjackets 1, Ants 2 shoot Yellowjackets 2, Ants 3 the Drones. Everyone else stays put]'
  means: '[attack: Wood Ants 1 -> Yellowjackets 1] [attack: Wood Ants 2 -> Yellowjackets 2] [attack: Wood Ants 3 -> Drones]'
- text: He has insulted the Queen for the last time. [Kill Duke Vespa]
  means: ask
- text: '[I''ll put Myrmica on 22,12 and she can have a go at the Termites from there]'
  means: '[move: Princess Myrmica -> 22, 12] [attack: Princess Myrmica -> Termite Sappers]'
  outcome: bounced
