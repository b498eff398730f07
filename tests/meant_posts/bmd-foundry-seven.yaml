# Model-written and model-labelled.
battle:
  system: bmd
  title: Shutdown at Foundry Seven
  players: [Ines, Marek]
  order: [Marek, Ines]
files:
  map.yaml:
    size: [36, 30]
    terrain:
    - name: Loading Dock
      corners:
      - [4, 2]
      - [12, 6]
      protection: 1
    - name: Conveyor Belt
      corners:
      - [10, 12]
      - [22, 14]
      accuracy: -1
    - name: Slag Heap
      centre: [6, 13]
      radius: 2
      protection: 1
    - name: Coolant Tanks
      centre: [26, 12]
      radius: 2.5
      accuracy: -1
    - name: Server Core
      centre: [18, 27]
      radius: 2
      protection: 1
  units/ines.yaml:
    player: Ines
    weapons:
    - {name: Pulse Carbine, accuracy: 0, coverage: 2, lethality: 3, range: 20}
    - {name: EMP Launcher, accuracy: -1, coverage: 3, lethality: 5, range: 18}
    - name: Thermal Lance
      accuracy: 1
      coverage: 1
      lethality: 7
      range: 8
      keywords: [Brutal 0.5]
    - {name: Rail Rifle, accuracy: 2, coverage: 1, lethality: 6, range: 36}
    armour:
    - {name: Hazard suit, protection: 3}
    units:
    - name: Contract Marines
      count: 3
      figures: 10
      accuracy: 4
      toughness: 4
      weapon: Pulse Carbine
      armour: Hazard suit
      speed: 8
      at:
      - [9, 9]
      - [16, 8]
      - [22, 8]
    - name: Wrecking Crew
      figures: 8
      accuracy: 3
      toughness: 5
      weapon: Thermal Lance
      armour: Hazard suit
      speed: 8
      at: [16, 12]
    - name: Night Shift
      figures: 9
      accuracy: 2
      toughness: 3
      weapon: Pulse Carbine
      armour: Hazard suit
      speed: 8
      at: [27, 8]
    - name: Lieutenant Adeyemi
      figures: 1
      accuracy: 6
      toughness: 5
      weapon: Pulse Carbine
      armour: Hazard suit
      speed: 8
      at: [14, 7]
    - name: Patch
      figures: 1
      accuracy: 7
      toughness: 3
      weapon: Rail Rifle
      armour: Hazard suit
      speed: 8
      at: [5, 7]
    - name: Safety Inspectors
      figures: 6
      accuracy: 4
      toughness: 3
      weapon: EMP Launcher
      armour: Hazard suit
      speed: 8
      reserve: true
      at: [18, 1]
  units/marek.yaml:
    player: Marek
    weapons:
    - {name: Rivet Gun, accuracy: 0, coverage: 2, lethality: 2, range: 18}
    - {name: Arc Torch, accuracy: 0, coverage: 2, lethality: 4, range: 8}
    armour:
    - {name: Steel casing, protection: 3}
    units:
    - name: Assembly Drones
      count: 3
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Rivet Gun
      armour: Steel casing
      speed: 6
      at:
      - [9, 20]
      - [17, 21]
      - [25, 19]
    - name: Welders
      figures: 6
      accuracy: 3
      toughness: 4
      weapon: Arc Torch
      armour: Steel casing
      speed: 6
      at: [16, 20]
    - name: Mad Forklifts
      figures: 4
      accuracy: 2
      toughness: 6
      weapon: Arc Torch
      armour: Steel casing
      speed: 10
      at: [30, 22]
    - name: Quality Control
      figures: 5
      accuracy: 5
      toughness: 3
      weapon: Rivet Gun
      armour: Steel casing
      speed: 6
      at: [12, 23]
    - name: Foreman
      figures: 1
      accuracy: 6
      toughness: 7
      weapon: Rivet Gun
      armour: Steel casing
      speed: 6
      at: [18, 24]
before:
- {by: Marek, text: '[move: Welders -> 16, 17] [attack: Welders -> Wrecking Crew] [attack: Assembly Drones 1 -> Contract Marines 1] [attack: Assembly Drones 3 -> Contract Marines 3] [move: Mad Forklifts
    -> 28, 15] [end turn]'}
author: Ines
posts:
- text: 'Rivets ping off the gantry. [attack: Marines 1 -> Drones 1] [attack: Marines 2 -> Welders]'
  means: '[attack: Contract Marines 1 -> Assembly Drones 1] [attack: Contract Marines 2 -> Welders]'
- text: '"Tools out, boys." [Wrecking Crew charge the Welders and assault them]'
  means: '[move: Wrecking Crew -> Welders] [attack: Wrecking Crew -> Welders; assault]'
- text: '[Patch lines up a shot on the Foreman] One round, right through the hard hat.'
  means: '[attack: Patch -> Foreman]'
  outcome: bounced
- text: '[marines 1 get into the slag heap and fire at quality control]'
  means: '[move: Contract Marines 1 -> Slag Heap] [attack: Contract Marines 1 -> Quality Control]'
- text: '[Move Night Shift to (26,12)] [Night Shift shoot Forklifts]'
  means: '[move: Night Shift -> 26, 12] [attack: Night Shift -> Mad Forklifts]'
- text: 'The PA crackles. [THIS FACILITY HAS GONE 0 DAYS WITHOUT AN INCIDENT] Nobody laughs.


    Turn coming tomorrow.'
  means: ''
- text: Clipboards at the ready. [Safety Inspectors come in from reserve at 18, 1]
  means: '[deploy: Safety Inspectors -> 18, 1]'
- text: '[Marines 2 swap their carbines for the EMP Launcher]'
  means: '[equip: Contract Marines 2; EMP Launcher]'
- text: '[All Marines concentrate fire on the Welders]'
  means: '[attack: Contract Marines 1-3 -> Welders]'
- text: '[attack Marines 3 -> Drones 3, accuracy -1] the -1 is for the steam we agreed on'
  means: '[attack: Contract Marines 3 -> Assembly Drones 3; accuracy -1]'
- text: '[Marines 2 shoot the drones]'
  means: ask
- text: '[Lt Adeyemi falls back to the Loading Dock] She needs a working radio more than a medal.'
  means: '[move: Lieutenant Adeyemi -> Loading Dock]'
- text: '[Night Shift fire at the Mad Forklifts, then back off to 27,3]'
  means: '[attack: Night Shift -> Mad Forklifts] [move: Night Shift -> 27, 3]'
- text: '[Patch attacks Quality Control]


    Actually the forklifts scare me more. [Patch switches target to the Forklifts]'
  means: '[attack: Patch -> Mad Forklifts]'
- text: '[Through a blizzard of sparks, the Wrecking Crew turn their lances upon the Welders] and the night shift hears the metal scream from across the floor.'
  means: '[attack: Wrecking Crew -> Welders]'
- text: '[mv marines 3 -> coolant tanks] [atk marines 3 -> forklifts]'
  means: '[move: Contract Marines 3 -> Coolant Tanks] [attack: Contract Marines 3 -> Mad Forklifts]'
- text: '[Marines 2 advance on Drones 2 as far as they can]'
  means: '[move: Contract Marines 2 -> Assembly Drones 2]'
- text: Three attacks and not one casualty [laughs in hazard suit]. Is Brutal added before or after the assault doubling?
  means: ''
- text: '[Equip: Adeyemi - Rail Rifle]'
  means: '[equip: Lieutenant Adeyemi; Rail Rifle]'
- text: '[Marines 3 and Night Shift both open up on the forklifts] [Patch snipes Drones 1]'
  means: '[attack: Contract Marines 3 -> Mad Forklifts] [attack: Night Shift -> Mad Forklifts] [attack: Patch -> Assembly Drones 1]'
- text: '[move: Wrecking Crew -> 16 16] [attack: Wrecking Crew -> Welders (assault)]'
  means: '[move: Wrecking Crew -> 16, 16] [attack: Wrecking Crew -> Welders; assault]'
- text: '[Night Shift grab better guns] There''s a whole crate of them here.'
  means: ask
- text: '"We''re union, and this isn''t in the contract." [Night Shift clock out and withdraw from the battle]'
  means: '[withdraw: Night Shift]'
  outcome: bounced
- text: '[deploy inspectors in the loading dock]'
  means: '[deploy: Safety Inspectors -> Loading Dock]'
- text: '[Marines 1: move to 12,13. Shoot Assembly Drones 1.]

    [Marines 2: move to Conveyor. Shoot Assembly Drones 2.]'
  means: '[move: Contract Marines 1 -> 12, 13] [attack: Contract Marines 1 -> Assembly Drones 1] [move: Contract Marines 2 -> Conveyor Belt] [attack: Contract Marines 2 -> Assembly Drones 2]'
- text: '[the leiutenant shoots at the welders with +1 accuracy] (she aimed, GM said ok)'
  means: '[attack: Lieutenant Adeyemi -> Welders; accuracy +1]'
- text: '[Marines 1 return fire on Drones 1] [Marines 3 do the same to Drones 3]'
  means: '[attack: Contract Marines 1 -> Assembly Drones 1] [attack: Contract Marines 3 -> Assembly Drones 3]'
- text: '[Marines 2 -> 16,14] [Patch shoots Foreman] hang on thats way too exposed [cancel Marines 2]'
  means: '[attack: Patch -> Foreman]'
- text: 'Marek wrote:

    > [attack: Welders -> Wrecking Crew]


    Rude. They''d only just had those suits cleaned. Thinking.'
  means: ''
- text: '[Patch climbs the Slag Heap] It''s still warm through his boots.'
  means: '[move: Patch -> Slag Heap]'
- text: '[Wreckers attack Welders; lethality +1; protection -1]'
  means: '[attack: Wrecking Crew -> Welders; lethality +1; protection -1]'
- text: '[Marines 3 move up a bit and see what happens]'
  means: ask
- text: '[Foreman gets a rail slug from Patch] [Adeyemi stays put]'
  means: '[attack: Patch -> Foreman]'
- text: '[Could Marines 1 and 2 each pick up a thermal lance please]'
  means: '[equip: Contract Marines 1-2; Thermal Lance]'
  outcome: bounced
- text: '[Night Shift rush the Forklifts, close assault!] Twenty years they''ve wanted to do this.'
  means: '[move: Night Shift -> Mad Forklifts] [attack: Night Shift -> Mad Forklifts; assault]'
- text: '[Adeyemi moves over to Marines 2 and takes a shot at Drones 2]'
  means: '[move: Lieutenant Adeyemi -> Contract Marines 2] [attack: Lieutenant Adeyemi -> Assembly Drones 2]'
- text: MISSION LOG [REDACTED], entry 12. The machines are building more machines. [attachment missing]
  means: ''
- text: '[pull the wrecking crew back to x 14 y 6] too hot up there'
  means: '[move: Wrecking Crew -> 14, 6]'
- text: '[Marines 1 shoot at the Welders or Quality Control, not sure which is better]'
  means: ask
- text: '[2nd Marines hose down Quality Control]

    [Inspectors enter at 20,2]'
  means: '[attack: Contract Marines 2 -> Quality Control] [deploy: Safety Inspectors -> 20, 2]'
