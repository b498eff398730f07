# Model-written and model-labelled.
battle:
  system: bmd
  title: Blackout in the Undermarket
  players: [Kaz, Lena]
  order: [Kaz, Lena]
files:
  map.yaml:
    size: [40, 30]
    terrain:
    - name: Noodle Bar
      corners:
      - [6, 9]
      - [10, 13]
      protection: 1
    - name: Burnt Taxi
      centre: [17, 11]
      radius: 2
      accuracy: -1
    - name: Pachinko Parlour
      corners:
      - [22, 9]
      - [26, 13]
      accuracy: -1
    - name: Monorail Station
      corners:
      - [14, 20]
      - [22, 24]
      protection: 1
  units/kaz.yaml:
    player: Kaz
    weapons:
    - {name: Smartgun, accuracy: 1, coverage: 2, lethality: 3, range: 24}
    - name: Monoblade
      coverage: 1
      lethality: 6
      range: 2
      keywords: [Brutal 0.5]
    - {name: Rail Rifle, accuracy: 2, coverage: 1, lethality: 7, range: 36}
    - {name: EMP Launcher, coverage: 3, lethality: 4, range: 22}
    armour:
    - {name: Kevlar trench, protection: 2}
    units:
    - name: Gutter Punks
      count: 3
      figures: 8
      accuracy: 3
      toughness: 2
      weapon: Smartgun
      speed: 10
      at:
      - [9, 6]
      - [16, 6]
      - [22, 6]
    - name: Razor Girls
      figures: 5
      accuracy: 5
      toughness: 3
      weapon: Monoblade
      armour: Kevlar trench
      speed: 12
      at: [19, 10]
    - name: Static
      figures: 1
      accuracy: 6
      toughness: 2
      weapon: Rail Rifle
      speed: 10
      at: [12, 4]
    - name: Mama Okoro
      figures: 3
      accuracy: 4
      toughness: 4
      weapon: Smartgun
      armour: Kevlar trench
      speed: 10
      at: [17, 4]
    - name: Junk Drones
      count: 2
      figures: 4
      accuracy: 3
      toughness: 1
      weapon: Smartgun
      speed: 18
      at:
      - [13, 8]
      - [25, 7]
    - name: Night Shift
      figures: 6
      accuracy: 4
      toughness: 2
      weapon: Smartgun
      speed: 10
      reserve: true
      at: [3, 3]
  units/lena.yaml:
    player: Lena
    weapons:
    - {name: Pulse Carbine, coverage: 2, lethality: 4, range: 22}
    armour:
    - {name: Riot shell, protection: 3}
    units:
    - name: Corporate Security
      count: 3
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Pulse Carbine
      armour: Riot shell
      speed: 6
      at:
      - [11, 18]
      - [18, 17]
      - [24, 18]
    - name: Director Hale
      figures: 2
      accuracy: 3
      toughness: 2
      weapon: Pulse Carbine
      speed: 6
      at: [18, 22]
    - name: Spider Tank
      figures: 1
      accuracy: 4
      toughness: 6
      weapon: Pulse Carbine
      armour: Riot shell
      speed: 8
      at: [21, 19]
    - name: Cyberhounds
      count: 2
      figures: 4
      accuracy: 4
      toughness: 3
      weapon: Pulse Carbine
      speed: 12
      at:
      - [14, 15]
      - [24, 15]
    - name: Cleaners
      figures: 4
      accuracy: 6
      toughness: 3
      weapon: Pulse Carbine
      speed: 8
      at: [15, 19]
author: Kaz
posts:
- text: 'Rain comes down through forty storeys of advertising and lands pink.

    [Gutter Punks 1 vault the counter of the Noodle Bar and hose Corporate Security 1 with smartgun fire.]'
  means: '[move: Gutter Punks 1 -> Noodle Bar] [attack: Gutter Punks 1 -> Corporate Security 1]'
- text: '[Static breathes out, waits for the gap between heartbeats, and puts a tungsten slug through Director Hale.]'
  means: '[attack: Static -> Director Hale]'
  outcome: bounced
- text: '[The Razor Girls sprint straight at Security 2 and assault them in a blur of chrome and wet neon.]'
  means: '[move: Razor Girls -> Corporate Security 2] [attack: Razor Girls -> Corporate Security 2; assault]'
- text: '[Mama Okoro spits out her cigar and swaps her Smartgun for the EMP Launcher, while both drone swarms strafe the Spider Tank.]'
  means: '[equip: Mama Okoro; EMP Launcher] [attack: Junk Drones 1-2 -> Spider Tank]'
  outcome: bounced
- text: '[punks 3 to pachinko then shoot hounds 2] on the train, will write smth nicer tmrw'
  means: '[move: Gutter Punks 3 -> Pachinko Parlour] [attack: Gutter Punks 3 -> Cyberhounds 2]'
- text: '[INCOMING TRANSMISSION // SOURCE UNKNOWN] "Nobody twitch," says Mama in every earpiece. Nobody does.'
  means: ''
- text: '[A manhole cover scrapes aside and the Night Shift climb out onto the table at 5, 8, stinking of the drains.]'
  means: '[deploy: Night Shift -> 5, 8]'
- text: '[Every last one of the Gutter Punks opens up on the Cleaners, and Static adds a round of his own to the same target.]'
  means: '[attack: Gutter Punks 1-3 -> Cleaners] [attack: Static -> Cleaners]'
  outcome: bounced
- text: '[Move: Junk Drones 1 => (6,16)] [Attack: Junk Drones 1 => Security 1: accuracy -1]'
  means: '[move: Junk Drones 1 -> 6, 16] [attack: Junk Drones 1 -> Corporate Security 1; accuracy -1]'
- text: '[Punks 2 slide in behind the Burnt Taxi and light up whoever looks most expensive.]'
  means: ask
- text: '[Whining like angry dentists, Junk Drones 2 swoop out to 30, 16 and rake the flank of Corporate Security 3.]'
  means: '[move: Junk Drones 2 -> 30, 16] [attack: Junk Drones 2 -> Corporate Security 3]'
- text: '[Static snaps off a shot at the Spider Tank, then ghosts away into the Noodle Bar before the casing hits the ground.]'
  means: '[attack: Static -> Spider Tank] [move: Static -> Noodle Bar]'
  outcome: bounced
- text: '[Mama Okoro empties her clip into Cyberhounds 1.]

    Wait, she''d never shoot a dog, even a tin one. [Mama empties it into the Cleaners instead.]'
  means: '[attack: Mama Okoro -> Cleaners]'
- text: '[Firing blind through the steam at -2 accuracy, the second mob of Punks sprays Security 2.]'
  means: '[attack: Gutter Punks 2 -> Corporate Security 2; accuracy -2]'
- text: '[The Razor Girls melt into the Pachinko Parlour, and Mama Okoro lumbers up to take their place at the Burnt Taxi.]'
  means: '[move: Razor Girls -> Pachinko Parlour] [move: Mama Okoro -> Burnt Taxi]'
- text: '[Gutter Punks 1 and 2 catch Cyberhounds 1 in a screaming crossfire while Gutter Punks 3 deal with Cyberhounds 2.]'
  means: '[attack: Gutter Punks 1-2 -> Cyberhounds 1] [attack: Gutter Punks 3 -> Cyberhounds 2]'
- text: The billboard overhead loops forever [DRINK ZENITH. FEEL SOMETHING.] and the gang just watches it. Passing, I want to see where that tank goes.
  means: ''
- text: '[equip razor girls, smartgun] [move razor girls 17,11]'
  means: '[equip: Razor Girls; Smartgun] [move: Razor Girls -> 17, 11]'
- text: '[Somebody dig something bigger out of the van for Punks 1.]'
  means: ask
- text: '[Static has been paid only until midnight, so he folds his rifle and withdraws from the battle.] Mercenaries, man.'
  means: '[withdraw: Static]'
- text: '[Junk Drones 1 buzz towards Director Hale with their cameras rolling and open fire on him.]'
  means: '[move: Junk Drones 1 -> Director Hale] [attack: Junk Drones 1 -> Director Hale]'
  outcome: bounced
- text: '[Blades out, the Razors close on Cyberhounds 2 and carve them up hand to hand. Behind them, Punks 3 jog over to 27, 9.]'
  means: '[move: Razor Girls -> Cyberhounds 2] [attack: Razor Girls -> Cyberhounds 2; assault] [move: Gutter Punks 3 -> 27, 9]'
- text: '[Static thumbs in a depleted-uranium round and drills the tank, with +1 lethality as we agreed.]'
  means: '[attack: Static -> Spider Tank; lethality +1]'
- text: '[statc shoots teh cleaners, mama shoots secuirty 2]'
  means: '[attack: Static -> Cleaners] [attack: Mama Okoro -> Corporate Security 2]'
- text: '[Time to clock in: the Night Shift come on from reserve at their usual spot, and Punks 1 cover their arrival by blazing away at Hounds 1.]'
  means: '[deploy: Night Shift] [attack: Gutter Punks 1 -> Cyberhounds 1]'
  outcome: bounced
- text: '[OOC - Lena, does the taxi count as cover if only half the squad is in it? Not doing anything until I know.]'
  means: ''
- text: '[Director Hale is about to have a very bad quarter, because Mama Okoro and Static are both shooting at him.]'
  means: '[attack: Mama Okoro -> Director Hale] [attack: Static -> Director Hale]'
- text: '[Punks 2 kick open a stolen crate and shoulder the EMP Launcher, then hustle to the Burnt Taxi.]'
  means: '[equip: Gutter Punks 2; EMP Launcher] [move: Gutter Punks 2 -> Burnt Taxi]'
  outcome: bounced
- text: '[The drones peel off and circle round the back somewhere, looking for trouble.]'
  means: ask
- text: '[Both flights of Junk Drones scream over the rooftops to the Monorail Station and unload on Hale.]'
  means: '[move: Junk Drones 1-2 -> Monorail Station] [attack: Junk Drones 1-2 -> Director Hale]'
- text: '[attack: Punks 1-2 -> Security 1, coverage +1] [move: Static to 10 2]'
  means: '[attack: Gutter Punks 1-2 -> Corporate Security 1; coverage +1] [move: Static -> 10, 2]'
- text: '[The Razor Girls stalk towards the Spider Tank.] [Punks 3 give Security 3 a faceful of caseless.]

    ...no, that''s suicide. [Scratch the Razor Girls'' move.]'
  means: '[attack: Gutter Punks 3 -> Corporate Security 3]'
  outcome: bounced
- text: '[Mama Okoro, bad knees and all, backs off to 17, 1 and keeps a steady stream of lead on Corporate Security 2.]'
  means: '[move: Mama Okoro -> 17, 1] [attack: Mama Okoro -> Corporate Security 2]'
  outcome: bounced
- text: '[From his perch under the dripping fire escape, Static picks off the second pack of Cyberhounds.]'
  means: '[attack: Static -> Cyberhounds 2]'
- text: Mama checks her ammo counter [twelve rounds, same as the last six times] and lights another cigar. We sit tight.
  means: ''
- text: '[I want Punks 1 in the Noodle Bar, Punks 2 at the taxi and Punks 3 inside the Parlour, heads down and mohawks flat.]'
  means: '[move: Gutter Punks 1 -> Noodle Bar] [move: Gutter Punks 2 -> Burnt Taxi] [move: Gutter Punks 3 -> Pachinko Parlour]'
  outcome: bounced
- text: '[Static lines up on the Cleaners or maybe the Director, whichever the GM thinks he can see better.]'
  means: ask
- text: '[The house always wins, choom. The gang scatters into the rain and I concede the battle.] Good game, Lena.'
  means: '[concede]'
  outcome: bounced
- text: '[Punks 3 don''t bother with cover, they just stand in the street and blast the Spider Tank, and Drones 2 dart into the Pachinko Parlour.]'
  means: '[attack: Gutter Punks 3 -> Spider Tank] [move: Junk Drones 2 -> Pachinko Parlour]'
- text: '[Night Shift deploy in the Noodle Bar, bursting through the kitchen door; Junk Drones 1 spit flechettes at the Cleaners.]'
  means: '[deploy: Night Shift -> Noodle Bar] [attack: Junk Drones 1 -> Cleaners]'
