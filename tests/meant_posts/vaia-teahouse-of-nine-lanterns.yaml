# Model-written and model-labelled.
battle:
  system: vaia
  title: The Teahouse of Nine Lanterns
  players:
  - Viktor
  - Sunny
  order:
  - Viktor
  - Sunny
files:
  map.yaml:
    grid: square
    size:
    - 14
    - 10
  units/viktor.yaml:
    player: Viktor
    units:
    - name: Bandit
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Sabre
        kind: melee
        damage: 1d8+2
      at:
      - F3
      - G7
      count: 2
    - name: Magistrate Gao
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Hand Crossbow
        kind: ranged
        damage: 1d8+1
      at: K5
    - name: Iron Ox
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Maul
        kind: melee
        damage: 1d8+2
      at: G5
    - name: Poisoner
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Blowpipe
        kind: ranged
        damage: 1d8+1
      at: J2
    - name: Doorman
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Cudgel
        kind: melee
        damage: 1d8+2
      at: E8
  units/sunny.yaml:
    player: Sunny
    units:
    - name: Lin Mei
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Jade Sword
        kind: melee
        damage: 1d8+2
      - name: Throwing Stars
        kind: ranged
        damage: 1d8+1
      at: E4
    - name: Old Master Wu
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Healing Breath
        mode: subject
        range: 7
        heals: 2d6
      - name: Mist Veil
        mode: subject
        range: 6
        grants:
          evasion: 2
          rounds: 2
      - name: Thunder Palm
        kind: ranged
        damage: 1d8+1
      at: B5
    - name: Sparrow
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Short Bow
        kind: ranged
        damage: 1d8+1
      - name: Firecracker
        range: 10
        damage: 2d6
        area:
          type: impact
          shape: sphere
          reach: 1
      at: C2
    - name: Disciple
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Staff
        kind: melee
        damage: 1d8+2
      at:
      - F6
      - D6
      count: 2
    - name: Brother Tam
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Iron Fist
        kind: melee
        damage: 1d8+2
      - name: Wine Jug
        kind: ranged
        damage: 1d8+1
      at: D8
    - name: Auntie Ping
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Wok
        kind: melee
        damage: 1d8+2
      reserve: true
before:
- by: Viktor
  text: '[attack: Bandit 1 -> Lin Mei] [attack: Iron Ox -> Disciple 1] [rule: Doorman; hp 0] [rule: Lin Mei; damage 10] [rule: Brother Tam; damage 8] [end turn]'
author: Sunny
posts:
- text: 'Lin Mei wipes the blood from her lip and smiles.

    [Lin Mei slashes Bandit 1 with the jade sword]'
  means: '[attack: Lin Mei -> Bandit 1; using Jade Sword]'
- text: '[wu heals lin mei]'
  means: '[cast: Old Master Wu -> Lin Mei; using Healing Breath]'
- text: '[attack: Sparrow > Poisoner, using bow]'
  means: '[attack: Sparrow -> Poisoner; using Short Bow]'
- text: '[Tam knocks out the doorman] monks dont kill'
  means: '[knock out: Brother Tam -> Doorman]'
- text: '[disciple 2 move to F5] [disciple 2 attack ox]'
  means: '[move: Disciple 2 -> F5] [attack: Disciple 2 -> Iron Ox]'
- text: '[Sparrow lobs a firecracker at H6]'
  means: '[cast: Sparrow -> H6; using Firecracker]'
- text: '[Master Wu casts Mist Veil on himself]'
  means: '[cast: Old Master Wu -> Old Master Wu; using Mist Veil]'
- text: '"Who broke my good teapot?"

    [Auntie Ping enters at A7]'
  means: '[deploy: Auntie Ping -> A7]'
- text: '[a gong sounds somewhere, for no reason]

    sorry all, exams this week, turn on friday'
  means: ''
- text: '[Disciple 1 hits a bandit or the ox whichever is weaker]'
  means: ask
- text: '[lin throws stars at the magistrate then moves to d3]'
  means: '[attack: Lin Mei -> Magistrate Gao; using Throwing Stars] [move: Lin Mei -> D3]'
- text: '[cast Wu -> Iron Ox; thunder plam]'
  means: '[cast: Old Master Wu -> Iron Ox; using Thunder Palm]'
- text: '[Disciple 1 attacks Iron Ox twice]'
  means: '[attack: Disciple 1 -> Iron Ox] [attack: Disciple 1 -> Iron Ox]'
- text: '[execute doorman with brother tam] changed my mind about the vows'
  means: '[execute: Brother Tam -> Doorman]'
- text: '[MOVE SPARROW D1] [SPARROW SHOOTS BANDIT 1 WITH SHORTBOW]'
  means: '[move: Sparrow -> D1] [attack: Sparrow -> Bandit 1; using Short Bow]'
- text: 'Tam takes one last mournful swig. [It was a good year.]

    [Tam chucks his wine jug at Bandit 2]'
  means: '[attack: Brother Tam -> Bandit 2; using Wine Jug]'
- text: '[Wu casts a spell on Lin Mei]'
  means: ask
- text: '[Use: Old Master Wu - Disciple 1 - Healing Breath]'
  means: '[cast: Old Master Wu -> Disciple 1; using Healing Breath]'
- text: '[Tam walks to F7 and punches bandit 2 with iron fist]'
  means: '[move: Brother Tam -> F7] [attack: Brother Tam -> Bandit 2; using Iron Fist]'
- text: '[sparrow bow on gao]

    oh wait the poisoner is the bigger problem

    [cancel sparrow] [sparrow bow on poisoner]'
  means: '[attack: Sparrow -> Poisoner; using Short Bow]'
- text: '[Disciple 1 to E6, Disciple 2 to D5, Wu to A5]'
  means: '[move: Disciple 1 -> E6] [move: Disciple 2 -> D5] [move: Old Master Wu -> A5]'
- text: '[ooc can you move after attacking in this system?]'
  means: ''
- text: '[attack: Lin Mei -> Iron Ox; with throwing stars; accuracy-2] (through the screen)'
  means: '[attack: Lin Mei -> Iron Ox; using Throwing Stars; accuracy -2]'
- text: '[Firecracker on the Magistrate from Sparrow] happy new year'
  means: '[cast: Sparrow -> Magistrate Gao; using Firecracker]'
- text: '[Wu: mist veil on Lin, then heal Tam]'
  means: '[cast: Old Master Wu -> Lin Mei; using Mist Veil] [cast: Old Master Wu -> Brother Tam; using Healing Breath]'
- text: '[Sparrow gets to a safer spot]'
  means: ask
- text: '[deploy auntie b8]'
  means: '[deploy: Auntie Ping -> B8]'
- text: '[Diciple 1 whacks Bandit 2]'
  means: '[attack: Disciple 1 -> Bandit 2]'
- text: She is a leaf on the wind. [Mei steps to F4] The blade sings once. [She attacks the Ox with her sword]
  means: '[move: Lin Mei -> F4] [attack: Lin Mei -> Iron Ox; using Jade Sword]'
- text: '[KO: Tam -> Doorman] [move: Tam -> C7]'
  means: '[knock out: Brother Tam -> Doorman] [move: Brother Tam -> C7]'
- text: '[disciple 2 goes d6 → f5] [both disciples attack the iron ox]'
  means: '[move: Disciple 2 -> F5] [attack: Disciple 1 -> Iron Ox] [attack: Disciple 2 -> Iron Ox]'
- text: 'Master Wu strokes his beard. "The river does not hurry" [translation: I haven''t decided yet]'
  means: ''
- text: '[Lin Mei uses Jade Sword on Bandit 1 x2]'
  means: '[attack: Lin Mei -> Bandit 1; using Jade Sword] [attack: Lin Mei -> Bandit 1; using Jade Sword]'
- text: '[the disciple moves to E5]'
  means: ask
- text: hello, is my first time. [I want that Sparrow shoot the Iron Ox with the Short Bow]
  means: '[attack: Sparrow -> Iron Ox; using Short Bow]'
- text: '[move; Old Master Wu; C5] [cast; Old Master Wu; Bandit 1; Thunder Palm]'
  means: '[move: Old Master Wu -> C5] [cast: Old Master Wu -> Bandit 1; using Thunder Palm]'
- text: '[Disciple 2 runs to D7 and finishes off the Doorman for good]'
  means: '[move: Disciple 2 -> D7] [execute: Disciple 2 -> Doorman]'
- text: '[lin mei holds] [heal lin mei with wu] [tam jug -> ox]'
  means: '[cast: Old Master Wu -> Lin Mei; using Healing Breath] [attack: Brother Tam -> Iron Ox; using Wine Jug]'
- text: '[i]Not the face[/i], thinks the student.

    [Disciple 1 strikes Ox with staff and retreats to D7]'
  means: '[attack: Disciple 1 -> Iron Ox; using Staff] [move: Disciple 1 -> D7]'
- text: '[cast: sparrow -> j3 using fire cracker]'
  means: '[cast: Sparrow -> J3; using Firecracker]'
