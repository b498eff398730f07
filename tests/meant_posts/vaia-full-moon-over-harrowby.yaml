# Model-written and model-labelled.
battle:
  system: vaia
  title: Full Moon over Harrowby
  players: [Imogen, Rafe]
  order: [Rafe, Imogen]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - J1-J2
    - {at: J3, durability: 12}
  units/imogen.yaml:
    player: Imogen
    effects:
    - {name: Silver Shot, kind: ranged, damage: '(v:8)+2'}
    - {name: Skinning Knife, kind: melee, damage: 1d6+1}
    - name: Bite
      kind: melee
      damage: 1d6+2
      applies: {Bleed: 1}
    units:
    - name: Gamekeeper
      count: 2
      at: D5
      hp: 30
      accuracy: 3
      agility: 1
      awareness: 7
      effects: [Silver Shot, Skinning Knife]
    - name: Mastiff
      count: 2
      at: E7
      hp: 22
      accuracy: 2
      agility: 3
      awareness: 6
      effects: [Bite]
    - name: Agnes Thorne
      at: E4
      hp: 40
      accuracy: 4
      agility: 2
      awareness: 8
      effects:
      - {name: Crossbow, kind: ranged, damage: 2d6+1}
      - name: Heirloom Sabre
        kind: melee
        damage: 2d6+3
        applies: {Bleed: 2}
    - name: Father Crake
      at: C6
      hp: 26
      accuracy: 2
      agility: 0
      awareness: 7
      effects:
      - {name: Mending Prayer, mode: subject, range: 6, heals: 2d6}
      - {name: Holy Water, range: 7, damage: 1d8}
      - name: Blessing
        mode: subject
        range: 6
        grants: {evasion: 2, rounds: 2}
    - name: Hazel
      at: C8
      hp: 24
      accuracy: 2
      agility: 1
      awareness: 8
      effects:
      - name: Wolfsbane Flask
        range: 9
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - name: Caltrops
        range: 7
        damage: 1d4
        area: {type: aura, shape: specified, tiles: 3}
    - name: Smith
      at: F8
      hp: 44
      accuracy: 2
      agility: 0
      awareness: 5
      effects:
      - name: Sledgehammer
        kind: melee
        damage: 2d8
        applies: {Stunned: 1}
    - name: Sexton
      reserve: true
      hp: 25
      accuracy: 1
      agility: 0
      awareness: 4
      effects:
      - {name: Spade, kind: melee, damage: 1d8}
  units/rafe.yaml:
    player: Rafe
    effects:
    - name: Claws
      kind: melee
      damage: 1d8+2
      applies: {Bleed: 1}
    - {name: Dread Howl, mode: subject, range: 10, damage: 3}
    units:
    - name: Whelp
      count: 3
      at: I7
      hp: 18
      accuracy: 2
      agility: 2
      awareness: 5
      effects: [Claws]
    - name: Old Greymuzzle
      at: K6
      hp: 60
      accuracy: 4
      agility: 2
      awareness: 9
      effects: [Claws, Dread Howl]
    - name: Lady Isolde
      at: I4
      hp: 42
      accuracy: 4
      agility: 3
      awareness: 8
      effects: [Claws]
    - name: Shadow
      at: I10
      hp: 30
      accuracy: 3
      agility: 4
      awareness: 7
      effects: [Claws]
    - name: Miller
      at: F5
      hp: 20
      damage: 19
      accuracy: 1
      agility: 1
      awareness: 4
      effects: [Claws, Dread Howl]
before:
- {by: Rafe, text: '[move: Whelp 1 -> F7] [attack: Whelp 1 -> Mastiff 1] [move: Whelp 2 -> G8] [attack: Whelp 2 -> Smith] [move: Lady Isolde -> F3] [attack: Lady Isolde -> Agnes Thorne] [move: Old Greymuzzle
    -> I5] [attack: Old Greymuzzle -> Gamekeeper 1; using Dread Howl] [move: Shadow -> F11] [attack: Miller -> itself; using Dread Howl] [end turn]'}
author: Imogen
posts:
- text: '[Agnes slashes Lady Isolde with the sabre]'
  means: '[attack: Agnes Thorne -> Lady Isolde; using Heirloom Sabre]'
- text: 'Two hammers click back in the dark of the lych-gate.

    [attack: Gamekeeper 1-2 -> Greymuzzle, using silver shot]'
  means: '[attack: Gamekeeper 1 -> Old Greymuzzle; using Silver Shot] [attack: Gamekeeper 2 -> Old Greymuzzle; using Silver Shot]'
- text: '[both dogs go for whelp 1] good boys'
  means: '[attack: Mastiff 1 -> Whelp 1; using Bite] [attack: Mastiff 2 -> Whelp 1; using Bite]'
  outcome: bounced
- text: '"Hold still, man, it is only your soul that is bleeding." [Father Crake heals Gamekeeper 1]'
  means: '[cast: Father Crake -> Gamekeeper 1; using Mending Prayer]'
- text: '[Hazel lobs a wolfsbane flask at I6]'
  means: '[cast: Hazel -> I6; using Wolfsbane Flask]'
- text: She had bought flour from him every Friday for eleven years. [Agnes puts the Miller out of his misery]
  means: '[execute: Agnes Thorne -> Miller]'
  outcome: bounced
- text: '[smith hits whelp 2 twice]'
  means: '[attack: Smith -> Whelp 2; using Sledgehammer] [attack: Smith -> Whelp 2; using Sledgehammer]'
- text: '[ooc: did the miller just howl himself unconscious?? I love him] Orders tomorrow.'
  means: ''
- text: '[move: Hazel - B6] [cast: Crake - Hazel - Blessing]'
  means: '[move: Hazel -> B6] [cast: Father Crake -> Hazel; using Blessing]'
- text: We might still cure him. [Keeper 2 steps to E5 and knocks the Miller out]
  means: '[move: Gamekeeper 2 -> E5] [knock out: Gamekeeper 2 -> Miller]'
- text: '[Gamekeeper 1 shoots the whelp]'
  means: ask
- text: '[Hazel scatters caltrops over D10, E10 and F10]'
  means: '[cast: Hazel -> D10, E10, F10; using Caltrops]'
  outcome: bounced
- text: 'The vestry door bangs open, and there stands a very old man in a nightshirt, furious about the state of his churchyard.


    [The Sexton arrives at A6]'
  means: '[deploy: Sexton -> A6]'
- text: '[agnes backs off to c3 then crosbow on isolde]'
  means: '[move: Agnes Thorne -> C3] [attack: Agnes Thorne -> Lady Isolde; using Crossbow]'
- text: '[Mastiff 2 runs to E10 and bites Shadow, then returns to E8]'
  means: '[move: Mastiff 2 -> E10] [attack: Mastiff 2 -> Shadow; using Bite] [move: Mastiff 2 -> E8]'
- text: '[Crake throws holy water at Whelp 1... actually no, make that Isolde]'
  means: '[attack: Father Crake -> Lady Isolde; using Holy Water]'
- text: '[Attack; Smith => Whelp 1] [Attack; Gamekeeper 2 => Whelp 3; Silver Shot]'
  means: '[attack: Smith -> Whelp 1; using Sledgehammer] [attack: Gamekeeper 2 -> Whelp 3; using Silver Shot]'
- text: The notice on the church door says EVENSONG CANCELLED [the rest has been clawed off].
  means: ''
- text: '[The priest blesses himself and retreats to A5]'
  means: '[cast: Father Crake -> Father Crake; using Blessing] [move: Father Crake -> A5]'
  outcome: bounced
- text: 'Her grandmother''s blade remembers this work better than she does.


    [With a cry that sends the rooks up from the yews, Agnes Thorne drives the Heirloom Sabre at Lady Isolde, and then strikes her with it again]'
  means: '[attack: Agnes Thorne -> Lady Isolde; using Heirloom Sabre] [attack: Agnes Thorne -> Lady Isolde; using Heirloom Sabre]'
  outcome: bounced
- text: '[Move Hazel somewhere safer]'
  means: ask
- text: '[gk1 to d3, gk2 to d7]'
  means: '[move: Gamekeeper 1 -> D3] [move: Gamekeeper 2 -> D7]'
  outcome: bounced
- text: GM said it's -2 for the fog. [Gamekeeper 1 fires Silver Shot at Shadow, accuracy -2]
  means: '[attack: Gamekeeper 1 -> Shadow; using Silver Shot; accuracy -2]'
- text: '[cast Mending Prayer on Agnes (Crake)] [cast Wolfsbane on Whelp 3 (Hazel)]'
  means: '[cast: Father Crake -> Agnes Thorne; using Mending Prayer] [cast: Hazel -> Whelp 3; using Wolfsbane Flask]'
- text: '[execute Agnes > Miller] [Agnes > D4]'
  means: '[execute: Agnes Thorne -> Miller] [move: Agnes Thorne -> D4]'
- text: '[Smith moves to G9]


    edit: forget that, he''s fine where he is. [cancel Smith] [Smith brings the hammer down on Whelp 1]'
  means: '[attack: Smith -> Whelp 1; using Sledgehammer]'
- text: '[Everything on the old wolf: Agnes with her crossbow, both gamekeepers with silver, and Crake with holy water]'
  means: '[attack: Agnes Thorne -> Old Greymuzzle; using Crossbow] [attack: Gamekeeper 1 -> Old Greymuzzle; using Silver Shot] [attack: Gamekeeper 2 -> Old Greymuzzle; using Silver Shot] [attack: Father Crake -> Old Greymuzzle; using Holy Water]'
  outcome: bounced
- text: '[quote="Rafe"]

    [move: Shadow -> F11]

    [/quote]

    Don''t think I didn''t see that. Thinking.'
  means: ''
- text: '[gamekeeper 2 walk to e3, knife isolde]'
  means: '[move: Gamekeeper 2 -> E3] [attack: Gamekeeper 2 -> Lady Isolde; using Skinning Knife]'
- text: '[Crake casts a spell on Smith]'
  means: ask
- text: Hazel has seen enough, and somebody must warn the next village. [Hazel flees the battle]
  means: '[withdraw: Hazel]'
- text: '[Whelp 1 gets mauled by Mastiff 1. Mastiff 2 circles round to F9 and has a go at Whelp 2.]'
  means: '[attack: Mastiff 1 -> Whelp 1; using Bite] [move: Mastiff 2 -> F9] [attack: Mastiff 2 -> Whelp 2; using Bite]'
- text: '[use: Wolfsbane Flask -> F11]'
  means: '[cast: Hazel -> F11; using Wolfsbane Flask]'
- text: '[Could the first gamekeeper take one shot at Isolde and one at Greymuzzle, please?]'
  means: '[attack: Gamekeeper 1 -> Lady Isolde; using Silver Shot] [attack: Gamekeeper 1 -> Old Greymuzzle; using Silver Shot]'
  outcome: bounced
- text: '[KO: Thorne -> Miller] [Crake: C5, then prayer on Thorne]'
  means: '[knock out: Agnes Thorne -> Miller] [move: Father Crake -> C5] [cast: Father Crake -> Agnes Thorne; using Mending Prayer]'
- text: '[howling intensifies] [nervous organ music] Nobody in Harrowby moves a muscle.'
  means: ''
- text: '[Somebody should finish off one of those cubs]'
  means: ask
- text: '[deploy sexton b9] [mastifs fall back to d8]'
  means: '[deploy: Sexton -> B9] [move: Mastiff 1 -> D8] [move: Mastiff 2 -> D8]'
- text: '"Not my forge. Not my village."

    [The blacksmith swings at the second whelp and then gives ground to D9]

    [Hazel edges over to D8 and hurls her flask at Shadow]'
  means: '[attack: Smith -> Whelp 2; using Sledgehammer] [move: Smith -> D9] [move: Hazel -> D8] [cast: Hazel -> Shadow; using Wolfsbane Flask]'
  outcome: bounced
- text: Work has exploded and I can't keep up, sorry Rafe. The wolves can have the place. [I concede the game]
  means: '[concede]'
