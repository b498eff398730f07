# Model-written and model-labelled.
battle:
  system: bmd
  title: Cold Start on Europa
  players:
  - Orlov
  - Mina
  order:
  - Orlov
  - Mina
files:
  map.yaml:
    size:
    - 44
    - 34
    terrain:
    - name: Drill Head
      centre:
      - 20
      - 13
      radius: 2
      protection: 1
    - name: Crevasse
      centre:
      - 10
      - 12
      radius: 2
      accuracy: -1
    - name: East Dome
      centre:
      - 32
      - 12
      radius: 2
      accuracy: -1
    - name: West Dome
      centre:
      - 6
      - 6
      radius: 2
      accuracy: -1
    - name: Fuel Depot
      centre:
      - 24
      - 6
      radius: 2
      protection: 1
  units/orlov.yaml:
    player: Orlov
    weapons:
    - name: Cutter
      coverage: 1
      lethality: 2
      range: 18
    units:
    - name: Thralls
      figures: 12
      accuracy: 3
      toughness: 3
      weapon: Cutter
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - - 13
        - 21
      - - 23
        - 21
      count: 2
    - name: Ice Wraiths
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Cutter
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 31
      - 19
    - name: Overseer Cadre
      figures: 5
      accuracy: 3
      toughness: 3
      weapon: Cutter
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 20
      - 26
    - name: Hounds
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Cutter
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 9
      - 18
  units/mina.yaml:
    player: Mina
    weapons:
    - name: Gauss Carbine
      coverage: 2
      lethality: 3
      range: 30
    - name: Rail Cannon
      coverage: 3
      lethality: 6
      range: 42
    - name: Thermal Lance
      coverage: 3
      lethality: 5
      range: 12
    - name: Frag Mortar
      coverage: 5
      lethality: 2
      range: 30
    units:
    - name: Marines
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Gauss Carbine
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - - 11
        - 9
      - - 18
        - 9
      - - 26
        - 9
      count: 3
    - name: Long Toms
      figures: 4
      accuracy: 3
      toughness: 3
      weapon: Rail Cannon
      armour:
        name: Combat suit
        protection: 3
      speed: 4
      at:
      - 21
      - 3
    - name: Roughnecks
      figures: 7
      accuracy: 3
      toughness: 3
      weapon: Thermal Lance
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 31
      - 11
    - name: Kowalski's Irregulars
      figures: 9
      accuracy: 3
      toughness: 3
      weapon: Gauss Carbine
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 7
      - 10
    - name: Night Shift
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Gauss Carbine
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 28
      - 4
    - name: Drop Troopers
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Gauss Carbine
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      reserve: true
before:
- by: Orlov
  text: '[move: Hounds -> 8, 15] [move: Ice Wraiths -> 31, 16] [attack: Thralls 2 -> Marines 2] [end turn]'
author: Mina
posts:
- text: '[Marines 2 return fire on Thralls 2]'
  means: '[attack: Marines 2 -> Thralls 2]'
- text: '[move Marines 1 to 12,13] [attack Marines 1 > Hounds]'
  means: '[move: Marines 1 -> 12, 13] [attack: Marines 1 -> Hounds]'
- text: 'The ice shudders with every shot.

    [long toms shell the overseers]'
  means: '[attack: Long Toms -> Overseer Cadre]'
- text: '[Roughnecks charge the Ice Wraiths and assault them]'
  means: '[move: Roughnecks -> Ice Wraiths] [attack: Roughnecks -> Ice Wraiths; assault]'
- text: '[kowalski into the crevasse, then shoot hounds]'
  means: '[move: Kowalski''s Irregulars -> Crevasse] [attack: Kowalski''s Irregulars -> Hounds]'
- text: '[all marines fire at thralls 1]'
  means: '[attack: Marines 1-3 -> Thralls 1]'
- text: '[deploy drop troopers (15, 3)]'
  means: '[deploy: Drop Troopers -> 15, 3]'
- text: '[Night Shift swap to the frag mortar]'
  means: '[equip: Night Shift; Frag Mortar]'
- text: '[SUIT LOG 04:12 - O2 61% - HEATER FAULT]

    Private Adeyemi taps the readout and wishes she hadn''t. Turn coming later.'
  means: ''
- text: '[attack: Marines 3 - Ice Wriaths, accuracy -1] for the glare like we agreed'
  means: '[attack: Marines 3 -> Ice Wraiths; accuracy -1]'
- text: '[Marines 2 move up a bit]'
  means: ask
- text: '[night shift -> fuel depot] [marines 2 -> drill head]'
  means: '[move: Night Shift -> Fuel Depot] [move: Marines 2 -> Drill Head]'
- text: '[Toms attack Thralls 1]

    edit: no, [Toms attack Wraiths]'
  means: '[attack: Long Toms -> Ice Wraiths]'
- text: '[Marines 1 and the Irregulars open up on the Hounds] bad dogs'
  means: '[attack: Marines 1 -> Hounds] [attack: Kowalski''s Irregulars -> Hounds]'
- text: '[MOVE: ROUGHNECKS; EAST DOME] [ATTACK: ROUGHNECKS; WRAITHS]'
  means: '[move: Roughnecks -> East Dome] [attack: Roughnecks -> Ice Wraiths]'
- text: '[irregulars shoot the hounds then fall back to west dome]'
  means: '[attack: Kowalski''s Irregulars -> Hounds] [move: Kowalski''s Irregulars -> West Dome]'
- text: '[Marines 3 advance towards Thralls 2]'
  means: '[move: Marines 3 -> Thralls 2]'
- text: '[Night shift take cover in the dome]'
  means: ask
- text: '[equip marines 1 thermal lance] its about to get close'
  means: '[equip: Marines 1; Thermal Lance]'
- text: 'Three streaks of fire cross the face of Jupiter.


    [The Drop Troopers land at 35, 5]'
  means: '[deploy: Drop Troopers -> 35, 5]'
- text: '[mvoe: Long Toms -> 19 5]'
  means: '[move: Long Toms -> 19, 5]'
- text: '12 dice and nothing lmao [not complaining]

    [marines 2 atk thralls 2] [marines 3 atk thralls 2]'
  means: '[attack: Marines 2 -> Thralls 2] [attack: Marines 3 -> Thralls 2]'
- text: '[Marines 1: move to x=10 y=12, fire at Thralls 1]'
  means: '[move: Marines 1 -> 10, 12] [attack: Marines 1 -> Thralls 1]'
- text: '[ooc: how far is it from the toms to the cadre? I don''t have the map on my phone]'
  means: ''
- text: '[Long Toms hold position and fire on the Cadre with their rail cannon]'
  means: '[attack: Long Toms -> Overseer Cadre]'
- text: '[move: Roughnecks -> 31, 15] [attack: Roughnecks -> Wraiths (assault)]'
  means: '[move: Roughnecks -> 31, 15] [attack: Roughnecks -> Ice Wraiths; assault]'
- text: '[Toms shoot whatever looks the most dangerous]'
  means: ask
- text: 'Good evening. My orders are as follows.

    [Marines 1 will fire upon the Hounds; Marines 2 will fire upon Thralls 1; Marines 3 will fire upon the Ice Wraiths.]'
  means: '[attack: Marines 1 -> Hounds] [attack: Marines 2 -> Thralls 1] [attack: Marines 3 -> Ice Wraiths]'
- text: '[marines 3 move 4 inches north]'
  means: '[move: Marines 3 -> 26, 13]'
  outcome: bounced
- text: '[nightshift attack ice wraiths +1 accuracy]'
  means: '[attack: Night Shift -> Ice Wraiths; accuracy +1]'
- text: '[Marines 2 to the Drill Head] [Marines 2 shoot Thralls 2]

    actually stay put but still shoot [cancel marines 2 move]'
  means: '[attack: Marines 2 -> Thralls 2]'
- text: '"Kowalski, tell me you have a plan." [He did not have a plan.]

    [Kowalskis Irregulars rush the hounds, assault]'
  means: '[move: Kowalski''s Irregulars -> Hounds] [attack: Kowalski''s Irregulars -> Hounds; assault]'
- text: '[attack Hounds with Marines 1]'
  means: '[attack: Marines 1 -> Hounds]'
- text: '[Marines 1 grab a different gun]'
  means: ask
- text: '[marines 2 & 3 -> attack -> overseer cadre]'
  means: '[attack: Marines 2-3 -> Overseer Cadre]'
- text: nice paint job on the wraiths btw [pic related]. back sunday
  means: ''
- text: '[Roughnecks pull back to 30,7 and switch to gauss carbines]'
  means: '[move: Roughnecks -> 30, 7] [equip: Roughnecks; Gauss Carbine]'
- text: '[bring on the drop troops at the fuel depot]'
  means: '[deploy: Drop Troopers -> Fuel Depot]'
- text: '[Attack:Long Toms->Thralls2][Attack:Night Shift->Thralls2]'
  means: '[attack: Long Toms -> Thralls 2] [attack: Night Shift -> Thralls 2]'
- text: Boots crunch on frost as [Marines 3 head for the Fuel Depot], while behind them [Night Shift lays down fire on the wraiths].
  means: '[move: Marines 3 -> Fuel Depot] [attack: Night Shift -> Ice Wraiths]'
