# Model-written and model-labelled.
battle:
  system: vaia
  title: Night at the Plum Rain Inn
  players: [Wen, Theo]
  order: [Theo, Wen]
files:
  map.yaml:
    grid: square
    size: [12, 10]
    walls:
    - {at: J3, durability: 8}
    - A9-B9
  units/wen.yaml:
    player: Wen
    effects:
    - {name: Staff, kind: melee, damage: 1d6+1}
    units:
    - name: Li Qingyun
      at: E5
      hp: 44
      accuracy: 4
      agility: 2
      awareness: 5
      effects:
      - name: Jade Sword
        kind: melee
        damage: 2d6+2
        applies: {Bleed: 1}
      - name: Heaven Splitting Wave
        range: 6
        damage: 2d6
        cost: 3
        area: {type: impact, shape: line}
    - name: Swallow
      at: C3
      hp: 30
      accuracy: 5
      agility: 3
      awareness: 6
      effects:
      - {name: Silver Needles, kind: ranged, damage: 1d6+1}
      - name: Pressure Point
        kind: melee
        damage: 2
        applies: {Stunned: 2}
    - name: Abbot Huiming
      at: D6
      hp: 50
      accuracy: 3
      agility: 1
      awareness: 5
      effects:
      - {name: Vajra Palm, kind: melee, damage: 2d8}
      - name: Golden Bell
        mode: subject
        grants: {negates: 1, rounds: 2}
      - name: Lion Roar
        range: 6
        damage: 1d8
        area: {type: emanation, shape: sphere, reach: 1}
    - name: Granny Tea
      at: C5
      hp: 26
      accuracy: 3
      agility: 0
      awareness: 6
      effects:
      - {name: Ginseng Tonic, range: 4, heals: 2d6}
      - name: Firecrackers
        range: 8
        damage: 2d4
        area: {type: impact, shape: sphere, reach: 1}
    - name: Disciple
      count: 3
      at: E7
      hp: 20
      accuracy: 2
      agility: 1
      awareness: 3
      effects: [Staff]
    - name: Drunken Gao
      reserve: true
      hp: 36
      accuracy: 3
      agility: 2
      awareness: 1
      effects:
      - {name: Wine Gourd, kind: melee, damage: 2d6}
  units/theo.yaml:
    player: Theo
    units:
    - name: Eunuch Cao
      at: I5
      hp: 55
      accuracy: 5
      agility: 2
      awareness: 6
      effects:
      - {name: Yin Claw, kind: melee, damage: 2d8}
    - name: Iron Fan
      at: H5
      hp: 36
      accuracy: 6
      agility: 2
      awareness: 4
      effects:
      - name: Razor Ribs
        kind: melee
        damage: 2d6
        applies: {Bleed: 2}
    - name: Brocade Guard
      count: 3
      at: H7
      hp: 22
      accuracy: 4
      agility: 1
      awareness: 3
      effects:
      - {name: Sabre, kind: melee, damage: 1d8}
    - name: Crossbowman
      count: 2
      at: H2
      hp: 16
      accuracy: 5
      agility: 0
      awareness: 4
      effects:
      - {name: Bolt, kind: ranged, damage: 1d8}
    - name: Ghost
      at: D4
      hp: 18
      damage: 17
      accuracy: 5
      agility: 2
      awareness: 4
      effects:
      - name: Blood Sacrifice
        mode: subject
        damage: 3
        grants: {accuracy: 2}
      - {name: Dagger, kind: melee, damage: 1d6}
before:
- {by: Theo, text: '[move: Iron Fan -> F5] [attack: Iron Fan -> Li Qingyun] [move: Brocade Guard 1 -> F7] [attack: Brocade Guard 1 -> Disciple 1] [move: Brocade Guard 2 -> F8] [attack: Brocade Guard 2 ->
    Disciple 2] [attack: Crossbowman 1 -> Swallow] [move: Crossbowman 2 -> I2] [attack: Crossbowman 2 -> Abbot Huiming] [use: Ghost -> itself; using Blood Sacrifice] [end turn]'}
author: Wen
posts:
- text: '"Your fan is pretty, miss. Is it for sale?" [Li Qingyun cuts at Iron Fan with the Jade Sword]'
  means: '[attack: Li Qingyun -> Iron Fan; using Jade Sword]'
- text: '[attack: Swallow -> Crossbowman 1, using needles]'
  means: '[attack: Swallow -> Crossbowman 1; using Silver Needles]'
- text: '[granny heals li]'
  means: '[use: Granny Tea -> Li Qingyun; using Ginseng Tonic]'
- text: '"Amitabha." His skin takes on the sheen of old bronze. [The Abbot uses Golden Bell on himself]'
  means: '[use: Abbot Huiming -> itself; using Golden Bell]'
- text: '[All three disciples set about Brocade Guard 1 with their staffs]'
  means: '[attack: Disciple 1-3 -> Brocade Guard 1; using Staff]'
- text: We need him able to talk. [Swallow knocks Ghost out cold]
  means: '[knock out: Swallow -> Ghost]'
- text: '[Cue the erhu] Rain runs off the eaves. Nobody in the common room has touched their noodles.'
  means: ''
- text: '[Granny lobs firecrackers at H2] "Happy new year, dears."'
  means: '[cast: Granny Tea -> H2; using Firecrackers]'
- text: '[Light as a petal upon the spring wind, Swallow skims across the tabletops to G2 and jabs Crossbowman 1 in a Pressure Point]'
  means: '[move: Swallow -> G2] [attack: Swallow -> Crossbowman 1; using Pressure Point]'
- text: '[Cast - Li - Heaven Splitting Wave - I5]'
  means: '[cast: Li Qingyun -> I5; using Heaven Splitting Wave]'
- text: '[Li uses his technique on them]'
  means: ask
- text: '[abot move e6, vajra palm on iron fan]'
  means: '[move: Abbot Huiming -> E6] [attack: Abbot Huiming -> Iron Fan; using Vajra Palm]'
- text: What everyone took for a heap of sacks belches and stands up. [Drunken Gao enters at B6]
  means: '[deploy: Drunken Gao -> B6]'
- text: '"This is for my shifu." [Qingyun finishes Ghost off for good]'
  means: '[execute: Li Qingyun -> Ghost]'
- text: '[Swallow throws needles at Cao] no wait his evasion is silly. [Make that Crossbowman 2]'
  means: '[attack: Swallow -> Crossbowman 2; using Silver Needles]'
- text: '[Li attacks Iron Fan twice with his sword, then steps back to D5]'
  means: '[attack: Li Qingyun -> Iron Fan; using Jade Sword] [attack: Li Qingyun -> Iron Fan; using Jade Sword] [move: Li Qingyun -> D5]'
- text: '[Disciple 1: hit Guard 1]

    [Disciple 2: hit Guard 2]

    [Disciple 3: run to G6, hit Guard 3]'
  means: '[attack: Disciple 1 -> Brocade Guard 1] [attack: Disciple 2 -> Brocade Guard 2] [move: Disciple 3 -> G6] [attack: Disciple 3 -> Brocade Guard 3]'
- text: '[Theo, does Stunned wear off at upkeep or on your turn? I keep forgetting]'
  means: ''
- text: Every wine jar on the shelf cracks. [Huiming unleashes the Lion Roar upon Eunuch Cao]
  means: '[cast: Abbot Huiming -> Eunuch Cao; using Lion Roar]'
- text: '[Move: Granny Tea --> B4] [Use: Granny Tea --> Swallow (Ginseng Tonic)]'
  means: '[move: Granny Tea -> B4] [use: Granny Tea -> Swallow; using Ginseng Tonic]'
- text: '[swallow needles iron fan, -2 acc for the dark]'
  means: '[attack: Swallow -> Iron Fan; using Silver Needles; accuracy -2]'
- text: '[Disciple 3 whacks a guard]'
  means: ask
- text: '[Pull Disciples 1 and 2 back to C7] "Junior brothers, behind me!"'
  means: '[move: Disciple 1-2 -> C7]'
- text: '[Jade Sword: Li > Iron Fan] [Silver Needles: Swallow > Eunuch Cao]'
  means: '[attack: Li Qingyun -> Iron Fan; using Jade Sword] [attack: Swallow -> Eunuch Cao; using Silver Needles]'
- text: '[Granny takes a swig of her own tonic and shuffles over to B5]'
  means: '[use: Granny Tea -> itself; using Ginseng Tonic] [move: Granny Tea -> B5]'
  outcome: bounced
- text: '[KO ghost with granny] teapot to the back of the head lol'
  means: '[knock out: Granny Tea -> Ghost]'
- text: 'Li turns the hilt so the lamplight falls on the inscription: 青雲 [blue cloud]. Cao has seen that sword before. [to be continued]'
  means: ''
- text: Someone must carry word to the mountain. [Disciple 3 flees the battle] [Disciple 2 strikes Brocade 2 to cover him]
  means: '[withdraw: Disciple 3] [attack: Disciple 2 -> Brocade Guard 2]'
- text: '[Li executes Ghost] ...ugh, he swore an oath in chapter one didn''t he. [Li doesn''t kill Ghost, he just knocks him out]'
  means: '[knock out: Li Qingyun -> Ghost]'
  outcome: bounced
- text: '[Abbot: Golden Bell, then walk to E6, then palm strike Guard 1]'
  means: '[use: Abbot Huiming -> itself; using Golden Bell] [move: Abbot Huiming -> E6] [attack: Abbot Huiming -> Brocade Guard 1; using Vajra Palm]'
  outcome: bounced
- text: '[Swallow leaps somewhere safer]'
  means: ask
- text: I want a back door. [Granny blows up the wall at J3 with Firecrackers]
  means: '[cast: Granny Tea -> J3; using Firecrackers]'
- text: '[swalow c3 to e2] [disciple 1 atk brocade gaurd 1]'
  means: '[move: Swallow -> E2] [attack: Disciple 1 -> Brocade Guard 1]'
- text: '[Gathering thirty years of inner force into a single stroke, Li Qingyun sends the Heaven-Splitting Wave howling toward the Eunuch]'
  means: '[cast: Li Qingyun -> Eunuch Cao; using Heaven Splitting Wave]'
- text: '[One needle each for Crossbowman 1 and Crossbowman 2, from Swallow]'
  means: '[attack: Swallow -> Crossbowman 1; using Silver Needles] [attack: Swallow -> Crossbowman 2; using Silver Needles]'
  outcome: bounced
- text: '[quote="Theo"][attack: Iron Fan -> Li Qingyun][/quote] Rude. [thinking, will post tomorrow]'
  means: ''
- text: '[deploy gao c8] [abbot lion roar h7]'
  means: '[deploy: Drunken Gao -> C8] [cast: Abbot Huiming -> H7; using Lion Roar]'
- text: '[Granny gives the tonic to whoever needs it]'
  means: ask
- text: '[Could Swallow go to F4 and use pressure point on Iron Fan please, and Li follows up on her with Jade Sword]'
  means: '[move: Swallow -> F4] [attack: Swallow -> Iron Fan; using Pressure Point] [attack: Li Qingyun -> Iron Fan; using Jade Sword]'
  outcome: bounced
- text: Li lays his sword on the table. "Take me, and leave the inn standing." [I concede, gg]
  means: '[concede]'
