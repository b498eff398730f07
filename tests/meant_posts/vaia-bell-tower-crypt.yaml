# Model-written and model-labelled.
battle:
  system: vaia
  title: The Bell Tower Crypt
  players:
  - Morgan
  - Lise
  order:
  - Morgan
  - Lise
files:
  map.yaml:
    grid: square
    size:
    - 14
    - 10
  units/morgan.yaml:
    player: Morgan
    units:
    - name: Ghoul
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Claws
        kind: melee
        damage: 1d8+2
      count: 2
      at:
      - F4
      - G7
    - name: Bone Archer
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Shortbow
        kind: ranged
        damage: 1d8+1
      at: J3
    - name: Abbot Grell
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Wither
        kind: ranged
        damage: 1d8+1
      at: J6
    - name: Plague Rat
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Bite
        kind: melee
        damage: 1d8+2
      at: E8
  units/lise.yaml:
    player: Lise
    units:
    - name: Sir Aldous
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Longsword
        kind: melee
        damage: 1d8+2
      - name: Javelin
        kind: ranged
        damage: 1d8+1
      at: E4
    - name: Sister Maëlle
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Healing Prayer
        mode: subject
        range: 7
        heals: 2d6
      - name: Holy Light
        kind: ranged
        damage: 1d8+1
      - name: Sanctuary
        mode: subject
        range: 6
        grants:
          evasion: 2
          rounds: 2
      at: C5
    - name: Crossbowman
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Crossbow
        kind: ranged
        damage: 1d8+1
      - name: Dagger
        kind: melee
        damage: 1d8+2
      count: 2
      at:
      - C2
      - C7
    - name: Pip
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Sling
        kind: ranged
        damage: 1d8+1
      - name: Shiv
        kind: melee
        damage: 1d8+2
      at: D8
    - name: Old Tamsin
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Fireball
        range: 9
        damage: 2d6
        area:
          type: impact
          shape: sphere
          reach: 1
      - name: Frost Needle
        kind: ranged
        damage: 1d8+1
      at: B4
    - name: War Dog
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Bite
        kind: melee
        damage: 1d8+2
      reserve: true
before:
- by: Morgan
  text: '[attack: Ghoul 1 -> Sir Aldous] [attack: Bone Archer -> Crossbowman 1] [rule: Plague Rat; hp 0] [rule: Sir Aldous; damage 10] [end turn]'
author: Lise
posts:
- text: '"Back to your grave!" [Aldous swings his longsword at ghoul 1]'
  means: '[attack: Sir Aldous -> Ghoul 1; using Longsword]'
- text: '[maelle heals aldous]'
  means: '[cast: Sister Maëlle -> Sir Aldous; using Healing Prayer]'
- text: '[cast: Tamsin > J6, fireball]'
  means: '[cast: Old Tamsin -> J6; using Fireball]'
- text: '[Pip executes the rat] sorry ratty'
  means: '[execute: Pip -> Plague Rat]'
- text: '[crossbowman 1 shoots the archer] [crossbowman 2 shoots ghoul 2]'
  means: '[attack: Crossbowman 1 -> Bone Archer; using Crossbow] [attack: Crossbowman 2 -> Ghoul 2; using Crossbow]'
- text: '[pip to f7 then shiv ghoul 2]'
  means: '[move: Pip -> F7] [attack: Pip -> Ghoul 2; using Shiv]'
- text: '[Tamsin casts a spell]'
  means: ask
- text: '[The bell above tolls thirteen times] well thats not ominous at all'
  means: ''
- text: '[move Sister Maelle D5] [Sister casts Sanctuary on Sir Aldous]'
  means: '[move: Sister Maëlle -> D5] [cast: Sister Maëlle -> Sir Aldous; using Sanctuary]'
- text: '[release the war dog at B6]'
  means: '[deploy: War Dog -> B6]'
- text: '[attack: Sir Aldus -> Abbot using javelin]'
  means: '[attack: Sir Aldous -> Abbot Grell; using Javelin]'
- text: '[Tamsin throws a fire ball at the bone archer]'
  means: '[cast: Old Tamsin -> Bone Archer; using Fireball]'
- text: '[aldous hits ghoul 1 twice with the sword]'
  means: '[attack: Sir Aldous -> Ghoul 1; using Longsword] [attack: Sir Aldous -> Ghoul 1; using Longsword]'
- text: '[both crossbowmen fire their crossbows at Grell]'
  means: '[attack: Crossbowman 1 -> Abbot Grell; using Crossbow] [attack: Crossbowman 2 -> Abbot Grell; using Crossbow]'
- text: Pip can't bring himself to do it. [pip knocks the plague rat out]
  means: '[knock out: Pip -> Plague Rat]'
- text: '[Pip moves somewhere safe]'
  means: ask
- text: '[Maëlle: Holy Light -> Ghoul 2]'
  means: '[attack: Sister Maëlle -> Ghoul 2; using Holy Light]'
- text: '[Tamsin frost needle on ghoul 1, then steps back to A4]'
  means: '[attack: Old Tamsin -> Ghoul 1; using Frost Needle] [move: Old Tamsin -> A4]'
- text: '[move: crossbowman 1 -> e2.]'
  means: '[move: Crossbowman 1 -> E2]'
- text: '[how many slots does an execute cost again?]'
  means: ''
- text: '[sister casts sanctuary on herself] she''s no fool'
  means: '[cast: Sister Maëlle -> Sister Maëlle; using Sanctuary]'
- text: '[Pip slings a stone at the abbot] [mutters something rude about monks]'
  means: '[attack: Pip -> Abbot Grell; using Sling]'
- text: '[Aldous to D4] wait no [cancel aldous] [Aldous attacks Ghoul 1 w/ longsword]'
  means: '[attack: Sir Aldous -> Ghoul 1; using Longsword]'
- text: '[xbow 2 moves to D6 and shoots ghoul 2 with crossbow]'
  means: '[move: Crossbowman 2 -> D6] [attack: Crossbowman 2 -> Ghoul 2; using Crossbow]'
  outcome: bounced
- text: '[use healing prayer; Maelle; Crossbowman 1]'
  means: '[cast: Sister Maëlle -> Crossbowman 1; using Healing Prayer]'
- text: '[one of the crossbowmen shoots a ghoul]'
  means: ask
- text: '[OLD TAMSIN FIREBALLS H7] BURN'
  means: '[cast: Old Tamsin -> H7; using Fireball]'
- text: 'Aldous: [longsword on Ghoul 1]

    Pip: [Pip to C8]'
  means: '[attack: Sir Aldous -> Ghoul 1; using Longsword] [move: Pip -> C8]'
- text: '[Crossbowman 1 runs to E3 and stabs Ghoul 1 with his dagger]'
  means: '[move: Crossbowman 1 -> E3] [attack: Crossbowman 1 -> Ghoul 1; using Dagger]'
- text: '[attack: Pip -> Bone Archer (sling), accuracy -2] long shot in the dark'
  means: '[attack: Pip -> Bone Archer; using Sling; accuracy -2]'
- text: '[deploy dog, A5] [tamsin walks to b3]'
  means: '[deploy: War Dog -> A5] [move: Old Tamsin -> B3]'
- text: Aldous grits his teeth [the wound is deeper than he lets on]. Real post after work.
  means: ''
- text: '[Sir Aldous hurls a javlin at the Bone Archer and moves to D4]'
  means: '[attack: Sir Aldous -> Bone Archer; using Javelin] [move: Sir Aldous -> D4]'
- text: '[Maelle prays over Aldous to heal him, then blasts the abbot with holy light]'
  means: '[cast: Sister Maëlle -> Sir Aldous; using Healing Prayer] [attack: Sister Maëlle -> Abbot Grell; using Holy Light]'
  outcome: bounced
- text: '[pip finishes off the rat and moves to D9]'
  means: '[execute: Pip -> Plague Rat] [move: Pip -> D9]'
- text: '[Aldous attacks ghoul 1, and if it dies he goes for the archer]'
  means: ask
- text: '[cast Frost Needle at Abbot Grell] Tamsin cackles'
  means: '[attack: Old Tamsin -> Abbot Grell; using Frost Needle]'
- text: '[move Pip from D8 to E6]'
  means: '[move: Pip -> E6]'
- text: '[crossbowman 2 -> B7, crossbowman 1 -> B2] back up boys'
  means: '[move: Crossbowman 2 -> B7] [move: Crossbowman 1 -> B2]'
- text: '[attack : Sister Maelle --> Bone Archer ; with holy light]'
  means: '[attack: Sister Maëlle -> Bone Archer; using Holy Light]'
