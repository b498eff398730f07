# Model-written and model-labelled.
battle:
  system: demifate
  title: The Bridge at Eschenau
  players: [Linnea, Tobias]
  order: [Linnea, Tobias]
files:
  map.yaml:
    zones:
    - name: Swedish Camp
      aspects: [Wagon laager]
      next_to: [Gallows Hill, Barley Field, Alder Marsh]
    - name: Gallows Hill
      aspects: [Commanding view]
      next_to: [Barley Field, Burnt Village]
    - name: Barley Field
      aspects: [Drifting powder smoke]
      next_to: [Stone Bridge, Burnt Village, Alder Marsh]
    - name: Alder Marsh
      aspects: [Sucking mud]
      next_to: [Tannery]
    - name: Burnt Village
      aspects: [Roofless houses]
      next_to: [Stone Bridge]
    - name: Stone Bridge
      aspects: [Barricaded, Narrow]
      next_to: [Abbey, Tannery]
    - name: Tannery
      aspects: [Reeking pits]
      next_to: [Abbey]
    - name: Abbey
      aspects: [Thick walls]
  units/linnea.yaml:
    player: Linnea
    units:
    - name: Yellow Musketeers
      count: 3
      at: Barley Field
      aspects: [Swedish salvo, Veterans of Breitenfeld]
    - name: Scots Pikemen
      count: 2
      at: Barley Field
      aspects: [Hedge of ash, Too stubborn to run]
    - name: Finnish Horse
      at: Alder Marsh
      speed: 3
      aspects: [No quarter, Shaggy ponies]
    - name: Leather Guns
      at: Gallows Hill
      range: 3
      aspects: [Canister shot, Prone to overheating]
    - name: Colonel Stenbock
      at: Swedish Camp
      aspects: [Voice like a bell, Old wound]
    - name: Pastor Lind
      at: Swedish Camp
      aspects: [Fire and brimstone, Speaks good German]
    - name: Baggage Wagon
      at: Swedish Camp
      aspects: [Spare powder, Six oxen]
    - name: Forlorn Hope
      reserve: true
      aspects: [Petards, Nothing to lose]
  units/tobias.yaml:
    player: Tobias
    units:
    - name: Walloon Tercio
      count: 2
      at: Stone Bridge
      aspects: [A walking fortress, Unpaid since Easter]
    - name: Croats
      count: 2
      at: Burnt Village
      speed: 3
      aspects: [Born raiders, Laden with loot]
    - name: Black Cuirassiers
      at: Tannery
      aspects: [Proof armour, Wheellock pistols]
    - name: Count Aldringer
      at: Abbey
      aspects: [Cautious, Gouty]
    - name: Apostle
      at: Abbey
      range: 3
      aspects: [Great bronze cannon, Slow to load]
    - name: Town Watch
      at: Stone Bridge
      aspects: [Secret Lutherans, Know every alley]
author: Linnea
posts:
- text: 'The drums began as the mist lifted off the river.


    [move: Scots Pikemen 1 -> Stone Bridge] [attack: Scots Pikemen 1 -> Walloon Tercio 1] [attack: Leather Guns -> Apostle]'
  means: '[move: Scots Pikemen 1 -> Stone Bridge] [attack: Scots Pikemen 1 -> Walloon Tercio 1] [attack: Leather Guns -> Apostle]'
- text: '[All three musketeer companies give the first tercio a volley]'
  means: '[attack: Yellow Musketeers 1-3 -> Walloon Tercio 1]'
- text: on the bus sorry [finns ride to the tanery and hit the cuirasiers]
  means: '[move: Finnish Horse -> Tannery] [attack: Finnish Horse -> Black Cuirassiers]'
- text: '[move Stenbock > Gallows Hill] [attack Guns > Croats 2]'
  means: '[move: Colonel Stenbock -> Gallows Hill] [attack: Leather Guns -> Croats 2]'
- text: 'Lind had preached to harder hearts than these, though seldom at such a distance.


    [Pastor Lind calls on the Town Watch to remember their faith and lay down their arms (social attack)]'
  means: '[attack: Pastor Lind -> Town Watch; social]'
- text: '[Both Scots blocks plant their pikes and prepare, creating Braced for Horse]'
  means: '[prepare: Scots Pikemen 1-2; creates Braced for Horse]'
- text: Volunteers, step forward. Double pay for your widows. [Bring the Forlorn Hope on at the Swedish Camp]
  means: '[deploy: Forlorn Hope -> Swedish Camp]'
- text: 'Lovely map, Tobias. [ooc: is the marsh passable for the guns, or only horse?] Will post properly after dinner.'
  means: ''
- text: '[Wagon takes the pastor up to the barley field]'
  means: '[move: Baggage Wagon -> Barley Field; carrying Pastor Lind]'
- text: '[attack: Leather Guns -> Tercio 2, reroll under 35 w/ canister]'
  means: '[attack: Leather Guns -> Walloon Tercio 2; reroll below 35 with Canister shot]'
- text: '[Musketeers 2 move to Burnt Village]


    Hm, no, they''d get ridden down in there. [Musketeers 2 go to Gallows Hill instead and shoot at Croats 1 from there]'
  means: '[move: Yellow Musketeers 2 -> Gallows Hill] [attack: Yellow Musketeers 2 -> Croats 1]'
- text: '[The musketeers open up on the enemy]'
  means: ask
- text: '"Hakkaa päälle!" It is less a war cry than a kind of weather.


    [Out of the reeds and straight through the pistol smoke, the Finnish Horse fall upon the Black Cuirassiers, piercing with No quarter]'
  means: '[attack: Finnish Horse -> Black Cuirassiers; pierce with No quarter]'
- text: '[support - Stenbock -> Musketeers 1 - creates Steady Lads - 1 round]'
  means: '[support: Colonel Stenbock -> Yellow Musketeers 1; creates Steady Lads; for 1 round]'
- text: '[scots 2 go onto the bridge and try to pull the barricade down, makes Gap in the Barricade]'
  means: '[move: Scots Pikemen 2 -> Stone Bridge] [attempt: Scots Pikemen 2; creates Gap in the Barricade]'
- text: 'Orders of the day:

    - [Musk 1 and 2: fire on Croats 1]

    - [Musk 3: fire on Town Watch]

    - [Pikes: advance to bridge]

    - [Colonel: up to Barley Field]'
  means: '[attack: Yellow Musketeers 1-2 -> Croats 1] [attack: Yellow Musketeers 3 -> Town Watch] [move: Scots Pikemen 1-2 -> Stone Bridge] [move: Colonel Stenbock -> Barley Field]'
- text: '[The Finns attempt to find a way across the river, to create Hidden Ford]'
  means: '[attempt: Finnish Horse; creates Hidden Ford]'
- text: Stenbock's diary for that morning reads only, "Raine. Bredd mouldie [sic]. The enemy [illegible] at the bridge."
  means: ''
- text: That big cannon has to go. [Counter-battery fire from my guns onto the Apostle]
  means: '[attack: Leather Guns -> Apostle]'
- text: '[Musketeers 1 shoot at whoever looks most dangerous]'
  means: ask
- text: '[guard scots 1 above 65 with hedge of ash] [scots 1 atack walloons 2]'
  means: '[guard: Scots Pikemen 1; above 65; with Hedge of ash] [attack: Scots Pikemen 1 -> Walloon Tercio 2]'
- text: 'He takes off his hat, which he does for God and the King and nobody else.


    [Colonel Stenbock gives a long speech to the army]'
  means: '[speech: Colonel Stenbock]'
- text: '[Move: Yellow Musketeers 3 to Alder Marsh; Attack: Black Cuirassiers]'
  means: '[move: Yellow Musketeers 3 -> Alder Marsh] [attack: Yellow Musketeers 3 -> Black Cuirassiers]'
- text: '[I''d like the second Scots regiment to march into the village and clear out Croats 2, while the first stays where it is.]'
  means: '[move: Scots Pikemen 2 -> Burnt Village] [attack: Scots Pikemen 2 -> Croats 2]'
  outcome: bounced
- text: Not risking the pay chest for a bridge. [Baggage Wagon leaves the battle] [Lind walks up the hill]
  means: '[withdraw: Baggage Wagon] [move: Pastor Lind -> Gallows Hill]'
- text: '[guns shoot aldringer] wait no hes behind the walls [cancel guns] [guns shoot the watch]'
  means: '[attack: Leather Guns -> Town Watch]'
- text: '[Send one of the pike blocks off to the flank]'
  means: ask
- text: '[Finnish Horse → Abbey] Round the back and see what the monks keep in the cellar.'
  means: '[move: Finnish Horse -> Abbey]'
- text: '[The wagon supports the Leather Guns, giving them Fresh Powder for two rounds]'
  means: '[support: Baggage Wagon -> Leather Guns; creates Fresh Powder; for 2 rounds]'
- text: '[b]Eschenau, 9 October 1632[/b]


    [i]The army stands to arms and sings the morning psalm. Nobody stirs.[/i]'
  means: ''
- text: '[Croats 1 get a faceful from Musketeers 1 and the guns]'
  means: '[attack: Yellow Musketeers 1 -> Croats 1] [attack: Leather Guns -> Croats 1]'
  outcome: bounced
- text: '[deploy; Forlorn Hope; Alder Marsh] [prepare; Leather Guns; Double Shotted]'
  means: '[deploy: Forlorn Hope -> Alder Marsh] [prepare: Leather Guns; creates Double Shotted]'
- text: '[Stenbock and Lind both ride forward to the Barley Field. Stenbock then demands Count Aldringer''s surrender, social.]'
  means: '[move: Colonel Stenbock -> Barley Field] [move: Pastor Lind -> Barley Field] [attack: Colonel Stenbock -> Count Aldringer; social]'
  outcome: bounced
- text: '[yellow 1 vs tercio 1, yellow 2 vs tercio 2, yellow 3 vs watch]'
  means: '[attack: Yellow Musketeers 1 -> Walloon Tercio 1] [attack: Yellow Musketeers 2 -> Walloon Tercio 2] [attack: Yellow Musketeers 3 -> Town Watch]'
- text: Before any blood is spilt, a trumpeter rides out under a white cloth. [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[Finns charge the cuirassiers if they come out of the Tannery, otherwise fall back to camp]'
  means: ask
- text: 'Three ranks, kneeling, stooping and standing, and one long crash.


    [Musketeers 3 fire at Walloon Tercio 2. If the roll is below 40, reroll it using Swedish salvo.]'
  means: '[attack: Yellow Musketeers 3 -> Walloon Tercio 2; reroll below 40 with Swedish salvo]'
- text: For anyone curious, the leather guns were real, and really were that bad [1]. [insert joke about flat-pack artillery]
  means: ''
- text: '[pull musketeers 1 back to camp pls] [horse to the barley feild]'
  means: '[move: Yellow Musketeers 1 -> Swedish Camp] [move: Finnish Horse -> Barley Field]'
- text: 'The gunners had been heating shot in the hangman''s brazier since dawn.

    [Leather Guns bombard Tercio 1, creating Ranks Torn Open] [Scots 1 & 2 storm onto the Stone Bridge and attack the same tercio]'
  means: '[attack: Leather Guns -> Walloon Tercio 1; creates Ranks Torn Open] [move: Scots Pikemen 1-2 -> Stone Bridge] [attack: Scots Pikemen 1-2 -> Walloon Tercio 1]'
  outcome: bounced
