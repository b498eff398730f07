# Model-written and model-labelled.
battle:
  system: vaia
  title: Under the Salt Mines
  players: &id001
  - Corwin
  - Yuki
  order: *id001
files:
  map.yaml:
    grid: square
    size:
    - 14
    - 10
  units/corwin.yaml:
    player: Corwin
    units:
    - name: Skeleton
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Rusty Blade
        kind: melee
        damage: 1d8+2
      count: 3
      at:
      - G4
      - G6
      - I5
    - name: The Pale Bishop
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Grave Chill
        kind: ranged
        damage: 1d8+1
      at: K5
    - name: Bone Hound
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Maul
        kind: melee
        damage: 1d8+2
      at: F8
    - name: Grave Robber
      hp: 6
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Spade
        kind: melee
        damage: 1d8+2
      at: E3
  units/yuki.yaml:
    player: Yuki
    units:
    - name: Brannoch
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Warhammer
        kind: melee
        damage: 1d8+2
      - name: Throwing Axe
        kind: ranged
        damage: 1d8+1
      at: E5
    - name: Lady Ísolde
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Sun Lance
        kind: ranged
        damage: 1d8+1
      - name: Sun Burst
        range: 9
        damage: 2d6
        area:
          type: impact
          shape: sphere
          reach: 1
      - name: Healing Light
        mode: subject
        range: 6
        heals: 2d6
      at: C5
    - name: Whisper
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Twin Knives
        kind: melee
        damage: 1d8+2
      - name: Hand Crossbow
        kind: ranged
        damage: 1d8+1
      at: D3
    - name: Red Fen
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Longbow
        kind: ranged
        damage: 1d8+1
      at: C8
    - name: Brother Ash
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Quarterstaff
        kind: melee
        damage: 1d8+2
      - name: Stone Skin
        mode: subject
        range: 5
        grants:
          evasion: 2
          rounds: 2
      at: D7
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
- by: Corwin
  text: '[move: Skeleton 1 -> F5] [attack: Skeleton 1 -> Brannoch] [attack: The Pale Bishop -> Red Fen] [move: Bone Hound -> E8] [attack: Bone Hound -> Brother Ash] [rule: Grave Robber; hp 0] [rule: Brannoch;
    damage 12] [end turn]'
author: Yuki
posts:
- text: '[Brannoch hammers Skeleton 1]'
  means: '[attack: Brannoch -> Skeleton 1; using Warhammer]'
- text: '"Hold still, you great ox." [Lady Ísolde lays Healing Light upon Brannoch]'
  means: '[cast: Lady Ísolde -> Brannoch; using Healing Light]'
- text: '[fen shoots the bishop]'
  means: '[attack: Red Fen -> The Pale Bishop]'
  outcome: bounced
- text: '[Whisper executes the Grave Robber]'
  means: '[execute: Whisper -> Grave Robber]'
- text: '[Whisper executes Grave Robber] no, we need him to talk. [Whisper knocks out Grave Robber instead]'
  means: '[knock out: Whisper -> Grave Robber]'
- text: '[attack: Brother Ash -> Bone Hound; Quarterstaff]'
  means: '[attack: Brother Ash -> Bone Hound; using Quarterstaff]'
- text: '[Red Fen shoots the skeleton]'
  means: ask
- text: '[Isolde Sun Burst J5]'
  means: '[cast: Lady Ísolde -> J5; using Sun Burst]'
- text: '[Salt sifts down from the roof] Nobody breathes.'
  means: ''
- text: '[ash stone skin on self]'
  means: '[cast: Brother Ash -> Brother Ash; using Stone Skin]'
- text: '[Brannoch throw his axe to Skeleton 3]'
  means: '[attack: Brannoch -> Skeleton 3; using Throwing Axe]'
- text: '[deploy: Clay Golem, B6]'
  means: '[deploy: Clay Golem -> B6]'
- text: '[Fen back to A8, two shots at Hound]'
  means: '[move: Red Fen -> A8] [attack: Red Fen -> Bone Hound] [attack: Red Fen -> Bone Hound]'
  outcome: bounced
- text: She was behind it before the torchlight caught up. [Whisper glides to F4 and sinks her twin knives into Skeleton 1]
  means: '[move: Whisper -> F4] [attack: Whisper -> Skeleton 1; using Twin Knives]'
- text: '[isolde heals brannoch]'
  means: '[cast: Lady Ísolde -> Brannoch; using Healing Light]'
- text: '[Lady Isolde attacks with Sun Lance the Pale Bishop]'
  means: '[attack: Lady Ísolde -> The Pale Bishop; using Sun Lance]'
- text: '[Brannoch moves to D4] actually he''d never back off [cancel Brannoch] [Brannoch attacks Skeleton 1 with Warhammer]'
  means: '[attack: Brannoch -> Skeleton 1; using Warhammer]'
- text: '[cast: Brother Ash -> Brannoch (Stone Skin)]'
  means: '[cast: Brother Ash -> Brannoch; using Stone Skin]'
- text: '[Whisper deals with the Grave Robber]'
  means: ask
- text: '[Whisper KO Robber, then C2]'
  means: '[knock out: Whisper -> Grave Robber] [move: Whisper -> C2]'
- text: '[Red Fen draws to the ear and looses an arrow at Skeleton 2] [thwack]'
  means: '[attack: Red Fen -> Skeleton 2]'
- text: '[whisper xbow skeleton 3]'
  means: '[attack: Whisper -> Skeleton 3; using Hand Crossbow]'
- text: '[Brother Ash hit the Bone Hound with staff, and again one more time]'
  means: '[attack: Brother Ash -> Bone Hound; using Quarterstaff] [attack: Brother Ash -> Bone Hound; using Quarterstaff]'
  outcome: bounced
- text: '[Ísolde casts Sun Burst at G6] wait that catches Brannoch? playing safe: [Ísolde casts Sun Burst at H6 instead]'
  means: '[cast: Lady Ísolde -> H6; using Sun Burst]'
- text: '[attack: Fen -> Bishop; accuracy +1 (aimed)]'
  means: '[attack: Red Fen -> The Pale Bishop; accuracy +1]'
- text: '[Golem in at D6. Ash to C7.]'
  means: '[deploy: Clay Golem -> D6] [move: Brother Ash -> C7]'
- text: '[Brannoch mutters something unprintable in Dwarvish]'
  means: ''
- text: '[isolde sun on bishop]'
  means: ask
- text: '[Brannoch is retreating to the square C4]'
  means: '[move: Brannoch -> C4]'
- text: '[Fen shoots Hound] [and then Skeleton 2 as well]'
  means: '[attack: Red Fen -> Bone Hound] [attack: Red Fen -> Skeleton 2]'
- text: '[Move: Lady Ísolde > B4] [Cast: Lady Ísolde > Red Fen; using Healing]'
  means: '[move: Lady Ísolde -> B4] [cast: Lady Ísolde -> Red Fen; using Healing Light]'
- text: '[Brannoch: Warhammer Skel 1, Axe Skel 2]'
  means: '[attack: Brannoch -> Skeleton 1; using Warhammer] [attack: Brannoch -> Skeleton 2; using Throwing Axe]'
- text: There is no malice in it. [Whisper finishes off the Grave Robber, cutting his throat]
  means: '[execute: Whisper -> Grave Robber]'
- text: '[ash attacks hound]'
  means: '[attack: Brother Ash -> Bone Hound; using Quarterstaff]'
  outcome: bounced
- text: '[The Clay Golem appears somewhere near]'
  means: ask
- text: '[OOC: does bleed even work on skeletons? lol] [Red Fen moves to B7]'
  means: '[move: Red Fen -> B7]'
- text: '[attack: Whisper -> The Pale Bishop using crossbow]'
  means: '[attack: Whisper -> The Pale Bishop; using Hand Crossbow]'
- text: '[Sun Lance on Skeleton 2, Healing Light on Brannoch]'
  means: '[attack: Lady Ísolde -> Skeleton 2; using Sun Lance] [cast: Lady Ísolde -> Brannoch; using Healing Light]'
- text: '[Brother Ash murmurs the mountain''s prayer, casting Stone Skin on Lady Ísolde, and steps to D6]'
  means: '[cast: Brother Ash -> Lady Ísolde; using Stone Skin] [move: Brother Ash -> D6]'
- text: '[branoch warhammer on skeleton 1]'
  means: '[attack: Brannoch -> Skeleton 1; using Warhammer]'
