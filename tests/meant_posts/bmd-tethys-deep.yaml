# Model-written and model-labelled.
battle:
  system: bmd
  title: Lockout at Tethys Deep
  players: [Marek, Jo]
  order: [Marek, Jo]
files:
  map.yaml:
    size: [36, 30]
    terrain:
    - name: Kelp Farm
      corners:
      - [3, 9]
      - [9, 13]
      accuracy: -1
    - name: Pump House
      corners:
      - [14, 9]
      - [18, 13]
      protection: 1
    - name: Black Smoker
      centre: [25, 12]
      radius: 2
      accuracy: -1
    - name: Whale Fall
      centre: [11, 18]
      radius: 2
      protection: 1
    - name: Airlock
      corners:
      - [15, 1]
      - [19, 3]
      protection: 1
  units/marek.yaml:
    player: Marek
    weapons:
    - {name: Speargun, coverage: 2, lethality: 4, range: 20}
    - {name: Flechette Rifle, coverage: 3, lethality: 3, range: 20}
    - name: Plasma Cutter
      coverage: 1
      lethality: 7
      range: 6
      keywords: [Brutal 0.5]
    - {name: Mini Torpedo, coverage: 4, lethality: 5, range: 32}
    armour:
    - {name: Wetsuit, protection: 1}
    - {name: Pressure plate, protection: 3}
    units:
    - name: Divers
      count: 3
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Speargun
      armour: Wetsuit
      speed: 8
      at:
      - [6, 6]
      - [14, 6]
      - [22, 6]
    - name: Hardsuit Marines
      figures: 5
      accuracy: 5
      toughness: 4
      weapon: Flechette Rifle
      armour: Pressure plate
      speed: 6
      at: [18, 8]
    - name: Welders
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Plasma Cutter
      armour: Wetsuit
      speed: 8
      at: [24, 10]
    - name: Chief Okafor
      figures: 1
      accuracy: 6
      toughness: 4
      weapon: Flechette Rifle
      armour: Pressure plate
      speed: 8
      at: [16, 5]
    - name: Night Shift
      figures: 10
      accuracy: 3
      toughness: 2
      weapon: Speargun
      armour: Wetsuit
      speed: 8
      at: [9, 10]
    - name: Torpedo Sled
      figures: 2
      accuracy: 4
      toughness: 3
      weapon: Mini Torpedo
      armour: Pressure plate
      speed: 12
      at: [28, 3]
    - name: Dolphin Handlers
      reserve: true
      figures: 4
      accuracy: 4
      toughness: 2
      weapon: Speargun
      armour: Wetsuit
      speed: 10
      at: [2, 2]
  units/jo.yaml:
    player: Jo
    weapons:
    - {name: Needler, coverage: 3, lethality: 3, range: 18}
    armour:
    - {name: Company shell, protection: 2}
    units:
    - name: Corporate Security
      count: 3
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Needler
      armour: Company shell
      speed: 8
      at:
      - [10, 17]
      - [17, 19]
      - [23, 19]
    - name: Crab Drones
      figures: 6
      accuracy: 3
      toughness: 4
      weapon: Needler
      armour: Company shell
      speed: 6
      at: [21, 13]
    - name: Strikebreakers
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Needler
      speed: 8
      at: [27, 15]
    - name: Director Voss
      figures: 1
      accuracy: 5
      toughness: 3
      weapon: Needler
      armour: Company shell
      speed: 8
      at: [18, 23]
    - name: Angler
      figures: 1
      accuracy: 7
      toughness: 3
      weapon: Needler
      armour: Company shell
      speed: 8
      at: [5, 19]
author: Marek
posts:
- text: '[divers 1 swim to the kelp and shoot security 1]'
  means: '[move: Divers 1 -> Kelp Farm] [attack: Divers 1 -> Corporate Security 1]'
- text: '[Marines adv to 18,12. Fire on Sec 2]'
  means: '[move: Hardsuit Marines -> 18, 12] [attack: Hardsuit Marines -> Corporate Security 2]'
- text: crab for dinner [welders charge the crabs and assualt them]
  means: '[move: Welders -> Crab Drones] [attack: Welders -> Crab Drones; assault]'
- text: '[Sled tgt Voss] Decapitation strike T1, why not.'
  means: '[attack: Torpedo Sled -> Director Voss]'
- text: '[move divers 2 14 12] [attack divers 2 crab drones]'
  means: '[move: Divers 2 -> 14, 12] [attack: Divers 2 -> Crab Drones]'
  outcome: bounced
- text: '[glub glub] sorry had to. orders tmrw phone is on 3%'
  means: ''
- text: '[night shift swap to flechette rifles]'
  means: '[equip: Night Shift; Flechette Rifle]'
- text: '[D1, D2, D3 all fire on Corp Sec 2]'
  means: '[attack: Divers 1-3 -> Corporate Security 2]'
- text: '[marines shoot security]'
  means: ask
- text: Twenty years Okafor had kept those pumps turning, and she would not hand them to a man in a rented suit. [Chief Okafor strides into the Pump House and empties her rifle at Director Voss.]
  means: '[move: Chief Okafor -> Pump House] [attack: Chief Okafor -> Director Voss]'
- text: '[dolphins come in at 4,3]'
  means: '[deploy: Dolphin Handlers -> 4, 3]'
- text: '[Divers 3 mv (24,11), shoot Strikebreakers @ -1 ACC] for the silt, as agreed.'
  means: '[move: Divers 3 -> 24, 11] [attack: Divers 3 -> Strikebreakers; accuracy -1]'
- text: '[nightshift fire at the angler] hate that thing'
  means: '[attack: Night Shift -> Angler]'
- text: '[sled to 30,10] hmm too close [make that sled to 33,5] [sled torps the strikebreakers]'
  means: '[move: Torpedo Sled -> 33, 5] [attack: Torpedo Sled -> Strikebreakers]'
- text: Shoot and scoot. [Hardsuits fire on Drones, then fall back to 18,4]
  means: '[attack: Hardsuit Marines -> Crab Drones] [move: Hardsuit Marines -> 18, 4]'
- text: '[welders into the smoker] [cheif back to airlock]'
  means: '[move: Welders -> Black Smoker] [move: Chief Okafor -> Airlock]'
- text: 'Ran the numbers: spearguns [COV 2, LTH 4] are about a wash with flechettes [COV 3, LTH 3]. Still thinking.'
  means: ''
- text: '[attack: night shift > sec 1] [attack: divers 1 > sec 1]'
  means: '[attack: Night Shift -> Corporate Security 1] [attack: Divers 1 -> Corporate Security 1]'
- text: '[divers 2 go forward a bit]'
  means: ask
- text: '[Welders b2b with Strikebreakers, close assault]'
  means: '[move: Welders -> Strikebreakers] [attack: Welders -> Strikebreakers; assault]'
  outcome: bounced
- text: '[give divers 3 plasma cutters] [divers 3 head towards the drones]'
  means: '[equip: Divers 3; Plasma Cutter] [move: Divers 3 -> Crab Drones]'
- text: '[Night Shift -> Whale Fall] nope, measured it, that''s 8.2". [Night Shift -> 10,15] [NS fires Sec 1]'
  means: '[move: Night Shift -> 10, 15] [attack: Night Shift -> Corporate Security 1]'
- text: '[evryone in divers 1 and divers 2 shoots at the angler]'
  means: '[attack: Divers 1-2 -> Angler]'
- text: '[Okafor withdraws from the battle] she has a union meeting [marines take the pump house]'
  means: '[withdraw: Chief Okafor] [move: Hardsuit Marines -> Pump House]'
- text: '[Torp sled: stationary, 1 salvo into CorpSec 3, +1 LTH] (GM gave me the depth bonus)'
  means: '[attack: Torpedo Sled -> Corporate Security 3; lethality +1]'
  outcome: bounced
- text: '[ooc: is the top of the map y 30 or y 0 i cant see the pic on mobile]'
  means: ''
- text: '[move: Divers 1 to x5 y12] [move: Divers 2 to x15 y10] [move: Divers 3 to x24 y12]'
  means: '[move: Divers 1 -> 5, 12] [move: Divers 2 -> 15, 10] [move: Divers 3 -> 24, 12]'
- text: '[welders cut up the drones from where they are] [marines same target]'
  means: '[attack: Welders -> Crab Drones] [attack: Hardsuit Marines -> Crab Drones]'
- text: '[welders switch weapons]'
  means: ask
- text: '[Res: Dolphin Handlers deploy 2/6] [Chief snipes Angler]'
  means: '[deploy: Dolphin Handlers -> 2, 6] [attack: Chief Okafor -> Angler]'
  outcome: bounced
- text: scabs get the spear [divers 3 shoot strike breakers]
  means: '[attack: Divers 3 -> Strikebreakers]'
- text: '[marines atk voss] [night shift atk sec 2] wait [cancel marines]'
  means: '[attack: Night Shift -> Corporate Security 2]'
- text: Out of the green gloom they rose, lamps dark, ten tired men with nothing left to lose. [The Night Shift close on Corporate Security 1 and fall upon them in an assault]
  means: '[move: Night Shift -> Corporate Security 1] [attack: Night Shift -> Corporate Security 1; assault]'
- text: '[Equip Okafor w/ Mini Torp] [Divers 2 to Pump Hse]'
  means: '[equip: Chief Okafor; Mini Torpedo] [move: Divers 2 -> Pump House]'
- text: '[sled shoots whichever squad is weakest]'
  means: ask
- text: '[sled go 22,2 n fire at secuirty 2]'
  means: '[move: Torpedo Sled -> 22, 2] [attack: Torpedo Sled -> Corporate Security 2]'
- text: '[COLONY PA] All residents return to your modules. This is not a drill. [static]'
  means: ''
- text: '[Crabs get shot by Divers 2 and the Chief] [Welders hold]'
  means: '[attack: Divers 2 -> Crab Drones] [attack: Chief Okafor -> Crab Drones]'
- text: '[i want the marines at 20,10 shooting at security 3 pls]'
  means: '[move: Hardsuit Marines -> 20, 10] [attack: Hardsuit Marines -> Corporate Security 3]'
  outcome: bounced
- text: 'T1:

    [Div 1 - mv 4,10 - fire Angler]

    [Div 3 - no mv - fire Crabs]

    [Sled - mv 30,6]'
  means: '[move: Divers 1 -> 4, 10] [attack: Divers 1 -> Angler] [attack: Divers 3 -> Crab Drones] [move: Torpedo Sled -> 30, 6]'
