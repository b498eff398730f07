# Model-written and model-labelled.
battle:
  system: vaia
  title: The Tower of Morvaine
  players: [Tess, Bram]
  order: [Tess, Bram]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - A8-B8
    - {at: L6, durability: 12}
  units/tess.yaml:
    player: Tess
    units:
    - name: Sir Aldric
      at: F5
      hp: 50
      agility: 1
      awareness: 6
      effects:
      - {name: Longsword, kind: melee, damage: 1d8+3}
      - name: Shield Bash
        kind: melee
        damage: 1d4
        applies: {Stunned: 1}
    - name: Sister Maud
      at: F3
      hp: 34
      agility: 1
      awareness: 6
      effects:
      - {name: Healing Prayer, mode: subject, range: 6, heals: 2d6}
      - {name: Holy Light, range: 8, damage: 2d6}
      - name: Ward
        mode: subject
        range: 6
        grants: {negates: 1, rounds: 2}
    - name: Ysolde
      at: H2
      hp: 26
      agility: 1
      awareness: 7
      effects:
      - name: Fireball
        range: 10
        damage: 3d6
        cost: 3
        area: {type: impact, shape: sphere, reach: 1}
      - {name: Frost Bolt, kind: ranged, damage: 1d10}
      - name: Thorn Wall
        range: 8
        damage: 1d6
        area: {type: aura, shape: specified, tiles: 3}
    - name: Patch
      at: I5
      hp: 28
      agility: 3
      awareness: 8
      effects:
      - name: Dagger
        kind: melee
        damage: 1d6+2
        applies: {Bleed: 2}
      - {name: Sling, kind: ranged, damage: 1d4+1}
    - name: Crossbowmen
      count: 2
      at: D3
      hp: 22
      agility: 1
      awareness: 5
      effects:
      - {name: Crossbow, kind: ranged, damage: 1d10}
    - name: Biscuit
      at: E5
      hp: 18
      agility: 3
      awareness: 9
      effects:
      - {name: Bite, kind: melee, damage: 1d6+1}
  units/bram.yaml:
    player: Bram
    effects:
    - {name: Rusty Blade, kind: melee, damage: 1d6}
    - {name: Claws, kind: melee, damage: 1d8}
    units:
    - name: Morvaine the Pale
      at: H10
      hp: 44
      awareness: 4
      effects:
      - {name: Drain Life, kind: ranged, damage: 2d6}
    - name: Skeletons
      count: 3
      at: G6
      hp: 12
      awareness: 1
      effects: [Rusty Blade]
    - name: Ghoul
      at: J6
      hp: 24
      awareness: 2
      effects: [Claws]
    - name: Bone Golem
      at: E8
      hp: 60
      armour: 2
      awareness: 0
      effects: [Claws]
    - name: Shade
      at: K9
      hp: 16
      awareness: 3
      effects: [Claws]
    - name: Apprentice Wick
      at: H6
      hp: 14
      damage: 14
      awareness: 2
      effects: [Rusty Blade]
author: Tess
posts:
- text: 'The door gives on the third kick, and the dead turn to look.


    [attack: Sir Aldric -> Skeletons 1; using Longsword] [attack: Crossbowmen 1 -> Ghoul]'
  means: '[attack: Sir Aldric -> Skeletons 1; using Longsword] [attack: Crossbowmen 1 -> Ghoul; using Crossbow]'
- text: '[Ysolde casts Fireball at Morvaine] May as well open with the big one.'
  means: '[cast: Ysolde -> Morvaine the Pale; using Fireball]'
- text: '[patch stabs the ghoul with his dagger then runs back to i3]'
  means: '[attack: Patch -> Ghoul; using Dagger] [move: Patch -> I3]'
- text: '"Go on, boy. It''s all bones." [Biscuit runs to E7 and bites the golem]'
  means: '[move: Biscuit -> E7] [attack: Biscuit -> Bone Golem; using Bite]'
- text: '[Maud puts a Ward on Aldric] [Aldric shield bashes skeleton 2]'
  means: '[cast: Sister Maud -> Sir Aldric; using Ward] [attack: Sir Aldric -> Skeletons 2; using Shield Bash]'
- text: We need someone who knows where the phylactery is. [Patch knocks Wick out]
  means: '[knock out: Patch -> Apprentice Wick]'
- text: 'The inscription over the stair reads: HERE [the next word is chiselled away] SHALL NOT DIE. The party stands and stares at it.'
  means: ''
- text: '[both crossbowmen shoot the necromancer]'
  means: '[attack: Crossbowmen 1 -> Morvaine the Pale; using Crossbow] [attack: Crossbowmen 2 -> Morvaine the Pale; using Crossbow]'
  outcome: bounced
- text: '[cast: Ysolde -> G7 H7 I7, using Thorn Wall]'
  means: '[cast: Ysolde -> G7, H7, I7; using Thorn Wall]'
- text: '[Ysolde casts a spell at the Shade]'
  means: ask
- text: She lifts the little tin sunburst, and for one heartbeat it is noon in that dreadful place. [Sister Maud calls down Holy Light upon the Shade]
  means: '[cast: Sister Maud -> Shade; using Holy Light]'
- text: '[Move Aldric G5] [Execute Aldric > Apprentice] He had his chance in the village.'
  means: '[move: Sir Aldric -> G5] [execute: Sir Aldric -> Apprentice Wick]'
- text: '[ysolde frostbolt ghoul] [biscut to f6] [biscut bite skeleton 3]'
  means: '[attack: Ysolde -> Ghoul; using Frost Bolt] [move: Biscuit -> F6] [attack: Biscuit -> Skeletons 3; using Bite]'
- text: '[Aldric swings his longsword at Skeletons 1, then at Skeletons 2]'
  means: '[attack: Sir Aldric -> Skeletons 1; using Longsword] [attack: Sir Aldric -> Skeletons 2; using Longsword]'
- text: '[Ysolde fireballs G6] oh no that catches Aldric doesn''t it. [cancel Ysolde] [Ysolde fireballs E9]'
  means: '[cast: Ysolde -> E9; using Fireball]'
- text: '[Maud wards herself, then walks to G4]'
  means: '[cast: Sister Maud -> Sister Maud; using Ward] [move: Sister Maud -> G4]'
- text: '[ooc: does Holy Light do anything extra to undead in this system? I''ll hold until I know]'
  means: ''
- text: '[Crossbowmen 1: move to C5, fire at Bone Golem]

    [Crossbowmen 2: fire at Shade]'
  means: '[move: Crossbowmen 1 -> C5] [attack: Crossbowmen 1 -> Bone Golem; using Crossbow] [attack: Crossbowmen 2 -> Shade; using Crossbow]'
- text: Patch fishes a knucklebone off the floor. It'll do. [Patch slings it at Morvaine, accuracy -2 for the dark]
  means: '[attack: Patch -> Morvaine the Pale; using Sling; accuracy -2]'
- text: '[Biscuit goes for a skeleton]'
  means: ask
- text: '[use: Sister Maud -> Patch; Healing Prayer] I know he''s on full, it''s for the roleplay, he has a splinter'
  means: '[use: Sister Maud -> Patch; using Healing Prayer]'
- text: '[Patch dagger x2 on the Ghoul] Stack that bleed.'
  means: '[attack: Patch -> Ghoul; using Dagger] [attack: Patch -> Ghoul; using Dagger]'
- text: Form a line! [Aldric to F4, Patch to G4, Biscuit to E4]
  means: '[move: Sir Aldric -> F4] [move: Patch -> G4] [move: Biscuit -> E4]'
- text: Rime creeps up her sleeve as she speaks the word. [Stepping lightly to I3, Ysolde looses a Frost Bolt at the pale Morvaine]
  means: '[move: Ysolde -> I3] [attack: Ysolde -> Morvaine the Pale; using Frost Bolt]'
- text: '[patch finishes off the apprentice, for good. slits his throat]'
  means: '[execute: Patch -> Apprentice Wick]'
- text: Biscuit sits down and looks at the Bone Golem with more love than he has ever shown any of us. [drools]
  means: ''
- text: '[attack: Aldric - Skeleton 3 (Shield Bash)] [attack: Maud - Skeleton 3 (Holy Light)]'
  means: '[attack: Sir Aldric -> Skeletons 3; using Shield Bash] [attack: Sister Maud -> Skeletons 3; using Holy Light]'
- text: The second of the hired men takes one look at the golem and remembers an appointment. [Crossbowman 2 flees the battle] [Crossbowman 1 shoots the golem]
  means: '[withdraw: Crossbowmen 2] [attack: Crossbowmen 1 -> Bone Golem; using Crossbow]'
- text: '[I have Ysolde drop a fireball on J10 so it gets the Shade]'
  means: '[cast: Ysolde -> J10; using Fireball]'
  outcome: bounced
- text: '[Aldric moves up a bit and gets stuck in]'
  means: ask
- text: '[maud holy lite on ghoul] [xbow 1 shoots ghoul too]'
  means: '[cast: Sister Maud -> Ghoul; using Holy Light] [attack: Crossbowmen 1 -> Ghoul; using Crossbow]'
  outcome: bounced
- text: '[Patch attacks the Shade with his sling... no, the Ghoul, it''s closer]'
  means: '[attack: Patch -> Ghoul; using Sling]'
- text: '"For the Margrave!" [Sir Aldric charges to F7 and hews at the Bone Golem with his sword]'
  means: '[move: Sir Aldric -> F7] [attack: Sir Aldric -> Bone Golem; using Longsword]'
- text: '[Thorn Wall from Ysolde across D7, E7 and F7] That should give the big one something to think about.'
  means: '[cast: Ysolde -> D7, E7, F7; using Thorn Wall]'
  outcome: bounced
- text: '[spoiler]Maud is Morvaine''s sister and hasn''t told anyone.[/spoiler] She goes very quiet at the sight of him. We wait.'
  means: ''
- text: Nobody hurts the dog. [Sister Maud casts Ward on Biscuit and Holy Light on Skeletons 2]
  means: '[cast: Sister Maud -> Biscuit; using Ward] [cast: Sister Maud -> Skeletons 2; using Holy Light]'
- text: '[KO: Patch -> Wick] [move: Patch -> J4]'
  means: '[knock out: Patch -> Apprentice Wick] [move: Patch -> J4]'
- text: '[Maud heals whoever needs it]'
  means: ask
- text: '[crossbows 1 & 2 move to E4] [Ysolde hits the Bone Golem with Frost Bolt, and the Shade with another]'
  means: '[move: Crossbowmen 1 -> E4] [move: Crossbowmen 2 -> E4] [attack: Ysolde -> Bone Golem; using Frost Bolt] [attack: Ysolde -> Shade; using Frost Bolt]'
- text: '[move Biscuit → H5]

    [attack Biscuit → Skeletons 1]

    [attack Patch → Ghoul using Dagger]'
  means: '[move: Biscuit -> H5] [attack: Biscuit -> Skeletons 1; using Bite] [attack: Patch -> Ghoul; using Dagger]'
