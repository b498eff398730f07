# Model-written and model-labelled.
battle:
  system: vaia
  title: The Drowned Chapel
  players: [Fen, Harlow]
  order: [Fen, Harlow]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls: [K1-K3]
  units/fen.yaml:
    player: Fen
    units:
    - name: Ser Aldric Thorne
      at: E5
      hp: 52
      agility: 1
      effects:
      - {name: Bastard Sword, kind: melee, damage: 2d6+2}
      - name: Shield Bash
        kind: melee
        damage: 1d4
        applies: {Stunned: 1}
    - name: Maëlle
      at: C6
      hp: 28
      agility: 1
      effects:
      - {name: Frost Bolt, kind: ranged, damage: 2d6}
      - name: Frost Nova
        range: 8
        damage: 2d4
        cost: 3
        area: {type: impact, shape: sphere, reach: 1}
      - name: Mirror Ward
        mode: subject
        range: 5
        grants: {evasion: 2, rounds: 2}
    - name: Pip
      at: D8
      hp: 26
      agility: 2
      effects:
      - {name: Hand Crossbow, kind: ranged, damage: 1d8+1}
    - name: Sister Hope
      at: D4
      hp: 32
      effects:
      - {name: Mending Prayer, mode: subject, range: 5, heals: 2d4}
      - {name: Sun Lance, kind: ranged, damage: 1d10}
    - name: Old Tom
      reserve: true
      hp: 40
      effects:
      - {name: Boat Hook, kind: melee, damage: 1d10}
  units/harlow.yaml:
    player: Harlow
    units:
    - name: Drowned Monk
      count: 3
      at: [F5, H7, I8]
      hp: 30
      effects:
      - {name: Cold Hands, damage: 1d6}
    - name: Abbot Grèves
      at: J5
      hp: 55
      effects:
      - {name: Black Water, kind: ranged, damage: 2d6}
    - name: Bell Ringer
      at: H3
      hp: 34
      effects:
      - {name: Clapper, damage: 2d4}
    - name: Giant Eel
      at: G10
      hp: 36
      effects:
      - {name: Bite, damage: 1d10}
posts:
- text: 'Aldric sets his feet in the black water and swings. [attack: Aldric -> Monk 1; with Bastard Sword]'
  means: '[attack: Ser Aldric Thorne -> Drowned Monk 1; using Bastard Sword]'
- text: '[Maelle casts Frost Bolt at the Abbot]'
  means: '[cast: Maëlle -> Abbot Grèves; using Frost Bolt]'
- text: '[move pip to e9] [pip shoots the eel]'
  means: '[move: Pip -> E9] [attack: Pip -> Giant Eel; using Hand Crossbow]'
- text: '[cast: Maëlle -> H8; Frost Nova]'
  means: '[cast: Maëlle -> H8; using Frost Nova]'
- text: '[Sister Hope uses sun lance on bell ringer] "Be still."'
  means: '[attack: Sister Hope -> Bell Ringer; using Sun Lance]'
- text: '[Ser Aldric shield bashes Drowned Monk 1]'
  means: '[attack: Ser Aldric Thorne -> Drowned Monk 1; using Shield Bash]'
- text: '[somewhere beneath the floor, a bell begins to toll]'
  means: ''
- text: '[Maëlle casts Mirror Ward on herself]'
  means: '[cast: Maëlle -> Maëlle; using Mirror Ward]'
- text: '[deploy Old Tom at B7] "Told you not to go in without me."'
  means: '[deploy: Old Tom -> B7]'
- text: '[Maëlle casts frost on Monk 2]'
  means: ask
- text: '[attack: Pip -> Drowned Monk 2 x2]'
  means: '[attack: Pip -> Drowned Monk 2] [attack: Pip -> Drowned Monk 2]'
- text: '[Move: Hope -> C4]'
  means: '[move: Sister Hope -> C4]'
- text: '[Aldric moves to G6 and attacks Monk 2 with his sword]'
  means: '[move: Ser Aldric Thorne -> G6] [attack: Ser Aldric Thorne -> Drowned Monk 2; using Bastard Sword]'
- text: '[attack: Maëlle -> Abbot Greves; useing Frost Bolt]'
  means: '[attack: Maëlle -> Abbot Grèves; using Frost Bolt]'
- text: '[cast: Mirror Ward -> Aldric] Light folds around the knight like glass.'
  means: '[cast: Maëlle -> Ser Aldric Thorne; using Mirror Ward]'
- text: '[attack: Pip -> Giant Eel, accuracy -2] shooting into water so taking the penalty'
  means: '[attack: Pip -> Giant Eel; accuracy -2]'
- text: '[Pip shoots a monk]'
  means: ask
- text: '[move: Pip -> F9]


    no wait thats next to the eel


    [cancel: Pip] [move: Pip -> B9]'
  means: '[move: Pip -> B9]'
- text: '[attack: Thorne -> Drowned Monk 1; using bash]

    [attack: Thorne -> Drowned Monk 1; using sword]'
  means: '[attack: Ser Aldric Thorne -> Drowned Monk 1; using Shield Bash] [attack: Ser Aldric Thorne -> Drowned Monk 1; using Bastard Sword]'
  outcome: bounced
- text: '"I don''t like this," Pip says. [whispering] "I really, really don''t like this."'
  means: ''
- text: '[Sister Hope casts Mending Prayer on Ser Aldric] just in case'
  means: '[cast: Sister Hope -> Ser Aldric Thorne; using Mending Prayer]'
- text: '[Maelle: frost nova on Drowned Monk 3]'
  means: '[cast: Maëlle -> Drowned Monk 3; using Frost Nova]'
- text: '[Pip -> C10] [Maëlle -> B6]'
  means: '[move: Pip -> C10] [move: Maëlle -> B6]'
- text: '[attack Sister Hope -> Abbot using Sun Lance]'
  means: '[attack: Sister Hope -> Abbot Grèves; using Sun Lance]'
- text: '[Pip fires his crossbow at the Bell Ringer, then runs to B8]'
  means: '[attack: Pip -> Bell Ringer; using Hand Crossbow] [move: Pip -> B8]'
- text: '[move: Maëlle -> D6] [cast: Maëlle -> Giant Eel; using Frost Bolt]'
  means: '[move: Maëlle -> D6] [cast: Maëlle -> Giant Eel; using Frost Bolt]'
- text: '[Hope backs away]'
  means: ask
- text: '[use: Sister Hope -> Drowned Monk #1; using Sunlance]'
  means: '[attack: Sister Hope -> Drowned Monk 1; using Sun Lance]'
- text: '[Old Tom enters at A5]'
  means: '[deploy: Old Tom -> A5]'
- text: Frost climbs her sleeves. [cast Frost Nova at I7 with Maëlle]
  means: '[cast: Maëlle -> I7; using Frost Nova]'
- text: '[Aldric hits Monk 1 twice with the bastard sword]'
  means: '[attack: Ser Aldric Thorne -> Drowned Monk 1; using Bastard Sword] [attack: Ser Aldric Thorne -> Drowned Monk 1; using Bastard Sword]'
- text: '[move: Ser Aldric -> G4; attack: Ser Aldric -> Bell Ringer; using Shield Bash]'
  means: '[move: Ser Aldric Thorne -> G4] [attack: Ser Aldric Thorne -> Bell Ringer; using Shield Bash]'
- text: '[ooc: does the water count as difficult ground? not moving anyone til I know]'
  means: ''
- text: '[attack: Pip -> Drowend Monk 3]'
  means: '[attack: Pip -> Drowned Monk 3]'
- text: '[Sister Hope walks to E3.] [She casts Sun Lance at the Bell Ringer.]'
  means: '[move: Sister Hope -> E3] [attack: Sister Hope -> Bell Ringer; using Sun Lance]'
- text: '[attack: Aldric -> Monk 1]'
  means: ask
- text: '[cast: Maelle -> self; using ward] [move: Maelle -> C 8]'
  means: '[cast: Maëlle -> Maëlle; using Mirror Ward] [move: Maëlle -> C8]'
- text: 'Aldric raises his visor. [he has not slept in three days] "Behind me, all of you."


    [Aldric steps to E6]'
  means: '[move: Ser Aldric Thorne -> E6]'
- text: '[Pip attacks Abbot, Maëlle Frost Bolts Abbot] focus fire'
  means: '[attack: Pip -> Abbot Grèves] [attack: Maëlle -> Abbot Grèves; using Frost Bolt]'
- text: '[Attack: Sister Hope - Giant Eel - Sun Lance]'
  means: '[attack: Sister Hope -> Giant Eel; using Sun Lance]'
