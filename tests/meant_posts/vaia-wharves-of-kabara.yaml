# Model-written and model-labelled.
battle:
  system: vaia
  title: The Wharves of Kabara
  players: [Mariam, Col]
  order: [Mariam, Col]
files:
  map.yaml:
    grid: square
    size: [14, 10]
    walls:
    - H1-H2
    - {at: H9, durability: 12}
  units/mariam.yaml:
    player: Mariam
    effects:
    - {name: Iron Spear, kind: melee, damage: 1d8+2}
    - {name: Javelin, range: 6, damage: 1d6+1}
    - name: Poisoned Arrow
      kind: ranged
      damage: 1d6
      applies: {Bleed: 2}
    units:
    - name: Farma Bukar
      at: E5
      hp: 44
      agility: 2
      accuracy: 3
      effects:
      - {name: Takouba Sword, kind: melee, damage: 2d6+2}
      - Javelin
    - name: Gao Spearmen
      count: 2
      at: E6
      hp: 28
      agility: 1
      accuracy: 2
      effects: [Iron Spear]
    - name: River Archers
      count: 2
      at: C4
      hp: 20
      agility: 1
      accuracy: 3
      effects: [Poisoned Arrow]
    - name: Kassey
      at: C6
      hp: 24
      agility: 1
      accuracy: 2
      effects:
      - name: Dongo's Lightning
        range: 9
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - name: Creeping Sand
        range: 8
        damage: 1d6
        area: {type: aura, shape: specified, tiles: 3}
      - name: Amulet Ward
        mode: subject
        range: 5
        grants: {negates: 1, rounds: 2}
    - name: Griot Nouhou
      at: D7
      hp: 22
      damage: 5
      agility: 1
      effects:
      - name: Praise Song
        mode: subject
        range: 6
        grants: {accuracy: 2, rounds: 2}
      - {name: Shea Balm, mode: subject, range: 3, heals: 1d8+2}
    - name: Heron
      at: F8
      hp: 26
      damage: 8
      agility: 3
      accuracy: 4
      effects:
      - {name: Hippo Harpoon, range: 5, damage: 2d6}
      - name: Gutting Knife
        kind: melee
        damage: 1d4+2
        applies: {Bleed: 1}
  units/col.yaml:
    player: Col
    effects:
    - {name: Arquebus, kind: ranged, damage: 2d6}
    - {name: Scimitar, kind: melee, damage: 1d8+1}
    units:
    - name: Judar Pasha
      at: K5
      hp: 42
      agility: 2
      accuracy: 3
      effects: [Scimitar]
    - name: Arquebusiers
      count: 3
      at: J4
      hp: 20
      accuracy: 2
      effects: [Arquebus]
    - name: Spahi Lancer
      at: F5
      hp: 32
      agility: 2
      accuracy: 2
      effects: [Scimitar]
    - name: Renegade Diego
      at: I7
      hp: 28
      agility: 1
      accuracy: 3
      effects: [Arquebus, Scimitar]
    - name: Guide
      at: G8
      hp: 14
      damage: 14
      effects: [Scimitar]
author: Mariam
posts:
- text: '"You crossed the whole desert for this?" [Bukar slashes at the Lancer with his takouba]'
  means: '[attack: Farma Bukar -> Spahi Lancer; using Takouba Sword]'
- text: '[archers 1 shoot arquebusiers 1] [archers 2 shoot diego]'
  means: '[attack: River Archers 1 -> Arquebusiers 1; using Poisoned Arrow] [attack: River Archers 2 -> Renegade Diego; using Poisoned Arrow]'
- text: 'She speaks the name that is not spoken in the dry season, and the sky over the river goes the colour of a bruise.


    [Kassey calls down Dongo''s Lightning on J4]'
  means: '[cast: Kassey -> J4; using Dongo''s Lightning]'
- text: '[Move: Heron - G7] [Attack: Heron - Diego, using Harpoon]'
  means: '[move: Heron -> G7] [attack: Heron -> Renegade Diego; using Hippo Harpoon]'
- text: '"Hold still, fisherman." [Nouhou heals Heron with the shea balm]'
  means: '[cast: Griot Nouhou -> Heron; using Shea Balm]'
- text: The chronicle says only that "they [the men of Gao] sat upon their shields and would not run." So shall we, for now.
  means: ''
  outcome: bounced
- text: He sold them the way to the wells. [Heron executes the Guide]
  means: '[execute: Heron -> Guide]'
- text: '[Both spearmen stab the Spahi]'
  means: '[attack: Gao Spearmen 1 -> Spahi Lancer; using Iron Spear] [attack: Gao Spearmen 2 -> Spahi Lancer; using Iron Spear]'
- text: '[kassy casts ward on bukar then walks to b7]'
  means: '[cast: Kassey -> Farma Bukar; using Amulet Ward] [move: Kassey -> B7]'
- text: '[Kassey casts a spell at the gunners]'
  means: ask
- text: '[Bukar hurls a javelin at the Pasha] No, deal with what''s in front of you first. [Forget the javelin, Bukar uses his sword on the Lancer]'
  means: '[attack: Farma Bukar -> Spahi Lancer; using Takouba Sword]'
  outcome: bounced
- text: He names Bukar's fathers, all the way back to Sonni Ali's day. [The griot sings his Praise Song for Farma Bukar]
  means: '[cast: Griot Nouhou -> Farma Bukar; using Praise Song]'
- text: '[cast Kassey: Creeping Sand on I7, J4 and K5]'
  means: '[cast: Kassey -> I7, J4, K5; using Creeping Sand]'
- text: The Askia will want to question this one. [Heron knocks the Guide out cold]
  means: '[knock out: Heron -> Guide]'
- text: '[Spearmen 2 run up to H7 and thrust at the Renegade]'
  means: '[move: Gao Spearmen 2 -> H7] [attack: Gao Spearmen 2 -> Renegade Diego; using Iron Spear]'
- text: '[Archer 1 looses two arrows at Judar, one after the other]'
  means: '[attack: River Archers 1 -> Judar Pasha; using Poisoned Arrow] [attack: River Archers 1 -> Judar Pasha; using Poisoned Arrow]'
  outcome: bounced
- text: '[ooc: how many slots is a 4 tile move again? I keep losing the table]'
  means: ''
- text: just shuffling [nouhou c8] [kassey to b5] [archers 2 to d2]
  means: '[move: Griot Nouhou -> C8] [move: Kassey -> B5] [move: River Archers 2 -> D2]'
- text: '[attack: Bukar -> Arquebusier 2 with Javelin; accuracy -2] (penalty for the powder smoke)'
  means: '[attack: Farma Bukar -> Arquebusiers 2; using Javelin; accuracy -2]'
- text: '[Nouhou rubs Shea Balm on himself]'
  means: '[cast: Griot Nouhou -> Griot Nouhou; using Shea Balm]'
- text: '[Heron moves round behind them and attacks]'
  means: ask
- text: Quick as the bird he is named for. [Heron darts to F6, knifes the Lancer, and slips back to E8]
  means: '[move: Heron -> F6] [attack: Heron -> Spahi Lancer; using Gutting Knife] [move: Heron -> E8]'
- text: '[Use Dongos lightning from Kassey on Judar Pasha]'
  means: '[cast: Kassey -> Judar Pasha; using Dongo''s Lightning]'
- text: '[The River Archers rain poisoned arrows down on Arquebusiers 3]'
  means: '[attack: River Archers 1 -> Arquebusiers 3; using Poisoned Arrow] [attack: River Archers 2 -> Arquebusiers 3; using Poisoned Arrow]'
- text: '[Spearmen 1 go to G6] [actually Spearmen 1 go to F6, not G6] [Spearmen 1 attack Lancer]'
  means: '[move: Gao Spearmen 1 -> F6] [attack: Gao Spearmen 1 -> Spahi Lancer; using Iron Spear]'
- text: '[heron harpons deigo]'
  means: '[attack: Heron -> Renegade Diego; using Hippo Harpoon]'
- text: Nouhou tunes the molo and looks at the guns. [a long, uncomfortable silence] "I know no song for those," he says.
  means: ''
- text: '[Bukar > Spahi Lancer (Takouba)] [Bukar > Spahi Lancer (Takouba)] two swings, he has the slots'
  means: '[attack: Farma Bukar -> Spahi Lancer; using Takouba Sword] [attack: Farma Bukar -> Spahi Lancer; using Takouba Sword]'
  outcome: bounced
- text: '[Kassey protects herself with Amulet Ward and then throws lightning at Diego]'
  means: '[cast: Kassey -> Kassey; using Amulet Ward] [cast: Kassey -> Renegade Diego; using Dongo''s Lightning]'
- text: '[Nouhou uses Praise Song on one of the archers or maybe Heron, whoever needs it more]'
  means: ask
- text: '[Spearmen 1 step over to F7 and finish off the Guide for good]'
  means: '[move: Gao Spearmen 1 -> F7] [execute: Gao Spearmen 1 -> Guide]'
- text: '[use: Griot; Praise Song -> Archers 2] [attack: Archers 2 -> Pasha]'
  means: '[cast: Griot Nouhou -> River Archers 2; using Praise Song] [attack: River Archers 2 -> Judar Pasha; using Poisoned Arrow]'
- text: Someone must live to tell this. [Griot Nouhou withdraws from the fight]
  means: '[withdraw: Griot Nouhou]'
- text: '[With a roar that sets the egrets flying, Farma Bukar strides to G4 and flings his javelin at Judar Pasha]'
  means: '[move: Farma Bukar -> G4] [attack: Farma Bukar -> Judar Pasha; using Javelin]'
- text: Kabara was the river port of Timbuktu [1], for anyone wondering. [1] Hunwick, Timbuktu and the Songhay Empire. Orders tomorrow!
  means: ''
- text: '[Archers 1 fire at the Lancer from where they are, then retreat to A3]'
  means: '[attack: River Archers 1 -> Spahi Lancer; using Poisoned Arrow] [move: River Archers 1 -> A3]'
- text: '[KO: Heron -> guide] [move Heron: E9]'
  means: '[knock out: Heron -> Guide] [move: Heron -> E9]'
- text: '[Bukar attacks him]'
  means: ask
- text: '[kassey moves d5, creeping sand at j4 i7]'
  means: '[move: Kassey -> D5] [cast: Kassey -> J4, I7; using Creeping Sand]'
- text: '"Bring the horse down!"

    [Spearmen 1 and Archers 2 gang up on the Spahi; Heron throws his harpoon at him too]'
  means: '[attack: Gao Spearmen 1 -> Spahi Lancer; using Iron Spear] [attack: River Archers 2 -> Spahi Lancer; using Poisoned Arrow] [attack: Heron -> Spahi Lancer; using Hippo Harpoon]'
