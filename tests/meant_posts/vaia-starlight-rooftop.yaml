# Model-written and model-labelled.
battle:
  system: vaia
  title: Eclipse over Hoshimi Academy
  players: [Yuki, Marlo]
  order: [Yuki, Marlo]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - {at: H1, durability: 12}
    - {at: H2, durability: 12}
    - K11-K12
  units/yuki.yaml:
    player: Yuki
    effects:
    - {name: Twinkle Shot, kind: ranged, damage: 1d6+1}
    units:
    - name: Cherry Blossom Hana
      at: D5
      hp: 40
      accuracy: 3
      agility: 2
      awareness: 12
      effects:
      - {name: Heart Beam, kind: ranged, damage: 2d6+2}
      - name: Petal Storm
        range: 9
        damage: 2d6
        cost: 3
        area: {type: impact, shape: sphere, reach: 1}
      - {name: Wand Bonk, kind: melee, damage: 1d6}
    - name: Stella Marine
      at: C7
      hp: 34
      accuracy: 2
      agility: 1
      awareness: 8
      effects:
      - {name: Healing Tide, mode: subject, range: 8, heals: 2d6}
      - name: Bubble Shield
        mode: subject
        range: 8
        grants: {negates: 1, rounds: 2}
      - {name: Frost Lance, kind: ranged, damage: 1d8+1}
    - name: Hope
      at: F6
      hp: 46
      damage: 12
      accuracy: 3
      agility: 2
      awareness: 6
      effects:
      - name: Sunrise Blade
        kind: melee
        damage: 2d8
        applies: {Bleed: 1}
      - name: Radiant Burst
        damage: 1d8
        cost: 3
        area:
          type: emanation
          shape: cube
          size: [3, 3, 1]
    - name: Ribbon Witch Noa
      at: D9
      hp: 30
      accuracy: 2
      agility: 1
      awareness: 7
      effects:
      - name: Satin Snare
        range: 8
        damage: 1d4
        applies: {Stunned: 1}
      - name: Falling Stars
        range: 10
        damage: 2d6
        area: {type: falling, shape: specified, tiles: 3}
    - name: Mochi
      at: C5
      hp: 14
      accuracy: 1
      agility: 3
      awareness: 9
      effects:
      - {name: Nibble, kind: melee, damage: 1d4}
    - name: Star Cadet
      count: 3
      at: D7
      hp: 18
      accuracy: 1
      agility: 1
      awareness: 5
      effects: [Twinkle Shot]
    - name: Masked Prince
      reserve: true
      hp: 28
      accuracy: 3
      agility: 2
      awareness: 6
      effects:
      - {name: Thrown Rose, kind: ranged, damage: 1d6}
  units/marlo.yaml:
    player: Marlo
    effects:
    - {name: Shadow Claw, kind: melee, damage: 1d6+1}
    units:
    - name: Queen Nocturne
      at: L6
      hp: 60
      accuracy: 4
      agility: 1
      awareness: 5
      effects:
      - {name: Eclipse Ray, kind: ranged, damage: 3d6}
    - name: Gloom Imp
      count: 3
      at: I8
      hp: 12
      accuracy: 1
      agility: 1
      awareness: 2
      effects: [Shadow Claw]
    - name: Envy
      at: G6
      hp: 32
      accuracy: 3
      agility: 2
      awareness: 4
      effects: [Shadow Claw]
    - name: Mirror Knight
      at: I4
      hp: 44
      armour: 2
      accuracy: 2
      agility: 0
      awareness: 3
      effects: [Shadow Claw]
    - name: Broken Doll
      at: F7
      hp: 16
      damage: 16
      accuracy: 1
      agility: 0
      awareness: 1
      effects: [Shadow Claw]
author: Yuki
posts:
- text: '"In the name of every spring that ever came!" [Hana fires Heart Beam at Queen Nocturne] ☆'
  means: '[attack: Cherry Blossom Hana -> Queen Nocturne; using Heart Beam]'
- text: '[attack: Hope -> Envy (Sunrise Blade)] [again]'
  means: '[attack: Hope -> Envy; using Sunrise Blade] [attack: Hope -> Envy; using Sunrise Blade]'
- text: '[stella heals hope] hang in there bb'
  means: '[cast: Stella Marine -> Hope; using Healing Tide]'
- text: '[Mochi scampers over to f5 and nibbles Envy''s ankle]'
  means: '[move: Mochi -> F5] [attack: Mochi -> Envy; using Nibble]'
- text: '[Cast; Hana; Petal Storm; I8]'
  means: '[cast: Cherry Blossom Hana -> I8; using Petal Storm]'
- text: '[cue forty seconds of transformation sequence] Ribbons! Sparkles! Boots! And that''s my whole turn, honestly.'
  means: ''
- text: '[All the cadets shoot imp 2]'
  means: '[attack: Star Cadet 1-3 -> Gloom Imp 2; using Twinkle Shot]'
- text: '"There was a girl inside you once. Sleep now." [Hope knocks the Doll out]'
  means: '[knock out: Hope -> Broken Doll]'
- text: '[Noa calls down Falling Stars on I8, I4 and L6]'
  means: '[cast: Ribbon Witch Noa -> I8, I4, L6; using Falling Stars]'
- text: '[Hana uses her magic on the bad guys]'
  means: ask
- text: A single rose thuds into the rooftop. [The Masked Prince makes his entrance at B3]
  means: '[deploy: Masked Prince -> B3]'
- text: '[Stella puts a Bubble Shield on herself, then Frost Lances Imp 1]'
  means: '[cast: Stella Marine -> Stella Marine; using Bubble Shield] [attack: Stella Marine -> Gloom Imp 1; using Frost Lance]'
- text: '[move Cadet 1 > E8] [move Cadet 2 > E6] [move Cadet 3 > C8]'
  means: '[move: Star Cadet 1 -> E8] [move: Star Cadet 2 -> E6] [move: Star Cadet 3 -> C8]'
- text: '[noa snares the mirror knigt]'
  means: '[attack: Ribbon Witch Noa -> Mirror Knight; using Satin Snare]'
- text: '[Hana: Heart Beam on Envy] Oh wait, Hope has her covered. [Forget that one, Hana Heart Beams the Knight instead]'
  means: '[attack: Cherry Blossom Hana -> Mirror Knight; using Heart Beam]'
- text: '[With tears shining on her cheeks, Hope lets loose a Radiant Burst centered on herself.]'
  means: '[cast: Hope; using Radiant Burst; centred]'
- text: '[Episode 12: The Night the Stars Went Out] The girls could only stare as the moon turned black.'
  means: ''
- text: No mercy this season. [Hope executes Broken Doll and then steps back to E5]
  means: '[execute: Hope -> Broken Doll] [move: Hope -> E5]'
- text: '[attack: Cadet 3 -> Queen, using twinkle, accuracy -2] she''s shooting with her eyes shut lol'
  means: '[attack: Star Cadet 3 -> Queen Nocturne; using Twinkle Shot; accuracy -2]'
- text: '[Stella shields one of the cadets]'
  means: ask
- text: '[Hana dashes to G5, bonks Envy with her wand, and runs back to F4]'
  means: '[move: Cherry Blossom Hana -> G5] [attack: Cherry Blossom Hana -> Envy; using Wand Bonk] [move: Cherry Blossom Hana -> F4]'
- text: '[Bubble Shield from Stella to Mochi] [Mochi to E4] protect the mascot at all costs'
  means: '[cast: Stella Marine -> Mochi; using Bubble Shield] [move: Mochi -> E4]'
- text: '[Hope slashes Envy three times with her blade]'
  means: '[attack: Hope -> Envy; using Sunrise Blade] [attack: Hope -> Envy; using Sunrise Blade] [attack: Hope -> Envy; using Sunrise Blade]'
- text: '"This is way above my pay grade, pyon!" [mochi flees the battle]'
  means: '[withdraw: Mochi]'
- text: '[Cadet 1 and Cadet 2 both target Gloom Imp 3, Cadet 3 targets the Knight]'
  means: '[attack: Star Cadet 1 -> Gloom Imp 3; using Twinkle Shot] [attack: Star Cadet 2 -> Gloom Imp 3; using Twinkle Shot] [attack: Star Cadet 3 -> Mirror Knight; using Twinkle Shot]'
- text: '[ooc: does Petal Storm hit my own girls too? holding till I know]'
  means: ''
- text: '[use: Frost Lance, Stella -> Nocturne]'
  means: '[attack: Stella Marine -> Queen Nocturne; using Frost Lance]'
- text: '[The Ribbon Witch glides to F10, whence her Satin Snare coils out around the first Imp]'
  means: '[move: Ribbon Witch Noa -> F10] [attack: Ribbon Witch Noa -> Gloom Imp 1; using Satin Snare]'
  outcome: bounced
- text: '[Noa moves somewhere safer]'
  means: ask
- text: '[hana drops petal strom on the queen] [stella walks to d6]'
  means: '[cast: Cherry Blossom Hana -> Queen Nocturne; using Petal Storm] [move: Stella Marine -> D6]'
- text: '[Cadet 2 goes to E9] [Stella casts healing tide on Hope] hmm no, I want the cadets together [cancel cadet 2]'
  means: '[cast: Stella Marine -> Hope; using Healing Tide]'
- text: '[Move Cadet 1 up to E7 and have her finish off the Doll, non-lethally]'
  means: '[move: Star Cadet 1 -> E7] [knock out: Star Cadet 1 -> Broken Doll]'
  outcome: bounced
- text: '"You don''t have to keep fighting us, Nocturne. Come and have cake." [offer ceasefire]'
  means: '[ceasefire]'
- text: Hana - [Heart Beam -> Imp 1] [Heart Beam -> Imp 2]
  means: '[attack: Cherry Blossom Hana -> Gloom Imp 1; using Heart Beam] [attack: Cherry Blossom Hana -> Gloom Imp 2; using Heart Beam]'
- text: Mochi hides inside Hana's schoolbag [he is not very brave] and eats her lunch.
  means: ''
- text: '[Using Frost Lance, Stella attacks Envy, who gets +2 evasion for the melee]'
  means: '[attack: Stella Marine -> Envy; using Frost Lance; evasion +2]'
- text: '[deploy prince, c10] [noa -> e10]'
  means: '[deploy: Masked Prince -> C10] [move: Ribbon Witch Noa -> E10]'
- text: '[Hope deals with the Doll, you know what I mean] ;)'
  means: ask
- text: '[Hope breaks away to H4 and swings Sunrise Blade at the Mirror Knight] "Look at ME, tin can!"'
  means: '[move: Hope -> H4] [attack: Hope -> Mirror Knight; using Sunrise Blade]'
- text: '[Noa: falling stars, tiles J7 J8 J9. Cadet 3: twinkle shot at Envy]'
  means: '[cast: Ribbon Witch Noa -> J7, J8, J9; using Falling Stars] [attack: Star Cadet 3 -> Envy; using Twinkle Shot]'
