# Model-written and model-labelled.
battle:
  system: bmd
  title: Smoke over the Kessendorf Gasworks
  players: [Ottilie, Marek]
  order: [Marek, Ottilie]
files:
  map.yaml:
    size: [40, 30]
    terrain:
    - name: Slag Heap
      centre: [10, 13]
      radius: 2
      protection: 1
    - name: Tram Depot
      corners:
      - [17, 10]
      - [21, 14]
      accuracy: -1
    - name: Gasometer
      centre: [28, 13]
      radius: 2.5
      protection: 1
    - name: Mooring Mast
      centre: [20, 22]
      radius: 1.5
      accuracy: -1
    - name: Canal Bridge
      corners:
      - [13, 3]
      - [17, 5]
      toughness: 1
  units/ottilie.yaml:
    player: Ottilie
    weapons:
    - {name: Drum Carbine, coverage: 2, lethality: 3, range: 24}
    - {name: Rivet Gun, coverage: 2, lethality: 4, range: 18}
    - {name: Flame Projector, coverage: 4, lethality: 4, range: 10}
    - name: Autocannon
      coverage: 3
      lethality: 5
      range: 36
      keywords: [Brutal 0.5]
    - {name: Magnetic Grenades, coverage: 2, lethality: 6, range: 8}
    armour:
    - {name: Boiler plate, protection: 3}
    units:
    - name: Stormtroopers
      count: 3
      figures: 8
      accuracy: 4
      toughness: 3
      weapon: Drum Carbine
      speed: 10
      at:
      - [11, 7]
      - [18, 7]
      - [25, 7]
    - name: Stokers
      figures: 6
      accuracy: 3
      toughness: 4
      weapon: Rivet Gun
      speed: 8
      at: [12, 12]
    - name: Rocket Girls
      figures: 5
      accuracy: 5
      toughness: 2
      weapon: Drum Carbine
      speed: 18
      at: [24, 10]
    - name: Big Gertrude
      figures: 3
      accuracy: 4
      toughness: 5
      weapon: Autocannon
      armour: Boiler plate
      speed: 7
      at: [19, 6]
    - name: Baroness Voss
      figures: 2
      accuracy: 6
      toughness: 4
      weapon: Drum Carbine
      speed: 10
      at: [20, 8]
    - name: Night Shift
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Rivet Gun
      speed: 8
      reserve: true
      at: [4, 2]
  units/marek.yaml:
    player: Marek
    weapons:
    - {name: Bolt Rifle, coverage: 1, lethality: 2, range: 24}
    units:
    - name: Zeppelin Marines
      count: 3
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Bolt Rifle
      speed: 8
      at:
      - [12, 22]
      - [20, 22]
      - [27, 21]
    - name: Strikebreakers
      figures: 10
      accuracy: 2
      toughness: 3
      weapon: Bolt Rifle
      speed: 8
      at: [12, 19]
    - name: Diesel Walker
      figures: 3
      accuracy: 3
      toughness: 5
      weapon: Bolt Rifle
      speed: 6
      at: [19, 19]
    - name: Colonel Drax
      figures: 2
      accuracy: 5
      toughness: 4
      weapon: Bolt Rifle
      speed: 8
      at: [22, 23]
    - name: Hounds
      figures: 6
      accuracy: 3
      toughness: 2
      weapon: Bolt Rifle
      speed: 12
      at: [30, 22]
before:
- {by: Marek, text: '[move: Strikebreakers -> 12, 16] [attack: Strikebreakers -> Stokers] [move: Hounds -> Gasometer] [attack: Zeppelin Marines 2 -> Stormtroopers 2] [attack: Diesel Walker -> Big Gertrude]
    [end turn]'}
author: Ottilie
posts:
- text: Gertrude coughs black smoke and plants both feet. [Gertrude returns fire on the walker]
  means: '[attack: Big Gertrude -> Diesel Walker]'
- text: '[move Stormtroopers 2 -> 18,12] [attack Stormtroopers 2 -> Marines 2]'
  means: '[move: Stormtroopers 2 -> 18, 12] [attack: Stormtroopers 2 -> Zeppelin Marines 2]'
- text: Shovels up, lads. [Stokers charge the Strikebreakers and assault them]
  means: '[move: Stokers -> Strikebreakers] [attack: Stokers -> Strikebreakers; assault]'
- text: '[rocket girls jump to the mooring mast n shoot drax]'
  means: '[move: Rocket Girls -> Mooring Mast] [attack: Rocket Girls -> Colonel Drax]'
- text: '[Stokers swap their rivet guns for the flame projector]'
  means: '[equip: Stokers; Flame Projector]'
- text: 'Ouch. [note to self: never stand in the open in this game] I''ll have a think over lunch.'
  means: ''
- text: The works hooter sounds. [Night Shift clock in at 6, 3]
  means: '[deploy: Night Shift -> 6, 3]'
- text: '[All Stormtroopers fire at the Strikebreakers]'
  means: '[attack: Stormtroopers 1-3 -> Strikebreakers]'
- text: '[Attack: Baroness - Colonel, accuracy -1 for the smoke]'
  means: '[attack: Baroness Voss -> Colonel Drax; accuracy -1]'
- text: '[Gertrude shoots the marines] whichever lot, you know the ones I mean'
  means: ask
- text: '[storm 1 take cover in the slag heap] [storm 3 shoot hounds]'
  means: '[move: Stormtroopers 1 -> Slag Heap] [attack: Stormtroopers 3 -> Hounds]'
- text: '[The Baroness, drawing on her gloves with infinite disdain, strolls across to the Tram Depot and empties her carbine into the Diesel Walker]'
  means: '[move: Baroness Voss -> Tram Depot] [attack: Baroness Voss -> Diesel Walker]'
- text: '[Rocket Girls fire on the Hounds, then fall back to (22, 3)]'
  means: '[attack: Rocket Girls -> Hounds] [move: Rocket Girls -> 22, 3]'
- text: '[Gertrude -> attack -> Marines 1]

    Actually the dogs worry me more. [Gertrude targets the Hounds instead]'
  means: '[attack: Big Gertrude -> Hounds]'
- text: '[equip Rocket Girls with magnetic grenades] [move them to 21,16]'
  means: '[equip: Rocket Girls; Magnetic Grenades] [move: Rocket Girls -> 21, 16]'
- text: '[stormtropers 3 advnce toward the hounds]'
  means: '[move: Stormtroopers 3 -> Hounds]'
- text: '[OOC - does the Gasometer blow up if I shoot it? asking for a friend]'
  means: ''
- text: '[deploy night shift] [stokers fire at strike breakers]'
  means: '[deploy: Night Shift] [attack: Stokers -> Strikebreakers]'
- text: '[Voss and Gertrude both let the Walker have it]'
  means: '[attack: Baroness Voss -> Diesel Walker] [attack: Big Gertrude -> Diesel Walker]'
  outcome: bounced
- text: '[Stormtroopers 1 shuffle over a bit to somewhere safer]'
  means: ask
- text: '[move: Rocket Girls > Hounds][attack: Rocket Girls > Hounds, assault]'
  means: '[move: Rocket Girls -> Hounds] [attack: Rocket Girls -> Hounds; assault]'
- text: 'Orders for round one:

    1. [Troopers 1 to x=8 y=11]

    2. [Troopers 2 to the depot]

    3. [Troopers 3 hold position and fire on Marines 3]'
  means: '[move: Stormtroopers 1 -> 8, 11] [move: Stormtroopers 2 -> Tram Depot] [attack: Stormtroopers 3 -> Zeppelin Marines 3]'
- text: '[Pull the Stokers back to 12,6. Stormtroopers 1 cover them by shooting the Strikebreakers.]'
  means: '[move: Stokers -> 12, 6] [attack: Stormtroopers 1 -> Strikebreakers]'
- text: '[Big Gertrude hoses down Zeppelin Marines #2 with the autocannon, +1 lethality as agreed with GM]'
  means: '[attack: Big Gertrude -> Zeppelin Marines 2; lethality +1]'
- text: '"I have a train to catch," says the Baroness. [Voss withdraws from the battle]'
  means: '[withdraw: Baroness Voss]'
- text: '[give stormtroopers 2 a different gun]'
  means: ask
- text: '[Stormtroopers 1 & 2 attack Walker; Stormtroopers 3 attack Hounds]'
  means: '[attack: Stormtroopers 1 -> Diesel Walker] [attack: Stormtroopers 2 -> Diesel Walker] [attack: Stormtroopers 3 -> Hounds]'
- text: 'From the Kessendorf Evening Courier: "Our brave Marines have retaken the gasworks [sic] without loss." [The remainder of the column is blacked out by the censor.]'
  means: ''
- text: '[gertie stomps up to 19 11 and blasts colonel drax]'
  means: '[move: Big Gertrude -> 19, 11] [attack: Big Gertrude -> Colonel Drax]'
- text: '[Stokers assault Strikebreakers] oh they''re 4 inches off aren''t they. [cancel that] [Stokers just shoot them normally]'
  means: '[attack: Stokers -> Strikebreakers]'
  outcome: bounced
- text: '[Let''s have Stormtroopers 1 guard our rear by moving onto the canal bridge]'
  means: '[move: Stormtroopers 1 -> Canal Bridge]'
  outcome: bounced
- text: '[Target the Hounds with the Rocket Girls and Stormtroopers 3] Bad dogs.'
  means: '[attack: Rocket Girls -> Hounds] [attack: Stormtroopers 3 -> Hounds]'
- text: '[Reserves arrive: Night Shift, on the Canal Bridge]'
  means: '[deploy: Night Shift -> Canal Bridge]'
  outcome: bounced
- text: '[Baroness: move 24,12 / attack Marines 3]'
  means: '[move: Baroness Voss -> 24, 12] [attack: Baroness Voss -> Zeppelin Marines 3]'
- text: '[Somebody kill that walker]'
  means: ask
- text: '[Stormtroopers 2 don''t move. They break out the flame projectors.]'
  means: '[equip: Stormtroopers 2; Flame Projector]'
- text: Real life has got mad and I can't keep up, sorry Marek. Gasworks is yours. [I concede]
  means: '[concede]'
- text: 'Marek wrote:

    > [attack: Diesel Walker -> Big Gertrude]


    Rude. [shakes fist at the zeppelin] Turn coming tonight.'
  means: ''
- text: '[Stormtroopers 3 rush up to the Hounds and go in hand to hand, while the Baroness takes a pot shot at Drax]'
  means: '[move: Stormtroopers 3 -> Hounds] [attack: Stormtroopers 3 -> Hounds; assault] [attack: Baroness Voss -> Colonel Drax]'
  outcome: bounced
- text: '[girls to 30,8, sorry 30,9] [gertrude attck walker]'
  means: '[move: Rocket Girls -> 30, 9] [attack: Big Gertrude -> Diesel Walker]'
