# Model-written and model-labelled.
battle:
  system: bmd
  title: Strike at Foundry Six
  players:
  - Pru
  - Sven
  order:
  - Pru
  - Sven
files:
  map.yaml:
    size:
    - 40
    - 36
    terrain:
    - name: Slag Heap
      centre:
      - 8
      - 13
      radius: 2
      accuracy: -1
    - name: Blast Furnace
      centre:
      - 19
      - 14
      radius: 2
      accuracy: -1
    - name: Rail Yard
      centre:
      - 30
      - 13
      radius: 2
      accuracy: -1
    - name: Water Tower
      centre:
      - 25
      - 21
      radius: 2
      accuracy: -1
    - name: Canteen
      centre:
      - 14
      - 8
      radius: 2
      accuracy: -1
  units/pru.yaml:
    player: Pru
    weapons:
    - name: Rivet Gun
      coverage: 2
      lethality: 3
      range: 40
    - name: Arc Welder
      coverage: 2
      lethality: 3
      range: 40
    - name: Mining Laser
      coverage: 2
      lethality: 3
      range: 40
    - name: Pipe Bombs
      coverage: 2
      lethality: 3
      range: 40
    units:
    - name: Picket Line
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Rivet Gun
      armour:
        name: Kit
        protection: 2
      speed: 8
      count: 3
      at:
      - - 9
        - 8
      - - 18
        - 9
      - - 27
        - 8
    - name: Welders
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Arc Welder
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 13
      - 15
    - name: Red Rosa's Crew
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Pipe Bombs
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 33
      - 9
    - name: Apprentices
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Rivet Gun
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 12
      - 4
    - name: Old Hands
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Mining Laser
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 22
      - 8
    - name: Dockers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Rivet Gun
      armour:
        name: Kit
        protection: 2
      speed: 8
      reserve: true
    - name: Flying Column
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Rivet Gun
      armour:
        name: Kit
        protection: 2
      speed: 8
      reserve: true
  units/sven.yaml:
    player: Sven
    weapons:
    - name: Shock Carbine
      coverage: 2
      lethality: 3
      range: 40
    units:
    - name: Enforcers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Shock Carbine
      armour:
        name: Kit
        protection: 2
      speed: 8
      count: 2
      at:
      - - 13
        - 20
      - - 28
        - 23
    - name: Company Snipers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Shock Carbine
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 25
      - 21
    - name: Strike Breakers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Shock Carbine
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 34
      - 15
    - name: Director's Escort
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Shock Carbine
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 20
      - 30
author: Pru
posts:
- text: '[picket 1 to the slag heap, shoot enforcers 1]'
  means: '[move: Picket Line 1 -> Slag Heap] [attack: Picket Line 1 -> Enforcers 1]'
- text: SCABS! [Rosa's crew rush the strikebreakers and assault them]
  means: '[move: Red Rosa''s Crew -> Strike Breakers] [attack: Red Rosa''s Crew -> Strike Breakers; assault]'
- text: '[old hands laser the snipers]'
  means: '[attack: Old Hands -> Company Snipers]'
- text: '[Apprentices hide in the canteen]'
  means: '[move: Apprentices -> Canteen]'
- text: '[sings] Solidarity foreeeever [coughs]'
  means: ''
- text: '[dockers turn up at 6,2]'
  means: '[deploy: Dockers -> 6, 2]'
- text: '[move: Welders > Enforcers 1] [attack: Welders > Enforcers 1, assualt]'
  means: '[move: Welders -> Enforcers 1] [attack: Welders -> Enforcers 1; assault]'
- text: '[whole picket line fires at the directors escort]'
  means: '[attack: Picket Line 1-3 -> Director''s Escort]'
- text: '[Old Hands move]'
  means: ask
- text: '[apprentices pick up pipe bombs] what could go wrong'
  means: '[equip: Apprentices; Pipe Bombs]'
- text: '[Picket Line 2 moves into the furnace. Picket Line 3 moves into the railyard.]'
  means: '[move: Picket Line 2 -> Blast Furnace] [move: Picket Line 3 -> Rail Yard]'
- text: '[attack - Old Hands - Enforcers 2 - lethality +1] overcharged, GM ok''d it'
  means: '[attack: Old Hands -> Enforcers 2; lethality +1]'
- text: '[welders shoot enforcers 1 n then leg it to 13,9]'
  means: '[attack: Welders -> Enforcers 1] [move: Welders -> 13, 9]'
- text: '[Rosa to 34,12] [Rosa attacks breakers]'
  means: '[move: Red Rosa''s Crew -> 34, 12] [attack: Red Rosa''s Crew -> Strike Breakers]'
- text: '[Welders attack the enforcers, whichever you like]'
  means: ask
- text: '[deploy Flying Column at x=35, y=3]'
  means: '[deploy: Flying Column -> 35, 3]'
- text: '[pickets 2 and 3 shoot enforcers 2] [aprentices shoot enforcers 1]'
  means: '[attack: Picket Line 2-3 -> Enforcers 2] [attack: Apprentices -> Enforcers 1]'
- text: 'A notice flaps on the gate: [ALL SHIFTS CANCELLED]. Nobody reads it.'
  means: ''
- text: '[Old Hands fire at the Escort] no, snipers first or they''ll pick us apart [Old Hands fire at the Snipers]'
  means: '[attack: Old Hands -> Company Snipers]'
- text: '[Move Picket Line 3 to 27.5, 14]'
  means: '[move: Picket Line 3 -> 27.5, 14]'
- text: '[the apprentices follow the welders]'
  means: '[move: Apprentices -> Welders]'
- text: '[Red Rosa throws pipe bombs at the Strike Brakers]'
  means: '[attack: Red Rosa''s Crew -> Strike Breakers]'
- text: '[equip picket line 1, mining laser] [equip picket line 2, mining laser]'
  means: '[equip: Picket Line 1; Mining Laser] [equip: Picket Line 2; Mining Laser]'
- text: '[spread out and take cover]'
  means: ask
- text: '[Old hands + Picket 3 target the Company Snipers]'
  means: '[attack: Old Hands -> Company Snipers] [attack: Picket Line 3 -> Company Snipers]'
- text: '[Dockers deploy 10,2 and Flying Column deploy 30,2] here comes the cavalry'
  means: '[deploy: Dockers -> 10, 2] [deploy: Flying Column -> 30, 2]'
- text: '"Forty years I gave this place." [The Old Hands shuffle up to 22,13 and take a shot at the Director''s escort]'
  means: '[move: Old Hands -> 22, 13] [attack: Old Hands -> Director''s Escort]'
- text: '[Sven, is the water tower cover or just scenery?]'
  means: ''
- text: '[mov welders slagheap]'
  means: '[move: Welders -> Slag Heap]'
- text: '[Picket Line 1 attack Enforcers 1 with their rivet guns]'
  means: '[attack: Picket Line 1 -> Enforcers 1]'
- text: '[Apprentices -> 12,10] [Welders -> Canteen] [scrap the welders move]'
  means: '[move: Apprentices -> 12, 10]'
- text: '[Picket Line 2 go 6 inches straight up the map]'
  means: '[move: Picket Line 2 -> 18, 15]'
  outcome: bounced
- text: '[attack: Enforcers 2 <- Picket Line 3]'
  means: '[attack: Picket Line 3 -> Enforcers 2]'
- text: '[give Rosa''s crew a better gun]'
  means: ask
- text: '[WELDERS TO 13,19 AND ASSAULT ENFORCERS 1]'
  means: '[move: Welders -> 13, 19] [attack: Welders -> Enforcers 1; assault]'
- text: '- [picket 1 holds]

    - [picket 2 shoots snipers]

    - [picket 3 shoots strike breakers]'
  means: '[attack: Picket Line 2 -> Company Snipers] [attack: Picket Line 3 -> Strike Breakers]'
- text: '[can the apprentices move to 16,6 please] thanks'
  means: '[move: Apprentices -> 16, 6]'
  outcome: bounced
- text: '[Rosa''s Crew take the Rail Yard] [the red flag goes up over the signal box]'
  means: '[move: Red Rosa''s Crew -> Rail Yard]'
  outcome: bounced
- text: '[Picket Line 1 (the one on the left) fires at Enforcers 1]'
  means: '[attack: Picket Line 1 -> Enforcers 1]'
- text: '[attack: old hands->enforcers2][move: old hands->20,5]'
  means: '[attack: Old Hands -> Enforcers 2] [move: Old Hands -> 20, 5]'
