# Model-written and model-labelled.
battle:
  system: demifate
  title: The Legation Quarter
  players: [Maud, Teo]
  order: [Maud, Teo]
files:
  map.yaml:
    zones:
    - name: British Legation
      aspects: [Silk sandbags, Crowded with refugees]
      next_to: [Canal Road, Hanlin Library, Mongol Market]
    - name: Canal Road
      aspects: [Swept by fire]
      next_to: [Prince Su's Garden, Water Gate, North Bridge]
    - name: Hanlin Library
      aspects: [Dry as tinder]
      next_to: [North Bridge]
    - name: Mongol Market
      aspects: [Maze of stalls]
      next_to: [Tartar Wall]
    - name: Prince Su's Garden
      aspects: [Ornamental rockeries]
      next_to: [North Bridge]
    - name: Water Gate
      aspects: [Knee-deep mud]
      next_to: [Tartar Wall]
    - name: Tartar Wall
      aspects: [Forty feet high]
    - name: North Bridge
      aspects: [Brick barricade]
  units/maud.yaml:
    player: Maud
    units:
    - name: Royal Marines
      count: 3
      at: British Legation
      aspects: [Volley fire, Fixed bayonets]
    - name: Captain Strouts
      at: British Legation
      aspects: [Cool under fire, Knows every loophole]
    - name: Old Betsy
      at: Canal Road
      aspects: [Loaded with scrap iron, Kicks like a mule]
    - name: Colonel Shiba
      at: Prince Su's Garden
      aspects: [Never sleeps, Master of defence]
    - name: Mule Cart
      at: British Legation
      speed: 3
      aspects: [Stubborn team, Room in the back]
    - name: Sister Grace
      at: British Legation
      aspects: [Speaks Mandarin, Steady hands]
    - name: Watch
      at: Water Gate
      aspects: [Student volunteers, Sporting rifles]
    - name: Bengal Lancers
      reserve: true
      aspects: [Fresh from the coast, Long lances]
  units/teo.yaml:
    player: Teo
    units:
    - name: Boxers
      count: 3
      at: Hanlin Library
      aspects: [Spirit possession, Swords and torches]
    - name: Kansu Braves
      count: 2
      at: North Bridge
      aspects: [Mauser rifles, Hard veterans]
    - name: Krupp Gun
      at: Tartar Wall
      aspects: [Modern shells, Half-hearted crew]
    - name: General Dong
      at: North Bridge
      aspects: [Old bandit, Feared by his men]
    - name: Red Lantern
      at: Mongol Market
      aspects: [Said to fly, Fire raiser]
author: Maud
posts:
- text: 'The bugle sounds across the tennis lawn.


    [Marines 1 and 2 advance into the Hanlin Library and open fire on Boxers 1]'
  means: '[move: Royal Marines 1-2 -> Hanlin Library] [attack: Royal Marines 1-2 -> Boxers 1]'
- text: '[attack - Old Betsy > Kansu Braves 1]


    Hope she doesn''t burst on the first shot.'
  means: '[attack: Old Betsy -> Kansu Braves 1]'
- text: on the bus sorry [strouts to canal rd] [watch shoot the krup gun]
  means: '[move: Captain Strouts -> Canal Road] [attack: Watch -> Krupp Gun]'
- text: Shiba had not slept in three nights, and did not propose to begin now. [Colonel Shiba prepares, creating Loopholed walls]
  means: '[prepare: Colonel Shiba; creates Loopholed walls]'
- text: A distant trumpet! Can it be? [The Bengal Lancers arrive at the Water Gate]
  means: '[deploy: Bengal Lancers -> Water Gate]'
- text: '[ooc: is the Tartar Wall next to the canal or do I have to go round?] Will post properly after dinner.'
  means: ''
- text: '[Sister Grace calls out to Red Lantern in Mandarin and tries to talk her into going home]'
  means: '[attack: Sister Grace -> Red Lantern; social]'
  outcome: bounced
- text: '"All aboard, gentlemen, mind the mule." [Mule Cart takes Marines 3 to Prince Su''s Garden]'
  means: '[move: Mule Cart -> Prince Su''s Garden; carrying Royal Marines 3]'
- text: '[Betsy fires at General Dong, reroll under 35 using scrap iron]'
  means: '[attack: Old Betsy -> General Dong; reroll below 35 with Loaded with scrap iron]'
- text: '[Marines attack the Boxers] For the Queen!'
  means: ask
- text: '[move Watch -> Tartar Wall]


    Hm, no, that''s suicide with the gun up there. [Watch goes to Canal Road instead]'
  means: '[move: Watch -> Canal Road]'
- text: '[Support: Strouts -> Marines 1, creates Directed fire, for 1 round]

    [Attack: Marines 1 -> Boxers 2]'
  means: '[support: Captain Strouts -> Royal Marines 1; creates Directed fire; for 1 round] [attack: Royal Marines 1 -> Boxers 2]'
- text: '[all three marine sections fire a volley at boxers 3]'
  means: '[attack: Royal Marines 1-3 -> Boxers 3]'
- text: The students put down their Chinese primers and take up their rifles. [The Watch attempt to sneak along the sewer, creating "Under the wall"]
  means: '[attempt: Watch; creates Under the wall]'
- text: 'From the diary of Lady MacDonald: "The Chinese have fired the Hanlin [the imperial academy, founded in the 8th century] and I fear we shall have no sleep."'
  means: ''
- text: '[Shiba: North Bridge, attack Braves 2]'
  means: '[move: Colonel Shiba -> North Bridge] [attack: Colonel Shiba -> Kansu Braves 2]'
- text: '[Have Marines 2 charge Red Lantern, piercing with Fixed bayonets] Cold steel, lads.'
  means: '[attack: Royal Marines 2 -> Red Lantern; pierce with Fixed bayonets]'
- text: '[grace hops in the cart and they go to the water gate]'
  means: '[move: Mule Cart -> Water Gate; carrying Sister Grace]'
  outcome: bounced
- text: Smoke rolls over the yellow tiles, and out of it, unhurried as a man going in to luncheon, steps the Captain. [Captain Strouts strolls into the Mongol Market, levels his revolver, and fires upon Red Lantern.]
  means: '[move: Captain Strouts -> Mongol Market] [attack: Captain Strouts -> Red Lantern]'
- text: '[Pull Old Betsy back to the Legation] she''s too valuable to leave in the road'
  means: '[move: Old Betsy -> British Legation]'
- text: '[If the Braves come over the bridge Betsy blasts them, otherwise she goes for the Krupp]'
  means: ask
- text: 'Orders:

    [Marines 1 => Canal Road]

    [Marines 2 => Mongol Market]

    [Marines 3 prepare: Manning the gate]

    [Shiba attacks Dong]'
  means: '[move: Royal Marines 1 -> Canal Road] [move: Royal Marines 2 -> Mongol Market] [prepare: Royal Marines 3; creates Manning the gate] [attack: Colonel Shiba -> General Dong]'
- text: '[Sister Grace makes an attempt on the Hanlin Library to create Bucket chain] before the whole place goes up'
  means: '[attempt: Sister Grace -> Hanlin Library; creates Bucket chain]'
- text: The mules have had enough and frankly so has the driver. [Mule Cart leaves the battle]
  means: '[withdraw: Mule Cart]'
- text: '[Shiba and Betsy both target Kansu 1] concentrate fire!!'
  means: '[attack: Colonel Shiba -> Kansu Braves 1] [attack: Old Betsy -> Kansu Braves 1]'
- text: '[b]Peking, 20 June 1900[/b]


    The ultimatum expires at four o''clock. Nobody on the lawn says a word.'
  means: ''
- text: '[marnies 3 atack boxers 1] [lancers deploy canal road]'
  means: '[attack: Royal Marines 3 -> Boxers 1] [deploy: Bengal Lancers -> Canal Road]'
- text: '[Betsy shoots Braves 1] [Shiba moves to Canal Road]


    EDIT: [cancel Betsy''s shot], saving the powder.'
  means: '[move: Colonel Shiba -> Canal Road]'
  outcome: bounced
- text: Sir Claude sends out a placard on a pole. [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[Send the Watch up onto the Tartar Wall to rush the gun]'
  means: '[move: Watch -> Tartar Wall] [attack: Watch -> Krupp Gun]'
- text: '[guard: Shiba, above 70, with Master of defence] and [Shiba fires on Kansu Braves 2]'
  means: '[guard: Colonel Shiba; above 70; with Master of defence] [attack: Colonel Shiba -> Kansu Braves 2]'
- text: Somebody has to cover that flank. [Move one of them over to the Market]
  means: ask
- text: '[Strouts spots for Old Betsy, giving her Range marked for 2 rounds. Betsy then fires on the Krupp Gun.]'
  means: '[support: Captain Strouts -> Old Betsy; creates Range marked; for 2 rounds] [attack: Old Betsy -> Krupp Gun]'
- text: '[Royal Marines #2 double-time down Canal Road to the North Bridge]'
  means: '[move: Royal Marines 2 -> North Bridge]'
- text: '"Your Empress has abandoned you, General!" [social attack, Strouts vs General Dong]'
  means: '[attack: Captain Strouts -> General Dong; social]'
- text: Nice opening post Teo. I rewatched 55 Days at Peking for this [don't judge me]. Orders tomorrow.
  means: ''
- text: '[Marines 1 shoots at Boxers 1, actually no make that Boxers 2]'
  means: '[attack: Royal Marines 1 -> Boxers 2]'
- text: '[The Watch dig in (Dug in)] [Grace stays where she is] [Cart trundles to Canal Road]'
  means: '[prepare: Watch; creates Dug in] [move: Mule Cart -> Canal Road]'
- text: '[Captain Strouts falls back]'
  means: ask
- text: It is a filthy old cannon, lashed to a spar, and they love her dearly. [Boxers 2 get a faceful of nails from Old Betsy] [meanwhile Marines 1 slip into the Market]
  means: '[attack: Old Betsy -> Boxers 2] [move: Royal Marines 1 -> Mongol Market]'
