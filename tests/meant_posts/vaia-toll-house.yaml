# Model-written and model-labelled.
battle:
  system: vaia
  title: The Toll House
  players: &id001 [Linnet, Garrick]
  order: *id001
files:
  map.yaml:
    grid: square
    size: [14, 10]
  units/linnet.yaml:
    player: Linnet
    units:
    - name: Ser Osric
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Longsword, kind: melee, damage: 1d8+2}
      - name: Shield Bash
        kind: melee
        damage: 1d4
        applies: {Stunned: 1}
      at: D5
    - name: Maëlle
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Frost Bolt, kind: ranged, damage: 1d8+1}
      - name: Fireball
        range: 9
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - name: Mirror Veil
        mode: subject
        range: 5
        grants: {evasion: 2, rounds: 2}
      at: B4
    - name: Pip
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Sling, kind: ranged, damage: 1d8+1}
      - {name: Dagger, kind: melee, damage: 1d8+2}
      at: C7
    - name: Sister Wen
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Mend, mode: subject, range: 6, heals: 2d6}
      - {name: Staff, kind: melee, damage: 1d8+2}
      at: B6
    - name: Old Tom
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Wood Axe, kind: melee, damage: 1d8+2}
      reserve: true
  units/garrick.yaml:
    player: Garrick
    units:
    - name: Bandit
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Club, kind: melee, damage: 1d8+2}
      count: 2
      at: [E5, G7]
    - name: Bandit Chief
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Falchion, kind: melee, damage: 1d8+2}
      at: H4
    - name: Hedge Witch
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Hex, kind: ranged, damage: 1d8+1}
      at: J6
    - name: Mastiff
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Bite, kind: melee, damage: 1d8+2}
      at: F8
posts:
- text: '[Osric: Longsword, Bandit 1]'
  means: '[attack: Ser Osric -> Bandit 1; using Longsword]'
- text: Rime crept up her wrist as she pointed. [Maëlle hurls a Frost Bolt at the Bandit Chief]
  means: '[attack: Maëlle -> Bandit Chief; using Frost Bolt]'
- text: '[pip slings the mastiff]'
  means: '[attack: Pip -> Mastiff; using Sling]'
- text: '[Sister Wen walks until C5]'
  means: '[move: Sister Wen -> C5]'
- text: '[Maelle casts Fireball on H4] wait, the witch is the real threat [cancel Maelle] [Maelle casts Fireball on J6]'
  means: '[cast: Maëlle -> J6; using Fireball]'
- text: '[attack: Ser Osric -> Bandit 1, with Shield Bash]'
  means: '[attack: Ser Osric -> Bandit 1; using Shield Bash]'
- text: '[Pip shoots a bandit with his sling]'
  means: ask
- text: '[Pip to E8, Dagger on Mastiff]'
  means: '[move: Pip -> E8] [attack: Pip -> Mastiff; using Dagger]'
- text: '[Osric lowers his visor] "Last chance, gentlemen. The road is the King''s."'
  means: ''
- text: '[old tom comes in at a5]'
  means: '[deploy: Old Tom -> A5]'
- text: '[Maëlle use Mirror Veil on herself]'
  means: '[cast: Maëlle -> Maëlle; using Mirror Veil]'
- text: '[cast: Maëlle -> G7; Fireball]'
  means: '[cast: Maëlle -> G7; using Fireball]'
- text: '[Osric Longsword Bandit 1 x2]'
  means: '[attack: Ser Osric -> Bandit 1; using Longsword] [attack: Ser Osric -> Bandit 1; using Longsword]'
- text: '[Ser Osric slams his shield into Bandit 1 with a Shield Bash, then follows up with the longsword]'
  means: '[attack: Ser Osric -> Bandit 1; using Shield Bash] [attack: Ser Osric -> Bandit 1; using Longsword]'
- text: '[wen mend osric]'
  means: '[cast: Sister Wen -> Ser Osric; using Mend]'
- text: '[Pip attack the Hedge Witch by the Sling]'
  means: '[attack: Pip -> Hedge Witch; using Sling]'
- text: '[Wen moves to C6] no sorry [I mean Wen moves to A6, not C6]'
  means: '[move: Sister Wen -> A6]'
- text: '[move: Maëlle to C3] [attack: Maëlle to Hedge Witch using Frost Bolt]'
  means: '[move: Maëlle -> C3] [attack: Maëlle -> Hedge Witch; using Frost Bolt]'
- text: '[Maëlle casts a spell at the Chief]'
  means: ask
- text: '[Osric G4. Sword on Chief.]'
  means: '[move: Ser Osric -> G4] [attack: Ser Osric -> Bandit Chief; using Longsword]'
- text: The air around the knight shivers into a dozen knights. [Maëlle wraps Ser Osric in a Mirror Veil]
  means: '[cast: Maëlle -> Ser Osric; using Mirror Veil]'
- text: '[maelle frostbolt bandit 2]'
  means: '[attack: Maëlle -> Bandit 2; using Frost Bolt]'
- text: '[Pip throws with Sling on Bandit 2 and after he run to A8]'
  means: '[attack: Pip -> Bandit 2; using Sling] [move: Pip -> A8]'
- text: '[Pip uses Sling on Mastiff] aw, I can''t hurt the dog. [Pip uses Sling on the Chief instead]'
  means: '[attack: Pip -> Bandit Chief; using Sling]'
- text: '[attack: Pip -> Witch; using Sling; -2 accuracy]'
  means: '[attack: Pip -> Hedge Witch; using Sling; accuracy -2]'
- text: '[Wen C5, Pip D7, Maëlle B5]'
  means: '[move: Sister Wen -> C5] [move: Pip -> D7] [move: Maëlle -> B5]'
- text: '[Flashback: the inn, the night before] "It''s only a toll house," Pip had said.'
  means: ''
- text: '[fireball the chief]'
  means: '[cast: Maëlle -> Bandit Chief; using Fireball]'
- text: '[Sister Wen goes more close]'
  means: ask
- text: '[Old Tom deploys at B8] hm or [Old Tom deploys at B2], yes that one'
  means: '[deploy: Old Tom -> B2]'
  outcome: bounced
- text: '[use: Sister Wen -> Pip, Mend]'
  means: '[cast: Sister Wen -> Pip; using Mend]'
- text: '[Frost Bolt: Maëlle -> Mastiff]'
  means: '[attack: Maëlle -> Mastiff; using Frost Bolt]'
- text: '[Gathering her skirts, Sister Wen hurries to E6 and cracks Bandit 1 over the head with her staff]'
  means: '[move: Sister Wen -> E6] [attack: Sister Wen -> Bandit 1; using Staff]'
- text: '[osric hits bandit 1 w longsword then moves d3]'
  means: '[attack: Ser Osric -> Bandit 1; using Longsword] [move: Ser Osric -> D3]'
- text: '[Maëlle makes two times Frost Bolt to the Hedge Witch]'
  means: '[attack: Maëlle -> Hedge Witch; using Frost Bolt] [attack: Maëlle -> Hedge Witch; using Frost Bolt]'
- text: '[Mirror Veil on whoever needs it most]'
  means: ask
- text: '[move: Pip C7 -> D9]'
  means: '[move: Pip -> D9]'
- text: '[Wen waits] [Osric bashes Bandit 1]'
  means: '[attack: Ser Osric -> Bandit 1; using Shield Bash]'
- text: '[A bead of flame leaves Maëlle''s fingers: Fireball, centred on tile I5]'
  means: '[cast: Maëlle -> I5; using Fireball]'
  outcome: bounced
- text: '[pip sling chief] [maelle frost bolt chief]'
  means: '[attack: Pip -> Bandit Chief; using Sling] [attack: Maëlle -> Bandit Chief; using Frost Bolt]'
