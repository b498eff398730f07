# Model-written and model-labelled.
battle:
  system: bmd
  title: Breakout on Tantalus IV
  players: [Imre, Shay]
  order: [Imre, Shay]
files:
  map.yaml:
    size: [40, 30]
    terrain:
    - name: Slag Heap
      centre: [10, 13]
      radius: 2
      protection: 1
    - name: Ore Conveyor
      corners:
      - [16, 12]
      - [22, 14]
      accuracy: -1
    - name: Mess Hall
      corners:
      - [13, 4]
      - [19, 8]
      protection: 1
    - name: Pump House
      centre: [26, 12]
      radius: 2
      protection: 1
    - name: Shuttle Pad
      centre: [20, 26]
      radius: 3
      accuracy: 1
  units/imre.yaml:
    player: Imre
    weapons:
    - {name: Rivet Gun, accuracy: 0, coverage: 2, lethality: 3, range: 20}
    - {name: Mining Laser, accuracy: 1, coverage: 1, lethality: 6, range: 30}
    - {name: Stolen Carbine, accuracy: 1, coverage: 3, lethality: 3, range: 24}
    - name: Blasting Charges
      accuracy: -1
      coverage: 4
      lethality: 5
      range: 10
      keywords: [Brutal 0.5]
    armour:
    - {name: Work suit, protection: 2}
    units:
    - name: Chain Gang
      count: 3
      figures: 10
      accuracy: 3
      toughness: 2
      weapon: Rivet Gun
      armour: Work suit
      speed: 8
      at:
      - [10, 8]
      - [16, 9]
      - [23, 8]
    - name: Lifers
      figures: 8
      accuracy: 4
      toughness: 4
      weapon: Stolen Carbine
      armour: Work suit
      speed: 8
      at: [19, 12]
    - name: Drill Crew
      figures: 4
      accuracy: 4
      toughness: 2
      weapon: Mining Laser
      armour: Work suit
      speed: 6
      at: [14, 3]
    - name: Mama Okoro
      figures: 1
      accuracy: 6
      toughness: 4
      weapon: Stolen Carbine
      speed: 8
      at: [18, 6]
    - name: Spoon
      figures: 1
      accuracy: 5
      toughness: 3
      weapon: Blasting Charges
      speed: 10
      at: [27, 13]
    - name: Night Shift
      figures: 8
      accuracy: 3
      toughness: 2
      weapon: Rivet Gun
      speed: 8
      reserve: true
      at: [4, 2]
  units/shay.yaml:
    player: Shay
    weapons:
    - {name: Shock Rifle, accuracy: 1, coverage: 2, lethality: 4, range: 20}
    - {name: Autocannon, accuracy: 0, coverage: 5, lethality: 5, range: 30}
    armour:
    - {name: Security plate, protection: 3}
    units:
    - name: Riot Squad
      count: 2
      figures: 8
      accuracy: 4
      toughness: 3
      weapon: Shock Rifle
      armour: Security plate
      speed: 6
      at:
      - [13, 18]
      - [20, 17]
    - name: Sentry Drones
      count: 2
      figures: 4
      accuracy: 5
      toughness: 1
      weapon: Shock Rifle
      speed: 12
      at:
      - [7, 19]
      - [29, 19]
    - name: Warden Strake
      figures: 1
      accuracy: 6
      toughness: 5
      weapon: Shock Rifle
      armour: Security plate
      speed: 6
      at: [20, 24]
    - name: Trusties
      figures: 6
      accuracy: 2
      toughness: 2
      weapon: Shock Rifle
      speed: 8
      at: [28, 14]
    - name: Watch
      figures: 3
      accuracy: 5
      toughness: 3
      weapon: Autocannon
      armour: Security plate
      speed: 4
      at: [16, 23]
author: Imre
posts:
- text: 'The lights go out in C Block, right on time.

    [move: Chain Gang 1 to Slag Heap] [attack: Chain Gang 1 at Riot Squad 1]'
  means: '[move: Chain Gang 1 -> Slag Heap] [attack: Chain Gang 1 -> Riot Squad 1]'
- text: Forty years between them and nothing to go back for. [The Lifers charge Riot Squad 2 and assault them hand to hand]
  means: '[move: Lifers -> Riot Squad 2] [attack: Lifers -> Riot Squad 2; assault]'
- text: '[drill crew lasers the watch]'
  means: '[attack: Drill Crew -> Watch]'
- text: '"Remember me, boys?" [Spoon assaults the Trusties]'
  means: '[attack: Spoon -> Trusties; assault]'
- text: '[Gang 2 -> (17,13)] [Gang 3 -> (25,11)]'
  means: '[move: Chain Gang 2 -> 17, 13] [move: Chain Gang 3 -> 25, 11]'
- text: The lift cage rattles up from Shaft Nine. [Night Shift arrive at 6, 3]
  means: '[deploy: Night Shift -> 6, 3]'
- text: '[PA SYSTEM: ALL INMATES RETURN TO YOUR CELLS]


    Nobody does. Proper post after dinner.'
  means: ''
- text: Somebody left the armoury open. [Chain Gang 2 swap their rivet guns for stolen carbines]
  means: '[equip: Chain Gang 2; Stolen Carbine]'
- text: '[Mama takes a shot at the Warden, -1 accuracy for the dark]'
  means: '[attack: Mama Okoro -> Warden Strake; accuracy -1]'
- text: '[all chain gangs open up on riot 2]'
  means: '[attack: Chain Gang 1-3 -> Riot Squad 2]'
- text: '[Lifers shoot the drones] I hate those things.'
  means: ask
- text: Shoot and scoot. [Lifers fire on Riot Squad 1, then fall back to the Mess Hall]
  means: '[attack: Lifers -> Riot Squad 1] [move: Lifers -> Mess Hall]'
- text: '[Drill Crew target Sentry Drones 1] wait, the autocannon''s the real problem. [Drill Crew target the Watch instead]'
  means: '[attack: Drill Crew -> Watch]'
- text: '[Move Okoro to the conveyor.] [Move Drill Crew to 12,7.]'
  means: '[move: Mama Okoro -> Ore Conveyor] [move: Drill Crew -> 12, 7]'
- text: '[attack; Chain Gang 3 => Trusties, accuracy +1] (they''re lit up by the floodlight, Shay agreed)'
  means: '[attack: Chain Gang 3 -> Trusties; accuracy +1]'
- text: A beam made to split basalt turns at last to worthier work. [With a shriek of tortured capacitors, the Drill Crew pour their fire into Warden Strake himself]
  means: '[attack: Drill Crew -> Warden Strake]'
- text: '[spoon lobs a charge at drones 2 n legs it to 30 7]'
  means: '[attack: Spoon -> Sentry Drones 2] [move: Spoon -> 30, 7]'
- text: 'Inmate 4471, known as "Spoon". Offence: [REDACTED]. Sentence: [REDACTED]. Just a bit of backstory while I measure things.'
  means: ''
- text: '[equip Lifers - Blasting Charges] [move Lifers - 21, 14]'
  means: '[equip: Lifers; Blasting Charges] [move: Lifers -> 21, 14]'
- text: '[Chain Gang 1 and 2 concentrate fire on the first Riot Squad; Chain Gang 3 takes cover in the Pump House]'
  means: '[attack: Chain Gang 1 -> Riot Squad 1] [attack: Chain Gang 2 -> Riot Squad 1] [move: Chain Gang 3 -> Pump House]'
- text: '[Drill Crew relocate somewhere with a better view]'
  means: ask
- text: She walks. She has never once run for that man. [Mama Okoro heads straight towards Strake as far as she can get]
  means: '[move: Mama Okoro -> Warden Strake]'
- text: '[deploy night shift] they just come on at their normal spot'
  means: '[deploy: Night Shift]'
- text: '[chian gang 3 runs up to the trustees] [chain gang 3 asault trusties]'
  means: '[move: Chain Gang 3 -> Trusties] [attack: Chain Gang 3 -> Trusties; assault]'
- text: '[Lifers: attack Watch]

    [Mama: attack Watch]

    [Drill Crew: attack Sentry 2]'
  means: '[attack: Lifers -> Watch] [attack: Mama Okoro -> Watch] [attack: Drill Crew -> Sentry Drones 2]'
- text: '[Spoon moves to 33,10] [Lifers shoot Riot 2]


    On reflection Spoon''s fine where he is. [cancel Spoon]'
  means: '[attack: Lifers -> Riot Squad 2]'
- text: They overcharge the cell until it smokes. [Drill Crew fires at Riot Squad 2 with +1 lethality and -1 accuracy]
  means: '[attack: Drill Crew -> Riot Squad 2; lethality +1; accuracy -1]'
- text: '[OOC - does the slag heap count as cover if I''m only touching the edge?]'
  means: ''
- text: '[Have Mama pick up a mining laser] "Give it here, child, you''re holding it wrong."'
  means: '[equip: Mama Okoro; Mining Laser]'
- text: '[CG1 advance to 9,14 and shoot Drones 1]'
  means: '[move: Chain Gang 1 -> 9, 14] [attack: Chain Gang 1 -> Sentry Drones 1]'
- text: '[Chain Gang 2 grab some better weapons]'
  means: ask
- text: He's had his own tunnel ready for six years and he isn't sharing. [Spoon withdraws from the battle]
  means: '[withdraw: Spoon]'
- text: '[I''m putting the Lifers and Mama Okoro on Riot Squad 2, both shooting]'
  means: '[attack: Lifers -> Riot Squad 2] [attack: Mama Okoro -> Riot Squad 2]'
- text: '[Gang 2 shuffles over to the Slag Heap... no, make that the Ore Conveyor]'
  means: '[move: Chain Gang 2 -> Ore Conveyor]'
- text: '[MOVE: DRILL CREW - MESS HALL / ATTACK: DRILL CREW - RIOT SQUAD 1]'
  means: '[move: Drill Crew -> Mess Hall] [attack: Drill Crew -> Riot Squad 1]'
- text: Ha, nice intro Shay. [slow clap] That warden is going out an airlock.
  means: ''
- text: '[Bring on the Night Shift at x=12 y=2] and to cover them [Chain Gang 1 sprays rivets at Sentry Drones #1]'
  means: '[deploy: Night Shift -> 12, 2] [attack: Chain Gang 1 -> Sentry Drones 1]'
- text: '[If the Trusties won''t come over to our side then Spoon blows them up, otherwise he goes for the drones]'
  means: ask
- text: '[Lifers push up to 20, 16] [they assault Riot Squad 2] Shivs out.'
  means: '[move: Lifers -> 20, 16] [attack: Lifers -> Riot Squad 2; assault]'
- text: Mama counts the guns on the wall, then counts her people, and puts her hands on her head. [I concede, gg]
  means: '[concede]'
