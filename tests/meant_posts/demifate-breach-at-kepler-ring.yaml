# Model-written and model-labelled.
battle:
  system: demifate
  title: Breach at Kepler Ring
  players:
  - Vik
  - Imani
  order:
  - Vik
  - Imani
files:
  map.yaml:
    zones:
    - name: Docking Bay
      aspects:
      - Loose cargo
      next_to:
      - Customs Hall
      - Service Tunnel
    - name: Customs Hall
      aspects:
      - Blast shutters
      next_to:
      - Hydroponics
      - Promenade
    - name: Service Tunnel
      aspects:
      - Cramped
      next_to:
      - Hydroponics
    - name: Hydroponics
      aspects:
      - Thick foliage
      next_to:
      - Reactor Deck
      - Promenade
    - name: Promenade
      aspects:
      - Shopfronts
      next_to:
      - Command Hub
    - name: Reactor Deck
      aspects:
      - Radiation leak
      next_to:
      - Command Hub
    - name: Command Hub
      aspects:
      - Camera feeds
  units/vik.yaml:
    player: Vik
    units:
    - name: Boarders
      aspects:
      - Vac suits
      - Cutting torches
      count: 2
      at: Customs Hall
    - name: Siege Walker
      aspects:
      - Thick plating
      - Autocannon
      at: Docking Bay
    - name: Captain Sorrow
      aspects:
      - Feared
      - Monoblade
      at: Customs Hall
    - name: Razor Drones
      aspects:
      - Tiny
      - Swarming
      at: Service Tunnel
  units/imani.yaml:
    player: Imani
    units:
    - name: Security Team
      aspects:
      - Riot shields
      - Know the corridors
      count: 2
      armour: 0
      at: Promenade
    - name: Chief Okafor
      aspects:
      - Stubborn as a mule
      - Master keycard
      at: Promenade
    - name: Cargo Loader
      aspects:
      - Hydraulic claws
      - Roll cage
      at: Hydroponics
    - name: Gardeners
      aspects:
      - Pruning lasers
      - Nothing to lose
      armour: 0
      at: Hydroponics
    - name: Sentry Turret
      aspects:
      - Motion tracker
      - Armoured housing
      range: 3
      at: Reactor Deck
    - name: Patch
      aspects:
      - Field medic
      - Light fingers
      at: Command Hub
    - name: Marine Detachment
      aspects:
      - Power armour
      - Drilled
      reserve: true
before:
- by: Vik
  text: '[attack: Boarders 1 -> Security Team 1] [attack: Boarders 2 -> Security Team 2] [attack: Siege Walker -> Cargo Loader] [attack: Captain Sorrow -> Chief Okafor] [attack: Razor Drones -> Gardeners]
    [rule: Patch; consequence Sprained wrist] [rule: Hydroponics; aspect Choking smoke] [end turn]'
author: Imani
posts:
- text: ouch. [oppose Gardeners > Razor Drones with pruning lasers]
  means: '[oppose: Gardeners -> Razor Drones; with Pruning lasers]'
- text: 'The drones go through them like hail. [Gardeners consequence: Cut to ribbons]'
  means: '[consequence: Gardeners; Cut to ribbons]'
- text: '[Okafor opposes Sorrow''s attack using stubborn as a mule] "Not on my station."'
  means: '[oppose: Chief Okafor -> Captain Sorrow; with Stubborn as a mule]'
- text: '[sec team 2 takes the consequence Cracked visors] [sec team 1 attacks boarders 1]'
  means: '[consequence: Security Team 2; Cracked visors] [attack: Security Team 1 -> Boarders 1]'
- text: '[oppose the 71 with roll cage]'
  means: '[oppose: Cargo Loader -> Siege Walker; with Roll cage]'
- text: '[guard: loader, above 60, hydraulic claws]'
  means: '[guard: Cargo Loader; above 60; with Hydraulic claws]'
- text: a 97?? [throws dice out the airlock] gimme a day to think
  means: ''
- text: '[turret shoots the walker, reroll if under 40 with motion tracker]'
  means: '[attack: Sentry Turret -> Siege Walker; reroll below 40 with Motion tracker]'
- text: '[I oppose that]'
  means: ask
- text: Patch straps the hand up with tape. [Patch recovers from the sprained wrist]
  means: '[recover: Patch; Sprained wrist]'
- text: '[marines arrive at command hub] about time lads'
  means: '[deploy: Marine Detachment -> Command Hub]'
- text: '[Security 2 raise their riot shields to oppose the boarders]'
  means: '[oppose: Security Team 2 -> Boarders 2; with Riot shields]'
- text: '[consequnce: Gardeners - Bleeding badly] [consequence: Security Team 2 - Scattered]'
  means: '[consequence: Gardeners; Bleeding badly] [consequence: Security Team 2; Scattered]'
- text: '[Loader stomps into customs and grabs Captain Sorrow with its claws]'
  means: '[move: Cargo Loader -> Customs Hall] [attack: Cargo Loader -> Captain Sorrow]'
- text: '[Gardeners try to clear the choking smoke] someone hit the extractor fans'
  means: '[attempt: Gardeners; removes Choking smoke]'
- text: '[chief falls back to the hub] [both security teams fire on Sorrow]'
  means: '[move: Chief Okafor -> Command Hub] [attack: Security Team 1-2 -> Captain Sorrow]'
- text: '[Gardeners take a consequence]'
  means: ask
- text: '[oppose: Gardeners; Thick foliage] they dive into the tomato vines'
  means: '[oppose: Gardeners -> Razor Drones; with Thick foliage]'
- text: '[Okafor will guard against anything over 70 with Stubborn]'
  means: '[guard: Chief Okafor; above 70; with Stubborn as a mule]'
- text: '[ALERT: HULL BREACH ON DECK 4] the speakers drone, to nobody. [Patch runs to the promenade]'
  means: '[move: Patch -> Promenade]'
- text: '[Security Team 2 are now Pinned down] thats their consequence. [turret attacks drones]'
  means: '[consequence: Security Team 2; Pinned down] [attack: Sentry Turret -> Razor Drones]'
- text: '[opose: chief -> captain; with keycard] he slams a door in her face'
  means: '[oppose: Chief Okafor -> Captain Sorrow; with Master keycard]'
- text: '[loader attacks walker] no scratch that [loader attacks the drones]'
  means: '[attack: Cargo Loader -> Razor Drones]'
- text: '[not opposing the hit on the loader, saving my refresh]'
  means: ''
- text: '[gardners retreat to reactor deck] [gardeners consequence "Panicked"]'
  means: '[move: Gardeners -> Reactor Deck] [consequence: Gardeners; Panicked]'
- text: '[Spend 1 refresh: Okafor opposes with Shopfronts] [Spend 1 refresh: Loader opposes with Roll Cage]'
  means: '[oppose: Chief Okafor -> Captain Sorrow; with Shopfronts] [oppose: Cargo Loader -> Siege Walker; with Roll cage]'
- text: '[Okafor gets on the PA and tries to persuade Boarders 1 to stand down]'
  means: '[attack: Chief Okafor -> Boarders 1; social]'
  outcome: bounced
- text: '[someone shoot the captain]'
  means: ask
- text: '[attack: Cargo Loader → Siege Walker / pierce with claws]'
  means: '[attack: Cargo Loader -> Siege Walker; pierce with Hydraulic claws]'
- text: '[Team 1 prepare, creating Shield wall]'
  means: '[prepare: Security Team 1; creates Shield wall]'
- text: '[name the gardeners'' consequence Half blinded]'
  means: '[consequence: Gardeners; Half blinded]'
- text: '[Patch supports Okafor with a new aspect, Stim shot]'
  means: '[support: Patch -> Chief Okafor; creates Stim shot]'
- text: '[Vik can the walker even fit down the tunnel lol]'
  means: ''
- text: 'Orders:

    1. [security 1 -> customs hall]

    2. [security 1 attack boarders 2]

    3. [security 2 oppose, know the corridors]'
  means: '[move: Security Team 1 -> Customs Hall] [attack: Security Team 1 -> Boarders 2] [oppose: Security Team 2 -> Boarders 2; with Know the corridors]'
- text: '[gardeners invoke Nothing to Lose against the 97]'
  means: '[oppose: Gardeners -> Razor Drones; with Nothing to lose]'
- text: '[Turret targets Captain Sorrow; reroll below 30 motion tracker] [deploy marines to reactor]'
  means: '[attack: Sentry Turret -> Captain Sorrow; reroll below 30 with Motion tracker] [deploy: Marine Detachment -> Reactor Deck]'
- text: '[Okafor opposes with whichever aspect is best]'
  means: ask
- text: They've had enough, they're botanists. [withdraw the gardeners from the battle]
  means: '[withdraw: Gardeners]'
- text: '[gardeners hit back at the drones] [for their consequence: Shredded overalls]'
  means: '[attack: Gardeners -> Razor Drones] [consequence: Gardeners; Shredded overalls]'
  outcome: bounced
- text: '[guard security 1 >50 riot shields]'
  means: '[guard: Security Team 1; above 50; with Riot shields]'
