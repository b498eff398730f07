# Model-written and model-labelled.
battle:
  system: bmd
  title: Shackleton Rim
  players: [Priya, Anders]
  order: [Priya, Anders]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Ice Mine
      centre: [24, 16]
      radius: 3
      protection: 1
    - name: Solar Farm
      corners:
      - [6, 12]
      - [14, 16]
      accuracy: -1
    - name: Landing Pad
      corners:
      - [32, 10]
      - [38, 15]
      accuracy: 1
    - name: Mass Driver
      corners:
      - [18, 24]
      - [30, 26]
      protection: 1
  units/priya.yaml:
    player: Priya
    weapons:
    - {name: Coil Rifle, coverage: 2, lethality: 4, range: 24}
    - {name: Cutting Laser, coverage: 1, lethality: 6, range: 12}
    - {name: Flechette Gun, coverage: 4, lethality: 2, range: 14}
    armour:
    - {name: Hardsuit, protection: 2}
    units:
    - name: Selenites
      count: 3
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Coil Rifle
      armour: Hardsuit
      speed: 10
      at:
      - [12, 7]
      - [20, 8]
      - [28, 7]
    - name: Captain Okoro
      figures: 1
      accuracy: 6
      toughness: 4
      weapon: Coil Rifle
      armour: Hardsuit
      speed: 10
      at: [22, 5]
    - name: Drillers
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Cutting Laser
      armour: Hardsuit
      speed: 8
      at: [24, 12]
    - name: Dust
      figures: 4
      accuracy: 5
      toughness: 2
      weapon: Flechette Gun
      speed: 14
      at: [34, 8]
    - {name: Rover Team, figures: 5, accuracy: 4, toughness: 3, weapon: Coil Rifle, armour: Hardsuit, speed: 16, reserve: true}
  units/anders.yaml:
    player: Anders
    weapons:
    - {name: Gyrojet, coverage: 2, lethality: 4, range: 22}
    armour:
    - {name: Drop Shell, protection: 2}
    units:
    - name: Earth Marines
      count: 3
      figures: 9
      accuracy: 4
      toughness: 2
      weapon: Gyrojet
      armour: Drop Shell
      speed: 8
      at:
      - [14, 24]
      - [24, 25]
      - [32, 23]
    - name: Commander Voss
      figures: 1
      accuracy: 6
      toughness: 4
      weapon: Gyrojet
      armour: Drop Shell
      speed: 8
      at: [24, 28]
    - name: Spider Drones
      figures: 6
      accuracy: 3
      toughness: 1
      weapon: Gyrojet
      speed: 14
      at: [35, 18]
    - name: Anvil
      figures: 3
      accuracy: 4
      toughness: 5
      weapon: Gyrojet
      armour: Drop Shell
      speed: 6
      at: [21, 22]
author: Priya
posts:
- text: '[deploy Rover Team somewhere useful]'
  means: ask
- text: '[COMMS: contact, contact, six drones north of the Landing Pad]'
  means: ''
- text: '[if anvil moves into the mine the drillers assault it]'
  means: ask
- text: '[Okoro, this is Selenites 2, radio check, over]'
  means: ''
- text: '[Dust attacks the Spider Drones or Earth Marines 3]'
  means: ask
- text: '[Drillers check their oxygen gauges for the third time]'
  means: ''
  outcome: bounced
- text: '[brb, dinner. Anders your Voss mini looks great]'
  means: ''
- text: '[equip: Drillers; ]'
  means: ask
- text: '[Selenites 2 fire at whichever Marines come closest]'
  means: ask
- text: '[is the Ice Mine +1 protection for anybody in it or just the defender?]'
  means: ''
- text: '[Dust moves over a bit]'
  means: ask
- text: '[dust swap to the plasma cannon]'
  means: ask
- text: '"Make it go away." [Okoro handles the problem]'
  means: ask
- text: Weapons free. [Selenites 3 attack]
  means: ask
- text: '[Selenites 2 shoots one of the Earth Marines squads]'
  means: ask
- text: '[Selenites 1 lost two men at the Solar Farm in last month''s raid]'
  means: ''
  outcome: bounced
- text: '[selenites 3 just stand there looking at the marines]'
  means: ''
- text: '[Drillers go to the Ice Mine, or else the Landing Pad if that''s too crowded]'
  means: ask
- text: '[Dust won''t shoot at the Spider Drones, not yet]'
  means: ''
- text: '[Captain Okoro moves to the Greenhouse]'
  means: ask
- text: '[move: Drillers -> 24, ]'
  means: ask
- text: '[Mission clock 04:12:09. Ice Mine pressure nominal.]'
  means: ''
- text: '[Selenites 5 move to 20, 14]'
  means: ask
- text: '[I bet the Spider Drones rush Dust next turn]'
  means: ''
- text: '[No assault from the Drillers this turn. I''m not that daft]'
  means: ''
- text: '[one Selenite squad moves to the Solar Farm]'
  means: ask
- text: '[GM how far is it from the Drillers to Earth Marines 1, I cant read the map on my phone]'
  means: ''
- text: '[static] ...say again, Rim Control... [signal lost]'
  means: ''
- text: '[memo: Anvil is at 21, 22 and only moves 6]'
  means: ''
- text: '[Earth Marines 2 are digging in behind the Mass Driver]'
  means: ''
- text: '[EXT. LANDING PAD - LUNAR NIGHT]'
  means: ''
- text: Earth hangs on the horizon. [Captain Okoro gazes across the crater at Commander Voss]
  means: ''
- text: '[attack: -> Spider Drones]'
  means: ask
- text: '[Selenites 1, Selenites 3 and the Medics fire on Anvil]'
  means: ask
- text: '[Intercepted, Earth channel: "Voss to Anvil, advance on the Ice Mine"]'
  means: ''
- text: '[whoever has the best odds, shoot Voss]'
  means: ask
- text: '[Selenites 1 attack the Hover Tank]'
  means: ask
- text: '[hmm. would a cutting laser even scratch Anvil]'
  means: ''
- text: '[Snipers attack Commander Voss]'
  means: ask
- text: '[rover team is still asleep in the garage]'
  means: ''
  outcome: bounced
