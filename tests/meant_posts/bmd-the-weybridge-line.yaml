# Model-written and model-labelled.
battle:
  system: bmd
  title: The Weybridge Line
  players: [Edith, Rafe]
  order: [Rafe, Edith]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Railway Cutting
      corners:
      - [6, 11]
      - [16, 13]
      protection: 1
    - name: Ruined Church
      centre: [22, 13]
      radius: 2
      accuracy: -1
    - name: Sand Pits
      centre: [30, 14]
      radius: 2.5
      protection: 1
    - name: Pine Copse
      corners:
      - [16, 3]
      - [22, 6]
      accuracy: -1
  units/edith.yaml:
    player: Edith
    weapons:
    - {name: Lee-Metford, coverage: 1, lethality: 3, range: 26}
    - name: Twelve Pounder
      coverage: 3
      lethality: 6
      range: 44
      keywords: [Brutal 0.5]
    - {name: Guncotton Charges, coverage: 2, lethality: 7, range: 6}
    - {name: Cavalry Sabres, coverage: 2, lethality: 3, range: 2}
    - {name: Elephant Rifle, coverage: 1, lethality: 6, range: 30}
    units:
    - name: Surrey Volunteers
      count: 3
      figures: 12
      accuracy: 3
      toughness: 2
      weapon: Lee-Metford
      speed: 12
      at:
      - [12, 8]
      - [20, 8]
      - [27, 8]
    - name: Horse Battery
      count: 2
      figures: 6
      accuracy: 4
      toughness: 2
      weapon: Twelve Pounder
      speed: 10
      at:
      - [14, 3]
      - [26, 3]
    - name: Hussars
      figures: 10
      accuracy: 4
      toughness: 3
      weapon: Cavalry Sabres
      speed: 18
      at: [32, 9]
    - name: Royal Sappers
      figures: 8
      accuracy: 4
      toughness: 3
      weapon: Guncotton Charges
      speed: 10
      at: [22, 13]
    - name: Captain Ogilvy
      figures: 1
      accuracy: 6
      toughness: 4
      weapon: Elephant Rifle
      speed: 12
      at: [19, 5]
    - name: Hope
      figures: 1
      accuracy: 5
      toughness: 3
      weapon: Lee-Metford
      speed: 12
      at: [23, 9]
    - name: Naval Brigade
      figures: 10
      accuracy: 4
      toughness: 3
      weapon: Lee-Metford
      speed: 10
      at: [6, 2]
      reserve: true
  units/rafe.yaml:
    player: Rafe
    weapons:
    - {name: Heat Ray, coverage: 3, lethality: 5, range: 30}
    - {name: Black Smoke, coverage: 3, lethality: 3, range: 24}
    - {name: Steel Tentacles, coverage: 2, lethality: 4, range: 3}
    armour:
    - {name: Alien Plate, protection: 4}
    units:
    - name: Tripod
      count: 3
      figures: 3
      accuracy: 4
      toughness: 5
      weapon: Heat Ray
      armour: Alien Plate
      speed: 12
      at:
      - [14, 24]
      - [22, 27]
      - [30, 23]
    - name: Handling Machine
      figures: 2
      accuracy: 4
      toughness: 4
      weapon: Steel Tentacles
      armour: Alien Plate
      speed: 8
      at: [26, 19]
    - name: Smoke Thrower
      figures: 2
      accuracy: 3
      toughness: 4
      weapon: Black Smoke
      armour: Alien Plate
      speed: 8
      at: [20, 25]
    - name: Red Weed
      figures: 12
      accuracy: 1
      toughness: 1
      weapon: none
      speed: 3
      at: [17, 16]
    - name: Howler
      figures: 3
      accuracy: 5
      toughness: 5
      weapon: Heat Ray
      armour: Alien Plate
      speed: 12
      at: [24, 28]
before:
- {by: Rafe, text: '[move: Tripod 2 -> 22, 21] [attack: Tripod 2 -> Surrey Volunteers 2] [attack: Tripod 3 -> Hussars] [attack: Smoke Thrower -> Surrey Volunteers 1] [end turn]'}
author: Edith
posts:
- text: '"Action front!" The limbers swing clear.

    [Both batteries fire on Tripod 2]'
  means: '[attack: Horse Battery 1-2 -> Tripod 2]'
- text: '[move Volunteers 1 to 10,12] [attack Volunteers 1 at Tripod 1]'
  means: '[move: Surrey Volunteers 1 -> 10, 12] [attack: Surrey Volunteers 1 -> Tripod 1]'
- text: '[The Hussars gallop up to the Handling Machine and assault it] Somebody will write a poem about this, and it will be a bad one.'
  means: '[move: Hussars -> Handling Machine] [attack: Hussars -> Handling Machine; assault]'
- text: '[ogilvy shoots the howler] fed up of that noise'
  means: '[attack: Captain Ogilvy -> Howler]'
- text: '[Surrey 3 take cover in the sand pits]'
  means: '[move: Surrey Volunteers 3 -> Sand Pits]'
- text: 'From the Daily Telegraph: "The situation at Weybridge is [remainder of column burnt away]". Nothing from me this turn, the men are too stunned.'
  means: ''
- text: The bluejackets have marched all night from Chatham. [Naval Brigade arrives at 8, 3]
  means: '[deploy: Naval Brigade -> 8, 3]'
- text: '[Hussars swap their sabres for Lee-Metfords]'
  means: '[equip: Hussars; Lee-Metford]'
- text: '[attack: Battery 1 → Smoke Thrower, accuracy -1] (taking the penalty for firing through the smoke like we agreed)'
  means: '[attack: Horse Battery 1 -> Smoke Thrower; accuracy -1]'
- text: '[Battery 2 shells the tripod]'
  means: ask
- text: '[Hope fires at the Handling Machine, then falls back to the Pine Copse]'
  means: '[attack: Hope -> Handling Machine] [move: Hope -> Pine Copse]'
- text: '[sapers move to the red weed and blow it up]'
  means: '[move: Royal Sappers -> Red Weed] [attack: Royal Sappers -> Red Weed]'
  outcome: bounced
- text: '[Battery 1 targets Tripod 1]


    Actually, looking at the map again, [Battery 1 should hit Tripod 3 instead]'
  means: '[attack: Horse Battery 1 -> Tripod 3]'
- text: '[With such courage as clerks and grocers may find at the end of the world, the Surrey Volunteers, all three companies, empty their magazines into Tripod 2]'
  means: '[attack: Surrey Volunteers 1-3 -> Tripod 2]'
  outcome: bounced
- text: '[Move; Hussars; (40, 18)] Swinging wide round the flank.'
  means: '[move: Hussars -> 40, 18]'
- text: '[ooc: does the heat ray ignore cover? if so I''d have moved the Sappers out of the church] Holding everything until I hear.'
  means: ''
- text: '[Ogilvy and Hope both aim for the Smoke Thrower] [Vols 1 into the cutting]'
  means: '[attack: Captain Ogilvy -> Smoke Thrower] [attack: Hope -> Smoke Thrower] [move: Surrey Volunteers 1 -> Railway Cutting]'
- text: '[equip Volunteers 3 with guncotton] "Don''t drop it, Perkins."'
  means: '[equip: Surrey Volunteers 3; Guncotton Charges]'
- text: '[deploy the naval brigade]'
  means: '[deploy: Naval Brigade]'
- text: '[Pull the guns back a bit]'
  means: ask
- text: '[Sappers -> Handling Machine, move] [Sappers -> Handling Machine, attack, assault]'
  means: '[move: Royal Sappers -> Handling Machine] [attack: Royal Sappers -> Handling Machine; assault]'
- text: '1. [Battery 1 fires at the Howler]

    2. [Battery 2 does the same]

    3. [Captain Ogilvy walks to the church]'
  means: '[attack: Horse Battery 1 -> Howler] [attack: Horse Battery 2 -> Howler] [move: Captain Ogilvy -> Ruined Church]'
- text: Horses are no use against that. [Withdraw the Hussars from the field]
  means: '[withdraw: Hussars]'
- text: '[volunteers 2 advance towards tripod 2 firing at it as they go]'
  means: '[move: Surrey Volunteers 2 -> Tripod 2] [attack: Surrey Volunteers 2 -> Tripod 2]'
- text: '[Horse Battery 2 limbers up, relocates to x 32 y 5, and puts a round into Tripod 3]'
  means: '[move: Horse Battery 2 -> 32, 5] [attack: Horse Battery 2 -> Tripod 3]'
- text: '[ULLA! ULLA! ULLA!]


    The sound rolls over the water meadows, and every man lies flat on his face.'
  means: ''
- text: '[Attack: Capt. Ogilvy - Tripod 1; +1 accuracy] He has the rifle rested on a gate.'
  means: '[attack: Captain Ogilvy -> Tripod 1; accuracy +1]'
- text: '[hope to 25,12] [hussars to sand pits] [nvm cancel the hussars move]'
  means: '[move: Hope -> 25, 12]'
- text: '[Have Surrey 1 and 3 concentrate their fire on the Handling Machine while Surrey 2 retreats to the copse]'
  means: '[attack: Surrey Volunteers 1 -> Handling Machine] [attack: Surrey Volunteers 3 -> Handling Machine] [move: Surrey Volunteers 2 -> Pine Copse]'
- text: '[Sappers either blow the church or go for the machine, whichever is allowed]'
  means: ask
- text: That's me done, I think. London will have to look after itself. Well played Rafe. [I concede]
  means: '[concede]'
- text: '[Sappers stay put. Volunteers 3 shoot Tripod 3.]'
  means: '[attack: Surrey Volunteers 3 -> Tripod 3]'
- text: Miss Hope lays down the rifle and opens her late father's gun case. [Hope switches to the elephant rifle]
  means: '[equip: Hope; Elephant Rifle]'
- text: '[Tripod 1 gets a salvo from Horse Battery 1] [Tripod 3 gets one from Horse Battery 2]'
  means: '[attack: Horse Battery 1 -> Tripod 1] [attack: Horse Battery 2 -> Tripod 3]'
  outcome: bounced
- text: 'Casualty return so far [see my spreadsheet, tab 2]. I had written ~~[attack: Hope -> Howler]~~ but she thinks better of it.'
  means: ''
- text: '[hussars charge tripod 3!! close assault]'
  means: '[move: Hussars -> Tripod 3] [attack: Hussars -> Tripod 3; assault]'
- text: '[Give the Volunteers 2 a better weapon]'
  means: ask
- text: '[move: Ogilvy --> 17 9][atack: Ogilvy --> Weed]'
  means: '[move: Captain Ogilvy -> 17, 9] [attack: Captain Ogilvy -> Red Weed]'
- text: '[Reserves in: Naval Brigade at 10/2] and [Battery 1 bombards the Handler]'
  means: '[deploy: Naval Brigade -> 10, 2] [attack: Horse Battery 1 -> Handling Machine]'
  outcome: bounced
- text: '[Volunteers 2 run to join the Sappers in the Ruined Church and from there shoot at the smoke thrower]'
  means: '[move: Surrey Volunteers 2 -> Ruined Church] [attack: Surrey Volunteers 2 -> Smoke Thrower]'
  outcome: bounced
