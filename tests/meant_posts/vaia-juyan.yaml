# Model-written and model-labelled.
battle:
  system: vaia
  title: The Granary at Juyan
  players: [Mei, Callum]
  order: [Callum, Mei]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - C6-C7
    - {at: K5, durability: 12}
  units/mei.yaml:
    player: Mei
    effects:
    - {name: Crossbow, kind: ranged, damage: '(v:8)+2'}
    - {name: Halberd, reach: 2, damage: '(v:8)+1'}
    units:
    - name: Crossbowmen
      count: 2
      at: E3
      hp: 24
      accuracy: 3
      agility: 1
      awareness: 5
      effects: [Crossbow]
    - name: Halberdiers
      count: 2
      at: G5
      hp: 32
      accuracy: 2
      agility: 1
      awareness: 4
      armour: 1
      effects: [Halberd]
    - name: General Huo
      at: F5
      hp: 48
      accuracy: 4
      agility: 2
      awareness: 7
      effects:
      - name: Ring Pommel Sabre
        kind: melee
        damage: 2d6+2
        applies: {Bleed: 2}
      - name: Rallying Drum
        mode: subject
        range: 6
        grants: {accuracy: 2, rounds: 2}
    - name: Lady Zhao
      at: H3
      hp: 26
      accuracy: 4
      agility: 1
      awareness: 8
      effects:
      - name: Thunder Talisman
        range: 9
        damage: 2d6
        applies: {Stunned: 1}
      - name: Cinnabar Fire
        range: 9
        damage: 2d6
        cost: 3
        area: {type: impact, shape: sphere, reach: 1}
      - name: Jade Ward
        mode: subject
        range: 6
        grants: {negates: 1, rounds: 2}
    - name: Physician Hua
      at: F3
      hp: 22
      accuracy: 2
      agility: 1
      awareness: 6
      effects:
      - {name: Ginseng Draught, mode: subject, range: 4, heals: 2d6}
      - name: Silver Needles
        range: 5
        damage: 1d4
        applies: {Stunned: 1}
    - name: Swallow
      at: J6
      hp: 24
      accuracy: 5
      agility: 3
      awareness: 8
      effects:
      - name: Dagger
        kind: melee
        damage: 1d6+2
        applies: {Bleed: 1}
      - {name: Rope Dart, range: 4, damage: 1d6}
    - name: War Chariot
      reserve: true
      at: A2
      hp: 44
      accuracy: 2
      agility: 2
      awareness: 3
      effects: [Halberd]
  units/callum.yaml:
    player: Callum
    effects:
    - {name: Horn Bow, kind: ranged, damage: '(v:6)+2'}
    - {name: Iron Mace, kind: melee, damage: '(v:8)+2'}
    units:
    - name: Horse Archers
      count: 2
      at: D10
      hp: 22
      accuracy: 4
      agility: 3
      awareness: 5
      effects: [Horn Bow]
    - name: Xiongnu Raiders
      count: 2
      at: G8
      hp: 28
      accuracy: 4
      agility: 2
      awareness: 4
      effects: [Iron Mace]
    - name: Prince Yizhi
      at: F8
      hp: 46
      accuracy: 6
      agility: 2
      awareness: 7
      effects: [Iron Mace, Horn Bow]
    - name: Bone Shaman
      at: I10
      hp: 24
      accuracy: 4
      agility: 1
      awareness: 8
      effects:
      - {name: Steppe Wind, mode: subject, range: 9, damage: 2d4}
    - name: Turncoat
      at: J7
      hp: 18
      damage: 17
      accuracy: 2
      agility: 1
      awareness: 3
      effects:
      - Iron Mace
      - {name: Poison Cup, mode: subject, range: 1, damage: 5}
    - name: Wolf
      at: L8
      hp: 18
      accuracy: 3
      agility: 3
      awareness: 7
      effects:
      - {name: Bite, kind: melee, damage: 1d6}
before:
- {by: Callum, text: '[move: Prince Yizhi -> F6] [attack: Prince Yizhi -> General Huo; using Iron Mace] [move: Xiongnu Raiders 1 -> G6] [attack: Xiongnu Raiders 1 -> Halberdiers 1] [move: Xiongnu Raiders
    2 -> H7] [move: Horse Archers 2 -> F10] [attack: Horse Archers 1 -> Crossbowmen 1] [attack: Bone Shaman -> Swallow] [move: Wolf -> L7] [attack: Turncoat -> itself; using Poison Cup] [end turn]'}
author: Mei
posts:
- text: '"You are a long way from your tents, Prince." [General Huo slashes at Yizhi with his sabre]'
  means: '[attack: General Huo -> Prince Yizhi; using Ring Pommel Sabre]'
- text: '[attack: Crossbowmen 1-2 > Horse Archers 2, using crossbow]'
  means: '[attack: Crossbowmen 1 -> Horse Archers 2; using Crossbow] [attack: Crossbowmen 2 -> Horse Archers 2; using Crossbow]'
- text: '[zhao casts thunder on the shamen]'
  means: '[cast: Lady Zhao -> Bone Shaman; using Thunder Talisman]'
- text: He doesn't get to take the easy way out. The magistrate has questions. [Swallow knocks the Turncoat out]
  means: '[knock out: Swallow -> Turncoat]'
- text: '"Drink. Yes, all of it." [Physician Hua gives the General a Ginseng Draught]'
  means: '[use: Physician Hua -> General Huo; using Ginseng Draught]'
- text: '[Halberdiers 2 step to H5 and stab Raiders 2]'
  means: '[move: Halberdiers 2 -> H5] [attack: Halberdiers 2 -> Xiongnu Raiders 2; using Halberd]'
- text: As Sima Qian has it, "when [the Xiongnu] are at an advantage they advance, and when not they retire." Back later with a turn.
  means: ''
- text: She shakes the red dust from her sleeve, and the dust remembers that it was once the sun. [Lady Zhao lets her Cinnabar Fire blossom upon E10]
  means: '[cast: Lady Zhao -> E10; using Cinnabar Fire]'
- text: '[move swallow k7] [attack swallow wolf dagger]'
  means: '[move: Swallow -> K7] [attack: Swallow -> Wolf; using Dagger]'
- text: Bells and hoofbeats from the south gate! [The chariot enters the field at B3]
  means: '[deploy: War Chariot -> B3]'
- text: '[Lady Zhao uses one of her spells on the Prince]'
  means: ask
- text: '[Huo hits the Prince twice with Ring Pommel Sabre] 4 slots I think?'
  means: '[attack: General Huo -> Prince Yizhi; using Ring Pommel Sabre] [attack: General Huo -> Prince Yizhi; using Ring Pommel Sabre]'
- text: Such is the law for those who open the gate. [execute - Swallow - Turncoat]
  means: '[execute: Swallow -> Turncoat]'
- text: '[Zhao puts Jade Ward on herself, then backs off to H1]'
  means: '[cast: Lady Zhao -> Lady Zhao; using Jade Ward] [move: Lady Zhao -> H1]'
- text: '[xbowmen 1 shoot horse archers 1] [xbowmen 2 move to d2]'
  means: '[attack: Crossbowmen 1 -> Horse Archers 1; using Crossbow] [move: Crossbowmen 2 -> D2]'
- text: '[Both Halberdiers bring their blades down on Raiders 1] Hold the line!'
  means: '[attack: Halberdiers 1 -> Xiongnu Raiders 1; using Halberd] [attack: Halberdiers 2 -> Xiongnu Raiders 1; using Halberd]'
- text: '[Swallow throws the rope dart at the Wolf]

    ugh no I can''t hurt the dog. [Swallow throws it at Raiders 2 instead]'
  means: '[attack: Swallow -> Xiongnu Raiders 2; using Rope Dart]'
  outcome: bounced
- text: '[cast: General Huo -> Halberdiers 1 (Rallying Drum)]'
  means: '[cast: General Huo -> Halberdiers 1; using Rallying Drum]'
- text: '[ooc: Callum did your own guy seriously just poison himself lol]'
  means: ''
- text: '[Crossbowmen 2 loose at the Bone Shaman, accuracy -2 for the dust]'
  means: '[attack: Crossbowmen 2 -> Bone Shaman; using Crossbow; accuracy -2]'
- text: '[the physician hurries over to H4 and heals Swallow]'
  means: '[move: Physician Hua -> H4] [use: Physician Hua -> Swallow; using Ginseng Draught]'
- text: '[Crossbowmen 1 pick off one of the riders]'
  means: ask
- text: '[Huo: sabre on Raiders 1, then move E4]

    [Zhao: Thunder Talisman on Yizhi]

    [Halberdiers 1: attack Yizhi]'
  means: '[attack: General Huo -> Xiongnu Raiders 1; using Ring Pommel Sabre] [move: General Huo -> E4] [cast: Lady Zhao -> Prince Yizhi; using Thunder Talisman] [attack: Halberdiers 1 -> Prince Yizhi; using Halberd]'
- text: A doctor knows where it hurts. [With a flick of his wrist, Physician Hua sends Silver Needles into the Prince's neck]
  means: '[attack: Physician Hua -> Prince Yizhi; using Silver Needles]'
- text: '[swalow finishes off the turncoat for good then runs to i4]'
  means: '[execute: Swallow -> Turncoat] [move: Swallow -> I4]'
- text: '[Move: Lady Zhao → J3]. [Cast: Lady Zhao → Bone Shaman; Cinnabar Fire].'
  means: '[move: Lady Zhao -> J3] [cast: Lady Zhao -> Bone Shaman; using Cinnabar Fire]'
- text: '[Pull both Crossbowmen back to E1] Too close for comfort.'
  means: '[move: Crossbowmen 1 -> E1] [move: Crossbowmen 2 -> E1]'
- text: The General wipes his mouth and smiles. [dramatic gong] To be continued once the kids are in bed.
  means: ''
- text: '[Use Jade Ward on General Huo with Lady Zhao] he''s going to need it'
  means: '[cast: Lady Zhao -> General Huo; using Jade Ward]'
- text: '[Halberdiers 2 to F4] [Crossbowmen 1 fire at Yizhi]

    EDIT: [cancel Halberdiers 2''s orders]'
  means: '[attack: Crossbowmen 1 -> Prince Yizhi; using Crossbow]'
- text: '[Swallow deals with the Turncoat] You decide what that means, I suppose.'
  means: ask
- text: '[The General beats the drum for Crossbowmen 1, who then shoot the Prince]'
  means: '[use: General Huo -> Crossbowmen 1; using Rallying Drum] [attack: Crossbowmen 1 -> Prince Yizhi; using Crossbow]'
  outcome: bounced
- text: '[deploy: chariot, A4] [move: physician, G2]'
  means: '[deploy: War Chariot -> A4] [move: Physician Hua -> G2]'
- text: Over the millet sacks, light as her name. [Swallow darts to I9, knifes the Shaman with her dagger, and slips away to J8]
  means: '[move: Swallow -> I9] [attack: Swallow -> Bone Shaman; using Dagger] [move: Swallow -> J8]'
- text: '[halb 1 atk raiders 1] [halb 2 atk prince]'
  means: '[attack: Halberdiers 1 -> Xiongnu Raiders 1; using Halberd] [attack: Halberdiers 2 -> Prince Yizhi; using Halberd]'
- text: '[attack: Crossbowmen 1 -> Wolf; evasion +2 because it''s behind the carts]'
  means: '[attack: Crossbowmen 1 -> Wolf; using Crossbow; evasion +2]'
- text: 'Turn checklist for myself: [x] read result [x] swear [ ] come up with a plan'
  means: ''
- text: '[Lady Zhao drops Cinnabar Fire on H8, sorry I mean I8]'
  means: '[cast: Lady Zhao -> I8; using Cinnabar Fire]'
- text: '[Physician Hua gets a bit further from the fighting]'
  means: ask
- text: '"A bride and ten thousand bolts of silk, and we all go home." [Mei proposes a ceasefire]'
  means: '[ceasefire]'
