# Model-written and model-labelled.
battle:
  system: vaia
  title: The Naga Causeway
  players: [Dara, Felix]
  order: [Dara, Felix]
files:
  map.yaml:
    grid: square
    size: [14, 10]
    walls:
    - H1-H2
    - {at: H9, durability: 14}
  units/dara.yaml:
    player: Dara
    effects:
    - {name: Spear, kind: melee, reach: 2, damage: 1d8+2}
    - {name: Bamboo Bow, kind: ranged, damage: 1d8+1}
    units:
    - name: Temple Guard
      count: 2
      at: E5
      hp: 30
      agility: 1
      effects: [Spear]
    - name: Prince Jayavarman
      at: E4
      hp: 44
      agility: 2
      effects:
      - {name: Sacred Sword, kind: melee, damage: 2d8}
      - {name: Javelin, range: 6, damage: 1d10}
    - name: Indradevi
      at: C5
      hp: 26
      agility: 1
      effects:
      - {name: Lotus Blessing, mode: subject, range: 6, heals: 2d6}
      - name: Monsoon
        range: 9
        damage: 2d6
        area: {type: falling, shape: disk, reach: 1}
      - name: Naga Ward
        mode: subject
        range: 6
        grants: {evasion: 2, rounds: 2}
    - name: War Elephant
      at: E7
      hp: 80
      effects:
      - {name: Tusks, kind: melee, damage: 3d6}
      - {name: Double Crossbow, kind: ranged, damage: 2d6+1}
    - name: Sokha
      at: C3
      hp: 24
      agility: 2
      effects:
      - Bamboo Bow
      - name: Fire Pot
        range: 7
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
    - name: Smoke
      at: F8
      hp: 22
      agility: 3
      effects:
      - name: Dagger
        kind: melee
        damage: 1d6
        applies: {Bleed: 2}
    - name: Old Monk
      reserve: true
      hp: 20
      effects:
      - {name: Staff, kind: melee, damage: 1d6}
  units/felix.yaml:
    player: Felix
    effects:
    - {name: Lance, kind: melee, reach: 2, damage: 1d8+1}
    - {name: Short Bow, kind: ranged, damage: 1d6+1}
    units:
    - name: Cham Raider
      count: 3
      at: G5
      hp: 24
      effects: [Lance]
    - name: Admiral Po Klong
      at: I4
      hp: 42
      effects: [Lance]
    - name: River Witch
      at: J6
      hp: 24
      effects:
      - {name: Curse, range: 8, damage: 2d6}
    - name: Crocodile
      at: F7
      hp: 40
      effects:
      - {name: Jaws, kind: melee, damage: 2d8}
    - name: Drummer
      at: J4
      hp: 18
      effects: [Short Bow]
    - name: Traitor
      at: F4
      hp: 20
      damage: 20
      effects: [Short Bow]
author: Dara
posts:
- text: 'The conches sound over the moat. [attack: Guard 1 -> Raider 1, using Spear]'
  means: '[attack: Temple Guard 1 -> Cham Raider 1; using Spear]'
- text: '[The Prince steps to F5 and cuts at Raider 2 with the Sacred Sword]'
  means: '[move: Prince Jayavarman -> F5] [attack: Prince Jayavarman -> Cham Raider 2; using Sacred Sword]'
- text: '[elephant gores the croc with its tusks]'
  means: '[attack: War Elephant -> Crocodile; using Tusks]'
- text: She lifts her hands and the sky over the Tonle Sap turns black. [Indradevi calls down Monsoon on J5]
  means: '[cast: Indradevi -> J5; using Monsoon]'
- text: '"You opened the east gate to them." [Jayavarman executes the Traitor]'
  means: '[execute: Prince Jayavarman -> Traitor]'
- text: '[Sokha shoots an arrow at the Drummer] That noise has gone on long enough.'
  means: '[attack: Sokha -> Drummer; using Bamboo Bow]'
  outcome: bounced
- text: 'The stele reads: "In the year 1099 saka the king of the Chams came by water with [three lines lost] and burned the [city?]". Just setting the mood, orders later.'
  means: ''
- text: '[Smoke stabs the Crocodile twice]'
  means: '[attack: Smoke -> Crocodile; using Dagger] [attack: Smoke -> Crocodile; using Dagger]'
- text: '[Both Temple Guards thrust at Raider 3]'
  means: '[attack: Temple Guard 1-2 -> Cham Raider 3; using Spear]'
- text: '[cast Naga Ward: Indradevi > Prince]'
  means: '[cast: Indradevi -> Prince Jayavarman; using Naga Ward]'
- text: '[Sokha attacks the Admiral]'
  means: ask
- text: '[sokha lobs a firepot at h5] shld catch all 3 raiders'
  means: '[attack: Sokha -> H5; using Fire Pot]'
- text: We need him able to talk. [Guard 2 knocks the Traitor out cold]
  means: '[knock out: Temple Guard 2 -> Traitor]'
- text: A saffron robe appears at the gate. [Old Monk enters the field on A5]
  means: '[deploy: Old Monk -> A5]'
- text: '[Move: Smoke to I7] [Attack: Smoke on River Witch]'
  means: '[move: Smoke -> I7] [attack: Smoke -> River Witch; using Dagger]'
- text: '[Elephant fires the crossbow at the Admiral]


    No wait, casters first, always. [Make that the Witch instead, same crossbow]'
  means: '[attack: War Elephant -> River Witch; using Double Crossbow]'
- text: '[Indradevi wards herself with Naga Ward and then retreats to B5]'
  means: '[cast: Indradevi -> Indradevi; using Naga Ward] [move: Indradevi -> B5]'
- text: '[Gilded arm flashing like the sun upon the towers, Prince Jayavarman hurls his javelin at Po Klong]'
  means: '[attack: Prince Jayavarman -> Admiral Po Klong; using Javelin]'
- text: '[ooc: do diagonals count as one tile? and can the elephant share a square with the crocodile]'
  means: ''
- text: '[Guard 1 to F5, Guard 2 to F6] Hold the causeway!'
  means: '[move: Temple Guard 1 -> F5] [move: Temple Guard 2 -> F6]'
- text: '[attack: Sokha -> Witch; bow; accuracy -2] minus two for the sun in her eyes'
  means: '[attack: Sokha -> River Witch; using Bamboo Bow; accuracy -2]'
- text: '[Guard 1 spears a raider]'
  means: ask
- text: '[Indradevi heals the elephant] Just topping him up, I know he''s not hurt yet.'
  means: '[cast: Indradevi -> War Elephant; using Lotus Blessing]'
- text: '[Elephant: Tusks on Crocodile, then Double Crossbow on Drummer]'
  means: '[attack: War Elephant -> Crocodile; using Tusks] [attack: War Elephant -> Drummer; using Double Crossbow]'
- text: '[smoke knifes the crocodile then slips away to d9]'
  means: '[attack: Smoke -> Crocodile; using Dagger] [move: Smoke -> D9]'
- text: '[Temple Guard 1 finishes off the Traitor for good] [Temple Guard 2 jabs Raider 1]'
  means: '[execute: Temple Guard 1 -> Traitor] [attack: Temple Guard 2 -> Cham Raider 1; using Spear]'
- text: Someone must warn the palace. [Sokha withdraws]
  means: '[withdraw: Sokha]'
- text: '[use: Indradevi -> Admiral using Monsoon]'
  means: '[cast: Indradevi -> Admiral Po Klong; using Monsoon]'
- text: I found a picture of the Bayon relief with this exact battle on it [see attached], crocodile and all. [insert elephant noise here]
  means: ''
  outcome: bounced
- text: '[Prince moves to G3] [Sokha moves to D2] Ugh no he''d be all alone out there. [cancel the Prince''s orders]'
  means: '[move: Sokha -> D2]'
- text: '[Sokha walks to D4, looses one arrow at Raider 1 and another at Raider 2]'
  means: '[move: Sokha -> D4] [attack: Sokha -> Cham Raider 1; using Bamboo Bow] [attack: Sokha -> Cham Raider 2; using Bamboo Bow]'
  outcome: bounced
- text: '[Indradevi casts a spell on the Prince]'
  means: ask
- text: '[The elephant lumbers forward to F6 and tusks Cham Raider 3] The stones of the causeway groan.'
  means: '[move: War Elephant -> F6] [attack: War Elephant -> Cham Raider 3; using Tusks]'
- text: '[deploy monk B6] [jayavarmen javelin raider 1]'
  means: '[deploy: Old Monk -> B6] [attack: Prince Jayavarman -> Cham Raider 1; using Javelin]'
- text: '[Put Naga Ward on Smoke, from Indradevi] [Smoke runs to H8]'
  means: '[cast: Indradevi -> Smoke; using Naga Ward] [move: Smoke -> H8]'
- text: '[KO: Prince -> Traitor] [move: Prince -> F5] Mercy is the mark of a king.'
  means: '[knock out: Prince Jayavarman -> Traitor] [move: Prince Jayavarman -> F5]'
- text: Away for Pchum Ben till Monday, sorry Felix! [Dara has left the temple]
  means: ''
  outcome: bounced
- text: '[Sokha throws the Fire Pot at the Drummer] [the Elephant''s crew shoot him too]'
  means: '[attack: Sokha -> Drummer; using Fire Pot] [attack: War Elephant -> Drummer; using Double Crossbow]'
- text: '[Drop the Monsoon over there by their boats]'
  means: ask
- text: '[Prince: sword on the Traitor? no, waste of slots. Javelin at the River Witch.]'
  means: '[attack: Prince Jayavarman -> River Witch; using Javelin]'
  outcome: bounced
