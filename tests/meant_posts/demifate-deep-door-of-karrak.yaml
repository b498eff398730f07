# Model-written and model-labelled.
battle:
  system: demifate
  title: The Deep Door of Karrak
  players:
  - Snik
  - Helga
  order:
  - Snik
  - Helga
files:
  map.yaml:
    zones:
    - name: Throne Hall
      aspects:
      - Ancestor statues
      next_to:
      - Great Forge
      - Brewery
    - name: Great Forge
      aspects:
      - Roaring furnaces
      next_to:
      - Rope Bridge
      - Brewery
      - Lower Gate
    - name: Brewery
      aspects:
      - Huge barrels
      next_to:
      - Lower Gate
    - name: Rope Bridge
      aspects:
      - Long drop
      next_to:
      - Mushroom Caves
      - Lower Gate
    - name: Lower Gate
      aspects:
      - Murder holes
      next_to:
      - Mushroom Caves
      - Old Shaft
    - name: Mushroom Caves
      aspects:
      - Drifting spores
      next_to:
      - Old Shaft
    - name: Old Shaft
      aspects:
      - Pitch dark
  units/snik.yaml:
    player: Snik
    units:
    - name: Cave Troll
      aspects:
      - Regenerates
      - Thick as a post
      at: Lower Gate
    - name: Goblin Archers
      aspects:
      - Poisoned arrows
      - Cowardly
      at: Mushroom Caves
      count: 2
    - name: Spider Riders
      aspects:
      - Wall crawlers
      - Venom
      at: Rope Bridge
    - name: Shaman Grib
      aspects:
      - Green fire
      - Addled
      at: Old Shaft
      range: 3
    - name: Rat Swarm
      aspects:
      - Countless
      - Filthy
      at: Mushroom Caves
  units/helga.yaml:
    player: Helga
    units:
    - name: Ironbreakers
      aspects:
      - Shield wall
      - Runic plate
      at: Lower Gate
    - name: Crossbows
      aspects:
      - Heavy bolts
      - Pavises
      at: Great Forge
      count: 2
      armour: 0
    - name: Thane Borin
      aspects:
      - Too angry to die
      - Heirloom axe
      at: Great Forge
    - name: Miners
      aspects:
      - Blasting powder
      - Know every tunnel
      at: Rope Bridge
      armour: 0
    - name: Big Bertha
      aspects:
      - Grapeshot
      - Iron mantlet
      at: Brewery
      range: 3
    - name: Runesmith
      aspects:
      - Warding runes
      - Patient
      at: Throne Hall
    - name: Goat Cavalry
      aspects:
      - Sure-footed
      - Headbutts
      reserve: true
    - name: Longbeards
      aspects:
      - Seen it all
      - Grumbling
      reserve: true
before:
- by: Snik
  text: '[attack: Cave Troll -> Ironbreakers] [attack: Goblin Archers 1 -> Crossbows 1] [attack: Goblin Archers 2 -> Ironbreakers] [attack: Spider Riders -> Miners] [attack: Shaman Grib -> Thane Borin]
    [attack: Rat Swarm -> Crossbows 2] [rule: Big Bertha; consequence Cracked barrel] [rule: Great Forge; aspect Choking smoke] [end turn]'
- by: Snik
  text: '[rule: Spider Riders -> Miners; hit 66] [rule: Shaman Grib -> Thane Borin; hit 58]'
author: Helga
posts:
- text: 'The club comes down like a falling roof, and the line holds.

    [oppose Ironbreakers > Troll with shield wall]'
  means: '[oppose: Ironbreakers -> Cave Troll; with Shield wall]'
- text: 'ugh rats [crossbows 2 consequence: bitten ankles]'
  means: '[consequence: Crossbows 2; bitten ankles]'
- text: '[Miners oppose the spiders using Know every tunnel]'
  means: '[oppose: Miners -> Spider Riders; with Know every tunnel]'
- text: '[guard: Thane Borin, above 60, with too angry to die]'
  means: '[guard: Thane Borin; above 60; with Too angry to die]'
- text: 'Webs everywhere. Half the shift is stuck to the ropes.

    [Miners take the consequence "Tangled in webs"]

    [Miners attack the spider riders]'
  means: '[consequence: Miners; Tangled in webs] [attack: Miners -> Spider Riders]'
- text: '[oppose the 84 with runic plate]'
  means: '[oppose: Ironbreakers -> Cave Troll; with Runic plate]'
- text: '[Borin charges down to the Lower Gate and attacks the troll] FOR KARRAK'
  means: '[move: Thane Borin -> Lower Gate] [attack: Thane Borin -> Cave Troll]'
- text: '[bertha recovers from cracked barrel]'
  means: '[recover: Big Bertha; Cracked barrel]'
- text: 84?? [insert dwarven swearing here] I need to think about this one
  means: ''
- text: '[opose: Crossbows 2 -> Rat Swarm; with pavise]'
  means: '[oppose: Crossbows 2 -> Rat Swarm; with Pavises]'
- text: '[I''ll spend a refresh to oppose that]'
  means: ask
- text: '[both crossbows shoot at the rats] [runesmith to the forge]'
  means: '[attack: Crossbows 1-2 -> Rat Swarm] [move: Runesmith -> Great Forge]'
- text: 'Answers first:

    [consequence - Miners - Poisoned]

    [consequence - Crossbows 2 - Chewed bowstrings]

    Then:

    [attack - Ironbreakers - Cave Troll]'
  means: '[consequence: Miners; Poisoned] [consequence: Crossbows 2; Chewed bowstrings] [attack: Ironbreakers -> Cave Troll]'
- text: '[Ironbreakers guard against anything over 70 with Shield wall]'
  means: '[guard: Ironbreakers; above 70; with Shield wall]'
- text: A bleat echoes down the hall. [goats come in at the throne hall]
  means: '[deploy: Goat Cavalry -> Throne Hall]'
- text: '[Thane invokes Choking smoke to oppose the shaman''s attack] cant hit what you cant see'
  means: '[oppose: Thane Borin -> Shaman Grib; with Choking smoke]'
- text: '[Big Bertha fires at the troll, reroll below 35 with grapeshot]'
  means: '[attack: Big Bertha -> Cave Troll; reroll below 35 with Grapeshot]'
- text: '[consequence: Badly shaken]'
  means: ask
- text: '[runesmith moves to great forge and tries to clear the choking smoke]'
  means: '[move: Runesmith -> Great Forge] [attempt: Runesmith; removes Choking smoke]'
- text: '[oppose: ironbreakers with murder holes] [oppose: miners with blasting powder] that leaves me 1 i think'
  means: '[oppose: Ironbreakers -> Cave Troll; with Murder holes] [oppose: Miners -> Spider Riders; with Blasting powder]'
- text: 'Borin opens the Book. [Grudge no. 4,112: singed my beard.]

    [Borin attacks Spider Riders; pierce w heirloom axe]'
  means: '[attack: Thane Borin -> Spider Riders; pierce with Heirloom axe]'
- text: '[xbows 1 shoot goblin archers 2]'
  means: '[attack: Crossbows 1 -> Goblin Archers 2]'
- text: '[Miners fall back to the Brewery]

    no wait, too far

    [Miners fall back to the Great Forge]'
  means: '[move: Miners -> Great Forge]'
- text: Not worth a refresh. [Crossbows 2 are now Covered in rats]
  means: '[consequence: Crossbows 2; Covered in rats]'
- text: '[Support: Runesmith => Ironbreakers, creates Rune of Stone, for 1 round]'
  means: '[support: Runesmith -> Ironbreakers; creates Rune of Stone; for 1 round]'
- text: '[OOC - does opposing use up my action? and can I do it after I name the consequence]'
  means: ''
- text: '[ironbreakers block the troll with their shield wall]

    [ironbreakers hit the troll back]'
  means: '[oppose: Ironbreakers -> Cave Troll; with Shield wall] [attack: Ironbreakers -> Cave Troll]'
- text: '[Crossbows 1 shoot one of the archer units]'
  means: ask
- text: '"In my day trolls were bigger."

    [Deploy Longbeards, Brewery] obviously'
  means: '[deploy: Longbeards -> Brewery]'
- text: '[guard crossbows 1 >50 pavises]'
  means: '[guard: Crossbows 1; above 50; with Pavises]'
- text: '[Consequence for the miners: Spider bites] [miners retreat to lower gate]'
  means: '[consequence: Miners; Spider bites] [move: Miners -> Lower Gate]'
- text: '[Ironbreakers, Borin and Bertha all attack the Cave Troll] die already'
  means: '[attack: Ironbreakers -> Cave Troll] [attack: Thane Borin -> Cave Troll] [attack: Big Bertha -> Cave Troll]'
- text: '[Oppose: Thane Borin -> Shaman Grib; Too angry to die'
  means: '[oppose: Thane Borin -> Shaman Grib; with Too angry to die]'
  outcome: bounced
- text: The arrows rattle off harmlessly [as goblin arrows do]. Somewhere a barrel is leaking, and that is the real tragedy. More tonight.
  means: ''
- text: '[miners prepare, creating Charges on the bridge]'
  means: '[prepare: Miners; creates Charges on the bridge]'
- text: '[crossbows 2 resist the rat attack, invoking roaring furnaces] we kick them into the fire'
  means: '[oppose: Crossbows 2 -> Rat Swarm; with Roaring furnaces]'
- text: '[pull the wounded ones back somewhere safe]'
  means: ask
- text: '[Oppose: Ironbrekers vs Cave Troll (Runic plate)]

    [Consequence: Miners (Lost their lamps)]

    [Move: Crossbows 2 to Throne Hall]'
  means: '[oppose: Ironbreakers -> Cave Troll; with Runic plate] [consequence: Miners; Lost their lamps] [move: Crossbows 2 -> Throne Hall]'
- text: '[withdraw the miners from the battle] they''ve done enough'
  means: '[withdraw: Miners]'
- text: '[Runesmith tries to intimidate the shaman, social attack] "Your magic is shoddy work, lad."'
  means: '[attack: Runesmith -> Shaman Grib; social]'
