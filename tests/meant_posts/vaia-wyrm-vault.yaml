# Model-written and model-labelled.
battle:
  system: vaia
  title: The Vault of the Glass Wyrm
  players: [Petra, Osk]
  order: [Osk, Petra]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls: [K2-K3]
  units/petra.yaml:
    player: Petra
    effects:
    - {name: Halberd, kind: melee, damage: 1d8+1}
    units:
    - name: Dame Ysolde
      at: E5
      hp: 48
      agility: 1
      accuracy: 3
      awareness: 4
      effects:
      - {name: Sunblade, kind: melee, damage: 2d6+2}
      - name: Shield Bash
        kind: melee
        damage: 1d4
        applies: {Stunned: 1}
    - name: Thalion
      at: B4
      hp: 30
      agility: 2
      accuracy: 4
      awareness: 6
      effects:
      - {name: Yew Bow, kind: ranged, damage: 1d8+2}
      - name: Barbed Arrow
        kind: ranged
        damage: 1d6
        applies: {Bleed: 2}
    - name: Archmage Quill
      at: C7
      hp: 24
      agility: 0
      accuracy: 3
      awareness: 5
      effects:
      - name: Fireball
        range: 10
        damage: 3d6
        cost: 3
        area: {type: impact, shape: sphere, reach: 1}
      - {name: Frost Lance, kind: ranged, damage: 2d4}
      - name: Creeping Briars
        range: 8
        damage: 1d6
        area: {type: aura, shape: specified, tiles: 3}
    - name: Mercy
      at: D6
      hp: 28
      agility: 1
      accuracy: 2
      awareness: 4
      effects:
      - {name: Healing Light, mode: subject, range: 6, heals: 2d6}
      - name: Ward
        mode: subject
        range: 6
        grants: {evasion: 2, rounds: 2}
      - {name: Mace, kind: melee, damage: 1d6}
    - name: Rook
      at: F9
      hp: 26
      agility: 3
      accuracy: 4
      awareness: 5
      effects:
      - {name: Twin Daggers, kind: melee, damage: 2d4+1}
    - name: Halberdier
      count: 2
      at: [E3, E7]
      hp: 25
      agility: 0
      accuracy: 2
      awareness: 3
      effects: [Halberd]
    - name: Dire Bear
      reserve: true
      hp: 50
      agility: 0
      accuracy: 2
      awareness: 3
      effects:
      - {name: Maul, kind: melee, damage: 2d8}
  units/osk.yaml:
    player: Osk
    effects:
    - {name: Spear, kind: melee, damage: 1d6+1}
    units:
    - name: Kobold
      count: 3
      at: [H3, H7, I5]
      hp: 22
      agility: 1
      accuracy: 3
      awareness: 3
      effects: [Spear]
    - name: Glass Wyrm
      at: J6
      hp: 90
      agility: 0
      accuracy: 5
      awareness: 4
      effects:
      - {name: Shard Spit, kind: ranged, damage: 2d6}
    - name: Crystal Golem
      at: G5
      hp: 60
      agility: -1
      accuracy: 5
      awareness: 2
      effects:
      - {name: Fist, kind: melee, damage: 2d6}
    - name: High Priest Zarn
      at: J9
      hp: 30
      agility: 0
      accuracy: 3
      awareness: 5
      effects:
      - {name: Hex, kind: ranged, damage: 1d8}
    - name: Cultist
      at: G9
      hp: 12
      damage: 11
      agility: 0
      accuracy: 1
      awareness: 1
      effects:
      - {name: Blood Offering, mode: subject, range: 1, damage: 3}
before:
- {by: Osk, text: '[move: Kobold 1 -> F3] [attack: Kobold 1 -> Halberdier 1] [move: Kobold 2 -> F7] [attack: Kobold 2 -> Halberdier 2] [move: Crystal Golem -> F5] [attack: Crystal Golem -> Dame Ysolde]
    [attack: Glass Wyrm -> Thalion] [attack: High Priest Zarn -> Rook] [use: Cultist -> Cultist] [end turn]'}
author: Petra
posts:
- text: 'She spits out a tooth and raises her sword.


    [Ysolde strikes the golem with Sunblade]'
  means: '[attack: Dame Ysolde -> Crystal Golem; using Sunblade]'
- text: '[cast: Quill -> J6, Fireball]'
  means: '[cast: Archmage Quill -> J6; using Fireball]'
- text: '[mercy heals thalion]'
  means: '[cast: Mercy -> Thalion; using Healing Light]'
- text: '"Nothing personal." [Rook finishes off the Cultist - execute]'
  means: '[execute: Rook -> Cultist]'
- text: '[Thalion steps to C3 and looses a barbed arrow at Zarn]'
  means: '[move: Thalion -> C3] [attack: Thalion -> High Priest Zarn; using Barbed Arrow]'
- text: '[Halberdier 1 stabs Kobold 1] [Halberdier 2 stabs Kobold 2]'
  means: '[attack: Halberdier 1 -> Kobold 1; using Halberd] [attack: Halberdier 2 -> Kobold 2; using Halberd]'
- text: '[OOC - wow, did the cultist just bleed himself to 0? metal. thinking about my turn]'
  means: ''
- text: '[Dame Ysolde shield bashes the Golem, then follows up with the Sunblade]'
  means: '[attack: Dame Ysolde -> Crystal Golem; using Shield Bash] [attack: Dame Ysolde -> Crystal Golem; using Sunblade]'
- text: '[quill frost lance on kobold 3]'
  means: '[cast: Archmage Quill -> Kobold 3; using Frost Lance]'
- text: '[Quill casts a spell at the Wyrm]'
  means: ask
- text: We need one of them alive to open the door. [Rook knocks the cultist unconscious]
  means: '[knock out: Rook -> Cultist]'
- text: '[Mercy casts Ward on herself and moves to C5]'
  means: '[cast: Mercy -> itself; using Ward] [move: Mercy -> C5]'
- text: '[attack: Thalion -> Wyrm (using Yew Bow)]'
  means: '[attack: Thalion -> Glass Wyrm; using Yew Bow]'
- text: 'The flagstones split.

    [At the Archmage''s word, Creeping Briars burst up through H5, I5 and I6]'
  means: '[cast: Archmage Quill -> H5, I5, I6; using Creeping Briars]'
  outcome: bounced
- text: '[rook runs to i9 and shanks the preist]'
  means: '[move: Rook -> I9] [attack: Rook -> High Priest Zarn; using Twin Daggers]'
- text: A roar from the stairwell. [Dire Bear enters at A6]
  means: '[deploy: Dire Bear -> A6]'
- text: '[Thalion shoots Kobold 1 twice with his bow]'
  means: '[attack: Thalion -> Kobold 1; using Yew Bow] [attack: Thalion -> Kobold 1; using Yew Bow]'
- text: 'Thalion mutters something in Elvish [roughly: "I told you it was a trap"] and nobody answers.'
  means: ''
- text: '[move Halberdier 1 D4] [move Halberdier 2 D7]'
  means: '[move: Halberdier 1 -> D4] [move: Halberdier 2 -> D7]'
- text: '[Mercy heals whoever needs it]'
  means: ask
- text: '[Quill throws a fireball at the golem] NO wait Ysolde is right next to it. [cancel Quill] [Quill throws the fireball at the Wyrm]'
  means: '[cast: Archmage Quill -> Glass Wyrm; using Fireball]'
- text: '[Use Healing Light from Mercy on Dame Ysolde]'
  means: '[cast: Mercy -> Dame Ysolde; using Healing Light]'
- text: '[Thalion: Barbed Arrow -> Crystal Golem, accuracy -2] (shooting past Ysolde)'
  means: '[attack: Thalion -> Crystal Golem; using Barbed Arrow; accuracy -2]'
- text: '[Mercy walks over to E6 and clubs Kobold 2 with her mace]'
  means: '[move: Mercy -> E6] [attack: Mercy -> Kobold 2; using Mace]'
- text: '[halbardier 2 attack kobold 2 then step back to d8]'
  means: '[attack: Halberdier 2 -> Kobold 2; using Halberd] [move: Halberdier 2 -> D8]'
- text: '[Ysolde to F6; Quill to B8; Rook to G8]'
  means: '[move: Dame Ysolde -> F6] [move: Archmage Quill -> B8] [move: Rook -> G8]'
- text: '[b]Round 1[/b]

    The company catches its breath. [picture of the vault to follow when my scanner works]'
  means: ''
- text: '[Rook slips to G7 and drives both daggers into the second kobold''s back]'
  means: '[move: Rook -> G7] [attack: Rook -> Kobold 2; using Twin Daggers]'
- text: '[Thalion gets somewhere safer]'
  means: ask
- text: '"By the dawn, be shielded!" [Mercy puts a Ward on Ysolde, then Healing Light on Rook]'
  means: '[cast: Mercy -> Dame Ysolde; using Ward] [cast: Mercy -> Rook; using Healing Light]'
- text: '[Fireball centered on I6 from Quill]'
  means: '[cast: Archmage Quill -> I6; using Fireball]'
- text: '[execute Rook > Cultist] [move Rook > H10]'
  means: '[execute: Rook -> Cultist] [move: Rook -> H10]'
- text: '[Halberdier 1 moves to F4, attacks golem] [Halberdier 2 moves to F6, attacks golem]'
  means: '[move: Halberdier 1 -> F4] [attack: Halberdier 1 -> Crystal Golem; using Halberd] [move: Halberdier 2 -> F6] [attack: Halberdier 2 -> Crystal Golem; using Halberd]'
- text: 'Was going to do ~~[attack: Ysolde -> Golem; using Sunblade]~~ but I want to hear the GM on its armour first [see my PM].'
  means: ''
- text: He has had quite enough of dragons. [Withdraw Archmage Quill from the fight]
  means: '[withdraw: Archmage Quill]'
- text: '[With a cry that rings from the crystal roof, Dame Ysolde brings the Sunblade down upon the Crystal Golem]'
  means: '[attack: Dame Ysolde -> Crystal Golem; using Sunblade]'
- text: '[thal yew bow at zarn, quill frost lance at zarn too]'
  means: '[attack: Thalion -> High Priest Zarn; using Yew Bow] [cast: Archmage Quill -> High Priest Zarn; using Frost Lance]'
- text: '[Thalion shoots a kobold with the Yew Bow]'
  means: ask
- text: '[cast; Quill; Briars; J9 + J6]'
  means: '[cast: Archmage Quill -> J9, J6; using Creeping Briars]'
- text: '[deploy the bear on B6] [Ysolde uses Shield Bash against Golem]'
  means: '[deploy: Dire Bear -> B6] [attack: Dame Ysolde -> Crystal Golem; using Shield Bash]'
