# Model-written and model-labelled.
battle:
  system: bmd
  title: Tharsis Waterworks
  players: [Juno, Pavel]
  order: [Juno, Pavel]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Pump House
      corners:
      - [14, 11]
      - [18, 15]
      protection: 1
    - name: Slag Heap
      centre: [9, 13]
      radius: 2.5
      accuracy: -1
    - name: Greenhouse
      corners:
      - [24, 10]
      - [30, 14]
      accuracy: -1
    - name: Rail Depot
      corners:
      - [18, 2]
      - [22, 6]
      protection: 1
    - name: North Airlock
      centre: [20, 28]
      radius: 3
      protection: 1
  units/juno.yaml:
    player: Juno
    weapons:
    - {name: Rivet Gun, coverage: 2, lethality: 3, range: 20}
    - {name: Mining Laser, coverage: 1, lethality: 6, range: 30}
    - name: Blasting Charges
      coverage: 4
      lethality: 5
      range: 8
      keywords: [Brutal 0.5]
    - {name: Stolen Carbine, accuracy: 1, coverage: 2, lethality: 4, range: 24}
    armour:
    - {name: Pressure Suit, protection: 2}
    units:
    - name: Ice Miners
      count: 3
      figures: 10
      accuracy: 3
      toughness: 2
      weapon: Rivet Gun
      armour: Pressure Suit
      speed: 8
      at:
      - [10, 8]
      - [15, 8]
      - [21, 8]
    - name: Red Rosa
      figures: 4
      accuracy: 5
      toughness: 3
      weapon: Stolen Carbine
      armour: Pressure Suit
      speed: 8
      at: [17, 6]
    - name: Night Shift
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Blasting Charges
      armour: Pressure Suit
      speed: 8
      at: [26, 9]
    - name: Drill Crew
      figures: 3
      accuracy: 4
      toughness: 2
      weapon: Mining Laser
      armour: Pressure Suit
      speed: 5
      at: [20, 3]
    - name: Okonkwo
      figures: 1
      accuracy: 6
      toughness: 2
      weapon: Mining Laser
      armour: Pressure Suit
      speed: 8
      at: [6, 9]
    - name: Dust Runners
      reserve: true
      figures: 6
      accuracy: 4
      toughness: 2
      weapon: Stolen Carbine
      speed: 12
      at: [40, 2]
  units/pavel.yaml:
    player: Pavel
    weapons:
    - {name: Pulse Rifle, coverage: 3, lethality: 4, range: 22}
    armour:
    - {name: Riot Shell, protection: 3}
    units:
    - name: Company Marines
      count: 3
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Pulse Rifle
      armour: Riot Shell
      speed: 6
      at:
      - [12, 22]
      - [18, 22]
      - [24, 22]
    - name: Governor Strand
      figures: 3
      accuracy: 3
      toughness: 2
      weapon: Pulse Rifle
      armour: Riot Shell
      speed: 6
      at: [20, 27]
    - name: Bailiffs
      figures: 6
      accuracy: 3
      toughness: 2
      weapon: Pulse Rifle
      speed: 6
      at: [27, 15]
    - name: Sentry Drones
      figures: 4
      accuracy: 4
      toughness: 1
      weapon: Pulse Rifle
      speed: 12
      at: [15, 16]
    - name: Walker
      figures: 1
      accuracy: 4
      toughness: 6
      weapon: Pulse Rifle
      armour: Riot Shell
      speed: 8
      at: [30, 24]
author: Juno
posts:
- text: '"Whose water?" "OUR WATER!"

    [Ice Miners 2 seize the Pump House and open fire on the drones]'
  means: '[move: Ice Miners 2 -> Pump House] [attack: Ice Miners 2 -> Sentry Drones]'
- text: '[move: Miners 1 -> (9,13)] [attack: Miners 1 - Marines 1]'
  means: '[move: Ice Miners 1 -> 9, 13] [attack: Ice Miners 1 -> Company Marines 1]'
- text: '[night shift rush the bailifs and assault them]'
  means: '[move: Night Shift -> Bailiffs] [attack: Night Shift -> Bailiffs; assault]'
- text: One breath in, half a breath out. Eleven years he has waited. [Okonkwo takes the shot at the Governor]
  means: '[attack: Okonkwo -> Governor Strand]'
- text: '[TRANSMISSION BEGINS] People of Tharsis, the air you pay for is your own. [static] Stay by your radios.'
  means: ''
- text: '[Miners 3 swap their rivet guns for the stolen carbines]'
  means: '[equip: Ice Miners 3; Stolen Carbine]'
- text: Six rooster tails of dust on the eastern horizon. [Dust Runners come in at 42, 4]
  means: '[deploy: Dust Runners -> 42, 4]'
- text: '[All the Ice Miners concentrate fire on Marines 2]'
  means: '[attack: Ice Miners 1-3 -> Company Marines 2]'
- text: '[Drill crew laser the Walker] [Rosa to the depot]'
  means: '[attack: Drill Crew -> Walker] [move: Red Rosa -> Rail Depot]'
- text: '[Miners get into cover]'
  means: ask
- text: '[Rosa moves to 17,12] hm that is right under the drones. [Make that 14,10 for Rosa]'
  means: '[move: Red Rosa -> 14, 10]'
- text: '[attack: Drill Crew -> Company Marines 3, accuracy -1] for the dust storm'
  means: '[attack: Drill Crew -> Company Marines 3; accuracy -1]'
- text: Through rows of frost-killed tomatoes they come, the ones who never see the sun. [The Night Shift steal into the Greenhouse and hurl their charges at the Bailiffs]
  means: '[move: Night Shift -> Greenhouse] [attack: Night Shift -> Bailiffs]'
- text: '[okonkow slag heap] [miners 1 shoot drones]'
  means: '[move: Okonkwo -> Slag Heap] [attack: Ice Miners 1 -> Sentry Drones]'
- text: '[equip Red Rosa: Blasting Charges] "Give me those. I''ll do it myself."'
  means: '[equip: Red Rosa; Blasting Charges]'
- text: '[Miners 3 advance towards Marines 3 as far as they can]'
  means: '[move: Ice Miners 3 -> Company Marines 3]'
- text: 'Here is how I painted the miners: [url=https://example.com/miners]album[/url]. Turn tomorrow [probably].'
  means: ''
- text: Shoot and scoot. [Miners 2 fire at Marines 2, then pull back to the Rail Depot]
  means: '[attack: Ice Miners 2 -> Company Marines 2] [move: Ice Miners 2 -> Rail Depot]'
- text: '[Ice Miners 1: move 10 14

    Ice Miners 2: move 16 13

    Ice Miners 3: move 22 12]'
  means: '[move: Ice Miners 1 -> 10, 14] [move: Ice Miners 2 -> 16, 13] [move: Ice Miners 3 -> 22, 12]'
- text: '[Okonkwo and the Drill Crew both target the walker] Two beams cross on its knee joint.'
  means: '[attack: Okonkwo -> Walker] [attack: Drill Crew -> Walker]'
- text: '[Drill Crew shoot whatever looks most dangerous]'
  means: ask
- text: '[deploy the runners] and thats me done'
  means: '[deploy: Dust Runners]'
- text: '[move: Ice Miners 2 -> Sentry Drones] [assault: Ice Miners 2 -> Sentry Drones] Wrenches out.'
  means: '[move: Ice Miners 2 -> Sentry Drones] [attack: Ice Miners 2 -> Sentry Drones; assault]'
- text: '"That one evicted my mother." [Rosa''s squad lights up the Bailiffs]'
  means: '[attack: Red Rosa -> Bailiffs]'
- text: '[Miners 1 attack Marines 1] [Miners 3 attack Bailiffs] Actually let them come to us on the left. [Cancel Miners 1]'
  means: '[attack: Ice Miners 3 -> Bailiffs]'
- text: '[Send the drill crew to x=23, y=6]'
  means: '[move: Drill Crew -> 23, 6]'
- text: '[nite shift switch to rivet guns and move to 24,6]'
  means: '[equip: Night Shift; Rivet Gun] [move: Night Shift -> 24, 6]'
- text: '[ooc: if I did Night Shift -> Bailiffs, would that be close enough for assault or am I an inch off?]'
  means: ''
- text: Rosa keys the open channel. "Turn the taps back on, Strand, and everyone goes home." [offer ceasefire]
  means: '[ceasefire]'
- text: '[1st and 2nd Miners shoot at the Sentry Drones; 3rd shoots at the Bailiffs]'
  means: '[attack: Ice Miners 1-2 -> Sentry Drones] [attack: Ice Miners 3 -> Bailiffs]'
  outcome: bounced
- text: '[Rosa joins the miners]'
  means: ask
- text: '[ATTACK OKONKWO --> MARINES 1] [MOVE OKONKWO --> 4,5]'
  means: '[attack: Okonkwo -> Company Marines 1] [move: Okonkwo -> 4, 5]'
- text: '[Miners 1 move 6 inches straight up, to 10,14, and shoot Marines 1 with their rivet guns]'
  means: '[move: Ice Miners 1 -> 10, 14] [attack: Ice Miners 1 -> Company Marines 1]'
- text: The rig is worth more to the revolution than this pump is. [Pull the Drill Crew off the table]
  means: '[withdraw: Drill Crew]'
  outcome: bounced
- text: Rosa looks down the line of cracked visors, and for once has no speech. [cue the Internationale, badly, on harmonica]
  means: ''
- text: '[I want Rosa in the pump house, shooting at Marines 2]'
  means: '[move: Red Rosa -> Pump House] [attack: Red Rosa -> Company Marines 2]'
  outcome: bounced
- text: '[attack: Night Shift -> Bailiffs; lethality +1] (the thin air thing you OK''d) [Okonkwo holds]'
  means: '[attack: Night Shift -> Bailiffs; lethality +1]'
- text: '[miners 2 grab better guns]'
  means: ask
- text: '[Dust Runners deploy 38/3] [Miners 3 head for the greenhouse, firing on the Bailiffs when they get there]'
  means: '[deploy: Dust Runners -> 38, 3] [move: Ice Miners 3 -> Greenhouse] [attack: Ice Miners 3 -> Bailiffs]'
  outcome: bounced
- text: '[drill crew fire at strand, no wait, at marines 2]'
  means: '[attack: Drill Crew -> Company Marines 2]'
