# Model-written and model-labelled.
battle:
  system: vaia
  title: The Harbour of Carthage
  players: [Yasmin, Rufus]
  order: [Yasmin, Rufus]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls: [H1-H2, H11-H12]
  units/yasmin.yaml:
    player: Yasmin
    effects:
    - {name: Long Spear, reach: 2, damage: 1d8+2}
    - name: Shield Bash
      kind: melee
      damage: 1d4
      applies: {Stunned: 1}
    - {name: Sling, kind: ranged, damage: 1d6+1}
    units:
    - name: Hanno
      at: E6
      hp: 40
      agility: 1
      awareness: 6
      effects:
      - name: Falcata
        kind: melee
        damage: 2d6
        applies: {Bleed: 1}
      - {name: Javelin, range: 6, damage: 1d8}
      - name: War Cry
        mode: subject
        grants: {accuracy: 2, rounds: 2}
    - name: Priestess Elissa
      at: C6
      hp: 26
      agility: 1
      effects:
      - {name: Healing Balm, range: 6, heals: 2d6}
      - name: Sacred Fire
        range: 9
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - name: Veil of Tanit
        range: 6
        grants: {evasion: 3, rounds: 2}
    - name: Thunder
      at: E8
      hp: 70
      effects:
      - {name: Tusks, kind: melee, damage: 3d6}
      - name: Trample
        range: 4
        damage: 2d6
        area: {type: impact, shape: line}
    - name: Libyan Spearmen
      count: 3
      at: E4
      hp: 24
      effects: [Long Spear, Shield Bash]
    - name: Balearic Slingers
      count: 2
      at: D7
      hp: 18
      agility: 1
      effects: [Sling]
    - name: Sparrow
      at: F9
      hp: 20
      agility: 2
      effects:
      - {name: Dagger, kind: melee, damage: 1d6+2}
      - name: Pitch Pot
        range: 6
        damage: 1d8
        area: {type: engulf, shape: sphere, reach: 1}
    - name: Numidian Rider
      reserve: true
      hp: 22
      agility: 2
      effects:
      - {name: Darts, range: 6, damage: 1d6}
  units/rufus.yaml:
    player: Rufus
    effects:
    - {name: Gladius, kind: melee, damage: 1d8+2}
    - {name: Pilum, range: 5, damage: 1d8}
    units:
    - name: Tribune Varro
      at: J6
      hp: 36
      effects: [Gladius]
    - name: Hastati
      count: 3
      at: G5
      hp: 24
      effects: [Gladius, Pilum]
    - name: Velites
      count: 2
      at: I8
      hp: 16
      effects: [Pilum]
    - name: Centurion Drusus
      at: F7
      hp: 34
      effects: [Gladius]
    - name: Scorpion
      at: K4
      hp: 20
      effects:
      - {name: Bolt, kind: ranged, damage: 2d8}
    - name: Standard Bearer
      at: G9
      hp: 20
      damage: 20
      effects: [Gladius]
author: Yasmin
posts:
- text: '"You are a long way from your farm, Roman."


    [Hanno cuts at Drusus with his falcata]'
  means: '[attack: Hanno -> Centurion Drusus; using Falcata]'
- text: '[move: Spearmen 1 to F4] [attack: Spearmen 1 to Hastati 1, using Long Spear]'
  means: '[move: Libyan Spearmen 1 -> F4] [attack: Libyan Spearmen 1 -> Hastati 1; using Long Spear]'
- text: '[elissa drops sacred fire on i8]'
  means: '[cast: Priestess Elissa -> I8; using Sacred Fire]'
- text: Lead whistles over the quay. [Both slingers let loose at the Scorpion]
  means: '[attack: Balearic Slingers 1-2 -> Scorpion; using Sling]'
- text: He is on his knees, still clutching the pole. She does not hesitate. [Sparrow executes the Standard Bearer]
  means: '[execute: Sparrow -> Standard Bearer]'
- text: 'Historical note, since Rufus asked: they never did salt the fields [1], that is a modern invention [citation needed, I know].'
  means: ''
- text: '[Thunder gores the centurion with his tusks, twice]'
  means: '[attack: Thunder -> Centurion Drusus; using Tusks] [attack: Thunder -> Centurion Drusus; using Tusks]'
- text: '[cast Veil of Tanit: Elissa -> Hanno]'
  means: '[cast: Priestess Elissa -> Hanno; using Veil of Tanit]'
- text: '[Hanno uses War Cry on himself, then hurls a javelin at Varro]'
  means: '[use: Hanno -> itself; using War Cry] [attack: Hanno -> Tribune Varro; using Javelin]'
- text: '[Elissa casts a spell on Thunder]'
  means: ask
- text: '[sparow runs to h9 and stabs velites 1 w dagger]'
  means: '[move: Sparrow -> H9] [attack: Sparrow -> Velites 1; using Dagger]'
- text: Hooves on the harbour road! [Numidian Rider enters the field at B10]
  means: '[deploy: Numidian Rider -> B10]'
- text: 'Holding the line:

    [Spearmen 1 - F3]

    [Spearmen 2 - F4]

    [Spearmen 3 - F5]'
  means: '[move: Libyan Spearmen 1 -> F3] [move: Libyan Spearmen 2 -> F4] [move: Libyan Spearmen 3 -> F5]'
- text: '[Lifting her painted hands to the moon, the Priestess calls down the Sacred Fire upon the proud head of Tribune Varro]'
  means: '[cast: Priestess Elissa -> Tribune Varro; using Sacred Fire]'
- text: '[Slingers 1 shoot Velites 2] Oh wait, the tribune is in range. [Slingers 1 shoot Varro instead of the Velites]'
  means: '[attack: Balearic Slingers 1 -> Tribune Varro; using Sling]'
- text: We want one alive for questioning. [Sparrow knocks the standard bearer out cold]
  means: '[knock out: Sparrow -> Standard Bearer]'
- text: '[spoiler]The elephant is named after my cat.[/spoiler] Thunder flaps his ears and trumpets at nothing in particular.'
  means: ''
- text: '[Libyan Spearmen 2 step to F5 and shield bash Hastati 2]'
  means: '[move: Libyan Spearmen 2 -> F5] [attack: Libyan Spearmen 2 -> Hastati 2; using Shield Bash]'
- text: '[attack: Hanno -> Hastati 3 (Javelin) accuracy -2]'
  means: '[attack: Hanno -> Hastati 3; using Javelin; accuracy -2]'
- text: '[Thunder stomps off toward the docks somewhere]'
  means: ask
- text: 'The mahout screams, and the whole quay shakes. [Thunder: Trample, aimed at I8]'
  means: '[attack: Thunder -> I8; using Trample]'
- text: '[elissa heals hanno with the balm then backs up to b6]'
  means: '[cast: Priestess Elissa -> Hanno; using Healing Balm] [move: Priestess Elissa -> B6]'
- text: '[Sparrow lobs a pitch pot at Velites 2 and scampers away to D10]'
  means: '[attack: Sparrow -> Velites 2; using Pitch Pot] [move: Sparrow -> D10]'
- text: '[All the Spearmen jab Hastati 1 with their long spears]'
  means: '[attack: Libyan Spearmen 1-3 -> Hastati 1; using Long Spear]'
- text: '[Move Slingers 2 D7 -> C9] [Slingers 2 sling a stone at Drusus]'
  means: '[move: Balearic Slingers 2 -> C9] [attack: Balearic Slingers 2 -> Centurion Drusus; using Sling]'
- text: Everyone on the big man. [Drusus gets the Falcata from Hanno and the Tusks from Thunder]
  means: '[attack: Hanno -> Centurion Drusus; using Falcata] [attack: Thunder -> Centurion Drusus; using Tusks]'
- text: '[note to self: Sacred Fire hits friends too, do NOT aim it next to the elephant] Still thinking, bear with me.'
  means: ''
- text: '[Hanno walks to F6] ...no, that puts him next to all three Hastati. [Forget that move. Hanno goes to D5.]'
  means: '[move: Hanno -> D5]'
- text: '[use: Priestess; Veil; on herself]'
  means: '[cast: Priestess Elissa -> itself; using Veil of Tanit]'
- text: '[one of the spearmen pokes whoever is closest]'
  means: ask
- text: '[slingers 1 at velites 1, slingers 2 at velites 2]'
  means: '[attack: Balearic Slingers 1 -> Velites 1; using Sling] [attack: Balearic Slingers 2 -> Velites 2; using Sling]'
- text: '[The great beast Thunder lumbers to F8, and there he finishes off the fallen Standard Bearer for good (execute)]'
  means: '[move: Thunder -> F8] [execute: Thunder -> Standard Bearer]'
- text: '[deploy - numidian - C11] [move - sparrow - F11]'
  means: '[deploy: Numidian Rider -> C11] [move: Sparrow -> F11]'
- text: Someone must carry word to the Byrsa. [Sparrow flees the battle]
  means: '[withdraw: Sparrow]'
- text: '[Using her Dagger, Sparrow goes for Drusus after slipping round to G8]'
  means: '[move: Sparrow -> G8] [attack: Sparrow -> Centurion Drusus; using Dagger]'
  outcome: bounced
- text: '[hano falcatta on drusus] [hano javlin on hastati 2]'
  means: '[attack: Hanno -> Centurion Drusus; using Falcata] [attack: Hanno -> Hastati 2; using Javelin]'
- text: '"Carthago delenda est," they chant. [Latin: Carthage must be destroyed] Hanno has heard it before and is not impressed.'
  means: ''
- text: '[Could Elissa please move to D6 and put Veil on Thunder? Thanks!]'
  means: '[move: Priestess Elissa -> D6] [cast: Priestess Elissa -> Thunder; using Veil of Tanit]'
  outcome: bounced
- text: '[Sparrow deals with the standard bearer, kill or capture, I can''t decide]'
  means: ask
- text: '[Spearmen 3 spear Hastati 3. Slingers pull back to B7. Everybody else holds.]'
  means: '[attack: Libyan Spearmen 3 -> Hastati 3; using Long Spear] [move: Balearic Slingers 1-2 -> B7]'
