# Model-written and model-labelled.
battle:
  system: demifate
  title: Blackout in Sector Nine
  players:
  - Corp
  - Wren
  order:
  - Corp
  - Wren
files:
  map.yaml:
    zones:
    - name: Safehouse
      aspects:
      - Steel shutters
      next_to:
      - Night Market
      - Subway
    - name: Night Market
      aspects:
      - Dense crowds
      next_to:
      - Subway
      - Rooftops
      - Plaza
    - name: Subway
      aspects:
      - Live rail
      next_to:
      - Plaza
      - Parking Garage
    - name: Rooftops
      aspects:
      - Neon glare
      next_to:
      - Plaza
      - Skybridge
    - name: Plaza
      aspects:
      - Giant holograms
      next_to:
      - Parking Garage
      - Skybridge
    - name: Parking Garage
      aspects:
      - Concrete pillars
      next_to:
      - Skybridge
    - name: Skybridge
      aspects:
      - Glass floor
  units/corp.yaml:
    player: Corp
    units:
    - name: Enforcers
      aspects:
      - Body armour
      - Stun batons
      at: Plaza
      count: 2
    - name: Spider Tank
      aspects:
      - Autocannon
      - Six legs
      at: Parking Garage
    - name: Agent Sato
      aspects:
      - Monowire
      - Ice cold
      at: Rooftops
    - name: Gunship
      aspects:
      - Searchlight
      - Rockets
      at: Skybridge
      range: 3
    - name: Negotiator
      aspects:
      - Blank cheque
      - Knows your file
      at: Plaza
  units/wren.yaml:
    player: Wren
    units:
    - name: Razor
      aspects:
      - Wired reflexes
      - Arm blades
      at: Rooftops
      armour: 0
    - name: Street Punks
      aspects:
      - Molotovs
      - Know the alleys
      at: Night Market
      count: 3
      armour: 0
    - name: Glitch
      aspects:
      - Black ice
      - Paranoid
      at: Safehouse
      range: 3
    - name: Noodle Van
      aspects:
      - Hidden plating
      - Nitro boost
      at: Night Market
    - name: Doc Okafor
      aspects:
      - Steady hands
      - Combat stims
      at: Subway
    - name: Loader Mech
      aspects:
      - Hydraulic claws
      - Welded scrap armour
      at: Subway
    - name: Couriers
      aspects:
      - Parkour
      - Smoke bombs
      reserve: true
    - name: Old Friend
      aspects:
      - Owes us one
      - Anti-tank rifle
      reserve: true
before:
- by: Corp
  text: '[attack: Enforcers 1 -> Street Punks 1] [attack: Enforcers 2 -> Street Punks 2] [attack: Spider Tank -> Loader Mech] [attack: Agent Sato -> Razor] [attack: Gunship -> Noodle Van] [attack: Negotiator
    -> Street Punks 3; social] [rule: Glitch; consequence Fried deck] [rule: Night Market; aspect Tear gas] [end turn]'
author: Wren
posts:
- text: 'The wire hisses through the space where her neck was.

    [Razor opposes Sato with wired reflexes]'
  means: '[oppose: Razor -> Agent Sato; with Wired reflexes]'
- text: '[consequence punks 1: Cracked ribs]'
  means: '[consequence: Street Punks 1; Cracked ribs]'
- text: '[oppose: Loader -> Spider Tank, with scrap armor]'
  means: '[oppose: Loader Mech -> Spider Tank; with Welded scrap armour]'
- text: '[van uses nitro boost to dodge the gunship] noodles everywhere'
  means: '[oppose: Noodle Van -> Gunship; with Nitro boost]'
- text: '[Razor takes Severed tendon as her consequence] [Razor attacks Sato]'
  means: '[consequence: Razor; Severed tendon] [attack: Razor -> Agent Sato]'
- text: '[Guard: Noodle Van above 65 with Hidden plating]'
  means: '[guard: Noodle Van; above 65; with Hidden plating]'
- text: '[CONNECTION LOST]

    [RETRYING...]

    Glitch stares at the smoking deck. real post in the morning'
  means: ''
- text: '[glitch recovers]'
  means: '[recover: Glitch; Fried deck]'
- text: '[all the punks throw molotovs at enforcers 1]'
  means: '[attack: Street Punks 1-3 -> Enforcers 1]'
- text: '[Razor opposes]'
  means: ask
- text: '[oppose the 64 w/ hydraulic claws]'
  means: '[oppose: Loader Mech -> Spider Tank; with Hydraulic claws]'
- text: 'Rough round.

    [Consequence: Razor - Bleeding out]

    [Consequence: Street Punks 1 - Scattered]

    [Move: Doc - Night Market]'
  means: '[consequence: Razor; Bleeding out] [consequence: Street Punks 1; Scattered] [move: Doc Okafor -> Night Market]'
- text: '[mech stomps into the parking garage and attacks the tank, pierce with claws]'
  means: '[move: Loader Mech -> Parking Garage] [attack: Loader Mech -> Spider Tank; pierce with Hydraulic claws]'
- text: 'My phone buzzes. One word: "Here."

    [Old Friend shows up on the Rooftops]'
  means: '[deploy: Old Friend -> Rooftops]'
- text: '[Punks 1 defend against Enforcers 1, invoking Dense crowds]'
  means: '[oppose: Street Punks 1 -> Enforcers 1; with Dense crowds]'
- text: '[punks 2 try to get rid of the tear gas] traffic cones and water bottles'
  means: '[attempt: Street Punks 2; removes Tear gas]'
- text: '[Razor takes a consequence, you pick something cool]'
  means: ask
- text: '[set a guard on razor for hits over 40, wired reflexes]'
  means: '[guard: Razor; above 40; with Wired reflexes]'
- text: '[Van drives to the Safehouse with punks 1 in the back]'
  means: '[move: Noodle Van -> Safehouse; carrying Street Punks 1]'
- text: '[oppsoe Razor -> Agent Sato; with neon glare] [oppose Van -> Gunship; with plating]'
  means: '[oppose: Razor -> Agent Sato; with Neon glare] [oppose: Noodle Van -> Gunship; with Hidden plating]'
- text: '[Glitch hacks the gunship, attack, reroll under 30 with Black ice]'
  means: '[attack: Glitch -> Gunship; reroll below 30 with Black ice]'
- text: a NINE on the bribe hahaha [laughs in anarchist]
  means: ''
- text: '[punks 1 get the consequence Tased] [punks 2 and 3 attack enforcers 2]'
  means: '[consequence: Street Punks 1; Tased] [attack: Street Punks 2-3 -> Enforcers 2]'
- text: '[Doc supports the mech: creates Stimmed pilot, 1 round]'
  means: '[support: Doc Okafor -> Loader Mech; creates Stimmed pilot; for 1 round]'
- text: '[razor attack sato]

    nah she''ll die. [cancel razor] [razor runs to night market]'
  means: '[move: Razor -> Night Market]'
- text: '[oppose whichever ones I can afford]'
  means: ask
- text: '"You took the same oath I did, Martin."

    [Okafor tries to talk down the Negotiator]'
  means: '[attack: Doc Okafor -> Negotiator; social]'
- text: '[LOADER MECH OPPOSE SPIDER TANK WITH WELDED SCRAP]

    [LOADER MECH ATTACK SPIDER TANK]'
  means: '[oppose: Loader Mech -> Spider Tank; with Welded scrap armour] [attack: Loader Mech -> Spider Tank]'
- text: '[deploy couriers subway]'
  means: '[deploy: Couriers -> Subway]'
- text: 'She looks down. [That was the expensive arm.]

    [Razor''s consequence is Sparking cyberarm]'
  means: '[consequence: Razor; Sparking cyberarm]'
- text: '[guard: mech; 70+; hydraulic claws] i mean above 70'
  means: '[guard: Loader Mech; above 70; with Hydraulic claws]'
- text: '[Punks 3 build a barricade (prepare, creates Burning barricade)]'
  means: '[prepare: Street Punks 3; creates Burning barricade]'
- text: '[ooc: if I oppose the 29 and it misses, do I still have to name a consequence?]'
  means: ''
- text: '[Street Punks 1 -> oppose -> Enforcers 1 -> Know the alleys]'
  means: '[oppose: Street Punks 1 -> Enforcers 1; with Know the alleys]'
- text: '[van rams the enforcers if they come into the market]'
  means: ask
- text: 'The van can take it, no oppose there.

    [Noodle Van moves to Plaza and rams Enforcers 2]'
  means: '[move: Noodle Van -> Plaza] [attack: Noodle Van -> Enforcers 2]'
- text: '[punks 2, punks 3 -> subway] getting out of the gas [cough cough]'
  means: '[move: Street Punks 2-3 -> Subway]'
- text: '[Spend 1 refresh: Razor parries Sato''s attack with Arm blades]'
  means: '[oppose: Razor -> Agent Sato; with Arm blades]'
- text: '[consequnce: street punks 1; "Beaten bloody"] [withdraw street punks 1]'
  means: '[consequence: Street Punks 1; Beaten bloody] [withdraw: Street Punks 1]'
- text: '[Glitch and the mech both go after the spider tank, doc heads to the safehouse]'
  means: '[attack: Glitch -> Spider Tank] [attack: Loader Mech -> Spider Tank] [move: Doc Okafor -> Safehouse]'
