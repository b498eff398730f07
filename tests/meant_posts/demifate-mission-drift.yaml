# Model-written and model-labelled.
battle:
  system: demifate
  title: The Drift at St Aidan's
  players: [Harriet, Sipho]
  order: [Harriet, Sipho]
files:
  map.yaml:
    zones:
    - name: Mission House
      aspects: [Thatched roof, Loopholed walls]
      next_to: [Cattle Kraal, Wagon Park, Mealie Field]
    - name: Wagon Park
      aspects: [Stacked biscuit boxes]
      next_to: [Cattle Kraal, Lower Drift]
    - name: Cattle Kraal
      aspects: [Dry stone wall]
      next_to: [Mealie Field, Stony Koppie]
    - name: Mealie Field
      aspects: [Head-high crops]
      next_to: [Dry Donga]
    - name: Lower Drift
      aspects: [River in spate]
      next_to: [Dry Donga]
    - name: Stony Koppie
      aspects: [Commanding view]
      next_to: [Dry Donga]
    - name: Dry Donga
      aspects: [Dead ground]
  units/harriet.yaml:
    player: Harriet
    units:
    - name: Redcoat Section
      count: 3
      at: Mission House
      aspects: [Volley fire, Martini-Henry rifles]
    - name: Lieutenant Ashworth
      at: Mission House
      aspects: [Royal Engineer, Speaks passable Zulu]
    - name: Colour Sergeant Price
      at: Cattle Kraal
      aspects: [Parade ground voice, Old soldier]
    - name: Natal Mounted Police
      at: Wagon Park
      speed: 3
      aspects: [Know the country, Hardy ponies]
    - name: Rocket Battery
      at: Wagon Park
      range: 3
      aspects: [Terrifying noise, Wildly inaccurate]
    - name: Ox Cart
      at: Mission House
      aspects: [Spare ammunition, Stubborn team]
    - name: Relief Column
      reserve: true
      aspects: [Forced march, Fresh cartridges]
  units/sipho.yaml:
    player: Sipho
    units:
    - name: Young Warriors
      count: 3
      at: Mealie Field
      aspects: [Eager for glory, Stabbing spears]
    - name: Induna Mehlo
      at: Stony Koppie
      aspects: [Veteran commander, Proud]
    - name: Left Horn
      at: Lower Drift
      aspects: [Swift runners, Encirclement]
    - name: Right Horn
      at: Dry Donga
      aspects: [Swift runners, Encirclement]
    - name: Musketeers
      at: Stony Koppie
      aspects: [Trade muskets, High perch]
author: Harriet
posts:
- text: '"Here they come, lads. Mark your man."

    [attack - Redcoat Section 1 > Young Warriors 1] [attack - Redcoat Section 2 > Young Warriors 2]'
  means: '[attack: Redcoat Section 1 -> Young Warriors 1] [attack: Redcoat Section 2 -> Young Warriors 2]'
- text: Hooves clatter out between the wagons. [The mounted police ride down to the drift and open up on the Left Horn with their carbines]
  means: '[move: Natal Mounted Police -> Lower Drift] [attack: Natal Mounted Police -> Left Horn]'
- text: at work so keeping it short [rockets fire on the muskateers] [redcoats 3 to kraal]
  means: '[attack: Rocket Battery -> Musketeers] [move: Redcoat Section 3 -> Cattle Kraal]'
- text: Ashworth has not slept, and neither will they. [Lt Ashworth prepares, creating the aspect Mealie Bag Redoubt]
  means: '[prepare: Lieutenant Ashworth; creates Mealie Bag Redoubt]'
- text: '[ooc: does the Rocket Battery reach the donga from where it is? will post properly tonight]'
  means: ''
- text: Dust on the Helpmekaar road! [Relief Column arrives at the Wagon Park]
  means: '[deploy: Relief Column -> Wagon Park]'
- text: '[Sections 1 and 2 pour a withering volley into the third band of Young Warriors, while Section 3 doubles across to the Wagon Park]'
  means: '[attack: Redcoat Section 1 -> Young Warriors 3] [attack: Redcoat Section 2 -> Young Warriors 3] [move: Redcoat Section 3 -> Wagon Park]'
- text: 'The oxen complain bitterly. [move: Ox Cart -> Cattle Kraal, with Redcoats 2 riding in the back]'
  means: '[move: Ox Cart -> Cattle Kraal; carrying Redcoat Section 2]'
- text: Price picks out the man with the crane feather. [Price shoots at Mehlo, reroll if under 35 using Old soldier]
  means: '[attack: Colour Sergeant Price -> Induna Mehlo; reroll below 35 with Old soldier]'
- text: Somebody has to see to that flank. [send one of the sections over there]
  means: ask
- text: He ties a handkerchief to his sword and cups a hand to his mouth. [Ashworth tries to talk the Induna into standing down (social attack)]
  means: '[attack: Lieutenant Ashworth -> Induna Mehlo; social]'
- text: '[Rocket Battery attacks Right Horn]


    EDIT: no, the left one is a lot nearer. [Rocket Battery attacks Left Horn instead]'
  means: '[attack: Rocket Battery -> Left Horn]'
- text: '"Look to your front!" [support: Sgt Price -> Redcoats 1, creates Steady Now, 1 round]'
  means: '[support: Colour Sergeant Price -> Redcoat Section 1; creates Steady Now; for 1 round]'
- text: '[all redcoats shoot warriors 2] thats it from me'
  means: '[attack: Redcoat Section 1-3 -> Young Warriors 2]'
- text: They cannot hide in it if it is burning. [Police attempt to fire the Mealie Field, creating Wall of Smoke]
  means: '[attempt: Natal Mounted Police -> Mealie Field; creates Wall of Smoke]'
- text: 'From the diary of Pte. Owens: "We was stood to at dawn and the Zooloos [sic] come on like a grass fire. Poor Davies [rest of page torn away]"'
  means: ''
- text: '[Move Price back into the Mission House. Move the Rocket Battery up to the kraal.]'
  means: '[move: Colour Sergeant Price -> Mission House] [move: Rocket Battery -> Cattle Kraal]'
- text: 'At this range a .577 goes through cowhide like paper. [Attack: Redcoat 1 at Warriors 1; pierce w/ Martini-Henry]'
  means: '[attack: Redcoat Section 1 -> Young Warriors 1; pierce with Martini-Henry rifles]'
- text: '[With a shriek to wake the dead, the Rocket Battery hurls its fiery darts at the Musketeers upon the koppie]'
  means: '[attack: Rocket Battery -> Musketeers]'
  outcome: bounced
- text: The colonials have seen enough and want no part of it. [Natal Mounted Police quit the battle altogether]
  means: '[withdraw: Natal Mounted Police]'
- text: '[redcoats 1 fire on the horn] [price holds]'
  means: ask
- text: 'Steel rasps on steel. [Redcoats 1-3 get ready: "Bayonets Fixed"]'
  means: '[prepare: Redcoat Section 1-3; creates Bayonets Fixed]'
- text: '[ashworth go to wagon prak] [cart follows him there]'
  means: '[move: Lieutenant Ashworth -> Wagon Park] [move: Ox Cart -> Wagon Park]'
- text: 'Just in case. [guard Price above 70 with Dry stone wall] And then [Price fires at Young Warriors #1]'
  means: '[guard: Colour Sergeant Price; above 70; with Dry stone wall] [attack: Colour Sergeant Price -> Young Warriors 1]'
- text: '[Section 2 advances into the mealies and gives Warriors 2 the bayonet]'
  means: '[move: Redcoat Section 2 -> Mealie Field] [attack: Redcoat Section 2 -> Young Warriors 2]'
- text: Good luck Sipho, I have been looking forward to this one all month. [b]Men of Harlech[/b] [hums tunelessly]
  means: ''
- text: '[Police -> Stony Koppie, via the kraal] [Rockets -> attack -> Induna]'
  means: '[move: Natal Mounted Police -> Stony Koppie] [attack: Rocket Battery -> Induna Mehlo]'
- text: '[Redcoats 3 move to the Mealie Field] hmm, no, that is suicide. [cancel that move for Redcoats 3] [Redcoats 3 fire at Warriors 3 from where they are]'
  means: '[attack: Redcoat Section 3 -> Young Warriors 3]'
- text: Screwdrivers out, lids off. [The Ox Cart supports Section 2 with a new aspect, Full Pouches]
  means: '[support: Ox Cart -> Redcoat Section 2; creates Full Pouches]'
- text: '[If the Left Horn looks like crossing then the police charge them, otherwise they fall back on the kraal]'
  means: ask
- text: Bit of a gamble, this. [attempt Ashworth creates Buried Powder Keg]
  means: '[attempt: Lieutenant Ashworth; creates Buried Powder Keg]'
- text: '[I want the Musketeers dealt with, so Price and the rockets both target them]'
  means: '[attack: Colour Sergeant Price -> Musketeers] [attack: Rocket Battery -> Musketeers]'
- text: 'Orders, turn one:

    [Redcoats 1: move Cattle Kraal, attack Musketeers]

    [Redcoats 2: attack Warriors 1]

    [Redcoats 3: hold]

    [Relief: deploy Mission House]'
  means: '[move: Redcoat Section 1 -> Cattle Kraal] [attack: Redcoat Section 1 -> Musketeers] [attack: Redcoat Section 2 -> Young Warriors 1] [deploy: Relief Column -> Mission House]'
- text: Nobody need die here today, and Ashworth says as much. [I offer a ceasefire]
  means: '[ceasefire]'
- text: 'We will let them come to us. [see the map in post #1 for where everyone is standing]'
  means: ''
  outcome: bounced
- text: '[bring the relief colum on at the kraal pls] [mounted polcie atack left horn]'
  means: '[deploy: Relief Column -> Cattle Kraal] [attack: Natal Mounted Police -> Left Horn]'
  outcome: bounced
- text: '[The Colour Sergeant, whiskers bristling, scrambles up the Stony Koppie and falls upon Induna Mehlo]'
  means: '[move: Colour Sergeant Price -> Stony Koppie] [attack: Colour Sergeant Price -> Induna Mehlo]'
- text: '"Independent, fire at will!" [Redcoat Section 2 attacks]'
  means: ask
- text: '[cart takes Ashworth and section 1 to the wagon park] [section 1 then shoots at the left horn]'
  means: '[move: Ox Cart -> Wagon Park; carrying Lieutenant Ashworth, Redcoat Section 1] [attack: Redcoat Section 1 -> Left Horn]'
- text: Up the ladder, quick now. [Redcoats 3 try for the aspect Up On The Roof, roll for it] [1st Section fires on Young Warriors 2]
  means: '[attempt: Redcoat Section 3; creates Up On The Roof] [attack: Redcoat Section 1 -> Young Warriors 2]'
  outcome: bounced
