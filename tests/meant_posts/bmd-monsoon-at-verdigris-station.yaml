# Model-written and model-labelled.
battle:
  system: bmd
  title: Monsoon at Verdigris Station
  players:
  - Hask
  - Imogen
  order:
  - Hask
  - Imogen
files:
  map.yaml:
    size:
    - 48
    - 36
    terrain:
    - name: Crashed Shuttle
      centre:
      - 22
      - 14
      radius: 2
      protection: 1
    - name: Mangroves
      centre:
      - 9
      - 12
      radius: 2
      accuracy: -1
    - name: Pump House
      centre:
      - 33
      - 13
      radius: 2
      protection: 1
    - name: Upper Bunker
      centre:
      - 17
      - 12
      radius: 2
      protection: 1
    - name: Lower Bunker
      centre:
      - 16
      - 5
      radius: 2
      protection: 1
  units/hask.yaml:
    player: Hask
    weapons:
    - name: Spine Gun
      coverage: 1
      lethality: 2
      range: 20
    units:
    - name: Stalkers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Spine Gun
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - - 12
        - 22
      - - 21
        - 22
      - - 29
        - 23
      count: 3
    - name: Brood Mothers
      figures: 4
      accuracy: 3
      toughness: 3
      weapon: Spine Gun
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 22
      - 28
    - name: Pale Choir
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Spine Gun
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 36
      - 19
    - name: Leeches
      figures: 12
      accuracy: 3
      toughness: 3
      weapon: Spine Gun
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 6
      - 18
  units/imogen.yaml:
    player: Imogen
    weapons:
    - name: Pulse Rifle
      coverage: 2
      lethality: 3
      range: 30
    - name: Flamer
      coverage: 5
      lethality: 3
      range: 10
    - name: Autocannon
      coverage: 4
      lethality: 5
      range: 40
    - name: Marksman Rifle
      coverage: 1
      lethality: 6
      range: 48
    units:
    - name: Red Section
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Pulse Rifle
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 14
      - 9
    - name: Gold Section
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Pulse Rifle
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 23
      - 10
    - name: Penal Troops
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Pulse Rifle
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - - 7
        - 9
      - - 30
        - 9
      count: 2
    - name: Heavy Weapons Team
      figures: 4
      accuracy: 3
      toughness: 3
      weapon: Autocannon
      armour:
        name: Combat suit
        protection: 3
      speed: 4
      at:
      - 20
      - 4
    - name: Gardeners
      figures: 5
      accuracy: 3
      toughness: 3
      weapon: Flamer
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 35
      - 11
    - name: Ghosts
      figures: 3
      accuracy: 3
      toughness: 3
      weapon: Marksman Rifle
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      at:
      - 12
      - 3
    - name: Pathfinders
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Pulse Rifle
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      reserve: true
    - name: Cooks and Clerks
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Pulse Rifle
      armour:
        name: Combat suit
        protection: 3
      speed: 6
      reserve: true
before:
- by: Hask
  text: '[move: Leeches -> 7, 14] [move: Pale Choir -> 35, 16] [attack: Stalkers 2 -> Gold Section] [end turn]'
author: Imogen
posts:
- text: 'Rain hammers on helmets.

    [Gold section fires back at stalkers 2]'
  means: '[attack: Gold Section -> Stalkers 2]'
- text: '[red to upper bunker] [red shoots stalkers 1]'
  means: '[move: Red Section -> Upper Bunker] [attack: Red Section -> Stalkers 1]'
- text: Time for some weeding. [Gardeners torch the Pale Choir]
  means: '[attack: Gardeners -> Pale Choir]'
- text: '[attack Heavy Weapons > Brood Mothers]'
  means: '[attack: Heavy Weapons Team -> Brood Mothers]'
- text: '[Penal 1 move to 7,13 and assault the leeches]'
  means: '[move: Penal Troops 1 -> 7, 13] [attack: Penal Troops 1 -> Leeches; assault]'
- text: '[ghosts snipe the mothers, -1 accuracy for rain]'
  means: '[attack: Ghosts -> Brood Mothers; accuracy -1]'
- text: '[Pathfinders deploy at 40,6]'
  means: '[deploy: Pathfinders -> 40, 6]'
- text: '[TRANSMISSION ENDS]


    That''s all the fluff I have time for today, orders tmrw'
  means: ''
- text: '[Red Section into the bunker]'
  means: ask
- text: '[equip: Penal Troops 2 -> flamer] what could go wrong'
  means: '[equip: Penal Troops 2; Flamer]'
- text: '[Red and Gold both shoot Stalkers 2]'
  means: '[attack: Red Section -> Stalkers 2] [attack: Gold Section -> Stalkers 2]'
- text: '[move: Gold Secton -> the shuttle]'
  means: '[move: Gold Section -> Crashed Shuttle]'
- text: '[HWT fires on stalkers 3]'
  means: '[attack: Heavy Weapons Team -> Stalkers 3]'
- text: '[penal troops 2 go to pumphouse then fire at the choir]'
  means: '[move: Penal Troops 2 -> Pump House] [attack: Penal Troops 2 -> Pale Choir]'
- text: '[Ghosts target Leeches]

    hm overkill. scratch that

    [Ghosts target Stalkers 1]'
  means: '[attack: Ghosts -> Stalkers 1]'
- text: '"Everyone fights," said the Colonel, handing a rifle to the pastry chef.

    [cooks and clerks come on at 24, 2]'
  means: '[deploy: Cooks and Clerks -> 24, 2]'
- text: '[Gold shoots one of the stalker packs]'
  means: ask
- text: '[MOVE GARDENERS 35/15] [ASSAULT GARDENERS -> PALE CHOIR]'
  means: '[move: Gardeners -> 35, 15] [attack: Gardeners -> Pale Choir; assault]'
- text: '[both penal units fire at Stalkers 2]'
  means: '[attack: Penal Troops 1-2 -> Stalkers 2]'
- text: '[Red Section closes in on the leeches]'
  means: '[move: Red Section -> Leeches]'
- text: '[ooc: do mangroves give cover or just -1 to hit]

    [penal 1 -> mangroves]'
  means: '[move: Penal Troops 1 -> Mangroves]'
- text: '[Ghosts put away the rifles and pick up the autocannon]'
  means: '[equip: Ghosts; Autocannon]'
- text: '[Attack - Gold Section - Stalkers 3; coverage +1]'
  means: '[attack: Gold Section -> Stalkers 3; coverage +1]'
- text: why do they SING [shudders]. give me a day to work out ranges
  means: ''
- text: '[gardners flame the choir and back off to (36, 6)]'
  means: '[attack: Gardeners -> Pale Choir] [move: Gardeners -> 36, 6]'
- text: 'Fire plan:

    - [Red: Stalkers 1]

    - [Gold: Stalkers 2]

    - [Heavies: Brood Mothers]

    all attacks, nobody moves'
  means: '[attack: Red Section -> Stalkers 1] [attack: Gold Section -> Stalkers 2] [attack: Heavy Weapons Team -> Brood Mothers]'
- text: '[Ghosts relocate to the lower bunker]'
  means: '[move: Ghosts -> Lower Bunker]'
- text: '[bring in the pathfinders somewhere on the left]'
  means: ask
- text: '[move heavy weapons team 20,7 / attack stalkers 2]'
  means: '[move: Heavy Weapons Team -> 20, 7] [attack: Heavy Weapons Team -> Stalkers 2]'
- text: 'Sgt. Mbeki checks his ammo counter. [17 rounds.] It''ll do.

    [Red Section lets rip at the Leeches]'
  means: '[attack: Red Section -> Leeches]'
- text: '[Gold falls back 3" south]'
  means: '[move: Gold Section -> 23, 7]'
  outcome: bounced
- text: '[attack:penal troops 1->leaches] [attack:ghosts->leaches]'
  means: '[attack: Penal Troops 1 -> Leeches] [attack: Ghosts -> Leeches]'
- text: '[Gardeners charge into the Choir, close assault]'
  means: '[move: Gardeners -> Pale Choir] [attack: Gardeners -> Pale Choir; assault]'
- text: '[Gold moves to 25, 13] [Red moves to 15, 12]

    sorry, typo: [Gold moves to 23, 13]'
  means: '[move: Gold Section -> 23, 13] [move: Red Section -> 15, 12]'
- text: '[the section moves to 18, 10]'
  means: ask
- text: Could I please [have the Heavy Weapons Team shoot at the Pale Choir]? Thank you!
  means: '[attack: Heavy Weapons Team -> Pale Choir]'
  outcome: bounced
- text: '[give red section flamers] [gold take cover in the crashed shuttle]'
  means: '[equip: Red Section; Flamer] [move: Gold Section -> Crashed Shuttle]'
- text: Hask wrote "they can't hurt you from there" [sic]. We'll see. Not my turn post, just gloating.
  means: ''
- text: '[Penal Troops 2 don''t move, just shoot Stalkers 3]'
  means: '[attack: Penal Troops 2 -> Stalkers 3]'
- text: '[pathfinders in at 4 4] [ghosts fire on brood mothers] [rest hold]'
  means: '[deploy: Pathfinders -> 4, 4] [attack: Ghosts -> Brood Mothers]'
