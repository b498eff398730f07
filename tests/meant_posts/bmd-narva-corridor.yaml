# Model-written and model-labelled.
battle:
  system: bmd
  title: Narva Corridor, 2041
  players: [Ines, Tomas]
  order: [Tomas, Ines]
files:
  map.yaml:
    size: [40, 30]
    terrain:
    - name: Petrol Station
      corners:
      - [8, 11]
      - [12, 15]
      protection: 1
    - name: Solar Farm
      corners:
      - [24, 10]
      - [30, 14]
      accuracy: -1
    - name: Underpass
      centre: [18, 12]
      radius: 2
      protection: 1
    - name: Data Centre
      corners:
      - [15, 20]
      - [22, 25]
      toughness: 1
  units/ines.yaml:
    player: Ines
    weapons:
    - {name: Smart Carbine, coverage: 2, lethality: 3, range: 24}
    - name: Breaching Shotgun
      coverage: 3
      lethality: 4
      range: 8
      keywords: [Brutal 0.5]
    - {name: Coil Rifle, accuracy: 2, coverage: 1, lethality: 6, range: 36}
    - {name: Grenade Launcher, coverage: 4, lethality: 2, range: 20}
    armour:
    - {name: Plate carrier, protection: 2}
    - {name: Exoframe, protection: 3}
    units:
    - name: Jaegers
      count: 3
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Smart Carbine
      armour: Plate carrier
      speed: 8
      at:
      - [9, 7]
      - [17, 6]
      - [26, 6]
    - name: Exo Platoon
      figures: 6
      accuracy: 4
      toughness: 4
      weapon: Breaching Shotgun
      armour: Exoframe
      speed: 10
      at: [19, 9]
    - name: Sergeant Kask
      figures: 1
      accuracy: 6
      toughness: 3
      weapon: Coil Rifle
      armour: Plate carrier
      speed: 8
      at: [5, 4]
    - name: Robot Dogs
      figures: 4
      leader: false
      accuracy: 3
      toughness: 3
      weapon: Smart Carbine
      speed: 14
      at: [31, 8]
    - name: Hammer
      figures: 4
      accuracy: 4
      toughness: 2
      weapon: Grenade Launcher
      armour: Plate carrier
      speed: 8
      at: [14, 7]
    - name: Home Guard
      reserve: true
      figures: 10
      accuracy: 2
      toughness: 1
      weapon: Smart Carbine
      speed: 6
      at: [20, 1]
  units/tomas.yaml:
    player: Tomas
    weapons:
    - {name: Bullpup, coverage: 1, lethality: 3, range: 22}
    - {name: Autocannon, coverage: 3, lethality: 5, range: 30}
    armour:
    - {name: Ceramic vest, protection: 2}
    - {name: Hull, protection: 5}
    units:
    - name: Contractors
      count: 3
      figures: 8
      accuracy: 3
      toughness: 2
      weapon: Bullpup
      armour: Ceramic vest
      speed: 8
      at:
      - [10, 24]
      - [19, 23]
      - [28, 23]
    - name: Drone Operators
      figures: 3
      accuracy: 3
      toughness: 1
      weapon: Bullpup
      speed: 6
      at: [17, 22]
    - name: Colonel Zubov
      figures: 1
      accuracy: 4
      toughness: 3
      weapon: Bullpup
      armour: Ceramic vest
      speed: 8
      at: [21, 24]
    - name: Crawler
      figures: 1
      accuracy: 4
      toughness: 5
      weapon: Autocannon
      armour: Hull
      speed: 6
      at: [24, 21]
    - name: Spotters
      figures: 2
      accuracy: 4
      toughness: 1
      weapon: Bullpup
      speed: 8
      at: [33, 22]
before:
- {by: Tomas, text: '[move: Contractors 1 -> 10, 19] [attack: Contractors 1 -> Jaegers 1] [move: Contractors 2 -> 19, 16] [attack: Contractors 2 -> Exo Platoon] [attack: Crawler -> Jaegers 3] [move: Spotters
    -> 33, 17] [end turn]'}
author: Ines
posts:
- text: Time the exos earned their battery bill. [Exos charge Contractors 2 and assault them]
  means: '[move: Exo Platoon -> Contractors 2] [attack: Exo Platoon -> Contractors 2; assault]'
- text: '[jaegers 1 into the petrol station, then return fire on contractors 1]'
  means: '[move: Jaegers 1 -> Petrol Station] [attack: Jaegers 1 -> Contractors 1]'
- text: 'Kask breathed out, waited for the capacitor tone, and thought about nothing at all.


    [Kask takes a shot at the Colonel]'
  means: '[attack: Sergeant Kask -> Colonel Zubov]'
- text: '[move: Jaegers 2 -> (18,12)] [attack Jaegers 2 -> Contractors 2]'
  means: '[move: Jaegers 2 -> 18, 12] [attack: Jaegers 2 -> Contractors 2]'
- text: '[sic the dogs on the spotters, run up and assault]'
  means: '[move: Robot Dogs -> Spotters] [attack: Robot Dogs -> Spotters; assault]'
- text: '[RADIO INTERCEPT, 04:12] "...say again, we have walkers on the E20..." [signal lost]'
  means: ''
- text: '[Hammer drops grenades on the drone ops]'
  means: '[attack: Hammer -> Drone Operators]'
- text: Calling up the weekend warriors. [Home Guard arrive at 22, 2]
  means: '[deploy: Home Guard -> 22, 2]'
- text: '[Jaegers 3 swap to grenade launchers]'
  means: '[equip: Jaegers 3; Grenade Launcher]'
- text: '[All Jaegers concentrate fire on Contractors 2]'
  means: '[attack: Jaegers 1-3 -> Contractors 2]'
- text: '[Jaegers 2 fall back a bit and find some cover]'
  means: ask
- text: 'GM said the smoke is worth a point so [attack: Kask -> Crawler, -1 accuracy]'
  means: '[attack: Sergeant Kask -> Crawler; accuracy -1]'
- text: '[jagers 3 move to solar farm] [jagers 3 shoot crawlr]'
  means: '[move: Jaegers 3 -> Solar Farm] [attack: Jaegers 3 -> Crawler]'
- text: '[Robot Dogs shoot the Spotters and then pull back to 34,3] Shoot and scoot.'
  means: '[attack: Robot Dogs -> Spotters] [move: Robot Dogs -> 34, 3]'
- text: '[Hammer fires at Contractors 1] ...actually the ones in the middle scare me more. [Hammer fires at Contractors 2 instead]'
  means: '[attack: Hammer -> Contractors 1] [attack: Hammer -> Contractors 2]'
- text: '[Exo Platoon: move to Underpass, attack Contractors 2]'
  means: '[move: Exo Platoon -> Underpass] [attack: Exo Platoon -> Contractors 2]'
- text: Ouch. [OOC - does the solar farm penalty apply to my shots going out, or only yours coming in?]
  means: ''
- text: '[equip Exo Platoon with Coil Rifles] [Sgt Kask relocates to 7, 9]'
  means: '[equip: Exo Platoon; Coil Rifle] [move: Sergeant Kask -> 7, 9]'
- text: 'Every visor in the company lit with the same red diamond.

    [Kask, Hammer and Jaegers 3 all target the Crawler]'
  means: '[attack: Sergeant Kask -> Crawler] [attack: Hammer -> Crawler] [attack: Jaegers 3 -> Crawler]'
- text: '[Jaegers 2 advance toward the Drone Operators]'
  means: '[move: Jaegers 2 -> Drone Operators]'
- text: '[hammer changes weapon] these nades are useless against armour'
  means: ask
- text: '[Deploy: Home Guard] [Move: Hammer => 14, 12]'
  means: '[deploy: Home Guard] [move: Hammer -> 14, 12]'
- text: '[J1 fire at Contractors 1] [J2 fire at Contractors 2] [J3 fire at Contractors 3] nice and tidy'
  means: '[attack: Jaegers 1 -> Contractors 1] [attack: Jaegers 2 -> Contractors 2] [attack: Jaegers 3 -> Contractors 3]'
- text: '[Through sleet and the stink of burning lithium, the Robot Dogs lope across to the Solar Farm and open up on Contractors 3]'
  means: '[move: Robot Dogs -> Solar Farm] [attack: Robot Dogs -> Contractors 3]'
- text: '[move: Exo -> 19, 15] [assault: Exo -> Contractors 2]'
  means: '[move: Exo Platoon -> 19, 15] [attack: Exo Platoon -> Contractors 2; assault]'
- text: Third squad has had enough for one war. [Pull Jaegers 3 out of the battle] [Dogs cover them by firing on the Crawler]
  means: '[withdraw: Jaegers 3] [attack: Robot Dogs -> Crawler]'
- text: '> [attack: Crawler -> Jaegers 3]


    That thing is so undercosted lol. Thinking, will post tomorrow.'
  means: ''
- text: '[kask stays put and snipes the spotters]'
  means: '[attack: Sergeant Kask -> Spotters]'
- text: '[Jaegers 1 and 2 light up Contractors 1, +1 lethality for the crossfire]'
  means: '[attack: Jaegers 1-2 -> Contractors 1; lethality +1]'
- text: '[Exos go for either the Crawler or Zubov, not sure which is better]'
  means: ask
- text: '[Move Jaegers 1 to x 5, y 11] [Move Jaegers 2 to x 15, y 10]'
  means: '[move: Jaegers 1 -> 5, 11] [move: Jaegers 2 -> 15, 10]'
- text: '[dogs to 36 14] oh wait thats right in the open. [cancel the dogs move]'
  means: '[move: Robot Dogs -> 36, 14] [cancel: Robot Dogs; move]'
- text: '"Fire mission, one officer, in the server hall." [I want Hammer to hit Zubov]'
  means: '[attack: Hammer -> Colonel Zubov]'
  outcome: bounced
- text: '[Jaegers 2 take cover in the underpass and break out the shotguns]'
  means: '[move: Jaegers 2 -> Underpass] [equip: Jaegers 2; Breaching Shotgun]'
- text: Word comes down from Tallinn that the diplomats are talking. [I offer a ceasefire]
  means: '[ceasefire]'
- text: Kask marks another notch on the stock [that makes eleven, for those keeping count] and eats a cold pirukas.
  means: ''
- text: '[attack: Jaegers 3 -> Spotters; attack: Robot Dogs -> Spotters]'
  means: '[attack: Jaegers 3 -> Spotters] [attack: Robot Dogs -> Spotters]'
- text: '[Jaegers shoot back at them]'
  means: ask
- text: '[bring on the home guard] [exo platoon blasts contractors #2]'
  means: '[deploy: Home Guard] [attack: Exo Platoon -> Contractors 2]'
- text: '1. [Hammer moves up to the Petrol Station]

    2. [Hammer engages Contractors 1 (coverage +1, airburst)]

    3. [Everyone else holds]'
  means: '[move: Hammer -> Petrol Station] [attack: Hammer -> Contractors 1; coverage +1]'
