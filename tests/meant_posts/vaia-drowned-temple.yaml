# Model-written and model-labelled.
battle:
  system: vaia
  title: The Drowned Temple
  players:
  - Kit
  - Ade
  order:
  - Kit
  - Ade
files:
  map.yaml:
    grid: square
    size:
    - 15
    - 10
  units/kit.yaml:
    player: Kit
    units:
    - name: Cultist
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Sacrificial Knife
        kind: melee
        damage: 1d8+2
      count: 3
      at:
      - F3
      - H6
      - E8
    - name: High Priestess
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Drown
        kind: ranged
        damage: 1d8+1
      at: K5
    - name: Giant Crab
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Pincer
        kind: melee
        damage: 1d8+2
      at: F5
    - name: Eel
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Shock
        kind: ranged
        damage: 1d8+1
      at: I8
  units/ade.yaml:
    player: Ade
    units:
    - name: Björn Ironhand
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Great Axe
        kind: melee
        damage: 1d8+2
      - name: Hatchet
        kind: ranged
        damage: 1d8+1
      at: E5
    - name: Hope
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Mend
        mode: subject
        range: 7
        heals: 2d6
      - name: Sunbeam
        kind: ranged
        damage: 1d8+1
      - name: Stone Skin
        mode: subject
        range: 6
        grants:
          evasion: 2
          rounds: 2
      at: C5
    - name: Pearl Diver
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Harpoon
        kind: ranged
        damage: 1d8+1
      - name: Knife
        kind: melee
        damage: 1d8+2
      count: 2
      at:
      - E2
      - C7
    - name: Professor Quill
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Thunder Orb
        range: 9
        damage: 2d6
        area:
          type: impact
          shape: sphere
          reach: 1
      - name: Magic Dart
        kind: ranged
        damage: 1d8+1
      at: B4
    - name: Nyx
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Twin Blades
        kind: melee
        damage: 1d8+2
      - name: Blowpipe
        kind: ranged
        damage: 1d8+1
      at: D8
    - name: Clay Golem
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Slam
        kind: melee
        damage: 1d8+2
      reserve: true
before:
- by: Kit
  text: '[attack: Giant Crab -> Björn Ironhand] [attack: Cultist 1 -> Pearl Diver 1] [rule: Cultist 3; hp 0] [rule: Björn Ironhand; damage 12] [end turn]'
author: Ade
posts:
- text: '[bjorn chops the crab with his axe] dinner is served'
  means: '[attack: Björn Ironhand -> Giant Crab; using Great Axe]'
- text: '[Hope casts mend on Bjorn]'
  means: '[cast: Hope -> Björn Ironhand; using Mend]'
- text: '[nyx executes cultist 3]'
  means: '[execute: Nyx -> Cultist 3]'
- text: '"Do cover your ears." [Prof lobs a thunder orb at I6]'
  means: '[cast: Professor Quill -> I6; using Thunder Orb]'
- text: '[diver 1 knifes cultist 1] [diver 2 harpoons the eel]'
  means: '[attack: Pearl Diver 1 -> Cultist 1; using Knife] [attack: Pearl Diver 2 -> Eel; using Harpoon]'
- text: '[I hope that crab doesnt have friends]'
  means: ''
- text: '[Nyx -> G7, then twin blades on cultist 2]'
  means: '[move: Nyx -> G7] [attack: Nyx -> Cultist 2; using Twin Blades]'
- text: '[Quill zaps a cultist]'
  means: ask
- text: '[golem rises from the mud at B6]'
  means: '[deploy: Clay Golem -> B6]'
- text: '[attack: Hope > High Preistess; sunbeam]'
  means: '[attack: Hope -> High Priestess; using Sunbeam]'
- text: '[Hope puts stoneskin on Nyx and moves to C6]'
  means: '[cast: Hope -> Nyx; using Stone Skin] [move: Hope -> C6]'
- text: '[Ironhand throws his hatchet at the priestess]'
  means: '[attack: Björn Ironhand -> High Priestess; using Hatchet]'
- text: We need one alive. [Nyx KOs Cultist 3]
  means: '[knock out: Nyx -> Cultist 3]'
- text: '[quill magic dart crab, twice]'
  means: '[attack: Professor Quill -> Giant Crab; using Magic Dart] [attack: Professor Quill -> Giant Crab; using Magic Dart]'
- text: '[move Pearl Diver 1 to d1][move Pearl Diver 2 to d6]'
  means: '[move: Pearl Diver 1 -> D1] [move: Pearl Diver 2 -> D6]'
- text: '[Hope casts on Björn]'
  means: ask
- text: Water drips. [Something large turns over in the dark below.] Quill pretends not to notice.
  means: ''
- text: '[both divers harpoon cultist 2]'
  means: '[attack: Pearl Diver 1 -> Cultist 2; using Harpoon] [attack: Pearl Diver 2 -> Cultist 2; using Harpoon]'
- text: '[Nyx shoots the Eel with her blow pipe] [smirks]'
  means: '[attack: Nyx -> Eel; using Blowpipe]'
- text: '[Quill thunder orb on the crab] NO wait that hits Bjorn. [cancel quill] [Quill thunder orb on the eel]'
  means: '[cast: Professor Quill -> Eel; using Thunder Orb]'
- text: '[attack Björn -> Giant Crab, greataxe] [move Björn -> D4]'
  means: '[attack: Björn Ironhand -> Giant Crab; using Great Axe] [move: Björn Ironhand -> D4]'
- text: '[Proffesor Quill backs up to A3]'
  means: '[move: Professor Quill -> A3]'
- text: '[heal Bjorn with Hope]'
  means: '[cast: Hope -> Björn Ironhand; using Mend]'
- text: '[use: Pearl Diver 2; Harpoon; on Giant Crab]'
  means: '[attack: Pearl Diver 2 -> Giant Crab; using Harpoon]'
- text: '[Nyx flanks them]'
  means: ask
- text: '[Hope mends Bjorn then sunbeams Cultist 1]'
  means: '[cast: Hope -> Björn Ironhand; using Mend] [attack: Hope -> Cultist 1; using Sunbeam]'
- text: '[deploy Clay Golem on A5.] [Hope to B5.]'
  means: '[deploy: Clay Golem -> A5] [move: Hope -> B5]'
- text: '[Nyx slits Cultist 3''s throat (execute), then slips away to C9]'
  means: '[execute: Nyx -> Cultist 3] [move: Nyx -> C9]'
- text: '[reminder for me: Bjorn is down 12] will post at lunch'
  means: ''
- text: '[Pearl Diver 1 swims to G2 and throws a harpoon at the High Priestess]'
  means: '[move: Pearl Diver 1 -> G2] [attack: Pearl Diver 1 -> High Priestess; using Harpoon]'
- text: '[cast: hope -> hope / stone skin]'
  means: '[cast: Hope -> Hope; using Stone Skin]'
- text: '[attack: Nyx -> High Priestess; w/ blowpipe; evasion +2] she''s behind the altar so fair''s fair'
  means: '[attack: Nyx -> High Priestess; using Blowpipe; evasion +2]'
- text: '[BJORN GREAT AXE CRAB] [BJORN GREAT AXE CRAB AGAIN]'
  means: '[attack: Björn Ironhand -> Giant Crab; using Great Axe] [attack: Björn Ironhand -> Giant Crab; using Great Axe]'
- text: '[Quill fires a Magic Dart at Cultist 1 and another at Cultist 2]'
  means: '[attack: Professor Quill -> Cultist 1; using Magic Dart] [attack: Professor Quill -> Cultist 2; using Magic Dart]'
- text: '[Bjorn retreats if he''s under 20 hp after this, else keeps swinging]'
  means: ask
- text: '[diver #2 moves to E6, stabs crab w knife]'
  means: '[move: Pearl Diver 2 -> E6] [attack: Pearl Diver 2 -> Giant Crab; using Knife]'
- text: '"Light keep us," she whispers [in the old tongue]. [Sunbeam the eel]'
  means: '[attack: Hope -> Eel; using Sunbeam]'
- text: '[Nyx moves to D 6]'
  means: '[move: Nyx -> D6]'
- text: '[Björn stays where he is; Quill casts Thunder Orb at tile J5]'
  means: '[cast: Professor Quill -> J5; using Thunder Orb]'
- text: '[atttack: Bjorn Ironhand — Cultist 2 — using Hatchet]


    Sent from my iPhone'
  means: '[attack: Björn Ironhand -> Cultist 2; using Hatchet]'
