# Model-written and model-labelled.
battle:
  system: demifate
  title: Last Water at Mirage Junction
  players:
  - Jo
  - Radek
  order:
  - Jo
  - Radek
files:
  map.yaml:
    zones:
    - name: Truck Stop
      aspects:
      - Rusted pumps
      next_to:
      - Overpass
      - Drive-In
      - Dry Wash
    - name: Drive-In
      aspects:
      - Torn screen
      next_to:
      - Dry Wash
      - Scrapyard
    - name: Overpass
      aspects:
      - High and exposed
      next_to:
      - Toll Plaza
      - Dry Wash
    - name: Dry Wash
      aspects:
      - Loose sand
      next_to:
      - Scrapyard
      - Toll Plaza
    - name: Scrapyard
      aspects:
      - Stacked wrecks
      - Oil slick
      next_to:
      - Water Tower
    - name: Toll Plaza
      aspects:
      - Concrete barriers
      next_to:
      - Water Tower
    - name: Water Tower
      aspects:
      - Seen for miles
  units/jo.yaml:
    player: Jo
    units:
    - name: War Rig
      aspects:
      - Spiked ram
      - Eighteen wheels
      at: Truck Stop
    - name: Dirt Bikes
      aspects:
      - Fast and loud
      - Sawn-off shotguns
      at: Overpass
      count: 3
    - name: Mother Agnes
      aspects:
      - Voice of the wasteland
      - Stubborn as a mule
      at: Truck Stop
    - name: Grease Monkeys
      aspects:
      - Can fix anything
      - Pipe bombs
      at: Truck Stop
    - name: Lucky
      aspects:
      - Dead eye
      - Old hunting rifle
      at: Drive-In
      range: 3
    - name: Harpoon Buggy
      aspects:
      - Barbed cable
      - Roll cage
      at: Dry Wash
    - name: Gyrocopter
      aspects:
      - Eye in the sky
      - Held together with tape
      reserve: true
    - name: Stray Dogs
      aspects:
      - Always hungry
      - Good noses
      reserve: true
  units/radek.yaml:
    player: Radek
    units:
    - name: Baron Octane
      aspects:
      - Vain
      - Chrome armour
      at: Water Tower
    - name: Road Wardens
      aspects:
      - Riot shields
      - Paid in petrol
      at: Toll Plaza
      count: 2
    - name: Flame Truck
      aspects:
      - Napalm hose
      - Leaky tank
      at: Scrapyard
    - name: Conscripts
      aspects:
      - Unwilling
      - Many
      at: Scrapyard
    - name: Bulldozer
      aspects:
      - Steel blade
      - Slow
      at: Toll Plaza
author: Jo
posts:
- text: 'Engines up, kids.


    [move War Rig > Overpass] [attack War Rig > Bulldozer]'
  means: '[move: War Rig -> Overpass] [attack: War Rig -> Bulldozer]'
- text: '[lucky takes a shot at the flame truck] aim for the tank lol'
  means: '[attack: Lucky -> Flame Truck]'
- text: '[all three bikes go for wardens 1]'
  means: '[attack: Dirt Bikes 1-3 -> Road Wardens 1]'
- text: 'Agnes climbed onto the cab roof, megaphone in hand. "Boys, does he even know your names?"

    [Mother Agnes tries to talk the conscripts into going home]'
  means: '[attack: Mother Agnes -> Conscripts; social]'
- text: '[Attack: Harpon Buggy - Bulldozer]'
  means: '[attack: Harpoon Buggy -> Bulldozer]'
- text: on the bus, quick one [monkeys to dry wash] [agnes to drive in]
  means: '[move: Grease Monkeys -> Dry Wash] [move: Mother Agnes -> Drive-In]'
- text: '[bring the gyro in at the truck stop]'
  means: '[deploy: Gyrocopter -> Truck Stop]'
- text: 'The radio crackles. [static] ...anyone out there... [more static]


    Orders tomorrow, got a sick toddler.'
  means: ''
- text: '[Rig drives to the Dry Wash with Agnes and the Grease Monkeys on board]'
  means: '[move: War Rig -> Dry Wash; carrying Mother Agnes, Grease Monkeys]'
- text: '[attack: Lucky -> Baron Octane, reroll under 40 w/ dead eye]'
  means: '[attack: Lucky -> Baron Octane; reroll below 40 with Dead eye]'
- text: '[bikes 1 attack the dozer]

    wait no thats suicide

    [bikes 1 attack wardens 2 instead]'
  means: '[attack: Dirt Bikes 1 -> Road Wardens 2]'
- text: '[Buggy attacks the wardens, just one of them]'
  means: ask
- text: '[prepare - Grease Monkeys - creates Booby traps]'
  means: '[prepare: Grease Monkeys; creates Booby traps]'
- text: 'ORDERS

    1. [BIKES 1 AND 2 TO TOLL PLAZA]

    2. [BIKES 3 TO DRY WASH]

    3. [LUCKY SHOOTS CONSCRIPTS]'
  means: '[move: Dirt Bikes 1-2 -> Toll Plaza] [move: Dirt Bikes 3 -> Dry Wash] [attack: Lucky -> Conscripts]'
- text: Dust boils up behind it as [the buggy races into the scrapyard and harpoons the Flame Truck]. Yeehaw.
  means: '[move: Harpoon Buggy -> Scrapyard] [attack: Harpoon Buggy -> Flame Truck]'
- text: '[support: Lucky -> Bulldozer: creates "Weak spot marked" for 2 rounds]'
  means: '[support: Lucky -> Bulldozer; creates Weak spot marked; for 2 rounds]'
- text: '[ooc: is the oil slick flammable? asking for a friend]

    [Grease monkeys throw pipe bombs at the conscripts]'
  means: '[attack: Grease Monkeys -> Conscripts]'
  outcome: bounced
- text: '[deploy dogs @ drive-in] [lucky -> dry wash]'
  means: '[deploy: Stray Dogs -> Drive-In] [move: Lucky -> Dry Wash]'
- text: '[if the dozer comes forward the rig rams it, otherwise go after the conscripts]'
  means: ask
- text: '[move: Dirt Bikes 2 -> Dry Wash} [attack: Dirt Bikes 2 -> Flame Truck]'
  means: '[move: Dirt Bikes 2 -> Dry Wash] [attack: Dirt Bikes 2 -> Flame Truck]'
- text: 'I''d like to open cautiously, if that''s all right.


    [The War Rig stays where it is. The Dirt Bikes fall back to the Truck Stop.]'
  means: '[move: Dirt Bikes 1-3 -> Truck Stop]'
- text: '[Bikes 3 attempt to sneak round the back, creating Flanking position]'
  means: '[attempt: Dirt Bikes 3; creates Flanking position]'
- text: '[atack: war rig → road wardens 2; peirce with spiked ram]'
  means: '[attack: War Rig -> Road Wardens 2; pierce with Spiked ram]'
- text: 'Lucky spits. [He has not missed since the year the rain stopped.] He works the bolt.

    [Lucky: attack Wardens 1]'
  means: '[attack: Lucky -> Road Wardens 1]'
- text: '[lucky and the buggy both fire on the flame truck]'
  means: '[attack: Lucky -> Flame Truck] [attack: Harpoon Buggy -> Flame Truck]'
- text: Radek your Baron is such a jerk [affectionate]. Will post properly after work
  means: ''
- text: '[move rig overpass][move monkeys overpass][attack bikes 1 bulldozer]'
  means: '[move: War Rig -> Overpass] [move: Grease Monkeys -> Overpass] [attack: Dirt Bikes 1 -> Bulldozer]'
- text: '[Send in the reserve at the Truck Stop]'
  means: ask
- text: '[Harpoon Buggy -> Toll Plaza]

    hmm actually scrap that

    [cancel buggy]

    [Lucky shoots at the baron]'
  means: '[attack: Lucky -> Baron Octane]'
- text: '[Bikes 1 hit Wardens 1, Bikes 2 hit Wardens 2, Bikes 3 hit the bulldozer]'
  means: '[attack: Dirt Bikes 1 -> Road Wardens 1] [attack: Dirt Bikes 2 -> Road Wardens 2] [attack: Dirt Bikes 3 -> Bulldozer]'
- text: '[Lucky digs in (aspect: Sniper nest)]'
  means: '[prepare: Lucky; creates Sniper nest]'
- text: '[attack; Mother Agnes -> Baron Octane; social] "I changed your nappies, Kevin."'
  means: '[attack: Mother Agnes -> Baron Octane; social]'
- text: sorry for my english. [The Grease Monkeys is going to Overpass and after they attack to the Bulldozer]
  means: '[move: Grease Monkeys -> Overpass] [attack: Grease Monkeys -> Bulldozer]'
- text: '[floor it! rig goes full speed to the toll plaza via the overpass]'
  means: '[move: War Rig -> Toll Plaza]'
- text: '[somebody deal with that flame truck]'
  means: ask
- text: '[b]Turn 1[/b]

    A howl goes up from the ditches.

    [Stray Dogs arrive at Dry Wash]'
  means: '[deploy: Stray Dogs -> Dry Wash]'
- text: '[attempt: buggy -> scrapyard, create smokescreen] burning some old tyres'
  means: '[attempt: Harpoon Buggy -> Scrapyard; creates smokescreen]'
- text: '[Flame Truck gets shot by Lucky] [everyone else holds]'
  means: '[attack: Lucky -> Flame Truck]'
- text: '[Day 412. No water since Tuesday.]


    The convoy crests the ridge and stops. Nobody says anything. (just setting the scene, orders to follow)'
  means: ''
- text: '[move dirt bike #1 to the toll plaza pls] [then have it attack road wardens #2] thx'
  means: '[move: Dirt Bikes 1 -> Toll Plaza] [attack: Dirt Bikes 1 -> Road Wardens 2]'
