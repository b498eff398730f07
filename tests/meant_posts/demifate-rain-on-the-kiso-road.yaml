# Model-written and model-labelled.
battle:
  system: demifate
  title: Rain on the Kiso Road
  players:
  - Ren
  - Colm
  order:
  - Ren
  - Colm
files:
  map.yaml:
    zones:
    - name: Tea House
      aspects:
      - Paper walls
      next_to:
      - Rice Paddies
      - Red Bridge
    - name: Rice Paddies
      aspects:
      - Flooded
      next_to:
      - Bamboo Forest
      - Red Bridge
    - name: Red Bridge
      aspects:
      - Single file
      next_to:
      - Market Square
    - name: Bamboo Forest
      aspects:
      - Dense stalks
      next_to:
      - Fox Shrine
      - Market Square
    - name: Market Square
      aspects:
      - Overturned carts
      next_to:
      - Castle Gate
    - name: Fox Shrine
      aspects:
      - Sacred ground
      next_to:
      - Castle Gate
    - name: Castle Gate
      aspects:
      - Murder holes
  units/ren.yaml:
    player: Ren
    units:
    - name: Ashigaru
      aspects:
      - Long spears
      - Close ranks
      count: 4
      at: Rice Paddies
    - name: Lady Tomoe
      aspects:
      - Master duellist
      - Famous name
      at: Red Bridge
    - name: Mounted Samurai
      aspects:
      - Thundering charge
      - Lacquered armour
      speed: 3
      at: Tea House
    - name: Matchlocks
      aspects:
      - Volley fire
      - Damp powder
      at: Red Bridge
    - name: Shadow
      aspects:
      - Smoke bombs
      - Wall climber
      at: Bamboo Forest
    - name: Ox Cart
      aspects:
      - Sturdy
      - Slow and steady
      at: Tea House
    - name: Warrior Monks
      aspects:
      - Naginata
      - Zealous
      reserve: true
    - name: Fire Archers
      aspects:
      - Burning arrows
      - High arc
      reserve: true
  units/colm.yaml:
    player: Colm
    units:
    - name: Ronin
      aspects:
      - Masterless
      - Hungry
      count: 2
      at: Market Square
    - name: Lord Matsuda
      aspects:
      - Proud
      - War fan
      at: Castle Gate
    - name: Bronze Cannon
      aspects:
      - Deafening
      - Slow to load
      at: Market Square
    - name: Peasant Mob
      aspects:
      - Angry
      - Sickles
      at: Fox Shrine
    - name: Gate Wardens
      aspects:
      - Loyal
      - Longbows
      at: Castle Gate
author: Ren
posts:
- text: The conch sounds. [Ashigaru 1-4 march into the bamboo]
  means: '[move: Ashigaru 1-4 -> Bamboo Forest]'
- text: '[Tomoe crosses to the market and cuts down Ronin 1] well, tries to'
  means: '[move: Lady Tomoe -> Market Square] [attack: Lady Tomoe -> Ronin 1]'
- text: '[attack matchlocks, bronze canon]'
  means: '[attack: Matchlocks -> Bronze Cannon]'
- text: '[shadow slips into the shrine] nobody sees him go'
  means: '[move: Shadow -> Fox Shrine]'
- text: '[Rain on the paddies / the heron does not look up / as the spears go by]


    haiku tax paid, orders to follow'
  means: ''
- text: '[samurai ride to market square + attack the cannon]'
  means: '[move: Mounted Samurai -> Market Square] [attack: Mounted Samurai -> Bronze Cannon]'
- text: '[deploy monks @ tea house]'
  means: '[deploy: Warrior Monks -> Tea House]'
- text: '[bring in the reserves]'
  means: ask
- text: '"Go home to your fields, no one will follow you." [Lady Tomoe, social attack on the peasants]'
  means: '[attack: Lady Tomoe -> Peasant Mob; social]'
- text: '[prepare: matchlocks: Dry fuses]'
  means: '[prepare: Matchlocks; creates Dry fuses]'
- text: '[ashigaru 1, 2 and 4 to red bridge] 3 can guard the rear'
  means: '[move: Ashigaru 1 -> Red Bridge] [move: Ashigaru 2 -> Red Bridge] [move: Ashigaru 4 -> Red Bridge]'
- text: '[Matchlocks volley Ronin 2 (reroll below 30 using Volley Fire)]'
  means: '[attack: Matchlocks -> Ronin 2; reroll below 30 with Volley fire]'
- text: '[Shadow tries to sabotage the cannon, creates Spiked touchhole]'
  means: '[attempt: Shadow -> Bronze Cannon; creates Spiked touchhole]'
- text: '[mvoe: Ox Cart -> Rice Padies]'
  means: '[move: Ox Cart -> Rice Paddies]'
- text: '[Tomoe attacks the lord] ugh no too risky. [Tomoe attacks ronin 2 instead]'
  means: '[attack: Lady Tomoe -> Ronin 2]'
- text: '[Tomoe duels one of the ronin]'
  means: ask
- text: '[Fire Archers enter at the Tea House] [Warrior Monks too]'
  means: '[deploy: Fire Archers -> Tea House] [deploy: Warrior Monks -> Tea House]'
  outcome: bounced
- text: '[Ashigaru 3 form up and prepare a Spear wall]'
  means: '[prepare: Ashigaru 3; creates Spear wall]'
- text: '[move - Shadow - Market Square] [attack - Shadow - Lord Matsuda]'
  means: '[move: Shadow -> Market Square] [attack: Shadow -> Lord Matsuda]'
- text: '@Colm [insert evil laugh here] you are going to hate my next post'
  means: ''
- text: '[have the matchlocks shoot at the gate wardens please]'
  means: '[attack: Matchlocks -> Gate Wardens]'
- text: '[Mounted Samurai to the bridge, Ox Cart to the bridge, Shadow to the shrine]'
  means: '[move: Mounted Samurai -> Red Bridge] [move: Ox Cart -> Red Bridge] [move: Shadow -> Fox Shrine]'
- text: '[support Shadow -> Lady Tomoe, creates Smoke screen, 2 rounds]'
  means: '[support: Shadow -> Lady Tomoe; creates Smoke screen; for 2 rounds]'
- text: '[ashigaru 2 go to market square via the bamboo forest]'
  means: '[move: Ashigaru 2 -> Market Square]'
- text: She draws [her father's blade, still notched from Sekigahara] and points it. [Lady T attacks Ronin 1]
  means: '[attack: Lady Tomoe -> Ronin 1]'
  outcome: bounced
- text: '[everyone forward!]'
  means: ask
- text: '[attack: Mounted Samurai -> Ronin 2. pierce with thundering charge.]'
  means: '[attack: Mounted Samurai -> Ronin 2; pierce with Thundering charge]'
- text: '[Ashigaru 1 and Ashigaru 2 attack the mob]'
  means: '[attack: Ashigaru 1-2 -> Peasant Mob]'
- text: '[matchlocks dont move, they just fire on the cannon]'
  means: '[attack: Matchlocks -> Bronze Cannon]'
- text: '[Shadow -> Fox Shrine] [Shadow attacks mob] hang on, forget all that. [cancel everything] [Matchlocks -> Tea House]'
  means: '[move: Matchlocks -> Tea House]'
- text: '[Tomoe gives a long rousing speech] "Men of Kiso! Your grandfathers held this road..."'
  means: '[speech: Lady Tomoe]'
- text: '[edit: fixed Matsuda''s name, sorry]'
  means: ''
- text: '[Attack Lord Matsuda with the Matchlocks]'
  means: '[attack: Matchlocks -> Lord Matsuda]'
- text: '[the cavalry gallop to the red bridge]'
  means: '[move: Mounted Samurai -> Red Bridge]'
  outcome: bounced
- text: '[ashigaru4 -> bamboo][ashigaru3 -> bridge]'
  means: '[move: Ashigaru 4 -> Bamboo Forest] [move: Ashigaru 3 -> Red Bridge]'
- text: '[Shadow attempt, create aspect "Inside the walls"]'
  means: '[attempt: Shadow; creates Inside the walls]'
- text: '[Shadow goes to either the shrine or the market, GM''s pick]'
  means: ask
- text: '[tomoe and the matchlocks move up to the square and both attack ronin 1]'
  means: '[move: Lady Tomoe -> Market Square] [move: Matchlocks -> Market Square] [attack: Lady Tomoe -> Ronin 1] [attack: Matchlocks -> Ronin 1]'
- text: '[quote="Colm"]next turn its [attack: Bronze Cannon -> Matchlocks][/quote]

    not if I go first. [matchlocks attack cannon]'
  means: '[attack: Matchlocks -> Bronze Cannon]'
- text: '[The ox cart trundles off to the red bridge 🐂]'
  means: '[move: Ox Cart -> Red Bridge]'
