# Model-written and model-labelled.
battle:
  system: vaia
  title: The Ford at Astolat
  players: [Elin, Rafe]
  order: [Elin, Rafe]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - L1-L3
    - {at: L4, durability: 12}
  units/elin.yaml:
    player: Elin
    effects:
    - {name: Yew Bow, kind: ranged, damage: 1d8+1}
    - {name: Arming Sword, kind: melee, damage: 1d8+2}
    units:
    - name: Sir Gawain
      at: E5
      hp: 48
      accuracy: 4
      agility: 1
      awareness: 6
      effects:
      - {name: Galatine, kind: melee, damage: 2d8+2}
      - name: Shield Bash
        kind: melee
        damage: 1d4
        applies: {Stunned: 1}
    - name: Sir Kay
      at: E7
      hp: 42
      accuracy: 3
      agility: 1
      awareness: 5
      effects: [Arming Sword]
    - name: Merlin
      at: C6
      hp: 26
      accuracy: 3
      agility: 1
      awareness: 10
      effects:
      - {name: Levin Bolt, kind: ranged, damage: 2d6}
      - name: Dragon Breath
        range: 10
        damage: 2d6
        cost: 3
        area: {type: impact, shape: sphere, reach: 1}
      - name: Veil of Mist
        mode: subject
        range: 6
        grants: {evasion: 2, rounds: 2}
    - name: Lady Lynette
      at: D6
      hp: 24
      accuracy: 2
      agility: 1
      awareness: 7
      effects:
      - {name: Healing Salve, mode: subject, range: 3, heals: 2d6}
      - name: Blessing
        mode: subject
        range: 6
        grants: {accuracy: 2, rounds: 2}
    - name: Longbowmen
      count: 3
      at: C4
      hp: 18
      accuracy: 3
      agility: 1
      awareness: 5
      effects: [Yew Bow]
    - name: Page
      at: D8
      hp: 14
      accuracy: 1
      agility: 2
      awareness: 6
      effects:
      - {name: Sling, kind: ranged, damage: 1d4}
    - name: Sir Bedivere
      reserve: true
      at: A6
      hp: 40
      accuracy: 3
      agility: 1
      awareness: 5
      effects: [Arming Sword]
  units/rafe.yaml:
    player: Rafe
    effects:
    - {name: Bearded Axe, kind: melee, damage: 1d8+1}
    units:
    - name: Mordred
      at: I6
      hp: 50
      accuracy: 4
      agility: 2
      awareness: 6
      effects:
      - {name: Clarent, kind: melee, damage: 2d8}
    - name: Morgan le Fay
      at: K7
      hp: 26
      accuracy: 4
      agility: 1
      awareness: 10
      effects:
      - {name: Withering, kind: ranged, damage: 2d6}
    - name: Black Knight
      at: F5
      hp: 52
      armour: 2
      accuracy: 3
      agility: 0
      awareness: 4
      effects: [Bearded Axe]
    - name: Saxon Raiders
      count: 3
      at: H9
      hp: 18
      accuracy: 2
      agility: 1
      awareness: 4
      effects: [Bearded Axe]
    - name: Hound
      at: F8
      hp: 14
      accuracy: 2
      agility: 3
      awareness: 7
      effects:
      - {name: Bite, kind: melee, damage: 1d6}
author: Elin
posts:
- text: 'The sun is climbing, and Gawain''s strength with it. "Stand off from the ford, sir, or be put in it."

    [attack: Gawain -> Black Knight, using Galatine]'
  means: '[attack: Sir Gawain -> Black Knight; using Galatine]'
- text: '[all three longbowmen loose at Mordred]


    May as well try to end this early.'
  means: '[attack: Longbowmen 1-3 -> Mordred; using Yew Bow]'
- text: on the train sorry [kay atacks the hound] [page to c9]
  means: '[attack: Sir Kay -> Hound; using Arming Sword] [move: Page -> C9]'
- text: 'The old man mutters something in a tongue that was dead before Rome.

    [Merlin casts Dragon Breath on H9]'
  means: '[cast: Merlin -> H9; using Dragon Breath]'
- text: 'Nice map Rafe! Is the blue bit wadeable? [ooc: I''ll get my orders up after work]'
  means: ''
- text: '"Try not to disgrace yourself," she says, and ties her sleeve to his helm. [Lynette blesses Gawain] [Gawain swings Galatine at the Black Knight]'
  means: '[cast: Lady Lynette -> Sir Gawain; using Blessing] [attack: Sir Gawain -> Black Knight; using Galatine]'
- text: '[move Longbowmen 1 > D3]

    [move Longbowmen 2 > D4]

    [attack Longbowmen 3 > Hound]'
  means: '[move: Longbowmen 1 -> D3] [move: Longbowmen 2 -> D4] [attack: Longbowmen 3 -> Hound; using Yew Bow]'
- text: A horn sounds from the west road. [Bedivere arrives at A6]
  means: '[deploy: Sir Bedivere -> A6]'
- text: '[Merlin throws a levin bolt at Mordred] Hmm, no, she is the real danger. [Scratch that, Merlin bolts Morgan instead]'
  means: '[attack: Merlin -> Morgan le Fay; using Levin Bolt]'
- text: Kay has never liked Saxons, or anyone. [Sir Kay strides to G8 and lays into the first Saxon raider]
  means: '[move: Sir Kay -> G8] [attack: Sir Kay -> Saxon Raiders 1; using Arming Sword]'
- text: Time for some magic I think. [Merlin casts a spell]
  means: ask
- text: '[gawain shield bashes black knight then hits him with galatine]'
  means: '[attack: Sir Gawain -> Black Knight; using Shield Bash] [attack: Sir Gawain -> Black Knight; using Galatine]'
- text: The boy's hands are shaking but he finds a good smooth pebble. [The page slings a stone at the hound, then runs back to B8]
  means: '[attack: Page -> Hound; using Sling] [move: Page -> B8]'
- text: '[cast: Veil of Mist -> Sir Kay (Merlin)]'
  means: '[cast: Merlin -> Sir Kay; using Veil of Mist]'
- text: 'Archers, pick your marks!

    [Bowmen 1 and 2 shoot Morgan le Fay. Bowman 3 shoots Saxon 2.]'
  means: '[attack: Longbowmen 1-2 -> Morgan le Fay; using Yew Bow] [attack: Longbowmen 3 -> Saxon Raiders 2; using Yew Bow]'
- text: '"None shall pass," is it? [insert Monty Python joke here] I promise that is the only one.'
  means: ''
- text: '[Lynette: move C7] [Merlin: move B6, Levin Bolt on Black Knight]'
  means: '[move: Lady Lynette -> C7] [move: Merlin -> B6] [attack: Merlin -> Black Knight; using Levin Bolt]'
- text: And lo, the river itself seemed to draw breath. [Raising his staff of rowan, Merlin wraps Sir Gawain in the Veil of Mist]
  means: '[cast: Merlin -> Sir Gawain; using Veil of Mist]'
- text: '[Kay attacks the Hound twice] Bad dog.'
  means: '[attack: Sir Kay -> Hound; using Arming Sword] [attack: Sir Kay -> Hound; using Arming Sword]'
- text: '[deploy - Sir Bedivere - A7] [move - Page - B7] The lad runs to hold his stirrup.'
  means: '[deploy: Sir Bedivere -> A7] [move: Page -> B7]'
- text: '[one of the knights should go and deal with that lot by the river]'
  means: ask
- text: '[merlin dragon breath at the saxons] toasty'
  means: '[cast: Merlin -> H9; using Dragon Breath]'
  outcome: bounced
- text: '"Brother!" Gawain shoulders past the dark champion as if he were a gatepost. [Gawain charges to H6 and strikes Mordred with Galatine]'
  means: '[move: Sir Gawain -> H6] [attack: Sir Gawain -> Mordred; using Galatine]'
- text: '[Kay to F6]


    EDIT: that leaves the boy alone with the dog. [cancel Kay''s move] [Kay attacks Hound]'
  means: '[attack: Sir Kay -> Hound; using Arming Sword]'
- text: '[Longbowmen fall back to A4] Too close for comfort.'
  means: '[move: Longbowmen 1-3 -> A4]'
- text: '[use: Lady Lynette -> Longbowmen 2; Blessing] [attack: Longbowmen 2 -> Mordred; Yew Bow]'
  means: '[cast: Lady Lynette -> Longbowmen 2; using Blessing] [attack: Longbowmen 2 -> Mordred; using Yew Bow]'
  outcome: bounced
- text: '[quote="Rafe"]I''m warning you, first thing I do is [attack: Mordred -> Merlin][/quote]

    You''d have to reach him first, mate.'
  means: ''
- text: The seneschal and the kitchen boy, side by side for once. [Kay and the Page both go for the Hound]
  means: '[attack: Sir Kay -> Hound; using Arming Sword] [attack: Page -> Hound; using Sling]'
- text: '[merlin puts mist on himself and goes to b5]'
  means: '[cast: Merlin -> Merlin; using Veil of Mist] [move: Merlin -> B5]'
- text: 'Orders:

    1. [Gawain - Shield Bash - Black Knight]

    2. [Longbowmen 1-3 - Black Knight]

    3. [Lynette stays where she is]'
  means: '[attack: Sir Gawain -> Black Knight; using Shield Bash] [attack: Longbowmen 1-3 -> Black Knight; using Yew Bow]'
- text: '[If the Black Knight yields Gawain moves on to G5, otherwise he keeps hitting him]'
  means: ask
- text: '[I''d like to move Lady Lynette to B7 please, and have her cast Blessing on Merlin] First game, hope that''s right!'
  means: '[move: Lady Lynette -> B7] [cast: Lady Lynette -> Merlin; using Blessing]'
- text: A boy has no business here, and Kay tells him so with a boot. [The Page leaves the battle]
  means: '[withdraw: Page]'
- text: '[Attack: Longbowmen #1 → Morgan; accuracy -2] (shooting into the sun, as we agreed)'
  means: '[attack: Longbowmen 1 -> Morgan le Fay; using Yew Bow; accuracy -2]'
- text: Merlin sends an owl across the water with a note. "There need be no Camlann." [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[b]Chapter the First[/b], in which the company reaches the water, and Kay complains of the damp. [i]More tonight.[/i]'
  means: ''
- text: '[gawian e4, kay e6, lynette c5]'
  means: '[move: Sir Gawain -> E4] [move: Sir Kay -> E6] [move: Lady Lynette -> C5]'
- text: '"You were always a poor pupil, Morgan." [Lightning for the witch: Merlin hits her with Levin Bolt] [The second longbowman puts an arrow into the Hound]'
  means: '[attack: Merlin -> Morgan le Fay; using Levin Bolt] [attack: Longbowmen 2 -> Hound; using Yew Bow]'
  outcome: bounced
- text: '[Longbowmen 1 moves up a bit and shoots]'
  means: ask
- text: '[Bring on Bedivere at A5] [Longbowmen 3 steps to D5 and fires on Saxon Raiders 3, sorry, I mean Saxon Raiders 1]'
  means: '[deploy: Sir Bedivere -> A5] [move: Longbowmen 3 -> D5] [attack: Longbowmen 3 -> Saxon Raiders 1; using Yew Bow]'
