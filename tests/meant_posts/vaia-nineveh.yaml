# Model-written and model-labelled.
battle:
  system: vaia
  title: The Halzi Gate of Nineveh
  players: [Yusuf, Clara]
  order: [Clara, Yusuf]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - A6-B6
    - {at: M6, durability: 12}
  units/yusuf.yaml:
    player: Yusuf
    effects:
    - {name: Iron Spear, kind: melee, damage: 2d6}
    - name: Composite Bow
      kind: ranged
      damage: 1d8+2
      applies: {Bleed: 1}
    units:
    - name: Spearmen
      count: 3
      at: F5
      hp: 30
      accuracy: 2
      agility: 1
      awareness: 6
      effects: [Iron Spear]
    - name: Archers
      count: 2
      at: H2
      hp: 22
      accuracy: 3
      agility: 1
      awareness: 7
      effects: [Composite Bow]
    - name: Prince Ashur-uballit
      at: H5
      hp: 48
      accuracy: 4
      agility: 2
      awareness: 8
      effects:
      - Composite Bow
      - name: Royal Mace
        kind: melee
        damage: 2d8
        applies: {Stunned: 1}
    - name: Naqia the Exorcist
      at: G3
      hp: 26
      accuracy: 3
      agility: 1
      awareness: 9
      effects:
      - {name: Healing Incantation, mode: subject, range: 6, heals: 2d6}
      - name: Fire of Girra
        range: 9
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - name: Clay Amulet
        mode: subject
        range: 4
        grants: {negates: 1, rounds: 2}
      - name: Salt Line
        range: 6
        damage: 1d6
        area: {type: aura, shape: specified, tiles: 3}
    - name: Lamassu
      at: J5
      hp: 70
      accuracy: 3
      agility: 0
      awareness: 6
      effects:
      - {name: Stone Hooves, kind: melee, damage: 3d6}
      - name: Wing Storm
        damage: 1d8
        area:
          type: emanation
          shape: cube
          size: [3, 3, 1]
    - name: Dust
      at: D4
      hp: 20
      accuracy: 3
      agility: 3
      awareness: 8
      effects:
      - {name: Bite, kind: melee, damage: 1d8}
    - name: Royal Chariot
      reserve: true
      hp: 44
      accuracy: 3
      agility: 3
      awareness: 5
      effects: [Composite Bow]
  units/clara.yaml:
    player: Clara
    effects:
    - {name: Akinakes, kind: melee, damage: 1d8+1}
    - {name: Horn Bow, kind: ranged, damage: 1d8}
    units:
    - name: Median Raiders
      count: 3
      at: F9
      hp: 26
      accuracy: 3
      agility: 2
      awareness: 5
      effects: [Akinakes]
    - name: Scythian Riders
      count: 2
      at: K10
      hp: 24
      accuracy: 4
      agility: 3
      awareness: 5
      effects: [Horn Bow]
    - name: King Cyaxares
      at: H10
      hp: 50
      accuracy: 4
      agility: 1
      awareness: 8
      effects: [Akinakes, Horn Bow]
    - name: Ram
      at: J8
      hp: 60
      accuracy: 2
      agility: 0
      awareness: 1
      effects:
      - {name: Bronze Beak, kind: melee, damage: 2d8}
    - name: Bel-ibni the Traitor
      at: G6
      hp: 12
      damage: 11
      accuracy: 1
      agility: 0
      awareness: 3
      effects: [Akinakes]
    - name: Star Reader
      at: E11
      hp: 20
      accuracy: 2
      agility: 0
      awareness: 9
      effects:
      - name: Falling Omen
        range: 9
        damage: 5
        area: {type: impact, shape: sphere, reach: 1}
      - {name: Blood Price, mode: subject, range: 9, damage: 2}
before:
- {by: Clara, text: '[move: Median Raiders 1 -> F6] [attack: Median Raiders 1 -> Spearmen 1] [move: Median Raiders 2 -> E6] [attack: Median Raiders 2 -> Spearmen 2] [move: Ram -> J6] [attack: Ram -> Lamassu]
    [attack: Scythian Riders 1 -> Prince Ashur-uballit] [attack: Scythian Riders 2 -> Archers 1] [cast: Star Reader -> Bel-ibni the Traitor; using Blood Price] [end turn]'}
author: Yusuf
posts:
- text: 'Shield met shield under the arch, and the line held.


    [Spearmen 1 stab back at Raiders 1] [Spearmen 2 take on Raiders 2]'
  means: '[attack: Spearmen 1 -> Median Raiders 1] [attack: Spearmen 2 -> Median Raiders 2]'
- text: '[cast: Naqia -> K10, using: Fire of Girra]'
  means: '[cast: Naqia the Exorcist -> K10; using Fire of Girra]'
- text: '[lamasu stomps on the ram w hooves]'
  means: '[attack: Lamassu -> Ram; using Stone Hooves]'
- text: '"You opened the river gate to them. For silver."

    [The Prince executes Bel-ibni]'
  means: '[execute: Prince Ashur-uballit -> Bel-ibni the Traitor]'
- text: 'The tablet reads: "In the month of Abu the Mede came up against [three lines missing] and the city [was not?] taken." Turn to follow.'
  means: ''
- text: '[Both archers loose at Cyaxares]'
  means: '[attack: Archers 1-2 -> King Cyaxares]'
- text: Good dog. [Dust runs to D6 and bites Median Raiders 2]
  means: '[move: Dust -> D6] [attack: Dust -> Median Raiders 2; using Bite]'
- text: '[Naqia heals Spearmen 1]'
  means: '[cast: Naqia the Exorcist -> Spearmen 1; using Healing Incantation]'
- text: '[Naqia casts a spell on the Prince]'
  means: ask
- text: '[Move Ashur > I5] [Attack Ashur > Ram (Royal Mace)]'
  means: '[move: Prince Ashur-uballit -> I5] [attack: Prince Ashur-uballit -> Ram; using Royal Mace]'
- text: We want him able to talk. [Spearmen 3 knock the Traitor out cold]
  means: '[knock out: Spearmen 3 -> Bel-ibni the Traitor]'
- text: '[chariot comes on at h1]'
  means: '[deploy: Royal Chariot -> H1]'
- text: 'Seven hundred years it had stood in the gate without so much as blinking.

    [The Lamassu spreads its vast alabaster pinions and unleashes Wing Storm, centred on itself]'
  means: '[cast: Lamassu; using Wing Storm; centred]'
- text: '[Archers 1 shoot Riders 1 twice]'
  means: '[attack: Archers 1 -> Scythian Riders 1] [attack: Archers 1 -> Scythian Riders 1]'
- text: '[Naqia throws Fire of Girra at F6]

    oh wait that roasts my own spearmen. [cancel Naqia] [Naqia throws Fire of Girra at F9]'
  means: '[cast: Naqia the Exorcist -> F9; using Fire of Girra]'
- text: '[The exorcist pours a Salt Line across E6, F6 and G6]'
  means: '[cast: Naqia the Exorcist -> E6, F6, G6; using Salt Line]'
  outcome: bounced
- text: Clara, your own astrologer knifing your own informant is the most Babylonian thing I have ever seen [slow clap]
  means: ''
- text: '[Prince draws his bow on the Star Reader, then steps back to H4]'
  means: '[attack: Prince Ashur-uballit -> Star Reader; using Composite Bow] [move: Prince Ashur-uballit -> H4]'
- text: '[all spearmen gang up on raiders 1]'
  means: '[attack: Spearmen 1-3 -> Median Raiders 1]'
- text: '[Archers 2 shoot the horse archer]'
  means: ask
- text: '[Naqia uses the amulet on herself and walks to G2]'
  means: '[cast: Naqia the Exorcist -> itself; using Clay Amulet] [move: Naqia the Exorcist -> G2]'
- text: 'Sun is in their eyes, as agreed. [attack: Archers 2 -> Scythians 2, -2 accuracy]'
  means: '[attack: Archers 2 -> Scythian Riders 2; accuracy -2]'
- text: '[Archers 1: F2]

    [Archers 2: J2]

    [Lamassu: Stone Hooves on Ram]'
  means: '[move: Archers 1 -> F2] [move: Archers 2 -> J2] [attack: Lamassu -> Ram; using Stone Hooves]'
- text: '[Ashur-uballit strides to G5 and brings his mace down on the first of the Median Raiders]'
  means: '[move: Prince Ashur-uballit -> G5] [attack: Prince Ashur-uballit -> Median Raiders 1; using Royal Mace]'
  outcome: bounced
- text: '[dust goes e5, atacks raider 1, runs back to d4]'
  means: '[move: Dust -> E5] [attack: Dust -> Median Raiders 1] [move: Dust -> D4]'
- text: '[Use Healing Incantation on the Lamassu with Naqia] [She also puts Clay Amulet on the Prince]'
  means: '[cast: Naqia the Exorcist -> Lamassu; using Healing Incantation] [cast: Naqia the Exorcist -> Prince Ashur-uballit; using Clay Amulet]'
- text: '[Note to self: Prince has 7 slots, Lamassu only 5] Still thinking, bear with me.'
  means: ''
- text: '[Spearmen 2 finish Bel-ibni off for good, no prisoners]'
  means: '[execute: Spearmen 2 -> Bel-ibni the Traitor]'
- text: '[Spearmen 3 fall back to F3... make that E3]'
  means: '[move: Spearmen 3 -> E3]'
- text: '[Lamassu flies over there and blocks them]'
  means: ask
- text: Whips crack on the King's Road. [Deploy - Royal Chariot - D2] [Archers 1 - attack - Star Reader]
  means: '[deploy: Royal Chariot -> D2] [attack: Archers 1 -> Star Reader]'
- text: '[naqia fireballs the king]'
  means: '[cast: Naqia the Exorcist -> King Cyaxares; using Fire of Girra]'
  outcome: bounced
- text: '[Spearmen 1 jab Raiders 2 with the iron spear and then give ground to F4] [Spearmen 2 and 3 hold]'
  means: '[attack: Spearmen 1 -> Median Raiders 2; using Iron Spear] [move: Spearmen 1 -> F4]'
- text: I refuse to be the guy who gets the dog killed. [Dust leaves the field]
  means: '[withdraw: Dust]'
- text: '[ooc - can the Lamassu hit the Ram with Wing Storm without clipping the Prince? just asking, not an order]'
  means: ''
- text: '[Archers 2 advance to I3 and send a flight of arrows into Raiders 3]'
  means: '[move: Archers 2 -> I3] [attack: Archers 2 -> Median Raiders 3]'
- text: '[KO: Prince -> Bel ibni] [Prince shoots Cyaxeres with composite bow]'
  means: '[knock out: Prince Ashur-uballit -> Bel-ibni the Traitor] [attack: Prince Ashur-uballit -> King Cyaxares; using Composite Bow]'
- text: '[Somebody deal with the traitor]'
  means: ask
- text: '[King Cyaxares gets an arrow from Archers 1 and another from the Prince]'
  means: '[attack: Archers 1 -> King Cyaxares] [attack: Prince Ashur-uballit -> King Cyaxares; using Composite Bow]'
  outcome: bounced
- text: '[Let''s have the Lamassu step round to K6, and it can kick the Ram from there with Stone Hooves]'
  means: '[move: Lamassu -> K6] [attack: Lamassu -> Ram; using Stone Hooves]'
