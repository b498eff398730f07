# Model-written and model-labelled.
battle:
  system: vaia
  title: The Crypt under Harrowmere
  players: [Wilma, Osric]
  order: [Wilma, Osric]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - K1-K2
    - {at: K3, durability: 12}
  units/wilma.yaml:
    player: Wilma
    effects:
    - {name: Pitchfork, kind: melee, damage: 1d6+1}
    - {name: Thrown Torch, range: 6, damage: 1d6, damage_type: Scorching}
    - {name: Revolver, kind: ranged, damage: 1d8+2}
    units:
    - name: Professor Aldous Crane
      at: D5
      hp: 32
      accuracy: 3
      agility: 1
      awareness: 9
      effects:
      - Revolver
      - {name: Ash Stake, kind: melee, damage: 2d8}
    - name: Sister Agnes
      at: C6
      hp: 28
      accuracy: 2
      agility: 1
      awareness: 7
      effects:
      - {name: Healing Prayer, range: 6, mode: subject, heals: 2d6}
      - name: Holy Water
        range: 7
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - name: Ward of Saints
        range: 5
        mode: subject
        grants: {negates: 1, rounds: 2}
    - name: Lady Isolde
      at: E7
      hp: 34
      damage: 12
      accuracy: 4
      agility: 3
      awareness: 6
      effects:
      - name: Silver Rapier
        kind: melee
        damage: 1d8+3
        applies: {Bleed: 2}
      - {name: Crossbow, kind: ranged, damage: 1d10}
    - name: Sexton
      at: E4
      hp: 44
      damage: 9
      accuracy: 2
      agility: 0
      awareness: 4
      effects:
      - name: Spade
        kind: melee
        damage: 2d6
        applies: {Stunned: 1}
      - name: Lamp Oil
        range: 6
        damage: 1d8
        area: {type: engulf, shape: specified, tiles: 3}
    - name: Mercy
      at: D8
      hp: 22
      accuracy: 3
      agility: 4
      awareness: 10
      effects:
      - {name: Bite, kind: melee, damage: 1d8+1}
    - name: Villager 1
      at: C3
      hp: 18
      accuracy: 1
      agility: 1
      awareness: 3
      effects: [Pitchfork, Thrown Torch]
    - name: Villager 2
      at: D3
      hp: 18
      accuracy: 1
      agility: 1
      awareness: 3
      effects: [Pitchfork, Thrown Torch]
    - name: Inspector Lowe
      at: A6
      reserve: true
      hp: 30
      accuracy: 3
      agility: 1
      awareness: 8
      effects: [Revolver]
  units/osric.yaml:
    player: Osric
    effects:
    - {name: Claws, kind: melee, damage: 1d6+2}
    units:
    - name: Count Morvath
      at: J6
      hp: 60
      accuracy: 4
      agility: 3
      awareness: 8
      effects:
      - {name: Drain, kind: melee, damage: 2d8}
    - name: Pale Bride
      at: I8
      hp: 30
      accuracy: 3
      agility: 3
      awareness: 6
      effects:
      - {name: Wail, range: 6, damage: 1d8}
    - name: Ghoul 1
      at: F4
      hp: 20
      accuracy: 1
      agility: 1
      awareness: 3
      effects: [Claws]
    - name: Ghoul 2
      at: F7
      hp: 20
      accuracy: 1
      agility: 1
      awareness: 3
      effects: [Claws]
    - name: Ghoul 3
      at: H5
      hp: 20
      accuracy: 1
      agility: 1
      awareness: 3
      effects: [Claws]
    - name: Bat Swarm
      at: G9
      hp: 14
      accuracy: 2
      agility: 5
      awareness: 7
      effects: [Claws]
    - name: Coachman
      at: E6
      hp: 16
      damage: 16
      accuracy: 1
      agility: 0
      awareness: 2
      effects:
      - {name: Whip, reach: 2, damage: 1d4}
author: Wilma
posts:
- text: '"Forty years I have hunted you." The old man''s hand does not shake.

    [Crane fires his revolver at the Count]'
  means: '[attack: Professor Aldous Crane -> Count Morvath; using Revolver]'
- text: '[attack: Isolde -> Ghoul 2, using rapier]'
  means: '[attack: Lady Isolde -> Ghoul 2; using Silver Rapier]'
- text: '[mercy runs to f9 and bites the bats] good girl'
  means: '[move: Mercy -> F9] [attack: Mercy -> Bat Swarm; using Bite]'
- text: '[Sister Agnes heals Isolde]'
  means: '[cast: Sister Agnes -> Lady Isolde; using Healing Prayer]'
- text: '"Dug your grave once already," he grunts. [The Sexton brains Ghoul 1 with his spade]'
  means: '[attack: Sexton -> Ghoul 1; using Spade]'
- text: '[thunder rolls somewhere far above] Lovely opening post Osric, properly creepy. Mine''s coming tonight.'
  means: ''
- text: '[Agnes throws holy water at I6]'
  means: '[cast: Sister Agnes -> I6; using Holy Water]'
- text: '[move Villager 1 - E3] [attack Villager 1 - Ghoul 1 - Pitchfork]'
  means: '[move: Villager 1 -> E3] [attack: Villager 1 -> Ghoul 1; using Pitchfork]'
- text: She does not look away. He drove her sister to this house. [Isolde executes the Coachman]
  means: '[execute: Lady Isolde -> Coachman]'
- text: '[Isolde shoots a ghoul]'
  means: ask
- text: '[both villagers hurl torches at ghoul 1]'
  means: '[attack: Villager 1 -> Ghoul 1; using Thrown Torch] [attack: Villager 2 -> Ghoul 1; using Thrown Torch]'
- text: We need him talking. [Prof Crane knocks the coachman out]
  means: '[knock out: Professor Aldous Crane -> Coachman]'
- text: '[cast: Ward of Saints on Crane, by Agnes]'
  means: '[cast: Sister Agnes -> Professor Aldous Crane; using Ward of Saints]'
- text: '[Sexton pours Lamp Oil on G4, G5 and H5]'
  means: '[cast: Sexton -> G4, G5, H5; using Lamp Oil]'
- text: '[Isolde stabs Ghoul 2 twice with the Silver Rapier]'
  means: '[attack: Lady Isolde -> Ghoul 2; using Silver Rapier] [attack: Lady Isolde -> Ghoul 2; using Silver Rapier]'
- text: Boots on the stair, and a bullseye lantern. "Scotland Yard!" [Inspector Lowe enters at A7]
  means: '[deploy: Inspector Lowe -> A7]'
- text: '[ooc: does holy water splash my own people too? and can Mercy go through the square the Coachman is lying in]'
  means: ''
- text: '[crane to e5, stake ghoul 1]'
  means: '[move: Professor Aldous Crane -> E5] [attack: Professor Aldous Crane -> Ghoul 1; using Ash Stake]'
- text: '[Lady Isolde looses a crossbow bolt at the Pale Bride, then retreats to C8]'
  means: '[attack: Lady Isolde -> Pale Bride; using Crossbow] [move: Lady Isolde -> C8]'
- text: '[Agnes casts a spell on the Sexton]'
  means: ask
- text: '[Move: Agnes => B5] [Move: Crane => C5] [Move: Mercy => D6]'
  means: '[move: Sister Agnes -> B5] [move: Professor Aldous Crane -> C5] [move: Mercy -> D6]'
- text: '[villager 2 throws his tourch at goul 3]'
  means: '[attack: Villager 2 -> Ghoul 3; using Thrown Torch]'
- text: '[Crane shoots Bat Swarm with Revolver, accuracy -2] because of the dark, like we said'
  means: '[attack: Professor Aldous Crane -> Bat Swarm; using Revolver; accuracy -2]'
- text: Her rosary clicks like a deathwatch beetle. [Agnes casts Ward of Saints on herself and Healing Prayer on the Sexton]
  means: '[cast: Sister Agnes -> Sister Agnes; using Ward of Saints] [cast: Sister Agnes -> Sexton; using Healing Prayer]'
- text: '[Mercy goes to H8] no, sorry, the Bride would eat her alive. [cancel Mercy] [Mercy goes to E8 and attacks Ghoul 2]'
  means: '[move: Mercy -> H8] [cancel: Mercy] [move: Mercy -> E8] [attack: Mercy -> Ghoul 2; using Bite]'
- text: 'From the journal of Prof. Crane, 31st October: "We descend at dusk. Should I not return, tell [the rest of the page is torn away]"'
  means: ''
- text: '[use: Sister Agnes; Holy Water -> Pale Bride]'
  means: '[cast: Sister Agnes -> Pale Bride; using Holy Water]'
- text: '[Sexton hits Ghoul 1 (spade). Isolde hits Ghoul 2 (rapier). Crane shoots Ghoul 3 (revolver).]'
  means: '[attack: Sexton -> Ghoul 1; using Spade] [attack: Lady Isolde -> Ghoul 2; using Silver Rapier] [attack: Professor Aldous Crane -> Ghoul 3; using Revolver]'
- text: '[Drawing her grandfather''s rapier, Isolde glides to H7 and lunges at the Bride]'
  means: '[move: Lady Isolde -> H7] [attack: Lady Isolde -> Pale Bride; using Silver Rapier]'
  outcome: bounced
- text: '[The villagers spread out and find some cover]'
  means: ask
- text: It is all too much for poor Jory, who drops his fork and bolts up the steps. [Villager 1 flees the battle]
  means: '[withdraw: Villager 1]'
- text: '[sexton steps to e5 + finishes off the coachman for good]'
  means: '[move: Sexton -> E5] [execute: Sexton -> Coachman]'
- text: '[Crossbow: Isolde -> Morvath]'
  means: '[attack: Lady Isolde -> Count Morvath; using Crossbow]'
- text: '[The Professor shoots the Count, and then shoots the Bride]'
  means: '[attack: Professor Aldous Crane -> Count Morvath; using Revolver] [attack: Professor Aldous Crane -> Pale Bride; using Revolver]'
- text: 'Mood music for this scene: [Danse Macabre, the organ version]. Also Mercy is a wolfhound, for those asking, and she had better survive.'
  means: ''
- text: '[move: Villager 2 to F3] [attack: Villager 2 on Ghoul 1 with pitchfork]'
  means: '[move: Villager 2 -> F3] [attack: Villager 2 -> Ghoul 1; using Pitchfork]'
- text: '[agnes walks to d6, splashes ghoul 3 w holy water]'
  means: '[move: Sister Agnes -> D6] [cast: Sister Agnes -> Ghoul 3; using Holy Water]'
- text: '[Crane deals with the Coachman, kill him or tie him up, I can''t decide]'
  means: ask
- text: '[Mercy, get to G8! Bite the Bat Swarm!]'
  means: '[move: Mercy -> G8] [attack: Mercy -> Bat Swarm; using Bite]'
- text: '[deploy Lowe] [Isolde uses crossbow on the swarm]'
  means: '[deploy: Inspector Lowe] [attack: Lady Isolde -> Bat Swarm; using Crossbow]'
