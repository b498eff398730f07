# Model-written and model-labelled.
battle:
  system: demifate
  title: 'Colony Quest: Hold the Elevator'
  players: [Meridian, Combine, Scavengers]
  order: [Meridian, Scavengers, Combine]
files:
  map.yaml:
    zones:
    - name: Elevator Base
      aspects: [Blast doors]
      next_to: [Cargo Yard, Hab Ring]
    - name: Cargo Yard
      aspects: [Container maze]
      next_to: [North Lock, Hab Ring, Solar Farm]
    - name: Hab Ring
      aspects: [Home turf]
      next_to: [South Lock]
    - name: North Lock
      aspects: [Choke point]
      next_to: [Salt Flats]
    - name: South Lock
      aspects: [Half-built wall]
      next_to: [Salt Flats]
    - name: Solar Farm
      aspects: [Glare]
      next_to: [Salt Flats]
    - name: Salt Flats
      aspects: [Nowhere to hide]
      next_to: [Landing Site]
    - name: Landing Site
      aspects: [Grounded dropships]
  units/meridian.yaml:
    player: Meridian
    units:
    - name: Alpha Company
      at: North Lock
      armour: 0
      aspects: [Powered armour, Last of the regulars]
    - name: Bravo Company
      at: South Lock
      armour: 0
      aspects: [Miners with guns, Blasting gel]
    - name: Mule
      count: 2
      at: [Cargo Yard, Hab Ring]
      armour: 50
      speed: 3
      aspects: [Welded-on plate, Roof turret]
    - name: Big Susan
      at: Cargo Yard
      range: 4
      aspects: [Converted mass driver, Built like a bunker]
    - name: Governor Adeyemi-Cruz
      at: Elevator Base
      aspects: [Former union lawyer, Never blinks]
    - name: PATCH
      at: Elevator Base
      range: 4
      aspects: [Colony AI, In every network]
    - name: Striking Dockers
      at: Elevator Base
      aspects: [Want to surrender, Owed back pay]
    - name: Night Shift
      reserve: true
      aspects: [Know the tunnels, Cutting torches]
    - name: Charlie Company
      reserve: true
      aspects: [Two weeks of training, Eager]
  units/scavengers.yaml:
    player: Scavengers
    units:
    - name: Dust Riders
      at: Solar Farm
      aspects: [Fast bikes, Only here for loot]
  units/combine.yaml:
    player: Combine
    units:
    - name: Repo Team
      count: 3
      at: Salt Flats
      aspects: [Smart rifles, Paid by the hour]
    - name: Bailiff Heavy Tank
      at: Salt Flats
      aspects: [Particle cannon, Thin rear armour]
    - name: Wasp Gunship
      at: Salt Flats
      speed: 4
      aspects: [Rocket pods, Fragile rotors]
    - name: Director Voß
      at: Landing Site
      range: 4
      aspects: [Watching the budget, Hostile software]
before:
- {by: Meridian, text: '[prepare: Alpha Company; creates Sandbagged] [end turn]'}
- {by: Scavengers, text: 'The riders wait. [end turn]'}
- {by: Combine, text: '[attack: Repo Team 2 -> Bravo Company; reroll below 30 with Smart rifles] [support: Director Voß -> Big Susan; creates Targeting jammed] [support:
    Wasp Gunship -> Cargo Yard; creates Fuel fire] [end turn]'}
- {by: Meridian, text: '[consequence: Bravo Company; Low on ammo] [attack: Governor Adeyemi-Cruz -> Striking Dockers; social] [end turn]'}
- {by: Scavengers, text: 'The riders go on waiting. [end turn]'}
- {by: Combine, text: '[attack: Bailiff Heavy Tank -> Alpha Company; reroll below 30 with Particle cannon] [attack: Repo Team 2 -> Bravo Company; reroll below 30
    with Smart rifles] [attack: Wasp Gunship -> Mule 1; reroll below 30 with Rocket pods] [attack: Repo Team 1 -> Mule 1] [attack: Repo Team 3 -> Big Susan] [end
    turn]'}
author: Meridian
posts:
- text: '[Alpha oppose, Sandbagged]

    [Susan oppose, bunker]

    [Alpha fire on Bailiff]'
  means: '[oppose: Alpha Company -> Bailiff Heavy Tank; with Sandbagged] [oppose: Big Susan -> Repo Team 3; with Built like a bunker] [attack: Alpha Company -> Bailiff Heavy Tank]'
- text: 'The beam passed, and where Captain Ilves had been standing there was only a shadow, printed on the lock door with terrible fidelity.


    [Alpha Company suffers the consequence: Leaderless]'
  means: '[consequence: Alpha Company; Leaderless]'
- text: '[reroll governor w union lawyer] cmon dice'
  means: '[reroll: Governor Adeyemi-Cruz; with Former union lawyer]'
- text: The miners know every corner of here. [Bravo Company is opposing the Repo Team 2 with aspect Half-built wall]
  means: '[oppose: Bravo Company -> Repo Team 2; with Half-built wall]'
- text: '[oppose: Mule 1; with Welded-on plate]


    Eh, and I was going to leave it there, but Susan matters more than anything so that too. [oppose: Big Susan; with Container maze]'
  means: '[oppose: Mule 1 -> Wasp Gunship; with Welded-on plate] [oppose: Big Susan -> Repo Team 3; with Container maze]'
- text: '[COLONY MORALE: 41%]

    [OXYGEN RESERVE: 19 DAYS]


    PATCH closes the report without showing it to anyone.'
  means: ''
- text: '[Consequences: Alpha - Suits breached, Bravo - Pinned down]'
  means: '[consequence: Alpha Company; Suits breached] [consequence: Bravo Company; Pinned down]'
- text: '[patch tries to remove targeting jammed from susan] [susan shoots the tank]'
  means: '[attempt: PATCH -> Big Susan; removes Targeting jammed] [attack: Big Susan -> Bailiff Heavy Tank]'
  outcome: bounced
- text: 'She had not finished. She had, in fact, never in her life finished.


    [The Governor rerolls her appeal to the dockers, invoking Never blinks]


    Far below, a hatch opened. [The Night Shift deploys to the Cargo Yard]'
  means: '[reroll: Governor Adeyemi-Cruz; with Never blinks] [deploy: Night Shift -> Cargo Yard]'
  outcome: bounced
- text: '[Big Susan fires at the repo team] Let''s see how they like it.'
  means: ask
- text: '[Bravo: recover Low on ammo]

    [Mule 2: South Lock]'
  means: '[recover: Bravo Company; Low on ammo] [move: Mule 2 -> South Lock]'
- text: '[set a guard on Big Susan for hits above 50, with Built like a bunker]'
  means: '[guard: Big Susan; above 50; with Built like a bunker]'
- text: The driver turns the wheel very hard. [Mule 1 defends against the Wasp with Container maze] [Mule 1 shoot the Wasp Gunship, pierce with Fragile rotors]
  means: '[oppose: Mule 1 -> Wasp Gunship; with Container maze] [attack: Mule 1 -> Wasp Gunship; pierce with Fragile rotors]'
- text: '[alpha takes it, consequence is heavy casualties] [alpha fall back to cargo yard]'
  means: '[consequence: Alpha Company; heavy casualties] [move: Alpha Company -> Cargo Yard]'
- text: '[Oppose the 96 with Built like a bunker and the 85 with Powered armour]'
  means: '[oppose: Big Susan -> Repo Team 3; with Built like a bunker] [oppose: Alpha Company -> Bailiff Heavy Tank; with Powered armour]'
  outcome: bounced
- text: '[oppose with Container maze] only spending the one refresh'
  means: ask
- text: '[X] Plan Hold The Line


    [deploy: Charlie Company -> Hab Ring]

    [prepare: Mule 2; creates Engine running]

    [attack: Bravo Company -> Repo Team 2]'
  means: '[deploy: Charlie Company -> Hab Ring] [prepare: Mule 2; creates Engine running] [attack: Bravo Company -> Repo Team 2]'
- text: '"Director, I have read your insurance policy. Shall I tell you what it doesn''t cover?" [Governor attacks Director Voss socially]'
  means: '[attack: Governor Adeyemi-Cruz -> Director Voß; social]'
- text: '[Mule 1 attacks Dust Riders] wait they haven''t actually done anything. [Never mind, Mule 1 attempts to put out the Fuel fire]'
  means: '[attempt: Mule 1; removes Fuel fire]'
- text: '"Bravo, this is Alpha, we are [unintelligible] at the north lock, say again, we are [signal lost]"'
  means: ''
- text: '[consequence for Bravo Company: Foreman is wounded] They are sad but they continue. [Bravo Company attack Repo Team 2 and reroll if below 30 with Blasting gel]'
  means: '[consequence: Bravo Company; Foreman is wounded] [attack: Bravo Company -> Repo Team 2; reroll below 30 with Blasting gel]'
- text: '[PATCH supports Alpha, "Firing solution", 1 round]

    [Alpha > Bailiff, pierce Thin rear armour]'
  means: '[support: PATCH -> Alpha Company; creates Firing solution; for 1 round] [attack: Alpha Company -> Bailiff Heavy Tank; pierce with Thin rear armour]'
- text: '[reroll the 69 using Owed back pay] promise them double. [oppose bravo with miners with guns]'
  means: '[reroll: Governor Adeyemi-Cruz; with Owed back pay] [oppose: Bravo Company -> Repo Team 2; with Miners with guns]'
- text: 'The sandbags had been filled by schoolchildren, with salt, and they turned to glass, and they held.


    [Alpha Company invokes Sandbagged to oppose the Bailiff''s shot]'
  means: '[oppose: Alpha Company -> Bailiff Heavy Tank; with Sandbagged]'
- text: '[mule 2 go help out]'
  means: ask
- text: '[Guard Alpha 60+ ... I mean above 60, with Sandbagged]

    [Consequence Alpha: Comms down]'
  means: '[guard: Alpha Company; above 60; with Sandbagged] [consequence: Alpha Company; Comms down]'
- text: '[Mule 1 carries Big Susan back to Elevator Base] Tow cables out, get her away from that fire.'
  means: '[move: Mule 1 -> Elevator Base; carrying Big Susan]'
- text: '[Bravo Company make the recover action] They take the bullets from the friends who don''t need anymore.'
  means: '[recover: Bravo Company; Low on ammo]'
  outcome: bounced
- text: '[both mules shoot the gunship]'
  means: '[attack: Mule 1-2 -> Wasp Gunship]'
- text: '[A/N: short update today, exams. Vote stays open.]


    The elevator cable hummed in the wind, and everyone kept their heads down.'
  means: ''
- text: '[oppose: Big Susan vs Repo 3; Converted mass driver]

    [consequence: Alpha Co; Burned and blinded]

    [consequence: Bravo Co; Wavering]

    [deploy: Night Shift -> South Lock]'
  means: '[oppose: Big Susan -> Repo Team 3; with Converted mass driver] [consequence: Alpha Company; Burned and blinded] [consequence: Bravo Company; Wavering] [deploy: Night Shift -> South Lock]'
- text: 'Somewhere in the gunship''s tidy little mind, a door that had always been locked stood open.


    [PATCH attempts to hack the Wasp Gunship, to create Ghost contacts]'
  means: '[attempt: PATCH -> Wasp Gunship; creates Ghost contacts]'
- text: '[Big Susan attacks Director Voß] or is the tank more urgent? It''s the tank. [Big Susan attacks the Bailiff, reroll below 35 with Converted mass driver]'
  means: '[attack: Big Susan -> Bailiff Heavy Tank; reroll below 35 with Converted mass driver]'
- text: '[bring in the reserves at north lock, just one of them for now]'
  means: ask
- text: '[bravo opose w blasting gel then retreat to hab ring]'
  means: '[oppose: Bravo Company -> Repo Team 2; with Blasting gel] [move: Bravo Company -> Hab Ring]'
- text: 'Mule 1 soaks it, no oppose.

    [Mule 1 prep: Hull down]

    [Susan prep: Capacitors charged]'
  means: '[prepare: Mule 1; creates Hull down] [prepare: Big Susan; creates Capacitors charged]'
- text: '[I want to repeat the roll of the Governor, with Former union lawyer] [Alpha Company receives the consequence "Broken visors"]'
  means: '[reroll: Governor Adeyemi-Cruz; with Former union lawyer] [consequence: Alpha Company; Broken visors]'
- text: '[Mule 2 drives to the South Lock and supports Bravo Company by creating Covering fire]'
  means: '[move: Mule 2 -> South Lock] [support: Mule 2 -> Bravo Company; creates Covering fire]'
- text: '[From now on Mule 2 automatically opposes anything over 45 using Welded-on plate] Saves me a post.'
  means: '[guard: Mule 2; above 45; with Welded-on plate]'
- text: They were the last of the regulars, and they had a reputation to die up to. [Alpha Company opposes the tank with Last of the regulars] And then, God help them, they went out. [Alpha advances onto the Salt Flats and attacks Repo Team 1]
  means: '[oppose: Alpha Company -> Bailiff Heavy Tank; with Last of the regulars] [move: Alpha Company -> Salt Flats] [attack: Alpha Company -> Repo Team 1]'
