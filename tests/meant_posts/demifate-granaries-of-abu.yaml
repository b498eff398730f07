# Model-written and model-labelled.
battle:
  system: demifate
  title: The Granaries of Abu
  players:
  - Tariq
  - Bea
  order:
  - Tariq
  - Bea
files:
  map.yaml:
    zones:
    - name: Royal Camp
      aspects:
      - Striped tents
      next_to:
      - Palm Grove
      - Landing
      - Barley Fields
    - name: Landing
      aspects:
      - Mud and jetties
      next_to:
      - Reed Marsh
      - Barley Fields
    - name: Palm Grove
      aspects:
      - Deep shade
      next_to:
      - Barley Fields
      - Quarry
    - name: Barley Fields
      aspects:
      - Flat and open
      next_to:
      - Quarry
      - Reed Marsh
      - Sun Temple
    - name: Reed Marsh
      aspects:
      - Crocodiles
      - Thick fog
      next_to:
      - Granary
    - name: Quarry
      aspects:
      - Half-cut obelisk
      next_to:
      - Sun Temple
    - name: Sun Temple
      aspects:
      - Forest of columns
      next_to:
      - Granary
    - name: Granary
      aspects:
      - Mudbrick walls
  units/tariq.yaml:
    player: Tariq
    units:
    - name: Chariots
      aspects:
      - Swift teams
      - Composite bows
      at: Barley Fields
      count: 2
    - name: Nubian Archers
      aspects:
      - Never miss
      - Lightly clad
      at: Palm Grove
      range: 3
    - name: Spearmen
      aspects:
      - Cowhide shields
      - Well drilled
      at: Royal Camp
      count: 3
    - name: Princess Nefret
      aspects:
      - Blood of the gods
      - Silver tongue
      at: Royal Camp
    - name: Barge
      aspects:
      - Shallow draught
      - Fire pots
      at: Landing
    - name: The Forgotten
      aspects:
      - Nothing to lose
      - Bronze axes
      at: Landing
    - name: Scribe
      aspects:
      - Counts everything
      - Reads omens
      at: Royal Camp
    - name: War Elephant
      aspects:
      - Trampling
      - Easily spooked
      reserve: true
    - name: Desert Scouts
      aspects:
      - Leave no tracks
      - Javelins
      reserve: true
  units/bea.yaml:
    player: Bea
    units:
    - name: Sea Raiders
      aspects:
      - Horned helmets
      - Long swords
      at: Reed Marsh
      count: 2
    - name: Slingers
      aspects:
      - Lead shot
      - Shepherds
      at: Quarry
    - name: High Priest Khamun
      aspects:
      - Traitor
      - Fearsome curses
      at: Sun Temple
    - name: Temple Guard
      aspects:
      - Fanatics
      - Tall shields
      at: Sun Temple
    - name: Mercenaries
      aspects:
      - Unpaid
      - Veterans
      at: Quarry
author: Tariq
posts:
- text: 'Ra rises, and so do we.

    [Chariots 1 and 2 attack the Slingers]'
  means: '[attack: Chariots 1-2 -> Slingers]'
- text: '[nubians shoot the high priest]'
  means: '[attack: Nubian Archers -> High Priest Khamun]'
- text: '[move: spearmen 1-3 to barley feilds]'
  means: '[move: Spearmen 1-3 -> Barley Fields]'
- text: '[Barge sails into the marsh carrying the Forgotten] [Forgotten attack raiders 1]'
  means: '[move: Barge -> Reed Marsh; carrying The Forgotten] [attack: The Forgotten -> Sea Raiders 1]'
- text: '"Has he paid you yet? My father pays in gold, and on time."

    [Nefret persuades the Mercenaries to switch sides]'
  means: '[attack: Princess Nefret -> Mercenaries; social]'
- text: '[elephant deploys at royal camp] 🐘🐘🐘'
  means: '[deploy: War Elephant -> Royal Camp]'
- text: '[Here the papyrus is torn.]


    No orders yet, still reading the rules. Love the map!'
  means: ''
- text: '[Attack, Chariots 2, Temple Guard, reroll below 30 with Composite bows]'
  means: '[attack: Chariots 2 -> Temple Guard; reroll below 30 with Composite bows]'
- text: '[two of the spearmen go to the palm grove]'
  means: ask
- text: '[scribe supports chariots 1, creating Favourable omens]'
  means: '[support: Scribe -> Chariots 1; creates Favourable omens]'
- text: '[spears 1 -> landing] [spears 2 -> palm grove] [spears 3 stay with the princess]'
  means: '[move: Spearmen 1 -> Landing] [move: Spearmen 2 -> Palm Grove]'
- text: '[Archers fire at Slingers]


    EDIT sorry I meant the mercs [Archers fire at Mercenaries]'
  means: '[attack: Nubian Archers -> Mercenaries]'
- text: '[Spearmen 2 prepare: Shield wall]'
  means: '[prepare: Spearmen 2; creates Shield wall]'
- text: Wheels flashing, [the first chariots sweep into the Quarry and attack the mercenaries], and the dust hides the rest.
  means: '[move: Chariots 1 -> Quarry] [attack: Chariots 1 -> Mercenaries]'
- text: '[barge lobs firepots at sea raiders 2, creates On fire]'
  means: '[attack: Barge -> Sea Raiders 2; creates On fire]'
- text: '[ATTACK NUBIAN ARCHERS >> TEMPLE GUARD PIERCE WITH NEVER MISS]'
  means: '[attack: Nubian Archers -> Temple Guard; pierce with Never miss]'
- text: '[Chariots 1 attack the slingers or the mercs, GM''s pick]'
  means: ask
- text: '[Princess and scribe move to the palm grove]'
  means: '[move: Princess Nefret -> Palm Grove] [move: Scribe -> Palm Grove]'
- text: '[scouts come on in the palm grove] [brb kettle]'
  means: '[deploy: Desert Scouts -> Palm Grove]'
- text: '[attempt The Forgotten, create Hidden in the reeds]'
  means: '[attempt: The Forgotten; creates Hidden in the reeds]'
- text: 'Dear all, apologies for the delay.

    [Move the Spearmen to the Barley Fields, and have the Archers attack Khamun.]

    Regards, Tariq'
  means: '[move: Spearmen 1-3 -> Barley Fields] [attack: Nubian Archers -> High Priest Khamun]'
- text: '[charriots 2 shoot raiders 1 then pull back to camp]'
  means: '[attack: Chariots 2 -> Sea Raiders 1] [move: Chariots 2 -> Royal Camp]'
- text: Technically elephants weren't used in this period [citation needed] but I'm not giving mine back.
  means: ''
- text: '[attack: Princess -> Temple Guard (social)] Kneel.'
  means: '[attack: Princess Nefret -> Temple Guard; social]'
- text: '[spearmen 1 double move to the quarry]'
  means: '[move: Spearmen 1 -> Quarry]'
- text: '[focus the slingers: archers, chariots 1, chariots 2]'
  means: '[attack: Nubian Archers -> Slingers] [attack: Chariots 1-2 -> Slingers]'
- text: '[the barge goes upriver]'
  means: ask
- text: '[Move: Forgotten → Reed Marsh. Attack: Forgotten → Sea Raiders 2.]'
  means: '[move: The Forgotten -> Reed Marsh] [attack: The Forgotten -> Sea Raiders 2]'
- text: '[Nefret gives a long speech to the army] "Sons of the river..." and so on for twenty minutes'
  means: '[speech: Princess Nefret]'
- text: '[Archers take aim, gaining the aspect Arrows nocked]'
  means: '[prepare: Nubian Archers; creates Arrows nocked]'
- text: '[chariots to sun temple] [spearmen 3 to landing]

    ugh no the guard will eat them [cancel the chariots]'
  means: '[move: Spearmen 3 -> Landing]'
- text: 'The Scribe makes a note. [Item: 400 loaves, 12 jars of beer, one war.]

    [move scribe landing]'
  means: '[move: Scribe -> Landing]'
- text: '[deploy: War Elefant -> Landing] [deploy: Scouts -> Camp]'
  means: '[deploy: War Elephant -> Landing] [deploy: Desert Scouts -> Royal Camp]'
- text: '[archers vs priest, reroll if under 25 using never miss]'
  means: '[attack: Nubian Archers -> High Priest Khamun; reroll below 25 with Never miss]'
- text: '[attack the raiders]'
  means: ask
- text: '[Spearmen 1 and Spearmen 3 march to the fields and attack the Temple Guard]'
  means: '[move: Spearmen 1 -> Barley Fields] [move: Spearmen 3 -> Barley Fields] [attack: Spearmen 1 -> Temple Guard] [attack: Spearmen 3 -> Temple Guard]'
- text: '[note to self: don''t forget the barge this time]

    will do my turn after dinner'
  means: ''
- text: '[support Scribe > Sun Temple; creates Bad omens; 2 rounds]'
  means: '[support: Scribe -> Sun Temple; creates Bad omens; for 2 rounds]'
- text: '[chariots1 attack mercs][chariots2 attack slingers][barge attack raiders1]'
  means: '[attack: Chariots 1 -> Mercenaries] [attack: Chariots 2 -> Slingers] [attack: Barge -> Sea Raiders 1]'
- text: '[I send the Forgotten from the Landing to the Barley Fields] they dont complain, they never do'
  means: '[move: The Forgotten -> Barley Fields]'
