# Model-written and model-labelled.
battle:
  system: vaia
  title: Who Left the Cages Open
  players: [Bryony, Cal]
  order: [Bryony, Cal]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - K2-K4
    - {at: K5, durability: 10}
  units/bryony.yaml:
    player: Bryony
    effects:
    - {name: Catchpole, kind: melee, reach: 2, damage: 1d6+1}
    - name: Sleep Dart
      kind: ranged
      damage: 1d4
      applies: {Stunned: 1}
    units:
    - name: Magister Quillon
      at: C6
      hp: 30
      accuracy: 3
      agility: 1
      awareness: 6
      effects:
      - {name: Arcane Bolt, kind: ranged, damage: 2d6}
      - name: Frost Burst
        range: 8
        damage: 2d4
        area: {type: impact, shape: sphere, reach: 1}
      - name: Warding Circle
        mode: subject
        range: 6
        grants: {evasion: 2, rounds: 2}
    - name: Tamsin Reed
      at: C7
      hp: 24
      accuracy: 2
      agility: 2
      awareness: 5
      effects:
      - {name: Healing Salve, mode: subject, kind: adjacent, heals: 2d4}
      - {name: Sling, kind: ranged, damage: 1d6}
    - name: Keeper
      count: 3
      at: E5
      hp: 22
      accuracy: 2
      agility: 1
      awareness: 4
      effects: [Catchpole, Sleep Dart]
    - name: Biscuit
      at: E8
      hp: 36
      damage: 10
      accuracy: 3
      agility: 2
      awareness: 5
      effects:
      - name: Bite
        kind: melee
        damage: 2d6
        applies: {Bleed: 1}
      - name: Flame Breath
        range: 6
        damage: 2d6
        area: {type: emanation, shape: line}
    - name: Broom
      at: D4
      hp: 12
      accuracy: 1
      agility: 3
      awareness: 2
      effects:
      - {name: Swat, kind: melee, damage: 1d4}
    - name: Clay Porter
      reserve: true
      hp: 45
      accuracy: 1
      agility: 0
      awareness: 1
      effects:
      - {name: Slam, kind: melee, damage: 2d8}
  units/cal.yaml:
    player: Cal
    effects:
    - {name: Claws, kind: melee, damage: 1d8}
    units:
    - name: Cockatrice
      count: 2
      at: G5
      hp: 16
      accuracy: 2
      agility: 2
      awareness: 4
      effects: [Claws]
    - name: Old Manticore
      at: H8
      hp: 48
      accuracy: 3
      agility: 1
      awareness: 5
      effects: [Claws]
    - name: Jasper Crane
      at: J6
      hp: 26
      accuracy: 3
      agility: 2
      awareness: 7
      effects:
      - {name: Crossbow, kind: ranged, damage: 1d8}
    - name: Mimic
      at: F9
      hp: 28
      accuracy: 2
      agility: 0
      awareness: 3
      effects: [Claws]
    - name: Imp
      at: E4
      hp: 10
      damage: 10
      accuracy: 2
      agility: 3
      awareness: 4
      effects: [Claws]
    - name: Glass Serpent
      at: H2
      hp: 22
      accuracy: 2
      agility: 2
      awareness: 4
      effects: [Claws]
author: Bryony
posts:
- text: '"Back in your cage, madam." [Quillon casts Arcane Bolt at the Manticore]'
  means: '[attack: Magister Quillon -> Old Manticore; using Arcane Bolt]'
- text: '[biscuit bites the mimic] good boy'
  means: '[attack: Biscuit -> Mimic; using Bite]'
- text: '[move: Tamsin - D8] [use: Tamsin - Biscuit, Healing Salve]'
  means: '[move: Tamsin Reed -> D8] [attack: Tamsin Reed -> Biscuit; using Healing Salve]'
- text: '[Keepers 1 and 2 dart Cockatrice 1]'
  means: '[attack: Keeper 1-2 -> Cockatrice 1; using Sleep Dart]'
- text: We want it alive, it cost forty crowns. [Keeper 3 knocks the Imp out cold]
  means: '[knock out: Keeper 3 -> Imp]'
- text: '[Magister drops a Frost Burst on G5] Two birds, one spell.'
  means: '[cast: Magister Quillon -> G5; using Frost Burst]'
- text: '[Broom flies to G2 and whacks the serpent]'
  means: '[move: Broom -> G2] [attack: Broom -> Glass Serpent; using Swat]'
- text: '[Quillon casts a spell on Jasper]'
  means: ask
- text: The floor shakes. [The Clay Porter stomps in at A6]
  means: '[deploy: Clay Porter -> A6]'
- text: 'A brass plate on the nearest cage reads [DO NOT FEED AFTER DUSK]. It is, Tamsin notes, well after dusk.


    Still thinking about my turn.'
  means: ''
- text: '[tamsin slings a stone at jaspr then runs to b9]'
  means: '[attack: Tamsin Reed -> Jasper Crane; using Sling] [move: Tamsin Reed -> B9]'
- text: '[Quillon puts Warding Circle on himself] Age before beauty.'
  means: '[cast: Magister Quillon -> Magister Quillon; using Warding Circle]'
- text: '[Attack: Keeper 1 > Cockatrice 2 (Catchpole)]'
  means: '[attack: Keeper 1 -> Cockatrice 2; using Catchpole]'
- text: '[Biscuit draws a great rattling lungful and looses his Flame Breath upon the Old Manticore] The straw will never be the same.'
  means: '[cast: Biscuit -> Old Manticore; using Flame Breath]'
- text: '[Broom executes the Imp] It has been waiting years for this.'
  means: '[execute: Broom -> Imp]'
- text: '[Keeper 2 goes to F7] oh hang on, that''s right by the manticore. [Keeper 2 goes to D6 instead]'
  means: '[move: Keeper 2 -> D6]'
- text: '[Quillon bolts Jasper twice]'
  means: '[attack: Magister Quillon -> Jasper Crane; using Arcane Bolt] [attack: Magister Quillon -> Jasper Crane; using Arcane Bolt]'
- text: '[Tamsin slings the cockatrice]'
  means: ask
- text: '[keeper 1 f4, keeper 2 f6, keeper 3 d5]'
  means: '[move: Keeper 1 -> F4] [move: Keeper 2 -> F6] [move: Keeper 3 -> D5]'
- text: '[Keeper 3 shoots a sleep dart at Crane, accuracy -2 because of the feathers everywhere]'
  means: '[attack: Keeper 3 -> Jasper Crane; using Sleep Dart; accuracy -2]'
- text: '[spoiler]Quillon left the cages open himself. He will never admit it.[/spoiler] Great intro, Cal.'
  means: ''
- text: '[cast Quillon Frost Burst -> Glass Serpent] [move Quillon -> B6]'
  means: '[cast: Magister Quillon -> Glass Serpent; using Frost Burst] [move: Magister Quillon -> B6]'
- text: '[Biscuit bounds over to G8 and sinks his teeth into the Manticore]'
  means: '[move: Biscuit -> G8] [attack: Biscuit -> Old Manticore; using Bite]'
  outcome: bounced
- text: '"Hold still, you great baby." [Tamsin steps to D7 and heals Biscuit]'
  means: '[move: Tamsin Reed -> D7] [attack: Tamsin Reed -> Biscuit; using Healing Salve]'
- text: '[all the keepers use sleep dart on the manticor]'
  means: '[attack: Keeper 1-3 -> Old Manticore; using Sleep Dart]'
- text: '[Ward on Tamsin from Quillon] [Tamsin: Sling at Mimic]'
  means: '[cast: Magister Quillon -> Tamsin Reed; using Warding Circle] [attack: Tamsin Reed -> Mimic; using Sling]'
- text: '[Broom goes and hides somewhere safe]'
  means: ask
- text: '[Using his catchpole, Keeper 2 jabs at the first Cockatrice, then backs away to C4.]'
  means: '[attack: Keeper 2 -> Cockatrice 1; using Catchpole] [move: Keeper 2 -> C4]'
- text: '[Biscuit bites Mimic] [Broom to C3]


    ETA: just remembered it''s sticky. [cancel Biscuit]'
  means: '[move: Broom -> C3]'
- text: '[deploy; Porter; B8] [attack; Reed; Cockatrice 2; Sling]'
  means: '[deploy: Clay Porter -> B8] [attack: Tamsin Reed -> Cockatrice 2; using Sling]'
- text: '[sighs in wizard] Three hundred years of collecting, undone by one man with a lockpick.'
  means: ''
- text: '[KO the imp with keeper 1]'
  means: '[knock out: Keeper 1 -> Imp]'
- text: '[Quillon walks to D7, fires an Arcane Bolt into the Mimic, and follows up with Frost Burst on H8]'
  means: '[move: Magister Quillon -> D7] [attack: Magister Quillon -> Mimic; using Arcane Bolt] [cast: Magister Quillon -> H8; using Frost Burst]'
- text: Keeper 3 hands in his notice, effective immediately. [Keeper 3 withdraws from the fight]
  means: '[withdraw: Keeper 3]'
- text: '[biscut breathes fire at h8]'
  means: '[cast: Biscuit -> H8; using Flame Breath]'
- text: '[Either Biscuit or the Keepers go after Jasper, whichever you think works better]'
  means: ask
- text: '[Tamsin hits the Manticore with her sling. Actually no, aim at the Serpent.]'
  means: '[attack: Tamsin Reed -> Glass Serpent; using Sling]'
- text: '[OOC - if Biscuit bites the Mimic does he get stuck to it? Not an order, just asking]'
  means: ''
- text: '[Move: Broom → F5] [Attack: Broom → Cockatrice #2] [Keeper 1 waits]'
  means: '[move: Broom -> F5] [attack: Broom -> Cockatrice 2; using Swat]'
- text: '"I never liked that one." [Keeper 2 finishes the Imp off for good] [Quillon retreats to A5]'
  means: '[execute: Keeper 2 -> Imp] [move: Magister Quillon -> A5]'
