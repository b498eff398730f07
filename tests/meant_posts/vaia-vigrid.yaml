# Model-written and model-labelled.
battle:
  system: vaia
  title: The Plain of Vigrid
  players: [Saga, Wilf]
  order: [Saga, Wilf]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - {at: H1, durability: 12}
    - H12
  units/saga.yaml:
    player: Saga
    effects:
    - {name: Sword, kind: melee, damage: 1d8+1}
    units:
    - name: Thor
      at: E6
      hp: 70
      accuracy: 3
      agility: 1
      awareness: 4
      effects:
      - {name: Mjolnir, kind: melee, damage: 2d8+3}
      - name: Thunderbolt
        range: 9
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
    - name: Odin Allfather
      at: C6
      hp: 55
      accuracy: 4
      agility: 1
      awareness: 9
      effects:
      - {name: Gungnir, kind: ranged, damage: 2d6+2}
      - name: Rune of Warding
        mode: subject
        range: 6
        grants: {negates: 1, rounds: 2}
    - name: Freyja
      at: D4
      hp: 42
      accuracy: 3
      agility: 2
      awareness: 6
      effects:
      - {name: Golden Apple, mode: subject, range: 5, heals: 2d6}
      - name: Falcon Talons
        kind: melee
        damage: 1d8
        applies: {Bleed: 2}
      - name: Witchfire
        range: 8
        damage: 1d10
        area: {type: emanation, shape: specified, tiles: 3}
    - name: Tyr
      at: F8
      hp: 50
      damage: 14
      accuracy: 4
      agility: 1
      awareness: 5
      effects:
      - Sword
      - name: Shield Bash
        kind: melee
        damage: 1d4
        applies: {Stunned: 1}
    - name: Einherjar
      count: 3
      at: E7
      hp: 24
      accuracy: 2
      agility: 0
      awareness: 3
      effects: [Sword]
    - name: Thought
      at: D2
      hp: 10
      accuracy: 2
      agility: 4
      awareness: 8
      effects:
      - {name: Peck, kind: melee, damage: 1d4}
    - name: Heimdall
      reserve: true
      hp: 48
      accuracy: 3
      agility: 1
      awareness: 12
      effects: [Sword]
  units/wilf.yaml:
    player: Wilf
    effects:
    - {name: Ice Club, kind: melee, damage: 2d6}
    - {name: Bite, kind: melee, damage: 2d8}
    units:
    - name: Frost Giants
      count: 2
      at: H7
      hp: 45
      accuracy: 1
      agility: 0
      awareness: 2
      effects: [Ice Club]
    - name: Fenrir
      at: G8
      hp: 65
      accuracy: 3
      agility: 2
      awareness: 5
      effects: [Bite]
    - name: Loki
      at: I3
      hp: 36
      accuracy: 3
      agility: 3
      awareness: 7
      effects:
      - {name: Mistletoe Dart, kind: ranged, damage: 1d10}
    - name: Surtr the Black
      at: K6
      hp: 80
      accuracy: 2
      agility: 0
      awareness: 2
      effects:
      - {name: Flaming Blade, kind: melee, damage: 3d6}
    - name: Hunger
      at: F6
      hp: 20
      accuracy: 2
      agility: 1
      awareness: 3
      effects: [Bite]
    - name: Garm
      at: F7
      hp: 28
      damage: 28
      accuracy: 2
      agility: 1
      awareness: 4
      effects: [Bite]
author: Saga
posts:
- text: The sky splits. [Thor smashes Hunger with Mjolnir]
  means: '[attack: Thor -> Hunger; using Mjolnir]'
- text: '[attack: Odin -> Loki using Gungnir] "This is for Baldr."'
  means: '[attack: Odin Allfather -> Loki; using Gungnir]'
- text: '[freya heals tyr w golden apple]'
  means: '[cast: Freyja -> Tyr; using Golden Apple]'
- text: He had one hand left, and he knew precisely whom he owed for the other. [Tyr drives his sword into Fenrir, twice]
  means: '[attack: Tyr -> Fenrir; using Sword] [attack: Tyr -> Fenrir; using Sword]'
- text: '[Einherjar 1 finishes off Garm] Bad dog.'
  means: '[execute: Einherjar 1 -> Garm]'
- text: '"Brothers shall fight and fell each other" [Voluspa, stanza 45]. Just setting the mood, orders to follow.'
  means: ''
- text: '[Thor hurls a Thunderbolt at tile I7] should catch both giants'
  means: '[cast: Thor -> I7; using Thunderbolt]'
- text: '[Thought flies to H3 and pecks Loki]'
  means: '[move: Thought -> H3] [attack: Thought -> Loki; using Peck]'
- text: The Gjallarhorn sounds over nine worlds. [Heimdall enters the field at B6]
  means: '[deploy: Heimdall -> B6]'
- text: '[Freyja casts a spell]'
  means: ask
- text: '[Odin casts Rune of Warding on himself, then throws Gungnir at Surtr]'
  means: '[cast: Odin Allfather -> Odin Allfather; using Rune of Warding] [attack: Odin Allfather -> Surtr the Black; using Gungnir]'
- text: '[einherjar 2 and 3 go g6] [einherjar 2 hits frost gaint 1]'
  means: '[move: Einherjar 2-3 -> G6] [attack: Einherjar 2 -> Frost Giants 1; using Sword]'
- text: '[Cast: Freyja - I3, H7, G8 - Witchfire]'
  means: '[cast: Freyja -> I3, H7, G8; using Witchfire]'
- text: Hel will want her hound back, and a hostage is worth having. [Tyr knocks Garm unconscious]
  means: '[knock out: Tyr -> Garm]'
- text: '[Thor moves to G6] no wait, that leaves Dad wide open. [cancel Thor] [Thor stays put and uses Mjolnir on Hunger]'
  means: '[attack: Thor -> Hunger; using Mjolnir]'
- text: '[Tyr shield bashes the wolf Fenrir and then backs off to D9]'
  means: '[attack: Tyr -> Fenrir; using Shield Bash] [move: Tyr -> D9]'
- text: '[ooc: how many slots does it cost Thor to walk 4 tiles? I keep misreading the table]'
  means: ''
- text: '[All the Einherjar hack at Hunger] VALHALLAAAA'
  means: '[attack: Einherjar 1-3 -> Hunger; using Sword]'
- text: Her cloak of feathers opens, and the Lady of the Slain stoops like winter light. [Freyja sweeps down to H4, raking Loki with her Falcon Talons]
  means: '[move: Freyja -> H4] [attack: Freyja -> Loki; using Falcon Talons]'
- text: '[Thor attacks the giant]'
  means: ask
- text: '[move Odin C6 -> B4]'
  means: '[move: Odin Allfather -> B4]'
- text: 'Odin''s squinting into the fire with his one eye, so: [Odin attacks Surtr with Gungnir, accuracy -2]'
  means: '[attack: Odin Allfather -> Surtr the Black; using Gungnir; accuracy -2]'
- text: '[thor thunderbolt loki]'
  means: '[cast: Thor -> Loki; using Thunderbolt]'
- text: '[Ward Tyr with Odin''s rune] [Tyr attacks Fenrir (Sword)]'
  means: '[cast: Odin Allfather -> Tyr; using Rune of Warding] [attack: Tyr -> Fenrir; using Sword]'
- text: The raven has seen enough and carries the news to Frigg. [Thought withdraws from the battle]
  means: '[withdraw: Thought]'
- text: Thor looks at the wolf. The wolf looks at Thor. [dramatic music] To be continued when I'm off shift.
  means: ''
- text: '[Thor: walk to G7, Mjolnir on Frost Giant 2]'
  means: '[move: Thor -> G7] [attack: Thor -> Frost Giants 2; using Mjolnir]'
- text: '[execute - Thor > Garm]

    [move - Thor > D5]'
  means: '[execute: Thor -> Garm] [move: Thor -> D5]'
- text: '[Odin throws Gungnir at Fenrir. Sorry, I mean at Loki]'
  means: '[attack: Odin Allfather -> Loki; using Gungnir]'
- text: '[Tyr goes for Fenrir if he''s still standing after Thor, if not he helps the others]'
  means: ask
- text: '[Freyja steps to E5 and hands Thor a Golden Apple; Thought perches at F2]'
  means: '[move: Freyja -> E5] [cast: Freyja -> Thor; using Golden Apple] [move: Thought -> F2]'
  outcome: bounced
- text: '[put heimdal on c8] [tyr sword fenrir]'
  means: '[deploy: Heimdall -> C8] [attack: Tyr -> Fenrir; using Sword]'
  outcome: bounced
- text: The dead of a hundred battles lock shields. [Einherjar 1 to F9. Einherjar 2 to E8. Einherjar 3 strikes Hunger.]
  means: '[move: Einherjar 1 -> F9] [move: Einherjar 2 -> E8] [attack: Einherjar 3 -> Hunger; using Sword]'
- text: '[Freyja sets H7 and K6 ablaze with Witchfire]'
  means: '[cast: Freyja -> H7, K6; using Witchfire]'
- text: '[quote="Wilf"][attack: Fenrir -> Odin; using Bite] is what I''m doing first chance I get[/quote]

    You can try, mate. Give me a day to think.'
  means: ''
- text: '[The Allfather lets Gungnir fly at Frost Giants 1, and again at Frost Giants 2] It never misses. Allegedly.'
  means: '[attack: Odin Allfather -> Frost Giants 1; using Gungnir] [attack: Odin Allfather -> Frost Giants 2; using Gungnir]'
- text: '[use Thunderbolt; Thor; target Surtr]'
  means: '[cast: Thor -> Surtr the Black; using Thunderbolt]'
- text: '[Get Freyja somewhere safe]'
  means: ask
- text: '"We want him alive." [Einherjar 3 KOs Garm] [Odin moves one square up to C5]'
  means: '[knock out: Einherjar 3 -> Garm] [move: Odin Allfather -> C5]'
- text: '[Einherjar 2 runs over to F9 so he can stab Fenrir] and [Tyr stuns Fenrir with Shield Bash]'
  means: '[move: Einherjar 2 -> F9] [attack: Einherjar 2 -> Fenrir; using Sword] [attack: Tyr -> Fenrir; using Shield Bash]'
