# Model-written and model-labelled.
battle:
  system: demifate
  title: Last Bus out of Leeds
  players:
  - Drew
  - Shaz
  order:
  - Drew
  - Shaz
files:
  map.yaml:
    zones:
    - name: Ring Road
      aspects:
      - Abandoned cars
      next_to:
      - Petrol Station
      - Car Park
    - name: Petrol Station
      aspects:
      - Fumes
      next_to:
      - High Street
    - name: Car Park
      aspects:
      - Concrete pillars
      next_to:
      - High Street
      - Supermarket
    - name: High Street
      aspects:
      - Broken glass
      next_to:
      - Library
      - Supermarket
    - name: Supermarket
      aspects:
      - Shelf barricades
      next_to:
      - Bus Depot
    - name: Library
      aspects:
      - Tall stacks
      next_to:
      - Bus Depot
    - name: Bus Depot
      aspects:
      - Chain fence
  units/drew.yaml:
    player: Drew
    units:
    - name: Bikers
      aspects:
      - Roaring engines
      - Chains
      count: 2
      at: Car Park
    - name: Monster Truck
      aspects:
      - Huge tyres
      - Spiked ram
      at: Petrol Station
    - name: The Butcher
      aspects:
      - Meat hook
      - Terrifying
      at: Car Park
    - name: Firebugs
      aspects:
      - Molotovs
      - Reckless
      at: Petrol Station
  units/shaz.yaml:
    player: Shaz
    units:
    - name: Neighbourhood Watch
      aspects:
      - Cricket bats
      - Local knowledge
      armour: 0
      at: High Street
    - name: Scavengers
      aspects:
      - Quick feet
      - Homemade crossbows
      count: 2
      armour: 0
      at: Supermarket
    - name: Double Decker
      aspects:
      - Welded plates
      - Top deck view
      at: High Street
    - name: Auntie Bev
      aspects:
      - Sharp tongue
      - Seen it all
      at: Library
    - name: Rugby Club
      aspects:
      - Scrum down
      - Thick skulls
      armour: 0
      at: Supermarket
    - name: Sparrow
      aspects:
      - Hunting rifle
      - Patient
      range: 3
      at: Library
    - name: Fire Engine
      aspects:
      - Water cannon
      - Long ladder
      reserve: true
before:
- by: Drew
  text: '[attack: Bikers 1 -> Scavengers 1] [attack: Bikers 2 -> Rugby Club] [attack: Monster Truck -> Double Decker] [attack: The Butcher -> Scavengers 2] [attack: Firebugs -> Neighbourhood Watch] [rule:
    Sparrow; consequence Ringing ears] [rule: Double Decker; aspect On fire] [end turn]'
author: Shaz
posts:
- text: '[bus opposes the truck with welded plates] CLANG'
  means: '[oppose: Double Decker -> Monster Truck; with Welded plates]'
- text: '[Rugby club consequence - Broken collarbone] he''s played on with worse'
  means: '[consequence: Rugby Club; Broken collarbone]'
- text: '"CROUCH! BIND! SET!" [rugby lads oppose w/ scrum down]'
  means: '[oppose: Rugby Club -> Bikers 2; with Scrum down]'
- text: '[Double Decker tries to put out the fire]'
  means: '[attempt: Double Decker; removes On fire]'
- text: '[oppose 85 using Shelf barricades] [oppose 81 using Welded plates]'
  means: '[oppose: Rugby Club -> Bikers 2; with Shelf barricades] [oppose: Double Decker -> Monster Truck; with Welded plates]'
- text: three misses lmao [points and laughs]
  means: ''
- text: Sparrow breathes out. [Sparrow snipes the Butcher, rerolling below 50 with Patient]
  means: '[attack: Sparrow -> The Butcher; reroll below 50 with Patient]'
- text: '[sparrow shakes off Ringing ears]'
  means: '[recover: Sparrow; Ringing ears]'
- text: '[consequence: Rugby Club]'
  means: ask
- text: '[Bev gives Bikers 1 a piece of her mind, social attack] "I know your mother, Darren."'
  means: '[attack: Auntie Bev -> Bikers 1; social]'
- text: '[gaurd: Neighborhood Watch; above 40; with local knowledge]'
  means: '[guard: Neighbourhood Watch; above 40; with Local knowledge]'
- text: '[fire engine rolls in at the depot] nee naw nee naw'
  means: '[deploy: Fire Engine -> Bus Depot]'
- text: '[the rugby club take Road rash as their consequence] [rugby club attack bikers 2]'
  means: '[consequence: Rugby Club; Road rash] [attack: Rugby Club -> Bikers 2]'
- text: '[scavs 1 and 2 shoot the butcher]'
  means: '[attack: Scavengers 1-2 -> The Butcher]'
- text: '[Double Decker drives to the library carrying the Watch]'
  means: '[move: Double Decker -> Library; carrying Neighbourhood Watch]'
- text: '[oppose: Double Decker vs Monster Truck, Top deck view] they saw it coming a mile off'
  means: '[oppose: Double Decker -> Monster Truck; with Top deck view]'
- text: '[use a refresh]'
  means: ask
  outcome: guessed
- text: '[watch charge into the petrol station and lay into the firebugs]'
  means: '[move: Neighbourhood Watch -> Petrol Station] [attack: Neighbourhood Watch -> Firebugs]'
- text: '[Rugby Club oppose with thick skulls] actually nah use the other one [Rugby Club oppose with scrum down instead]'
  means: '[oppose: Rugby Club -> Bikers 2; with Scrum down]'
- text: The sign on the front still says [NOT IN SERVICE]. The driver floors it. [decker rams the monster truck]
  means: '[attack: Double Decker -> Monster Truck]'
- text: '[set a guard on both scavengers above 50 with quick feet]'
  means: '[guard: Scavengers 1; above 50; with Quick feet] [guard: Scavengers 2; above 50; with Quick feet]'
- text: '[Rugby Club''s consequence is Seeing stars]'
  means: '[consequence: Rugby Club; Seeing stars]'
- text: '[does being on fire do damage every turn or is it just an aspect?]'
  means: ''
- text: '[auntie bev to bus depot] [sparrow to bus depot] [scavengers 2 to bus depot] time to go'
  means: '[move: Auntie Bev -> Bus Depot] [move: Sparrow -> Bus Depot] [move: Scavengers 2 -> Bus Depot]'
- text: '[Bev supports Sparrow, creating Nice cup of tea]'
  means: '[support: Auntie Bev -> Sparrow; creates Nice cup of tea]'
- text: '[I''ll oppose the Monster Truck''s hit, invoking Welded Plates]'
  means: '[oppose: Double Decker -> Monster Truck; with Welded plates]'
- text: '[Sparrow shoots a biker]'
  means: ask
- text: '[attack:Sparrow->Monster Truck;pierce hunting rifle]'
  means: '[attack: Sparrow -> Monster Truck; pierce with Hunting rifle]'
- text: '[scavengers 1 prepare Tripwires] [scavengers 2 attack bikers 1]'
  means: '[prepare: Scavengers 1; creates Tripwires] [attack: Scavengers 2 -> Bikers 1]'
- text: '[conseq: rugby; "Lost their captain"] [move: rugby; depot]'
  means: '[consequence: Rugby Club; Lost their captain] [move: Rugby Club -> Bus Depot]'
- text: '[Sparrow recovers] she works her jaw till her ears pop'
  means: '[recover: Sparrow; Ringing ears]'
- text: '[Double Decker opposes any hit over 60 from now on, with welded plates]'
  means: '[guard: Double Decker; above 60; with Welded plates]'
- text: The bus just takes it. [Paint and glass everywhere.] I'll do orders when I'm off the train
  means: ''
- text: '[attempt: Neighbourhood Watch -> Double Decker, remove on fire] buckets, coats, anything'
  means: '[attempt: Neighbourhood Watch -> Double Decker; removes On fire]'
- text: '[rugby club defend against the bikers with Thick Skulls]'
  means: '[oppose: Rugby Club -> Bikers 2; with Thick skulls]'
- text: '[pull the scavengers back or maybe have them shoot, idk]'
  means: ask
- text: '[Scavangers 2 leave the battle] they''ve got what they came for'
  means: '[withdraw: Scavengers 2]'
  outcome: bounced
- text: '[Sparrow fires at firebugs] [Watch attack them too]'
  means: '[attack: Sparrow -> Firebugs] [attack: Neighbourhood Watch -> Firebugs]'
- text: '[OPPOSE DOUBLE DECKER WITH WELDED PLATES] [CONSEQUENCE RUGBY CLUB WINDED]'
  means: '[oppose: Double Decker -> Monster Truck; with Welded plates] [consequence: Rugby Club; WINDED]'
- text: gg Drew, I can't see a way out of this one. [I concede]
  means: '[concede]'
