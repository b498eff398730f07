# Model-written and model-labelled.
battle:
  system: vaia
  title: Raiders at the Temple of Sobek
  players: [Farida, Colm]
  order: [Farida, Colm]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - K1-K2
    - {at: A10, durability: 12}
  units/farida.yaml:
    player: Farida
    effects:
    - {name: Khopesh, kind: melee, damage: 2d6+2}
    - {name: Bronze Spear, reach: 2, damage: 1d8+1}
    - {name: Composite Bow, kind: ranged, damage: 1d8+2}
    units:
    - name: Prince Ahmose
      at: F5
      hp: 44
      accuracy: 3
      agility: 1
      awareness: 5
      effects:
      - Khopesh
      - {name: Javelin, range: 6, damage: 1d10}
    - name: Medjay Archer
      count: 2
      at: D3
      hp: 24
      accuracy: 3
      agility: 1
      awareness: 6
      effects: [Composite Bow]
    - name: Temple Guard
      count: 2
      at: G5
      hp: 32
      accuracy: 2
      agility: 0
      awareness: 4
      effects: [Bronze Spear]
    - name: Priestess Neferet
      at: E4
      hp: 26
      accuracy: 2
      agility: 0
      awareness: 6
      effects:
      - name: Wrath of Ra
        range: 9
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - {name: Balm of Isis, mode: subject, range: 5, heals: 2d6}
      - name: Scarab Swarm
        range: 8
        damage: 1d4
        applies: {Bleed: 2}
    - name: Scribe
      at: F3
      hp: 18
      accuracy: 1
      agility: 0
      awareness: 7
      effects:
      - name: Warding Glyph
        mode: subject
        range: 5
        grants: {negates: 1, rounds: 2}
      - name: Locust Trail
        damage: 1d6
        area: {type: aura, shape: trail, length: 4}
    - name: Cat
      at: H6
      hp: 12
      accuracy: 4
      agility: 3
      awareness: 8
      effects:
      - {name: Claws, kind: melee, damage: 1d6}
    - name: War Chariot
      reserve: true
      at: B1
      hp: 40
      accuracy: 2
      agility: 2
      awareness: 3
      effects: [Composite Bow]
  units/colm.yaml:
    player: Colm
    effects:
    - {name: Long Sword, kind: melee, damage: 2d6}
    - {name: Sling, kind: ranged, damage: 1d6}
    units:
    - name: Sherden Raider
      count: 3
      at: H7
      hp: 28
      accuracy: 2
      agility: 1
      awareness: 4
      effects: [Long Sword]
    - name: Libyan Slinger
      count: 2
      at: J9
      hp: 20
      accuracy: 2
      agility: 1
      awareness: 5
      effects: [Sling]
    - name: Chief Meryey
      at: F8
      hp: 46
      accuracy: 3
      agility: 1
      awareness: 4
      effects: [Long Sword]
    - name: Tomb Robber
      at: E6
      hp: 16
      damage: 16
      accuracy: 1
      agility: 2
      awareness: 5
      effects: [Sling]
    - name: Bull
      at: C8
      hp: 50
      accuracy: 1
      agility: 0
      awareness: 1
      effects:
      - {name: Horns, kind: melee, damage: 2d8}
author: Farida
posts:
- text: '"You stand on my father''s river." [Ahmose strides to F7 and cuts at Meryey with his khopesh]'
  means: '[move: Prince Ahmose -> F7] [attack: Prince Ahmose -> Chief Meryey; using Khopesh]'
- text: '[both archers loose at the bull]'
  means: '[attack: Medjay Archer 1 -> Bull; using Composite Bow] [attack: Medjay Archer 2 -> Bull; using Composite Bow]'
- text: '[cast: Neferet -> J9 using Wrath of Ra]'
  means: '[cast: Priestess Neferet -> J9; using Wrath of Ra]'
- text: '[cat scratches raider 2 then runs off to i4]'
  means: '[attack: Cat -> Sherden Raider 2; using Claws] [move: Cat -> I4]'
- text: The penalty for robbing the dead is well known. [The Prince finishes off the Tomb Robber. No mercy.]
  means: '[execute: Prince Ahmose -> Tomb Robber]'
- text: 'The stela reads: "In the fifth year [three signs lost] came the peoples of the sea [rest broken away]". Just scene setting, my move to follow.'
  means: ''
- text: '[Scribe paints a Warding Glyph on Ahmose]'
  means: '[cast: Scribe -> Prince Ahmose; using Warding Glyph]'
- text: '[Move Guard 1 G6] [Attack Guard 1 Sherden 1]'
  means: '[move: Temple Guard 1 -> G6] [attack: Temple Guard 1 -> Sherden Raider 1; using Bronze Spear]'
- text: '[Neferet casts a spell at the chief]'
  means: ask
- text: We want the name of his buyer. [Guard 2 steps to F6 and knocks the robber out cold]
  means: '[move: Temple Guard 2 -> F6] [knock out: Temple Guard 2 -> Tomb Robber]'
- text: '[preistess uses scarabs on slinger 1]'
  means: '[cast: Priestess Neferet -> Libyan Slinger 1; using Scarab Swarm]'
- text: '[The chariot rolls onto the field at C1]'
  means: '[deploy: War Chariot -> C1]'
- text: '[Ahmose throws a javelin at the Bull]


    On second thoughts, leave the poor cow alone. [Ahmose throws it at Meryey, not the Bull]'
  means: '[attack: Prince Ahmose -> Chief Meryey; using Javelin]'
  outcome: bounced
- text: '[Lifting her arms to the noonday disc, Neferet calls down the Wrath of Ra upon the wretched Chief Meryey]'
  means: '[cast: Priestess Neferet -> Chief Meryey; using Wrath of Ra]'
- text: '[Medjay 1 shoots Slinger 2 twice]'
  means: '[attack: Medjay Archer 1 -> Libyan Slinger 2; using Composite Bow] [attack: Medjay Archer 1 -> Libyan Slinger 2; using Composite Bow]'
- text: '[archer 1 > c4] [archer 2 > g2] [scribe > e2]'
  means: '[move: Medjay Archer 1 -> C4] [move: Medjay Archer 2 -> G2] [move: Scribe -> E2]'
- text: '[ooc: how many slots is a 4 tile move again? thinking of Ahmose to F9]'
  means: ''
- text: '[Temple guards jab their spears at Raider 3]'
  means: '[attack: Temple Guard 1 -> Sherden Raider 3; using Bronze Spear] [attack: Temple Guard 2 -> Sherden Raider 3; using Bronze Spear]'
- text: '[Scribe sends the locust trail through G4, H5, I6, H7]'
  means: '[cast: Scribe -> G4, H5, I6, H7; using Locust Trail]'
  outcome: bounced
- text: '[the archer backs off a few squares]'
  means: ask
- text: '[attack; Medjay 2 -> Meryey; bow; -2 accuracy (sun in his eyes)]'
  means: '[attack: Medjay Archer 2 -> Chief Meryey; using Composite Bow; accuracy -2]'
- text: '[Neferet heals the cat] I know she''s on full. It''s the principle.'
  means: '[cast: Priestess Neferet -> Cat; using Balm of Isis]'
- text: '[ahmose execute robber, then walk to e7]'
  means: '[execute: Prince Ahmose -> Tomb Robber] [move: Prince Ahmose -> E7]'
- text: '[Javelin from Ahmose at Sherden 1. Arrow from Archer 1 at the same guy.]'
  means: '[attack: Prince Ahmose -> Sherden Raider 1; using Javelin] [attack: Medjay Archer 1 -> Sherden Raider 1; using Composite Bow]'
  outcome: bounced
- text: He is not a brave man. [The Scribe wards himself and scurries back to F1]
  means: '[cast: Scribe -> Scribe; using Warding Glyph] [move: Scribe -> F1]'
- text: '[The cat sits down in a patch of sun and washes an ear, as is her divine right.] Nothing from me yet, waiting on the GM''s answer about the walls.'
  means: ''
  outcome: bounced
- text: '[Priestess moves to D5, drops Wrath on C8, and sets the swarm on Meryey]'
  means: '[move: Priestess Neferet -> D5] [cast: Priestess Neferet -> C8; using Wrath of Ra] [cast: Priestess Neferet -> Chief Meryey; using Scarab Swarm]'
- text: '[Guard 1 attacks whichever raider looks weakest, unless the cat has killed one, in which case he goes for the chief]'
  means: ask
- text: '[KO: Prince -> Robber]'
  means: '[knock out: Prince Ahmose -> Tomb Robber]'
- text: '[deploy chariot b2]

    [cat to j8, claws slinger 1]'
  means: '[deploy: War Chariot -> B2] [move: Cat -> J8] [attack: Cat -> Libyan Slinger 1; using Claws]'
- text: '[Guard 1 to H5] [Guard 2 to F6]

    wait that leaves Neferet wide open. [cancel Guard 2''s move]'
  means: '[move: Temple Guard 1 -> H5]'
- text: '[Using her Scarab Swarm, Neferet attacks the Bull] [Archer 2 puts an arrow in it as well]'
  means: '[cast: Priestess Neferet -> Bull; using Scarab Swarm] [attack: Medjay Archer 2 -> Bull; using Composite Bow]'
- text: '[Have the first archer go to E3 and shoot the second slinger from there]'
  means: '[move: Medjay Archer 1 -> E3] [attack: Medjay Archer 1 -> Libyan Slinger 2; using Composite Bow]'
- text: '[Ahmose deals with the robber] Haven''t decided if we need him alive tbh'
  means: ask
- text: '[use: Scribe, Glyph, Priestess] [use: Priestess, Wrath, Slinger 1]'
  means: '[cast: Scribe -> Priestess Neferet; using Warding Glyph] [cast: Priestess Neferet -> Libyan Slinger 1; using Wrath of Ra]'
- text: Someone has to carry word to Thebes. [withdraw the scribe] [Guard 2 stabs Sherden 2]
  means: '[withdraw: Scribe] [attack: Temple Guard 2 -> Sherden Raider 2; using Bronze Spear]'
- text: For anyone reading along, the Sherden are the ones in horned helmets [see the Medinet Habu reliefs] and they later joined the royal bodyguard [1].
  means: ''
- text: '[ahmoes g7, khopesh raider 1, khopesh cheif]'
  means: '[move: Prince Ahmose -> G7] [attack: Prince Ahmose -> Sherden Raider 1; using Khopesh] [attack: Prince Ahmose -> Chief Meryey; using Khopesh]'
- text: '"Take the grain and go, and no one need die today." [I offer a ceasefire]'
  means: '[ceasefire]'
- text: '[Guards stand fast and do nothing. Medjay 1 fires on Raider 1, Medjay 2 on Raider 3.]'
  means: '[attack: Medjay Archer 1 -> Sherden Raider 1; using Composite Bow] [attack: Medjay Archer 2 -> Sherden Raider 3; using Composite Bow]'
