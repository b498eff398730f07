# Model-written and model-labelled.
battle:
  system: vaia
  title: The Postern at Blachernae
  players: [Leo, Maud]
  order: [Maud, Leo]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - H1-H2
    - {at: H3, durability: 14}
  units/leo.yaml:
    player: Leo
    effects:
    - name: Dane Axe
      kind: melee
      damage: 2d6+1
      applies: {Bleed: 1}
    - {name: Composite Bow, kind: ranged, damage: 1d8+2}
    - {name: Spathion, kind: melee, damage: 1d8+2}
    units:
    - name: Varangian
      count: 2
      at: F6
      hp: 44
      accuracy: 2
      agility: 0
      awareness: 5
      effects: [Dane Axe]
    - name: Toxotes
      count: 2
      at: C5
      hp: 26
      accuracy: 3
      agility: 1
      awareness: 6
      effects: [Composite Bow]
    - name: Strategos Nikephoros
      at: E8
      hp: 40
      accuracy: 3
      agility: 1
      awareness: 7
      effects:
      - Spathion
      - name: Shield Bash
        kind: melee
        damage: 1d4
        applies: {Stunned: 1}
      - name: Rallying Cry
        mode: subject
        range: 6
        grants: {accuracy: 2, rounds: 2}
    - name: Sister Theodora
      at: D7
      hp: 24
      accuracy: 1
      agility: 1
      awareness: 6
      effects:
      - {name: Healing Prayer, mode: subject, range: 6, heals: 2d6}
      - name: Holy Icon
        mode: subject
        range: 6
        grants: {negates: 1, rounds: 2}
    - name: Ember
      at: E4
      hp: 28
      accuracy: 2
      agility: 1
      awareness: 5
      effects:
      - name: Greek Fire
        range: 8
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - name: Caltrops
        range: 6
        damage: 1d4
        area: {type: aura, shape: specified, tiles: 3}
    - name: Cataphract
      reserve: true
      hp: 50
      accuracy: 2
      agility: 0
      awareness: 4
      effects: [Spathion]
  units/maud.yaml:
    player: Maud
    effects:
    - {name: Arming Sword, kind: melee, damage: 1d8+1}
    - {name: Crossbow, kind: ranged, damage: 1d10}
    units:
    - name: Frankish Knight
      count: 2
      at: I6
      hp: 42
      accuracy: 3
      agility: 0
      awareness: 4
      effects: [Arming Sword]
    - name: Venetian Crossbowman
      count: 2
      at: K7
      hp: 22
      accuracy: 3
      agility: 1
      awareness: 5
      effects: [Crossbow]
    - name: Count Baldwin
      at: I9
      hp: 48
      accuracy: 4
      agility: 1
      awareness: 6
      effects: [Arming Sword]
    - name: Squire
      at: F7
      hp: 14
      damage: 14
      accuracy: 0
      agility: 1
      awareness: 3
      effects: [Arming Sword]
    - name: Sapper
      at: J5
      hp: 20
      accuracy: 1
      agility: 0
      awareness: 3
      effects: [Arming Sword]
before:
- {by: Maud, text: '[move: Frankish Knight 1 -> G6] [attack: Frankish Knight 1 -> Varangian 1] [move: Count Baldwin -> F9] [attack: Count Baldwin -> Strategos Nikephoros] [attack: Venetian Crossbowman 1
    -> Varangian 2] [attack: Venetian Crossbowman 2 -> Sister Theodora] [end turn]'}
author: Leo
posts:
- text: The northman spits blood and grins. [Varangian 1 buries his axe in Knight 1]
  means: '[attack: Varangian 1 -> Frankish Knight 1; using Dane Axe]'
- text: '[attack: Nikephoros -> Baldwin using Spathion]'
  means: '[attack: Strategos Nikephoros -> Count Baldwin; using Spathion]'
- text: '"Kyrie eleison." [Theodora casts Healing Prayer on the Strategos]'
  means: '[cast: Sister Theodora -> Strategos Nikephoros; using Healing Prayer]'
- text: '[ember lobs greek fire at k7] burn venice burn'
  means: '[cast: Ember -> K7; using Greek Fire]'
- text: Choniates says of this day that "the [Latin] host came on like a winter sea" [1]. I need to think, passing this turn.
  means: ''
- text: '[Both Toxotes loose at Crossbowman 1]'
  means: '[attack: Toxotes 1 -> Venetian Crossbowman 1] [attack: Toxotes 2 -> Venetian Crossbowman 1]'
- text: No quarter for oathbreakers. [Varangian 2 finishes off the Squire for good]
  means: '[execute: Varangian 2 -> Squire]'
- text: He is only a boy, and someone will pay for him. [Nikephoros knocks the squire unconscious]
  means: '[knock out: Strategos Nikephoros -> Squire]'
- text: '[move; Toxotes 1; D3] [attack; Toxotes 1; Count Baldwin]'
  means: '[move: Toxotes 1 -> D3] [attack: Toxotes 1 -> Count Baldwin]'
- text: '[Theodora heals the wounded one]'
  means: ask
- text: Iron-shod hooves ring in the street behind. [The Cataphract rides onto the field at A8]
  means: '[deploy: Cataphract -> A8]'
- text: '[Strategos shield bashes Baldwin, then follows up on him with the spathion]'
  means: '[attack: Strategos Nikephoros -> Count Baldwin; using Shield Bash] [attack: Strategos Nikephoros -> Count Baldwin; using Spathion]'
- text: '[Ember scatters caltrops over H6, H7 and H8]'
  means: '[cast: Ember -> H6, H7, H8; using Caltrops]'
  outcome: bounced
- text: '[theodroa heals herself w prayer then backs off to b7]'
  means: '[cast: Sister Theodora -> Sister Theodora; using Healing Prayer] [move: Sister Theodora -> B7]'
- text: '[Toxotes 2 shoots Baldwin] No, hang on, I want that sapper off my wall. [Toxotes 2 shoots the Sapper instead]'
  means: '[attack: Toxotes 2 -> Sapper]'
- text: '[ooc: Maud, did the Count really have the slots for that? not complaining, just learning]'
  means: ''
- text: '[Varangian 2 strides to H7 and, with a roar out of the frozen north, brings his great axe down upon the second Frankish Knight]'
  means: '[move: Varangian 2 -> H7] [attack: Varangian 2 -> Frankish Knight 2; using Dane Axe]'
- text: '"Romans! The City is watching!" [use: Rallying Cry, Nikephoros -> Varangian 1]'
  means: '[use: Strategos Nikephoros -> Varangian 1; using Rallying Cry]'
- text: '[Varangian 1 attacks Frankish Knight 1 twice]'
  means: '[attack: Varangian 1 -> Frankish Knight 1] [attack: Varangian 1 -> Frankish Knight 1]'
- text: '[Toxotes 1 puts an arrow in the Venetian]'
  means: ask
- text: Shooting into a melee, so I will take the penalty. [Toxotes 1 fires at Knight 1 at -2 accuracy]
  means: '[attack: Toxotes 1 -> Frankish Knight 1; accuracy -2]'
- text: '[Ember to F4] [Ember: Greek Fire -> Sapper]'
  means: '[move: Ember -> F4] [cast: Ember -> Sapper; using Greek Fire]'
- text: '[Sister Theodora raises the Holy Icon over Varangian 2] The painted eyes of the Virgin catch the torchlight.'
  means: '[cast: Sister Theodora -> Varangian 2; using Holy Icon]'
  outcome: bounced
- text: '[tox 1 b4] [tox 2 b6] just spreading out'
  means: '[move: Toxotes 1 -> B4] [move: Toxotes 2 -> B6]'
- text: Nikephoros looks the Count up and down. "Barbarian." [said in Greek, so Baldwin has no idea]
  means: ''
- text: '[KO: Varangian 1 -> Squire] [Varangian 1 hits Knight 1]'
  means: '[knock out: Varangian 1 -> Squire] [attack: Varangian 1 -> Frankish Knight 1]'
- text: '[Have the two Varangians gang up on the first knight]'
  means: '[attack: Varangian 1 -> Frankish Knight 1] [attack: Varangian 2 -> Frankish Knight 1]'
- text: '[deploy cataphract b9] [stratagos atacks the count with spathion]'
  means: '[deploy: Cataphract -> B9] [attack: Strategos Nikephoros -> Count Baldwin; using Spathion]'
- text: '[Ember moves somewhere safer and throws something]'
  means: ask
- text: '[Using his shield bash, Nikephoros staggers Count Baldwin. He then steps back to D8.]'
  means: '[attack: Strategos Nikephoros -> Count Baldwin; using Shield Bash] [move: Strategos Nikephoros -> D8]'
- text: Somebody has to warn the Emperor. [Sister Theodora flees the battle]
  means: '[withdraw: Sister Theodora]'
- text: '[Ember casts Greek Fire on I6, actually make it J6 so I get more of them]'
  means: '[cast: Ember -> J6; using Greek Fire]'
- text: 'Busy turn.

    [Varangian 1 - attack Knight 1]

    [Varangian 2 - execute Squire]

    [Toxotes 1 - attack Crossbowman 2]

    [Theodora - Healing Prayer on Varangian 1]'
  means: '[attack: Varangian 1 -> Frankish Knight 1] [execute: Varangian 2 -> Squire] [attack: Toxotes 1 -> Venetian Crossbowman 2] [cast: Sister Theodora -> Varangian 1; using Healing Prayer]'
- text: 'All along the wall the semantra begin to beat. [soundtrack: Agni Parthene, the long version]'
  means: ''
- text: That wall is coming down anyway, may as well be on my terms. [Ember attacks the wall at H3 with Greek Fire]
  means: '[cast: Ember -> H3; using Greek Fire]'
- text: '[Toxotes 2 runs over to square D9, nocks an arrow and lets fly at Baldwin]'
  means: '[move: Toxotes 2 -> D9] [attack: Toxotes 2 -> Count Baldwin]'
- text: '[Varangian 2 either helps the Strategos or stays on the knight, whatever you think is best GM]'
  means: ask
- text: '[Cast: Theodora > Nikephoros (Icon)] [Cast: Theodora > Varangian 2 (Prayer)]'
  means: '[cast: Sister Theodora -> Strategos Nikephoros; using Holy Icon] [cast: Sister Theodora -> Varangian 2; using Healing Prayer]'
- text: '[Ember walks to G4] ugh no that is right in front of the crossbows. [scrap the orders for Ember] [Toxotes 1 snipes xbowman 1]'
  means: '[attack: Toxotes 1 -> Venetian Crossbowman 1]'
- text: '"We are Christians both, Count. Enough." [Leo offers a draw]'
  means: '[ceasefire]'
  outcome: bounced
