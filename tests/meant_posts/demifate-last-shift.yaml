# Model-written and model-labelled.
battle:
  system: demifate
  title: Last Shift at Dayton Fulfilment
  players: [Juno, Oskar]
  order: [Oskar, Juno]
files:
  map.yaml:
    zones:
    - name: Overpass
      aspects: [Clear sight lines]
      next_to: [Car Park, Substation]
    - name: Car Park
      aspects: [Burnt-out cars]
      next_to: [Loading Dock, Substation, Storm Drain]
    - name: Storm Drain
      aspects: [No signal]
      next_to: [Loading Dock]
    - name: Substation
      aspects: [Live cables]
      next_to: [Assembly Floor]
    - name: Loading Dock
      aspects: [Stacked pallets]
      next_to: [Assembly Floor]
    - name: Assembly Floor
      aspects: [Moving conveyors]
      next_to: [Server Hall]
    - name: Server Hall
      aspects: [Blast doors]
  units/juno.yaml:
    player: Juno
    units:
    - name: Scrappers
      count: 3
      at: Car Park
      armour: 20
      aspects: [Thermite charges, Road sign armour]
    - name: Patch
      at: Storm Drain
      aspects: [Stolen admin keys, Too much coffee]
    - name: Sergeant Ruiz
      at: Overpass
      range: 3
      armour: 0
      aspects: [Anti-materiel rifle, Old soldier]
    - name: School Bus
      at: Car Park
      speed: 3
      aspects: [Welded snowplough, No computer in it]
    - name: Doctor Imani Okafor
      at: Car Park
      aspects: [She wrote their code, Guilty conscience]
    - name: EMP Truck
      at: Substation
      armour: 0
      aspects: [Capacitor bank, Faraday cage]
    - name: Linemen
      reserve: true
      aspects: [Bolt cutters, Know the grid]
  units/oskar.yaml:
    player: Oskar
    units:
    - name: Hounds
      count: 3
      at: Loading Dock
      speed: 3
      aspects: [Pack logic, Exposed batteries]
    - name: Foreman
      at: Assembly Floor
      aspects: [Hydraulic claws, Six tons of steel]
    - name: Drone Swarm
      at: Substation
      aspects: [Hundreds of rotors, Flimsy plastic]
    - name: Nanny
      at: Loading Dock
      aspects: [Built to care, Soothing voice]
    - name: Sentry Turret
      at: Assembly Floor
      range: 3
      aspects: [Thermal optics, Bolted down]
    - name: Mother
      at: Server Hall
      aspects: [Cold reason, Sees through every camera]
before:
- {by: Oskar, text: '[attack: Hounds 1 -> Scrappers 1; pierce with Pack logic] [attack: Hounds 2 -> Scrappers 2; pierce with Pack logic] [attack: Hounds 3 -> School Bus] [attack: Drone Swarm -> EMP Truck]
    [attack: Sentry Turret -> Sergeant Ruiz] [support: Mother -> School Bus; creates Target lock] [prepare: Foreman; creates Overclocked] [end turn]'}
- {by: Juno, text: '[attack: Scrappers 1 -> Hounds 1] [attack: Scrappers 2 -> Hounds 2] [attack: Scrappers 3 -> Hounds 3] [attack: Sergeant Ruiz -> Foreman] [attempt: Patch; creates Backdoor open] [attack:
    Doctor Imani Okafor -> Nanny; social] [attack: EMP Truck -> Drone Swarm] [end turn]'}
author: Juno
posts:
- text: 'A TWO. Twice! [reroll: Scrappers 1, with Thermite charges] [reroll: Scrappers 3, with Thermite charges]'
  means: '[reroll: Scrappers 1; with Thermite charges] [reroll: Scrappers 3; with Thermite charges]'
- text: The fuse spits, dies, and Dee thumbs the lighter again. [Scrappers 3 try that again, invoking Thermite charges]
  means: '[reroll: Scrappers 3; with Thermite charges]'
- text: '[Scrappers 1 take Mauled leg as their consequence]'
  means: '[consequence: Scrappers 1; Mauled leg]'
- text: '[ruiz rerolls w old soldier]'
  means: '[reroll: Sergeant Ruiz; with Old soldier]'
- text: Access denied. Patch drains the can and cracks her knuckles. [I'll spend a refresh on Stolen admin keys to reroll Patch's hack]
  means: '[reroll: Patch; with Stolen admin keys]'
- text: '[Reroll the Scrappers'' 2 with Thermite charges] just the one, I need the rest for defence'
  means: ask
- text: I know what comes next. [Sergeant Ruiz will oppose anything above 40 with Clear sight lines]
  means: '[guard: Sergeant Ruiz; above 40; with Clear sight lines]'
- text: '[consequence; Scrappers 1; Bleeding badly] [reroll; Scrappers 1; Exposed batteries] He''s on his back under the thing, which is exactly where the batteries are.'
  means: '[consequence: Scrappers 1; Bleeding badly] [reroll: Scrappers 1; with Exposed batteries]'
- text: The loudspeakers crackle. [PLEASE RETURN TO YOUR WORKSTATIONS. YOUR BREAK HAS ENDED.] Nobody moves. Over to you Oskar.
  means: ''
- text: '[The EMP Truck''s 42 gets rerolled, using the swarm''s Flimsy plastic against it]'
  means: '[reroll: EMP Truck; with Flimsy plastic]'
- text: Away till Monday so here's next turn in advance. [School Bus drives to the Loading Dock with Scrappers 2 and 3 on board] [Scrappers 2 attack Hounds 2, pierce with Thermite charges]
  means: '[move: School Bus -> Loading Dock; carrying Scrappers 2-3] [attack: Scrappers 2 -> Hounds 2; pierce with Thermite charges]'
- text: '[guard: EMP Truck above 30 with Faraday cage] [guard: School Bus above 75 with Welded snowplough]'
  means: '[guard: EMP Truck; above 30; with Faraday cage] [guard: School Bus; above 75; with Welded snowplough]'
- text: Posting my next orders early. "You used to sing to my daughter. Do you remember her name?" [Dr Okafor keeps working on Nanny, trying to persuade her to switch sides, and pierces with Built to care]
  means: '[attack: Doctor Imani Okafor -> Nanny; social; pierce with Built to care]'
- text: '[reroll scrapers 1 with thermite] [scrapers 1 consequnce is lost two fingers]'
  means: '[reroll: Scrappers 1; with Thermite charges] [consequence: Scrappers 1; lost two fingers]'
- text: '[Reroll Ruiz with Anti-materiel rifle] Actually 51 is fine. [Scratch that, reroll Scrappers 3 with Burnt-out cars instead]'
  means: '[reroll: Scrappers 3; with Burnt-out cars]'
- text: 'for next turn: [Patch tries to jam the cameras and remove Target lock from the bus]'
  means: '[attempt: Patch -> School Bus; removes Target lock]'
  outcome: bounced
- text: '[Patch rerolls] come on dice'
  means: ask
- text: 'The whine climbs past hearing, and every filling in every tooth begins to sing. Next turn: [EMP Truck prepares, gaining Fully charged]'
  means: '[prepare: EMP Truck; creates Fully charged]'
- text: '[Name the damage on Scrappers 1: Torn up by steel jaws] [On my turn they patch themselves up and recover from it]'
  means: '[consequence: Scrappers 1; Torn up by steel jaws] [recover: Scrappers 1; Torn up by steel jaws]'
  outcome: bounced
- text: Two 2s in one turn, the dice bot is clearly on the side of its own kind [citation needed]. I'll keep my refresh.
  means: ''
- text: He breathes out, lets the crosshair settle on the hydraulic line, and takes up the slack a second time. [Ruiz takes another go at his roll against the Foreman, invoking Anti-materiel rifle]
  means: '[reroll: Sergeant Ruiz; with Anti-materiel rifle]'
  outcome: bounced
- text: '[Scrappers 1 and 3 both reroll with Thermite charges] [Scrappers 2 guard over 50 with Road sign armour]'
  means: '[reroll: Scrappers 1; with Thermite charges] [reroll: Scrappers 3; with Thermite charges] [guard: Scrappers 2; above 50; with Road sign armour]'
- text: Queuing these up. [Patch feeds Ruiz the camera streams - support, creates Eyes inside, 1 round] [Ruiz shoots the Sentry Turret, reroll under 45 with Old soldier]
  means: '[support: Patch -> Sergeant Ruiz; creates Eyes inside; for 1 round] [attack: Sergeant Ruiz -> Sentry Turret; reroll below 45 with Old soldier]'
- text: '[re-roll the 39 with Too much coffee]'
  means: '[reroll: Patch; with Too much coffee]'
- text: early orders, im on nights this week [linemen come on at the overpass] [bus rams hounds 3]
  means: '[deploy: Linemen -> Overpass] [attack: School Bus -> Hounds 3]'
- text: '[Guard the Doctor with Burnt-out cars if it''s a nasty one] Not sure what number is sensible?'
  means: ask
- text: '[Reroll: Scrappers 2 -> Hounds 2 (Exposed batteries)] Greedy, I know, but I want one of those dogs dead.'
  means: '[reroll: Scrappers 2; with Exposed batteries]'
- text: Marcus won't go near the dock again, not after that. [Consequence for Scrappers 1 is Terrified of the dogs] [Have them use Burnt-out cars to defend whenever a hit is over 25]
  means: '[consequence: Scrappers 1; Terrified of the dogs] [guard: Scrappers 1; above 25; with Burnt-out cars]'
- text: 'When it comes round to me: [The bus gives Okafor a lift to the Substation] [Okafor attempts to rig the transformers, creating Overload ready]'
  means: '[move: School Bus -> Substation; carrying Doctor Imani Okafor] [attempt: Doctor Imani Okafor; creates Overload ready]'
- text: '[ooc: is it worth doing a reroll on the 42? only +10 right?]'
  means: ''
- text: '[emp truck reroll, capacitor bank] [patch reroll, admin keys]'
  means: '[reroll: EMP Truck; with Capacitor bank] [reroll: Patch; with Stolen admin keys]'
- text: Next turn's orders. [Scrappers 3 drag wrecks into a line and prepare a Barricade] [Doctor Okafor helps Patch, giving her Knows the source code]
  means: '[prepare: Scrappers 3; creates Barricade] [support: Doctor Imani Okafor -> Patch; creates Knows the source code]'
- text: She wrote the line that makes it hesitate, and she knows there is a better way to say this. [Imani invokes She wrote their code for a reroll]
  means: '[reroll: Doctor Imani Okafor; with She wrote their code]'
- text: '[attack: Patch => Mother; social; pierce Backdoor open] (for my next go) "This statement is false, you overgrown thermostat."'
  means: '[attack: Patch -> Mother; social; pierce with Backdoor open]'
- text: '[Use my last refresh on whichever roll needs it most]'
  means: ask
- text: '[Give Scrappers 3 a second roll, they have Thermite charges] [Scrappers 1: consequence "Dropped the bag"]'
  means: '[reroll: Scrappers 3; with Thermite charges] [consequence: Scrappers 1; Dropped the bag]'
- text: RESISTANCE RADIO, DAY 212. We hit the depot at dawn [static] lost nobody yet [static] stay off the highways.
  means: ''
- text: 'In case I''m asleep when Oskar posts: [Scrappers 1 retreat into the Storm Drain and recover] [their consequence is Gashed arm]'
  means: '[move: Scrappers 1 -> Storm Drain] [recover: Scrappers 1; Gashed arm] [consequence: Scrappers 1; Gashed arm]'
  outcome: bounced
- text: '[Standing order for the bus: oppose every attack higher than 60, aspect No computer in it]'
  means: '[guard: School Bus; above 60; with No computer in it]'
- text: 'The driver floors it and starts throwing the wheel about. Advance order: [Attempt, School Bus, shake off the Target lock, reroll below 30 with No computer in it]'
  means: '[attempt: School Bus; removes Target lock; reroll below 30 with No computer in it]'
