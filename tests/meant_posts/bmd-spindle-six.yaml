# Model-written and model-labelled.
battle:
  system: bmd
  title: Mutiny on Spindle Six
  players: [Teo, Marguerite]
  order: [Teo, Marguerite]
files:
  map.yaml:
    size: [36, 30]
    terrain:
    - name: Hydroponics Bay
      corners:
      - [3, 10]
      - [9, 14]
      accuracy: -1
    - name: Tram Stop
      corners:
      - [14, 10]
      - [20, 13]
      protection: 1
    - name: Coolant Tanks
      centre: [26, 12]
      radius: 2
      protection: 1
    - name: Airlock
      centre: [17, 2]
      radius: 2
    - name: Customs Hall
      corners:
      - [13, 21]
      - [22, 26]
      protection: 1
  units/teo.yaml:
    player: Teo
    weapons:
    - {name: Rivet Carbine, coverage: 2, lethality: 3, range: 24}
    - name: Plasma Torch
      coverage: 2
      lethality: 6
      range: 6
      keywords: [Brutal 0.5]
    - {name: Mass Driver, coverage: 1, lethality: 7, range: 36}
    - {name: Foam Sprayer, coverage: 4, lethality: 1, range: 12}
    armour:
    - {name: Vac suit, protection: 2}
    units:
    - name: Dockhands
      count: 3
      figures: 8
      accuracy: 3
      toughness: 2
      weapon: Rivet Carbine
      armour: Vac suit
      speed: 9
      at:
      - [10, 7]
      - [16, 7]
      - [22, 7]
    - name: Hull Welders
      count: 2
      figures: 5
      accuracy: 4
      toughness: 3
      weapon: Plasma Torch
      armour: Vac suit
      speed: 8
      at:
      - [12, 14]
      - [24, 14]
    - name: Chief Okonkwo
      figures: 1
      accuracy: 6
      toughness: 4
      weapon: Rivet Carbine
      armour: Vac suit
      speed: 9
      at: [17, 5]
    - name: Patience
      figures: 2
      accuracy: 6
      toughness: 2
      weapon: Mass Driver
      speed: 8
      at: [5, 5]
    - name: Night Shift
      figures: 6
      accuracy: 3
      toughness: 2
      weapon: Rivet Carbine
      speed: 9
      at: [28, 7]
    - name: Cargo Loaders
      figures: 3
      accuracy: 3
      toughness: 5
      weapon: Plasma Torch
      speed: 6
      reserve: true
      at: [17, 2]
  units/marguerite.yaml:
    player: Marguerite
    weapons:
    - {name: Flechette Gun, coverage: 3, lethality: 3, range: 18}
    armour:
    - {name: Riot shell, protection: 3}
    units:
    - name: Charter Marines
      count: 3
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Flechette Gun
      armour: Riot shell
      speed: 6
      at:
      - [11, 18]
      - [18, 20]
      - [25, 18]
    - name: Sentry Drones
      count: 2
      figures: 4
      accuracy: 3
      toughness: 1
      weapon: Flechette Gun
      speed: 10
      at:
      - [7, 17]
      - [28, 17]
    - name: Administrator Voss
      figures: 1
      accuracy: 3
      toughness: 2
      weapon: Flechette Gun
      speed: 6
      at: [18, 24]
    - name: Bailiffs
      figures: 6
      accuracy: 4
      toughness: 3
      weapon: Flechette Gun
      armour: Riot shell
      speed: 6
      at: [15, 19]
author: Teo
posts:
- text: 'The shift horn sounds and nobody goes to work.


    [move Dockhands 2 -> Tram Stop][attack Dockhands 2 -> Bailiffs]'
  means: '[move: Dockhands 2 -> Tram Stop] [attack: Dockhands 2 -> Bailiffs]'
- text: '[Welders 1 rush Marines 1 and assault them]'
  means: '[move: Hull Welders 1 -> Charter Marines 1] [attack: Hull Welders 1 -> Charter Marines 1; assault]'
- text: She allows for the spin, as she has since she was six and throwing a ball. [Patience puts a slug through Administrator Voss]
  means: '[attack: Patience -> Administrator Voss]'
  outcome: bounced
- text: '[night shift to 30,12 then shoot drones 2]'
  means: '[move: Night Shift -> 30, 12] [attack: Night Shift -> Sentry Drones 2]'
- text: '[Dockhands 1 swap their carbines for Foam Sprayers]'
  means: '[equip: Dockhands 1; Foam Sprayer]'
- text: Three tonnes of yellow hydraulics apiece, and all of it angry. [Cargo Loaders come in through the Airlock]
  means: '[deploy: Cargo Loaders -> Airlock]'
  outcome: bounced
- text: '[PA SYSTEM: ALL RESIDENTS ARE REMINDED THAT AIR IS A PRIVILEGE]


    Okonkwo spits. Will post properly tonight.'
  means: ''
- text: '[All three Dockhand crews concentrate fire on Charter Marines 2]'
  means: '[attack: Dockhands 1-3 -> Charter Marines 2]'
- text: '[attack: Okonkwo => Marines 2, accuracy -1] (the -1 is for the steam leak we agreed on)'
  means: '[attack: Chief Okonkwo -> Charter Marines 2; accuracy -1]'
- text: '[dockhands 3 shoot the marines]'
  means: ask
- text: '[Move: Patience, Hydroponics] [Attack: Patience, Sentry Drones 1]'
  means: '[move: Patience -> Hydroponics Bay] [attack: Patience -> Sentry Drones 1]'
- text: '[Dockhands 3 open up on Marines 3, then duck behind the Coolant Tanks]'
  means: '[attack: Dockhands 3 -> Charter Marines 3] [move: Dockhands 3 -> Coolant Tanks]'
- text: '[Chief moves to (17, 11)]


    wait thats right in the open. [make that (14, 6) for the Chief]'
  means: '[move: Chief Okonkwo -> 14, 6]'
- text: '[deploy loaders] [welders 2 torch drones 2]'
  means: '[deploy: Cargo Loaders] [attack: Hull Welders 2 -> Sentry Drones 2]'
- text: '[Beneath the slow wheel of the stars, the weary men of the Night Shift raise their carbines and pour rivets into the third squad of Charter Marines]'
  means: '[attack: Night Shift -> Charter Marines 3]'
  outcome: bounced
- text: Marguerite, your sheet says Riot shell is protection 3 [I had it as 2 in my notes]. Not complaining, just checking before I move.
  means: ''
- text: '[equip Okonkwo with the Mass Driver]

    [Dockhands 1 & 2 attack Bailiffs]'
  means: '[equip: Chief Okonkwo; Mass Driver] [attack: Dockhands 1-2 -> Bailiffs]'
- text: '[Hull Welders 2 close on Sentry Drones 2] [Hull Welders 2 attack Sentry Drones 2 (assault)]'
  means: '[move: Hull Welders 2 -> Sentry Drones 2] [attack: Hull Welders 2 -> Sentry Drones 2; assault]'
- text: '[pateince snipes the balifs]'
  means: '[attack: Patience -> Bailiffs]'
- text: '[Welders 1 grab a different gun] they''re useless at this range'
  means: ask
- text: '[Dockhands 1 to 8/12; Dockhands 2 to 16/12; Dockhands 3 to 22/12]

    Nice straight line.'
  means: '[move: Dockhands 1 -> 8, 12] [move: Dockhands 2 -> 16, 12] [move: Dockhands 3 -> 22, 12]'
- text: '"We didn''t sign up to get shot, Chief."

    [Night Shift quits the field]'
  means: '[withdraw: Night Shift]'
- text: '[Okonkwo and Patience both take a shot at Voss] Cut off the head.'
  means: '[attack: Chief Okonkwo -> Administrator Voss] [attack: Patience -> Administrator Voss]'
- text: '[Night Shift fires on Marines 3 with +1 lethality] per the GM''s note about the ruptured line'
  means: '[attack: Night Shift -> Charter Marines 3; lethality +1]'
- text: '[attack: Dockhands 1 -> Drones 1]

    [attack: Dockhands 2 -> Marines 1]


    Actually the drones can wait. [Dockhands 1 switch target to Marines 1]'
  means: '[attack: Dockhands 2 -> Charter Marines 1] [attack: Dockhands 1 -> Charter Marines 1]'
- text: '[pull Welders 1 back to the tram stop] [pull Welders 2 back to the tanks]'
  means: '[move: Hull Welders 1 -> Tram Stop] [move: Hull Welders 2 -> Coolant Tanks]'
- text: '[Strike Committee log, day 41]

    Water ration cut again. The children have started drawing planets.'
  means: ''
- text: '[Deploy - Cargo Loaders @ 20, 3]'
  means: '[deploy: Cargo Loaders -> 20, 3]'
- text: '[Dockhands 2 head toward the Bailiffs, shooting at them once they stop]'
  means: '[move: Dockhands 2 -> Bailiffs] [attack: Dockhands 2 -> Bailiffs]'
  outcome: bounced
- text: '[Patience shoots either Voss or the Bailiffs, can''t decide]'
  means: ask
- text: '[dh 3 fire at marines 3] [okonkwo moves to tram]'
  means: '[attack: Dockhands 3 -> Charter Marines 3] [move: Chief Okonkwo -> Tram Stop]'
  outcome: bounced
- text: 'Visors down. [Both welder teams burn the nearest threat: Welders 1 at Marines 1, Welders 2 at Marines 3]'
  means: '[attack: Hull Welders 1 -> Charter Marines 1] [attack: Hull Welders 2 -> Charter Marines 3]'
  outcome: bounced
- text: '[I''d like Dockhands 1 to take cover in the Hydroponics Bay and fire on Sentry Drones 1 from there, please]'
  means: '[move: Dockhands 1 -> Hydroponics Bay] [attack: Dockhands 1 -> Sentry Drones 1]'
- text: '[Night Shift: equip plasma torch, move to Coolant Tanks]'
  means: '[equip: Night Shift; Plasma Torch] [move: Night Shift -> Coolant Tanks]'
- text: '~~[attack: Patience -> Voss]~~ scrap that, I misread the map. Thinking.'
  means: ''
- text: '[ATTACK: CHIEF -> BAILIFFS] [EVERYONE ELSE HOLDS]'
  means: '[attack: Chief Okonkwo -> Bailiffs]'
- text: '[Welders 1 charge the Bailiffs, close assault] [Dockhands 2 cover them by shooting at Marines 2]'
  means: '[move: Hull Welders 1 -> Bailiffs] [attack: Hull Welders 1 -> Bailiffs; assault] [attack: Dockhands 2 -> Charter Marines 2]'
- text: '[the rest of them push up the left]'
  means: ask
- text: Work's exploded and I can't keep up with the thread, sorry all. [Teo concedes]
  means: '[concede]'
- text: '[Patience shifts to x 9, y 4 and fires at Marines 1 at -2 accuracy]'
  means: '[move: Patience -> 9, 4] [attack: Patience -> Charter Marines 1; accuracy -2]'
