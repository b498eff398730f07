# Model-written and model-labelled.
battle:
  system: vaia
  title: Night Market Heist
  players: [Magpies, Watch]
  order: [Magpies, Watch]
files:
  map.yaml:
    grid: square
    size: [16, 12]
    walls:
    - J1-J2
    - {at: G10, durability: 10}
  units/magpies.yaml:
    player: Magpies
    units:
    - name: Auntie Mei
      at: C6
      hp: 40
      accuracy: 3
      agility: 1
      awareness: 8
      effects:
      - name: Firecracker
        range: 8
        damage: 2d4
        area: {type: impact, shape: sphere, reach: 1}
      - {name: Ginseng Tonic, mode: subject, range: 4, heals: 2d6}
      - name: Paper Ward
        mode: subject
        range: 6
        grants: {negates: 1, rounds: 2}
    - name: Little Bao
      at: E6
      hp: 72
      accuracy: 2
      agility: 1
      awareness: 4
      armour: 1
      effects:
      - {name: Temple Hammer, kind: melee, damage: 2d8}
    - name: Zoë Quickfingers
      at: E4
      hp: 32
      accuracy: 4
      agility: 3
      awareness: 7
      effects:
      - name: Throwing Knife
        range: 6
        damage: 1d6
        applies: {Bleed: 1}
      - name: Sap
        kind: melee
        damage: 1d4
        applies: {Stunned: 2}
    - name: Master Nine
      at: B8
      hp: 30
      accuracy: 3
      agility: 1
      awareness: 9
      effects:
      - name: Dragon Breath
        range: 7
        cost: 3
        damage: 2d6
        area: {type: emanation, shape: line}
      - {name: Ink Dart, kind: ranged, damage: 1d8}
      - name: Ink Snare
        range: 9
        grants: {slow: half, rounds: 2}
    - name: Clay Soldier
      count: 2
      at: [E8, D9]
      hp: 34
      accuracy: 1
      agility: 0
      awareness: 3
      armour: 2
      effects:
      - {name: Bronze Spear, reach: 2, damage: 1d8}
    - name: The Widow
      at: A2
      reserve: true
      hp: 34
      accuracy: 5
      agility: 2
      awareness: 8
      effects:
      - {name: Long Musket, kind: ranged, damage: 2d6}
  units/watch.yaml:
    player: Watch
    units:
    - name: Constable
      count: 3
      at: [F5, G8, K4]
      hp: 30
      accuracy: 2
      agility: 1
      awareness: 4
      effects:
      - {name: Truncheon, kind: melee, damage: 1d6}
    - name: Inspector Laurent
      at: J6
      hp: 46
      accuracy: 4
      agility: 2
      awareness: 8
      effects:
      - {name: Pistol, kind: ranged, damage: 1d10}
    - name: Stone Lion
      at: H6
      hp: 70
      accuracy: 2
      agility: 0
      awareness: 2
      armour: 3
      effects:
      - {name: Maul, kind: melee, damage: 2d6}
    - name: Tax Collector
      at: I3
      hp: 20
      accuracy: 0
      agility: 1
      awareness: 5
      effects:
      - {name: Abacus, kind: melee, damage: 1d4}
posts:
- text: '[Bao: hammer Constable 1 x3]'
  means: '[attack: Little Bao -> Constable 1] [attack: Little Bao -> Constable 1] [attack: Little Bao -> Constable 1]'
- text: 'The old man dipped his brush, and wrote upon the air the character for regret.


    [Master Nine sends an Ink Dart at Inspector Laurent]'
  means: '[cast: Master Nine -> Inspector Laurent; using Ink Dart]'
- text: '[zoe saps constable 1 then runs to d2]'
  means: '[attack: Zoë Quickfingers -> Constable 1; using Sap] [move: Zoë Quickfingers -> D2]'
- text: The aunt has a surprise in her basket. [Auntie Mei throw a Firecracker on the square I6]
  means: '[cast: Auntie Mei -> I6; using Firecracker]'
- text: '[Little Bao moves to G6] [Little Bao attacks Stone Lion]


    Oh, armour 3. Forget it. [cancel: Bao] [Bao attacks Constable 1]'
  means: '[attack: Little Bao -> Constable 1]'
- text: '[A string of lanterns gutters out, one by one.]


    "Evening, officers," says Auntie Mei. "Dumpling?"'
  means: ''
- text: '[Clay 1 spear Constable 2]

    [Clay 2 to F9, spear Constable 2]'
  means: '[attack: Clay Soldier 1 -> Constable 2] [move: Clay Soldier 2 -> F9] [attack: Clay Soldier 2 -> Constable 2]'
- text: '[nine uses ink on the lion]'
  means: ask
- text: '[Mei puts Paper Ward on Bao] "Don''t you dare tear it."'
  means: '[cast: Auntie Mei -> Little Bao; using Paper Ward]'
- text: High above the noodle stalls a shutter opened, and something long and patient slid out. [The Widow takes the field at B2]
  means: '[deploy: The Widow -> B2]'
- text: '[attack: Zoë -> Tax Collector; Throwing Knife] [again]'
  means: '[attack: Zoë Quickfingers -> Tax Collector; using Throwing Knife] [attack: Zoë Quickfingers -> Tax Collector; using Throwing Knife]'
  outcome: bounced
- text: '[Master Nine move to B6, after he cast Ink Snare to the Stone Lion]'
  means: '[move: Master Nine -> B6] [cast: Master Nine -> Stone Lion; using Ink Snare]'
- text: '[auntie wards herself]'
  means: '[cast: Auntie Mei -> Auntie Mei; using Paper Ward]'
- text: '[cast: Master Nine -> H4; using Dragon Breath] Line''s a bit tight but let''s go.'
  means: '[cast: Master Nine -> H4; using Dragon Breath]'
- text: '[Zoë throws a knife at the Inspector, -2 accuracy for the crowd]'
  means: '[attack: Zoë Quickfingers -> Inspector Laurent; using Throwing Knife; accuracy -2]'
- text: '[Clay Soldier moves to F8] Clunk, clunk, clunk.'
  means: ask
- text: 'Bao apologised, as he always did, beforehand.


    [Little Bao strides to G6 and brings the Temple Hammer down on the Stone Lion]'
  means: '[move: Little Bao -> G6] [attack: Little Bao -> Stone Lion; using Temple Hammer]'
- text: '[Mei C5]

    [Nine C7]

    [Clay 2 E9]'
  means: '[move: Auntie Mei -> C5] [move: Master Nine -> C7] [move: Clay Soldier 2 -> E9]'
- text: '"You''ll never take us alive!" [whispering] "They can take us alive, right? That''s an option?"'
  means: ''
- text: '[Auntie Mei uses Firecracker on Constable 2] hmm, no, the lion''s a better centre. [cancel Mei''s orders] [Auntie Mei uses Firecracker on the Stone Lion]'
  means: '[cast: Auntie Mei -> Stone Lion; using Firecracker]'
- text: '[zoe move h3 hit taxman with sap]'
  means: '[move: Zoë Quickfingers -> H3] [attack: Zoë Quickfingers -> Tax Collector; using Sap]'
- text: '[Clay Soldier 1 attacks two times the Constable 2 with the spear]'
  means: '[attack: Clay Soldier 1 -> Constable 2] [attack: Clay Soldier 1 -> Constable 2]'
- text: '[Nine: Snare on Laurent, Dart on Laurent]'
  means: '[cast: Master Nine -> Inspector Laurent; using Ink Snare] [cast: Master Nine -> Inspector Laurent; using Ink Dart]'
- text: '[Deploy Widow] [Zoë to F3]'
  means: '[deploy: The Widow] [move: Zoë Quickfingers -> F3]'
- text: '[Zoë throws a knife at whichever constable looks most dangerous]'
  means: ask
- text: 'He drew in the smoke of a hundred braziers, held it until his eyes shone like coals, and let it go.


    [Master Nine unleashes Dragon Breath toward Constable 2]'
  means: '[cast: Master Nine -> Constable 2; using Dragon Breath]'
- text: '[bao smash constable 1] [zoe knife constable 1] [nine dart constable 1] rip that guy'
  means: '[attack: Little Bao -> Constable 1] [attack: Zoë Quickfingers -> Constable 1; using Throwing Knife] [cast: Master Nine -> Constable 1; using Ink Dart]'
- text: '[use: Auntie Mei -> Zoë; with ward]

    [move: Zoë -> G3]

    [attack: Zoë -> Constable 3; with knife]'
  means: '[use: Auntie Mei -> Zoë Quickfingers; using Paper Ward] [move: Zoë Quickfingers -> G3] [attack: Zoë Quickfingers -> Constable 3; using Throwing Knife]'
  outcome: bounced
- text: '[Both clay soldiers march to F8] They can share a tile, right?'
  means: '[move: Clay Soldier 1-2 -> F8]'
- text: '[OOC: does Stunned take slots this turn or next? Passing for now, don''t want to hold up the thread]'
  means: ''
- text: '[Little Bao hit the Constable 1 and then he return to D6] He must protect his aunt.'
  means: '[attack: Little Bao -> Constable 1] [move: Little Bao -> D6]'
- text: '[Firecracker at J5 (Mei)]'
  means: '[cast: Auntie Mei -> J5; using Firecracker]'
- text: '[move: Master Nine -> A8] ugh, I meant the other way. [cancel: Master Nine] [move: Master Nine -> C8]'
  means: '[move: Master Nine -> C8]'
- text: '[mei throws a firecracker] BANG'
  means: ask
- text: She was under his arm and behind him before his whistle reached his lips. [Zoë slips round to G4] [She cracks Constable 1 over the head with her sap]
  means: '[move: Zoë Quickfingers -> G4] [attack: Zoë Quickfingers -> Constable 1; using Sap]'
- text: '[Cast Ink Dart: Master Nine -> Tax Collector] Death and taxes.'
  means: '[cast: Master Nine -> Tax Collector; using Ink Dart]'
- text: '[clay soldier 2 goto e9] [clay soldier 1 stab constable 2]'
  means: '[move: Clay Soldier 2 -> E9] [attack: Clay Soldier 1 -> Constable 2]'
- text: '[Auntie Mei gives Paper Ward to Bao and to Zoë] One for each, so there is no jealousy.'
  means: '[cast: Auntie Mei -> Little Bao; using Paper Ward] [cast: Auntie Mei -> Zoë Quickfingers; using Paper Ward]'
- text: '[move: Little Bao -> F7]

    [attack: Little Bao -> Constable 2; using Temple Hammer]


    [crunch]'
  means: '[move: Little Bao -> F7] [attack: Little Bao -> Constable 2; using Temple Hammer]'
- text: '[Quickfingers: Sap Constable 1, Throwing Knife Stone Lion, move E2]'
  means: '[attack: Zoë Quickfingers -> Constable 1; using Sap] [attack: Zoë Quickfingers -> Stone Lion; using Throwing Knife] [move: Zoë Quickfingers -> E2]'
