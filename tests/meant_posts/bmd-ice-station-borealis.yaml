# Model-written and model-labelled.
battle:
  system: bmd
  title: Ice Station Borealis
  players:
  - Hal
  - Yuki
  order:
  - Hal
  - Yuki
files:
  map.yaml:
    size:
    - 48
    - 36
    terrain:
    - name: Fuel Tanks
      centre:
      - 12
      - 13
      radius: 2
      accuracy: -1
    - name: Crevasse
      centre:
      - 22
      - 14
      radius: 2
      accuracy: -1
    - name: Weather Dome
      centre:
      - 33
      - 13
      radius: 2
      accuracy: -1
    - name: Landing Pad
      centre:
      - 24
      - 23
      radius: 2
      accuracy: -1
    - name: Snow Bank
      centre:
      - 40
      - 12
      radius: 2
      accuracy: -1
  units/hal.yaml:
    player: Hal
    weapons:
    - name: Spine Thrower
      coverage: 2
      lethality: 3
      range: 40
    units:
    - name: Thralls
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Spine Thrower
      armour:
        name: Kit
        protection: 2
      speed: 8
      count: 3
      at:
      - - 11
        - 22
      - - 20
        - 24
      - - 31
        - 24
    - name: Frost Giants
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Spine Thrower
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 24
      - 29
    - name: Stalkers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Spine Thrower
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 38
      - 18
    - name: Brood Mother
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Spine Thrower
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 15
      - 31
  units/yuki.yaml:
    player: Yuki
    weapons:
    - name: Pulse Carbine
      coverage: 2
      lethality: 3
      range: 40
    - name: Thermal Cutter
      coverage: 2
      lethality: 3
      range: 40
    - name: Rocket Pod
      coverage: 2
      lethality: 3
      range: 40
    - name: Sniper Laser
      coverage: 2
      lethality: 3
      range: 40
    units:
    - name: Alpha Team
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Pulse Carbine
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 10
      - 8
    - name: Bravo Team
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Pulse Carbine
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 19
      - 9
    - name: Ski Troops
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Pulse Carbine
      armour:
        name: Kit
        protection: 2
      speed: 8
      count: 2
      at:
      - - 30
        - 8
      - - 36
        - 8
    - name: Hammer
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Rocket Pod
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 24
      - 8
    - name: Night Shift
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Thermal Cutter
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 37
      - 13
    - name: 3rd Grenadiers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Pulse Carbine
      armour:
        name: Kit
        protection: 2
      speed: 8
      at:
      - 15
      - 10
    - name: Drop Troopers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Pulse Carbine
      armour:
        name: Kit
        protection: 2
      speed: 8
      reserve: true
before:
- by: Hal
  text: '[attack: Thralls 1 -> Alpha Team] [end turn]'
author: Yuki
posts:
- text: '[Alpha move to the fuel tanks and return fire on Thralls 1]'
  means: '[move: Alpha Team -> Fuel Tanks] [attack: Alpha Team -> Thralls 1]'
- text: '[hammer fires rockets at the giants]'
  means: '[attack: Hammer -> Frost Giants]'
- text: '[move: Bravo -> 20,15 ; attack: Bravo -> Thralls 2]'
  means: '[move: Bravo Team -> 20, 15] [attack: Bravo Team -> Thralls 2]'
- text: Cutters flare blue in the dark. [Night shift close with the stalkers and assault]
  means: '[move: Night Shift -> Stalkers] [attack: Night Shift -> Stalkers; assault]'
- text: '[ski 1 to weather dome] [ski 2 to snowbank]'
  means: '[move: Ski Troops 1 -> Weather Dome] [move: Ski Troops 2 -> Snow Bank]'
- text: '[STATION LOG, DAY 41: generator two has failed]'
  means: ''
- text: '[grenadiers shoot the brood mum]'
  means: '[attack: 3rd Grenadiers -> Brood Mother]'
- text: '[drop troopers land at 26, 4]'
  means: '[deploy: Drop Troopers -> 26, 4]'
- text: '[Bravo shoot the thralls]'
  means: ask
- text: '[Bravo Team switches to sniper lasers]'
  means: '[equip: Bravo Team; Sniper Laser]'
- text: '[both ski troops attack thralls 3]'
  means: '[attack: Ski Troops 1-2 -> Thralls 3]'
- text: '[3rd Grenadiers to (17,15), fire on Thralls 2]'
  means: '[move: 3rd Grenadiers -> 17, 15] [attack: 3rd Grenadiers -> Thralls 2]'
- text: '[attack Hammer => Brood Mother; accuracy-1] for the blizzard'
  means: '[attack: Hammer -> Brood Mother; accuracy -1]'
- text: '[alpha and bravo concentrate fire on the Frost Gaints]'
  means: '[attack: Alpha Team -> Frost Giants] [attack: Bravo Team -> Frost Giants]'
- text: '[Hammer gets into cover]'
  means: ask
- text: '[nightshift shoot stalkers, then retreat to 36,7]'
  means: '[attack: Night Shift -> Stalkers] [move: Night Shift -> 36, 7]'
- text: '[Hammer to 24,12] sorry typo [Hammer to 24,11]'
  means: '[move: Hammer -> 24, 11]'
- text: brr. [It is actually snowing here irl too] [Bravo drop into the crevase]
  means: '[move: Bravo Team -> Crevasse]'
- text: '[Ski Troops 2 head toward the Stalkers]'
  means: '[move: Ski Troops 2 -> Stalkers]'
- text: '[equip: night shift -> pulse carbines]'
  means: '[equip: Night Shift; Pulse Carbine]'
- text: Hal how are the giants that tough [checks sheet] oh. right.
  means: ''
- text: '[Alpha: Thralls 1. Bravo: Thralls 2. Ski 1: Thralls 3. All shooting.]'
  means: '[attack: Alpha Team -> Thralls 1] [attack: Bravo Team -> Thralls 2] [attack: Ski Troops 1 -> Thralls 3]'
- text: '[the 3rd advance to the fuel tanks]'
  means: '[move: 3rd Grenadiers -> Fuel Tanks]'
- text: '[move Alpha Team 10/14]'
  means: '[move: Alpha Team -> 10, 14]'
- text: '[deploy the drop troopers over there on the left]'
  means: ask
- text: '[Team Bravo engages Thralls #2]'
  means: '[attack: Bravo Team -> Thralls 2]'
- text: '[Hammer stays where it is] [Ski Troops 1 moves to 30,14 and shoots at Thralls 3]'
  means: '[move: Ski Troops 1 -> 30, 14] [attack: Ski Troops 1 -> Thralls 3]'
  outcome: bounced
- text: '[move: Night Shift to 38,17] [assault: Night Shift -> Stalkers]'
  means: '[move: Night Shift -> 38, 17] [attack: Night Shift -> Stalkers; assault]'
- text: '[shoot the brood mother with hammer and the grenadeirs]'
  means: '[attack: Hammer -> Brood Mother] [attack: 3rd Grenadiers -> Brood Mother]'
- text: '"Contact front!" [Alpha lights up Thralls 1] "Keep it up!"'
  means: '[attack: Alpha Team -> Thralls 1]'
- text: '[s][attack: Hammer -> Stalkers][/s] [attack Hammer -> Thralls 3]'
  means: '[attack: Hammer -> Thralls 3]'
- text: '[Hammer moves 4" east]'
  means: '[move: Hammer -> 28, 8]'
  outcome: bounced
- text: '[Ski Troops fire only if the stalkers break cover]'
  means: ask
- text: '[deploy: Drop Troopers 5 5] [attack: Bravo Team, Frost Giants]'
  means: '[deploy: Drop Troopers -> 5, 5] [attack: Bravo Team -> Frost Giants]'
- text: '[away til Sunday, feel free to skip me if I hold things up]'
  means: ''
  outcome: bounced
- text: '[give the grenadiers the rocket pod]'
  means: '[equip: 3rd Grenadiers; Rocket Pod]'
- text: '[night shift -> dome] [night shift attack thralls 3] [actually cancel night shift''s attack]'
  means: '[move: Night Shift -> Weather Dome]'
- text: '[second ski troop opens fire on the stalkers]'
  means: '[attack: Ski Troops 2 -> Stalkers]'
- text: '[Alpha will fall back to 8, 3] they''ve had enough'
  means: '[move: Alpha Team -> 8, 3]'
- text: '[Attack: Ski Troops 1+2 -> Stalkers] [Move: Hammer -> Crevasse]'
  means: '[attack: Ski Troops 1-2 -> Stalkers] [move: Hammer -> Crevasse]'
