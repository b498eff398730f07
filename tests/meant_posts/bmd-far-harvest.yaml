# Model-written and model-labelled.
battle:
  system: bmd
  title: Mutiny on the Far Harvest
  players: [Teo, Wynn]
  order: [Wynn, Teo]
files:
  map.yaml:
    size: [40, 30]
    terrain:
    - name: Algae Tanks
      corners:
      - [4, 10]
      - [10, 13]
      accuracy: -1
    - name: Tram Stop
      corners:
      - [17, 11]
      - [22, 14]
      protection: 1
    - name: Orchard
      centre: [30, 12]
      radius: 3
      accuracy: -1
    - name: Seed Vault
      corners:
      - [16, 22]
      - [22, 26]
      protection: 1
    - name: Aft Airlock
      centre: [19, 2]
      radius: 2
  units/teo.yaml:
    player: Teo
    weapons:
    - {name: Rivet Gun, coverage: 1, lethality: 3, range: 24}
    - name: Plasma Cutter
      coverage: 2
      lethality: 5
      range: 14
      keywords: [Brutal 0.5]
    - {name: Mining Laser, coverage: 3, lethality: 5, range: 36}
    - {name: Flare Launcher, coverage: 2, lethality: 2, range: 24}
    armour:
    - {name: Hull suit, protection: 2}
    units:
    - name: Deckhands
      count: 3
      figures: 10
      accuracy: 3
      toughness: 2
      weapon: Rivet Gun
      armour: Hull suit
      speed: 10
      at:
      - [10, 7]
      - [18, 7]
      - [26, 7]
    - name: Hull Welders
      count: 2
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Plasma Cutter
      armour: Hull suit
      speed: 10
      at:
      - [14, 12]
      - [25, 12]
    - name: Chief Okafor
      figures: 3
      accuracy: 5
      toughness: 4
      weapon: Rivet Gun
      armour: Hull suit
      speed: 10
      at: [20, 5]
    - name: Big Mercy
      figures: 2
      accuracy: 4
      toughness: 5
      weapon: Mining Laser
      armour: Hull suit
      speed: 8
      at: [15, 4]
    - name: Night Shift
      figures: 8
      accuracy: 3
      toughness: 2
      weapon: Rivet Gun
      speed: 10
      reserve: true
      at: [5, 2]
  units/wynn.yaml:
    player: Wynn
    weapons:
    - {name: Needle Carbine, coverage: 1, lethality: 2, range: 24}
    armour:
    - {name: Riot shell, protection: 2}
    units:
    - name: Proctors
      count: 3
      figures: 8
      accuracy: 3
      toughness: 2
      weapon: Needle Carbine
      armour: Riot shell
      speed: 8
      at:
      - [12, 22]
      - [19, 21]
      - [27, 22]
    - name: Sentry Drones
      count: 2
      figures: 5
      accuracy: 3
      toughness: 1
      weapon: Needle Carbine
      speed: 12
      at:
      - [8, 20]
      - [31, 19]
    - name: Navigator Sato
      figures: 3
      accuracy: 4
      toughness: 3
      weapon: Needle Carbine
      armour: Riot shell
      speed: 8
      at: [19, 24]
    - name: Sleepers
      figures: 10
      accuracy: 2
      toughness: 3
      weapon: Needle Carbine
      speed: 6
      at: [22, 22]
before:
- {by: Wynn, text: '[move: Proctors 1 -> 13, 17] [attack: Proctors 1 -> Hull Welders 1] [move: Proctors 3 -> 26, 17] [attack: Proctors 3 -> Deckhands 3] [move: Sleepers -> 21, 18] [attack: Sentry Drones
    1 -> Deckhands 1] [end turn]'}
author: Teo
posts:
- text: 'Nine generations we''ve kept their air clean. Okafor thumbs the all-call. "Shift''s over."


    [Deckhands 2 push up to the Tram Stop and fire on the Sleepers]'
  means: '[move: Deckhands 2 -> Tram Stop] [attack: Deckhands 2 -> Sleepers]'
- text: '[move: Deckhands 1 (8,11)] [attack: Deckhands 1, Sentry Drones 1]'
  means: '[move: Deckhands 1 -> 8, 11] [attack: Deckhands 1 -> Sentry Drones 1]'
- text: '[mercy lasers sato]'
  means: '[attack: Big Mercy -> Navigator Sato]'
- text: They shot Jory. They do not get to walk away from that. [Welders 1 charge Proctors 1 and assault them]
  means: '[move: Hull Welders 1 -> Proctors 1] [attack: Hull Welders 1 -> Proctors 1; assault]'
- text: '[Deckhands 3 swap their rivet guns for Plasma Cutters]'
  means: '[equip: Deckhands 3; Plasma Cutter]'
- text: '[SHIP LOG, YEAR 312, DAY 88] Pressure nominal. Spin nominal. Crew not nominal. [END OF ENTRY]'
  means: ''
- text: A hatch bangs open and out they come, still in their slippers. [Night Shift come on at 6, 3]
  means: '[deploy: Night Shift -> 6, 3]'
- text: '[all deckhands focus fire on proctors 2]'
  means: '[attack: Deckhands 1-3 -> Proctors 2]'
- text: '[Attack: Chief Okafor --> Proctors 3 (accuracy -1 for the steam)]'
  means: '[attack: Chief Okafor -> Proctors 3; accuracy -1]'
- text: '[Deckhands 1 shift over a bit to get a better angle]'
  means: ask
- text: '[Welders 2 torch Proctors 3, then duck back into the Orchard]'
  means: '[attack: Hull Welders 2 -> Proctors 3] [move: Hull Welders 2 -> Orchard]'
- text: '[Big Mercy shoots Drones 2]


    hmm, waste of a laser. [Make that the Sleepers for Big Mercy]'
  means: '[attack: Big Mercy -> Sleepers]'
- text: '[Beneath the failing sunline, Chief Okafor strides forth to 20, 11 and lets fly a hail of rivets at the Navigator]'
  means: '[move: Chief Okafor -> 20, 11] [attack: Chief Okafor -> Navigator Sato]'
- text: '[deckhnads 1 into the algea tanks] [deckhands 3 into orchard] thats all for now'
  means: '[move: Deckhands 1 -> Algae Tanks] [move: Deckhands 3 -> Orchard]'
- text: '[equip Okafor -> flare launcher]'
  means: '[equip: Chief Okafor; Flare Launcher]'
- text: '[Both Welder crews concentrate on the Sleepers; Mercy covers them by firing at Proctors 2]'
  means: '[attack: Hull Welders 1-2 -> Sleepers] [attack: Big Mercy -> Proctors 2]'
  outcome: bounced
- text: Ouch. [OOC - is the Tram Stop +1 protection or +1 toughness? and can Mercy see over it]
  means: ''
- text: '[Deckhands 2 advance towards Sato]'
  means: '[move: Deckhands 2 -> Navigator Sato]'
- text: '1. [Deck 1 vs Proctors 1]

    2. [Deck 2 vs Sleepers]

    3. [Deck 3 vs Drones 2]'
  means: '[attack: Deckhands 1 -> Proctors 1] [attack: Deckhands 2 -> Sleepers] [attack: Deckhands 3 -> Sentry Drones 2]'
- text: '[If the Sleepers are still up after Mercy fires, someone finish them, otherwise go for the drones]'
  means: ask
- text: The old rig groans along the deck plates. [Move Big Mercy to x12 y8] [She fires at Sentry Drones 1]
  means: '[move: Big Mercy -> 12, 8] [attack: Big Mercy -> Sentry Drones 1]'
- text: '[bring in night shift at the aft airlock]'
  means: '[deploy: Night Shift -> Aft Airlock]'
- text: '[move; Hull Welders 2; 26, 16] [assault; Hull Welders 2; Proctors 3]'
  means: '[move: Hull Welders 2 -> 26, 16] [attack: Hull Welders 2 -> Proctors 3; assault]'
  outcome: bounced
- text: Too many of them are hurt. Okafor waves them off. [Pull Welders 1 out of the battle entirely]
  means: '[withdraw: Hull Welders 1]'
- text: '[Deckhands 3 return fire at Proctors 3, +1 accuracy as the GM said]'
  means: '[attack: Deckhands 3 -> Proctors 3; accuracy +1]'
- text: '[chief falls back to the airlock, deckhands 2 stay put and shoot proctors 2]'
  means: '[move: Chief Okafor -> Aft Airlock] [attack: Deckhands 2 -> Proctors 2]'
- text: The intercom crackles. "This is the Navi[static]... return to your quar[static]..." Nobody below decks so much as looks up.
  means: ''
- text: '[Deckhands 1 go to 12,10] [Deckhands 1 attack Proctors 1] sorry, misread the map [Deckhands 1 go to 9,12 rather than 12,10 and still attack Proctors 1 from there]'
  means: '[move: Deckhands 1 -> 9, 12] [attack: Deckhands 1 -> Proctors 1]'
  outcome: bounced
- text: '[Hit Navigator Sato with Big Mercy and the Chief]'
  means: '[attack: Big Mercy -> Navigator Sato] [attack: Chief Okafor -> Navigator Sato]'
- text: '[Deckhands 2 grab different guns]'
  means: ask
- text: '[Deckhands 1 & 2 break out the flare launchers while Deckhands 3 keep shooting at the second drone squad]'
  means: '[equip: Deckhands 1-2; Flare Launcher] [attack: Deckhands 3 -> Sentry Drones 2]'
- text: '[b]Teo, round 1[/b] [attack Big Mercy - Proctors 1; lethality +1]'
  means: '[attack: Big Mercy -> Proctors 1; lethality +1]'
- text: '[welders 1 take cover in the tram stop n light up the sleepers]'
  means: '[move: Hull Welders 1 -> Tram Stop] [attack: Hull Welders 1 -> Sleepers]'
- text: One more stray shot and nobody gets to the planet. Okafor lays her gun on the deck. [We concede]
  means: '[concede]'
- text: '[Okafor takes a potshot at Proctors 2] [Deckhands 3 move to 30, 9] [actually cancel Okafor''s order]'
  means: '[move: Deckhands 3 -> 30, 9]'
- text: Updated my minis for the Deckhands, pics here [img]deckhands_painted.jpg[/img] [still need to do the bases]
  means: ''
- text: '[Deploy the Night Shift] [Mercy trundles up to 17, 9]'
  means: '[deploy: Night Shift] [move: Big Mercy -> 17, 9]'
- text: '[the welders and deckhands attack them]'
  means: ask
- text: '[HULL WELDERS 2 RUSH THE SLEEPERS AND GO HAND TO HAND (ASSAULT)!!]'
  means: '[move: Hull Welders 2 -> Sleepers] [attack: Hull Welders 2 -> Sleepers; assault]'
- text: Someone has to swat those things. [From the Algae Tanks, which they move into first, Deckhands 1 pepper Drones 1 with rivets]
  means: '[move: Deckhands 1 -> Algae Tanks] [attack: Deckhands 1 -> Sentry Drones 1]'
  outcome: bounced
