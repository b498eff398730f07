# Model-written and model-labelled.
battle:
  system: vaia
  title: Under Gnawbone Hill
  players: [Tamsin, Oleg]
  order: [Tamsin, Oleg]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - A9-C9
    - L2-L4
    - {at: K9, durability: 10}
  units/tamsin.yaml:
    player: Tamsin
    effects:
    - {name: Crossbow, kind: ranged, damage: 1d8+2}
    - {name: Pickaxe, kind: melee, damage: 1d8+1}
    units:
    - name: Tunnel Guard
      count: 3
      at: E5
      hp: 30
      accuracy: 2
      agility: 1
      awareness: 6
      effects: [Pickaxe, Crossbow]
    - name: Brunna Ironbraid
      at: F6
      hp: 48
      accuracy: 4
      agility: 1
      awareness: 7
      effects:
      - {name: Warhammer, kind: melee, damage: 2d6+2}
      - name: Shield Bash
        kind: melee
        damage: 1d4
        applies: {Stunned: 1}
    - name: Wick
      at: D4
      hp: 24
      accuracy: 3
      agility: 1
      awareness: 8
      effects:
      - {name: Spark Bolt, kind: ranged, damage: 1d10}
      - name: Firedamp Blast
        range: 9
        damage: 2d6
        cost: 3
        area: {type: impact, shape: sphere, reach: 1}
      - name: Burning Fuse
        damage: 1d6
        area: {type: emanation, shape: specified, tiles: 3}
        range: 8
    - name: Brother Aldous
      at: D6
      hp: 28
      damage: 5
      accuracy: 2
      agility: 0
      awareness: 7
      effects:
      - {name: Mending Prayer, mode: subject, range: 6, heals: 2d4}
      - name: Stone Ward
        mode: subject
        range: 6
        grants: {negates: 1, rounds: 2}
    - name: Patch
      at: G4
      hp: 22
      damage: 8
      accuracy: 4
      agility: 3
      awareness: 9
      effects:
      - name: Dagger
        kind: melee
        damage: 1d6+2
        applies: {Bleed: 2}
      - {name: Sling, kind: ranged, damage: 1d6}
    - name: Mastiff
      at: E7
      hp: 20
      accuracy: 3
      agility: 2
      awareness: 10
      effects:
      - {name: Bite, kind: melee, damage: 1d8}
    - name: Old Hesper
      reserve: true
      at: B2
      hp: 26
      accuracy: 4
      agility: 0
      awareness: 6
      effects: [Crossbow]
  units/oleg.yaml:
    player: Oleg
    effects:
    - {name: Rusty Knife, kind: melee, damage: 1d6}
    - {name: Shortbow, kind: ranged, damage: 1d6}
    units:
    - name: Goblin Stabber
      count: 3
      at: G6
      hp: 14
      accuracy: 2
      agility: 2
      awareness: 4
      effects: [Rusty Knife]
    - name: Goblin Archer
      count: 2
      at: J4
      hp: 12
      accuracy: 2
      agility: 2
      awareness: 5
      effects: [Shortbow]
    - name: King Grizzlegut
      at: K7
      hp: 45
      accuracy: 3
      agility: 0
      awareness: 5
      effects: [Rusty Knife]
    - name: Cave Troll
      at: H8
      hp: 70
      accuracy: 1
      agility: -1
      awareness: 2
      effects:
      - {name: Club, kind: melee, damage: 3d6}
    - name: Mushroom Shaman
      at: J7
      hp: 18
      accuracy: 2
      agility: 1
      awareness: 6
      effects:
      - {name: Spores, kind: ranged, damage: 1d8}
    - name: Snitch
      at: F5
      hp: 10
      damage: 10
      accuracy: 1
      agility: 3
      awareness: 5
      effects: [Rusty Knife]
author: Tamsin
posts:
- text: '"Mind your heads," says Brunna, who has never had to. [Brunna smashes Stabber 1 with her warhammer]'
  means: '[attack: Brunna Ironbraid -> Goblin Stabber 1; using Warhammer]'
- text: '[cast: Wick -> J7, using firedamp]'
  means: '[cast: Wick -> J7; using Firedamp Blast]'
- text: '[patch moves to i4 and stabs archer 1 with the dagger]'
  means: '[move: Patch -> I4] [attack: Patch -> Goblin Archer 1; using Dagger]'
- text: '[Aldous heals Patch] "Hold still, you wretched child."'
  means: '[cast: Brother Aldous -> Patch; using Mending Prayer]'
- text: '[All the Tunnel Guards loose their crossbows at the troll]'
  means: '[attack: Tunnel Guard 1-3 -> Cave Troll; using Crossbow]'
- text: 'Scratched on the pit prop in bad Dwarvish: [TURN BAK OR BE ET]. The party stops to argue about the spelling.'
  means: ''
  outcome: bounced
- text: Good boy. Go on then. [Mastiff runs to G7 and bites the Troll]
  means: '[move: Mastiff -> G7] [attack: Mastiff -> Cave Troll; using Bite]'
- text: We want him able to talk afterwards. [Brunna knocks Snitch out cold]
  means: '[knock out: Brunna Ironbraid -> Snitch]'
- text: '[Patch executes Snitch] Nobody sells out Patch twice.'
  means: '[execute: Patch -> Snitch]'
- text: '[Wick casts a spell at the goblins]'
  means: ask
- text: '[Move Guard 1 F7] [Move Guard 2 F4] [Guard 3 crossbow Shaman]'
  means: '[move: Tunnel Guard 1 -> F7] [move: Tunnel Guard 2 -> F4] [attack: Tunnel Guard 3 -> Mushroom Shaman; using Crossbow]'
- text: '[Brother Aldous, lifting his cracked old voice to the Mother of Mountains, lays a Stone Ward upon Brunna]'
  means: '[cast: Brother Aldous -> Brunna Ironbraid; using Stone Ward]'
- text: '[wick spark bolts the king] no wait shaman is squishier [wick spark bolts the shaman instead]'
  means: '[cast: Wick -> Mushroom Shaman; using Spark Bolt]'
- text: '[Brunna: Shield Bash on Stabber 2, then Warhammer on Stabber 3]'
  means: '[attack: Brunna Ironbraid -> Goblin Stabber 2; using Shield Bash] [attack: Brunna Ironbraid -> Goblin Stabber 3; using Warhammer]'
- text: Wheezing is heard from the shaft behind. [Old Hesper comes in at C3]
  means: '[deploy: Old Hesper -> C3]'
- text: '[attack: Patch -> Grizzlegut; with sling; accuracy -2] It''s dark over there so I''m taking the penalty.'
  means: '[attack: Patch -> King Grizzlegut; using Sling; accuracy -2]'
- text: '[OOC - away at my sister''s until Sunday, so just skip me this round]'
  means: ''
- text: '[Wick lays Burning Fuse across H5, H6 and H7]'
  means: '[cast: Wick -> H5, H6, H7; using Burning Fuse]'
  outcome: bounced
- text: '[aldous uses mending prayer on himslef then steps back to c5]'
  means: '[cast: Brother Aldous -> Brother Aldous; using Mending Prayer] [move: Brother Aldous -> C5]'
  outcome: bounced
- text: '[Guard 2 goes to F6 and swings his pick at Goblin Stabber 2]'
  means: '[move: Tunnel Guard 2 -> F6] [attack: Tunnel Guard 2 -> Goblin Stabber 2; using Pickaxe]'
- text: '[Guard 1 shoots an archer]'
  means: ask
- text: '[Patch slings a stone at Archer 2 and ducks away to E2]'
  means: '[attack: Patch -> Goblin Archer 2; using Sling] [move: Patch -> E2]'
- text: 'The air smells of bad eggs. Wick grins and strikes a match.


    [Firedamp Blast from Wick, aimed at Archer 1]'
  means: '[cast: Wick -> Goblin Archer 1; using Firedamp Blast]'
- text: '[Brunna hammers Stabber 1 twice]'
  means: '[attack: Brunna Ironbraid -> Goblin Stabber 1; using Warhammer] [attack: Brunna Ironbraid -> Goblin Stabber 1; using Warhammer]'
- text: '[Mastiff > F7] [Mastiff > bite > Stabber 3]'
  means: '[move: Mastiff -> F7] [attack: Mastiff -> Goblin Stabber 3; using Bite]'
- text: 'Party status for my own notes: Patch [14/22], Aldous [23/28], everyone else fine. We hold and listen.'
  means: ''
- text: '[Guards 1 & 2 fire at the King, Guard 3 fires at Archer 2, all with crossbows]'
  means: '[attack: Tunnel Guard 1-2 -> King Grizzlegut; using Crossbow] [attack: Tunnel Guard 3 -> Goblin Archer 2; using Crossbow]'
  outcome: bounced
- text: '[guard 1 finishes off snitch for good] sorry oleg i know you liked him'
  means: '[execute: Tunnel Guard 1 -> Snitch]'
- text: '[Move: Wick to C2]

    [Use: Wick, Spark Bolt, Cave Troll]'
  means: '[move: Wick -> C2] [cast: Wick -> Cave Troll; using Spark Bolt]'
- text: '[Patch gets somewhere safe]'
  means: ask
- text: '[Brunna to G7] [Brunna shield bashes the troll] [Aldous to E6]


    On second thought the old man is fine where he is. [Cancel Aldous]'
  means: '[move: Brunna Ironbraid -> G7] [attack: Brunna Ironbraid -> Cave Troll; using Shield Bash]'
- text: This is no place for a dog. [The mastiff withdraws from the fight]
  means: '[withdraw: Mastiff]'
- text: '[Ward on Patch from Aldous] [Patch dashes to I6 and knifes the shaman]'
  means: '[cast: Brother Aldous -> Patch; using Stone Ward] [move: Patch -> I6] [attack: Patch -> Mushroom Shaman; using Dagger]'
  outcome: bounced
- text: '[I move Wick one square, to E3, and have her throw a Spark Bolt at the second archer]'
  means: '[move: Wick -> E3] [cast: Wick -> Goblin Archer 2; using Spark Bolt]'
- text: '[KO: Guard 3 -> Snitch] Tie him up and put him in the ore cart.'
  means: '[knock out: Tunnel Guard 3 -> Snitch]'
- text: Brunna looks at the troll. The troll looks at Brunna. [dramatic pause] Neither of them wants to start.
  means: ''
- text: '[tunnel gaurd 1-3 move to d5] [brunna falls back to e6]'
  means: '[move: Tunnel Guard 1-3 -> D5] [move: Brunna Ironbraid -> E6]'
- text: '[Aldous heals whoever needs it most, unless you think the ward is better]'
  means: ask
- text: '"Parley, your Majesty! There''s ore enough for two." [propose ceasefire]'
  means: '[ceasefire]'
- text: '[Attack - Guard 2 - Troll - Crossbow - evasion +2] since it''s half behind the pillar. [Send the Mastiff to F6 to bite Snitch]'
  means: '[attack: Tunnel Guard 2 -> Cave Troll; using Crossbow; evasion +2] [move: Mastiff -> F6] [attack: Mastiff -> Snitch; using Bite]'
