# Model-written and model-labelled.
battle:
  system: bmd
  title: The Hellas Pump Dispute
  players: [Yuki, Omar]
  order: [Yuki, Omar]
files:
  map.yaml:
    size: [40, 30]
    terrain:
    - name: Algae Ponds
      corners:
      - [4, 10]
      - [10, 14]
      accuracy: -1
    - name: Pump House
      centre: [18, 13]
      radius: 2
      protection: 1
    - name: Slag Heap
      centre: [26, 11]
      radius: 2.5
      protection: 1
    - name: Greenhouse
      corners:
      - [12, 2]
      - [16, 6]
      accuracy: -1
    - name: Landing Pad
      centre: [24, 3]
      radius: 2
  units/yuki.yaml:
    player: Yuki
    weapons:
    - {name: Rivet Gun, coverage: 2, lethality: 3, range: 20}
    - name: Thermal Lance
      coverage: 1
      lethality: 6
      range: 8
      keywords: [Brutal 0.5]
    - {name: Survey Laser, accuracy: 1, coverage: 1, lethality: 4, range: 36}
    - {name: Seismic Charges, coverage: 4, lethality: 4, range: 10}
    armour:
    - {name: Pressure suit, protection: 2}
    units:
    - name: Drill Crew
      count: 3
      figures: 8
      accuracy: 3
      toughness: 2
      weapon: Rivet Gun
      armour: Pressure suit
      speed: 12
      at:
      - [11, 8]
      - [16, 8]
      - [21, 8]
    - name: Welders
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Thermal Lance
      armour: Pressure suit
      speed: 12
      at: [19, 10]
    - name: Surveyors
      figures: 4
      accuracy: 5
      toughness: 1
      weapon: Survey Laser
      speed: 14
      at: [13, 4]
    - name: Foreman Adeyemi
      figures: 1
      accuracy: 5
      toughness: 4
      weapon: Rivet Gun
      armour: Pressure suit
      speed: 12
      at: [18, 6]
    - name: Mole
      figures: 1
      accuracy: 2
      toughness: 6
      weapon: Thermal Lance
      armour: {name: Hull plate, protection: 5}
      speed: 10
      at: [24, 9]
    - name: Night Shift
      figures: 8
      accuracy: 3
      toughness: 2
      weapon: Rivet Gun
      speed: 12
      reserve: true
      at: [20, 1]
  units/omar.yaml:
    player: Omar
    weapons:
    - {name: Flechette Carbine, coverage: 3, lethality: 3, range: 18}
    units:
    - name: Company Security
      count: 2
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Flechette Carbine
      speed: 10
      at:
      - [13, 17]
      - [20, 16]
    - name: Scabs
      figures: 10
      accuracy: 2
      toughness: 1
      weapon: Flechette Carbine
      speed: 10
      at: [25, 15]
    - name: Director Voss
      figures: 1
      accuracy: 4
      toughness: 3
      weapon: Flechette Carbine
      speed: 10
      at: [18, 22]
    - name: Dust Drones
      figures: 5
      accuracy: 3
      toughness: 1
      weapon: Flechette Carbine
      speed: 16
      at: [9, 16]
    - name: Crawler
      figures: 1
      accuracy: 3
      toughness: 6
      weapon: Flechette Carbine
      speed: 8
      at: [23, 19]
author: Yuki
posts:
- text: 'Eleven years we''ve been making this air, and now they want to meter it.


    [Drill Crew 2 moves into the Pump House and fires on Security 2]'
  means: '[move: Drill Crew 2 -> Pump House] [attack: Drill Crew 2 -> Company Security 2]'
- text: '[move: Drill 1 -> 8 12] [attack: Drill 1 -> Drones]'
  means: '[move: Drill Crew 1 -> 8, 12] [attack: Drill Crew 1 -> Dust Drones]'
- text: Visors down, torches lit. [Welders charge the Scabs and assault them]
  means: '[move: Welders -> Scabs] [attack: Welders -> Scabs; assault]'
- text: '[surveyers take a shot at voss]'
  means: '[attack: Surveyors -> Director Voss]'
- text: Adeyemi kicks open the locker marked GEOLOGY ONLY. [Foreman swaps to Seismic Charges]
  means: '[equip: Foreman Adeyemi; Seismic Charges]'
- text: The klaxon gets them out of their bunks. [Night Shift arrives at the landing pad]
  means: '[deploy: Night Shift -> Landing Pad]'
- text: '[Mole grinds forward to (24,14) then burns the Crawler]'
  means: '[move: Mole -> 24, 14] [attack: Mole -> Crawler]'
- text: '[ooc: is the pump house cover already counted or do I need to add it myself]'
  means: ''
- text: '[Drill Crews 1-3 all concentrate fire on Company Security 1] Let''s see how that dental plan holds up.'
  means: '[attack: Drill Crew 1-3 -> Company Security 1]'
- text: 'Dust is getting up so I''ll take the penalty we agreed. [Attack: Surveyors -> Crawler, -1 accuracy]'
  means: '[attack: Surveyors -> Crawler; accuracy -1]'
- text: '[crew 3 to slag heap] [crew 3 shoot scabs] [crew 1 to the ponds]'
  means: '[move: Drill Crew 3 -> Slag Heap] [attack: Drill Crew 3 -> Scabs] [move: Drill Crew 1 -> Algae Ponds]'
- text: '[Welders move up a bit]'
  means: ask
- text: '[Adeyemi shoots Director Voss]


    No. He wants her alive for the tribunal. [Change that, Adeyemi shoots Security 2]'
  means: '[attack: Foreman Adeyemi -> Company Security 2]'
- text: '[equip Drill Crew 2 -> Thermal Lance] [move Drill Crew 2 -> 17,12]'
  means: '[equip: Drill Crew 2; Thermal Lance] [move: Drill Crew 2 -> 17, 12]'
- text: '[Like some blind iron worm out of the planet''s dreaming, the Mole bears down upon the Scabs] No attack yet, I just want them to think about it.'
  means: '[move: Mole -> Scabs]'
- text: '"We''re scientists, we did not sign up for this." [The Surveyors pack up and quit the field]'
  means: '[withdraw: Surveyors]'
  outcome: bounced
- text: '[Drill 1 fires at the drones, then ducks back into the Greenhouse]'
  means: '[attack: Drill Crew 1 -> Dust Drones] [move: Drill Crew 1 -> Greenhouse]'
- text: 'HELLAS BASIN ENVIRONMENTAL LOG

    [06:40] Pressure 312 mbar, rising

    [06:55] Labour relations, falling'
  means: ''
- text: '[Move: Welders to 20,15; Attack: Security 2 (assault)]'
  means: '[move: Welders -> 20, 15] [attack: Welders -> Company Security 2; assault]'
- text: '[deploy night shift 18,2] and [forman goes to the pumphouse]'
  means: '[deploy: Night Shift -> 18, 2] [move: Foreman Adeyemi -> Pump House]'
- text: '[Drill Crew 1 and the Surveyors both target the Dust Drones] I hate those things.'
  means: '[attack: Drill Crew 1 -> Dust Drones] [attack: Surveyors -> Dust Drones]'
- text: '[Drill Crew 3 changes weapons] these rivet guns are rubbish'
  means: ask
- text: Chunk-chunk-chunk. [Second drill crew puts a hail of rivets into the Director]
  means: '[attack: Drill Crew 2 -> Director Voss]'
  outcome: bounced
- text: '[Surveyors relocate to x=6 y=11 and lase Sec 1]'
  means: '[move: Surveyors -> 6, 11] [attack: Surveyors -> Company Security 1]'
- text: '[Mole -> Slag Heap]

    [Mole attacks Scabs]

    [Welders -> Pump House]


    actually [cancel the welders], they''re fine where they are'
  means: '[move: Mole -> Slag Heap] [attack: Mole -> Scabs]'
- text: '[Give the Welders rivet guns] Lances are no use at this distance. [Drill 3 engage the Crawler]'
  means: '[equip: Welders; Rivet Gun] [attack: Drill Crew 3 -> Crawler]'
- text: Voss's memo promised "no reduction in [breathable] atmosphere for staff in good standing". Somebody has riveted it to the canteen door.
  means: ''
- text: '[attack; Drill Crew 2; Company Security 2; lethality +1] (the +1 is for the thin air, per GM)'
  means: '[attack: Drill Crew 2 -> Company Security 2; lethality +1]'
- text: '[I''d like Adeyemi to walk over to 15, 10 and open fire on the first security squad, please]'
  means: '[move: Foreman Adeyemi -> 15, 10] [attack: Foreman Adeyemi -> Company Security 1]'
- text: '[drill 1 rush the drones, close assualt]'
  means: '[move: Drill Crew 1 -> Dust Drones] [attack: Drill Crew 1 -> Dust Drones; assault]'
- text: '[Surveyors shoot whoever looks most dangerous]'
  means: ask
- text: Every hand on the rock, then. [Call in the Night Shift]
  means: '[deploy: Night Shift]'
- text: '[MOVE: DRILL CREW 3 - 27, 9] [ATTACK: DRILL CREW 3 - SCABS] [EQUIP: MOLE - SEISMIC]'
  means: '[move: Drill Crew 3 -> 27, 9] [attack: Drill Crew 3 -> Scabs] [equip: Mole; Seismic Charges]'
  outcome: bounced
- text: '[Welders lance Security 2 from where they stand] [Drill 2 head toward Voss]'
  means: '[attack: Welders -> Company Security 2] [move: Drill Crew 2 -> Director Voss]'
- text: Adeyemi looks at the kids on the line, and at the carbines, and takes off his hard hat. Sorry Omar, work has blown up and I can't keep this going. [I concede]
  means: '[concede]'
- text: The old hands start up the strike song. [to the tune of Sixteen Tons] You melt sixteen tons, and what do you get...
  means: ''
- text: '[Mole to 22,14, sorry 22,15] [mole atk security 2]'
  means: '[move: Mole -> 22, 15] [attack: Mole -> Company Security 2]'
- text: '[Drill Crew 2 attacks Security] only one of the two obviously, I''ll let you know'
  means: ask
- text: '[Crew 1 takes cover in the algae ponds and picks up the survey laser] Smells terrible in there.'
  means: '[move: Drill Crew 1 -> Algae Ponds] [equip: Drill Crew 1; Survey Laser]'
- text: '[Scabs get shot by Drill 3 and the Foreman] Nothing personal. Well, a bit.'
  means: '[attack: Drill Crew 3 -> Scabs] [attack: Foreman Adeyemi -> Scabs]'
