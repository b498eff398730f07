# Model-written and model-labelled.
battle:
  system: demifate
  title: The Tchernaya Road
  players: [Maud, Pavel]
  order: [Maud, Pavel]
files:
  map.yaml:
    zones:
    - name: British Camp
      aspects: [Rows of bell tents, Ankle-deep mud]
      next_to: [Vineyard, Causeway Heights, Post House]
    - name: Vineyard
      aspects: [Low stone walls]
      next_to: [North Valley, Causeway Heights]
    - name: Causeway Heights
      aspects: [Commanding view]
      next_to: [North Valley, Sandbag Redoubt]
    - name: Post House
      aspects: [Burning thatch, Barricaded road]
      next_to: [Traktir Bridge, Causeway Heights]
    - name: North Valley
      aspects: [No cover at all]
      next_to: [Sandbag Redoubt, Traktir Bridge]
    - name: Sandbag Redoubt
      aspects: [Sharpened stakes]
    - name: Traktir Bridge
      aspects: [Morning fog]
  units/maud.yaml:
    player: Maud
    units:
    - name: Sutherland Highlanders
      count: 3
      at: British Camp
      aspects: [Thin red line, Minie rifles]
    - name: Light Dragoons
      count: 2
      at: Vineyard
      aspects: [Reckless dash, Sheffield sabres]
    - name: Captain Hope
      at: Causeway Heights
      aspects: [Speaks fluent Russian, Brass telescope]
    - name: Whistling Dick
      at: Causeway Heights
      range: 3
      aspects: [Lancaster shells, Naval gunners]
    - name: Supply Wagon
      at: British Camp
      aspects: [Stubborn mules, Rum ration]
    - name: Royal Sappers
      at: Post House
      aspects: [Picks and powder, Old hands]
    - name: French Zouaves
      reserve: true
      aspects: [Fearless climbers, Bayonet drill]
  units/pavel.yaml:
    player: Pavel
    units:
    - name: Vladimir Musketeers
      count: 3
      at: North Valley
      aspects: [Dense column, Grey greatcoats]
    - name: Don Cossacks
      count: 2
      at: Traktir Bridge
      aspects: [Long lances, Steppe ponies]
    - name: Field Battery
      at: Sandbag Redoubt
      aspects: [Canister shot, Earth ramparts]
    - name: Prince Orlov
      at: Sandbag Redoubt
      aspects: [Vain and wealthy, White charger]
    - name: Father Grigori
      at: North Valley
      aspects: [Holy icon, Booming voice]
author: Maud
posts:
- text: 'The pipes strike up somewhere among the tents, and the 93rd shake themselves into line.


    [Highlanders 1 and 2 march up to the Vineyard and give Musketeers 1 a volley]'
  means: '[move: Sutherland Highlanders 1-2 -> Vineyard] [attack: Sutherland Highlanders 1-2 -> Vladimir Musketeers 1]'
- text: '[Move - Light Dragoons 1 > North Valley] [Attack - Light Dragoons 1 > Father Grigori]'
  means: '[move: Light Dragoons 1 -> North Valley] [attack: Light Dragoons 1 -> Father Grigori]'
- text: on the bus so short one sry [whistling dick lobs a shell at the feild battery]
  means: '[attack: Whistling Dick -> Field Battery]'
- text: '"Steady, my lads. Let them come to us."

    [All three Highlander companies form square where they stand, creating Wall of Bayonets]'
  means: '[prepare: Sutherland Highlanders 1-3; creates Wall of Bayonets]'
  outcome: bounced
- text: Bugles, and a flash of scarlet trousers on the road. Our allies have finished breakfast. [The Zouaves arrive from reserve at the Post House]
  means: '[deploy: French Zouaves -> Post House]'
- text: '[ooc: does the fog on the bridge stop me shooting at the cossacks? will post properly tonight]'
  means: ''
- text: '[Hope spots for Whistling Dick, giving it Range Found for 1 round] [Dick fires on Prince Orlov]'
  means: '[support: Captain Hope -> Whistling Dick; creates Range Found; for 1 round] [attack: Whistling Dick -> Prince Orlov]'
- text: '[attack: Dragoons 2 -> Musketeers 3, reroll under 35 w/ Reckless dash]'
  means: '[attack: Light Dragoons 2 -> Vladimir Musketeers 3; reroll below 35 with Reckless dash]'
- text: Corporal Meakin spits on his hands and finds a bucket. [Sappers try to put out the fire, creating Fire Under Control if it works]
  means: '[attempt: Royal Sappers; creates Fire Under Control]'
  outcome: bounced
- text: '[wagon takes highlanders 3 up to the causeway]'
  means: '[move: Supply Wagon -> Causeway Heights; carrying Sutherland Highlanders 3]'
- text: '[Dragoons 1 charge the Cossacks, whichever lot looks weaker, or maybe the guns]'
  means: ask
- text: 'Hope ties a handkerchief to his sword. "Your Highness! Must we really do this before luncheon?"


    [Captain Hope tries to talk Prince Orlov into surrendering (social attack)]'
  means: '[attack: Captain Hope -> Prince Orlov; social]'
- text: '[Dragoons 1 to the North Valley]


    Hang on, I''ve read the poem, I know how that ends. [Scratch that, Dragoons 1 go to Causeway Heights instead]'
  means: '[move: Light Dragoons 1 -> Causeway Heights]'
- text: '[With a shriek like a departing express, Whistling Dick hurls its iron compliments upon the second company of Vladimir Musketeers]'
  means: '[attack: Whistling Dick -> Vladimir Musketeers 2]'
- text: 'Orders:

    [High 1 -> Vineyard]

    [High 2 -> Causeway]

    [High 3 -> Post House]

    [Sappers shoot Cossacks 2]'
  means: '[move: Sutherland Highlanders 1 -> Vineyard] [move: Sutherland Highlanders 2 -> Causeway Heights] [move: Sutherland Highlanders 3 -> Post House] [attack: Royal Sappers -> Don Cossacks 2]'
- text: 'From our correspondent: "The men have had no coffee since Tuesday, and the Comissariat [sic] has sent nine hundred left boots." [The Times, 25 October 1854]'
  means: ''
- text: '[prepare Royal Sappers: Gabions and fascines]'
  means: '[prepare: Royal Sappers; creates Gabions and fascines]'
- text: '[both dragoons ride down into the valley n hit musketeers 2]'
  means: '[move: Light Dragoons 1-2 -> North Valley] [attack: Light Dragoons 1-2 -> Vladimir Musketeers 2]'
- text: Lieutenant Peel pats the breech. [Whistling Dick targets the Battery, piercing with Lancaster shells]
  means: '[attack: Whistling Dick -> Field Battery; pierce with Lancaster shells]'
- text: The mules have had enough of the war and so has the driver. [Supply Wagon withdraws from the battle]
  means: '[withdraw: Supply Wagon]'
- text: '[Send the cavalry over there and have them deal with him]'
  means: ask
- text: '[Sappers creep onto the bridge and attempt to mine it - creates Charges Laid]'
  means: '[move: Royal Sappers -> Traktir Bridge] [attempt: Royal Sappers; creates Charges Laid]'
  outcome: bounced
- text: '[deploy zouaves vineyard] [move hope vineyard]'
  means: '[deploy: French Zouaves -> Vineyard] [move: Captain Hope -> Vineyard]'
- text: That priest is doing far too much for their morale. [I want Dragoons 1 and the Captain both shooting at Grigori]
  means: '[attack: Light Dragoons 1 -> Father Grigori] [attack: Captain Hope -> Father Grigori]'
- text: '[attack: Whistling Dick -> Cossacks 1]

    [move: Sappers -> British Camp]


    EDIT: [cancel the sappers'' move, they''re fine where they are]'
  means: '[attack: Whistling Dick -> Don Cossacks 1]'
- text: '[Highlanders double-time it all the way to the North Valley]'
  means: '[move: Sutherland Highlanders 1-3 -> North Valley]'
- text: 'A tot for every man, and two for the piper. [support: Wagon => Highlanders 2 / creates Dutch Courage / 2 rounds]'
  means: '[support: Supply Wagon -> Sutherland Highlanders 2; creates Dutch Courage; for 2 rounds]'
- text: '[quote="Pavel"]I could just [attack: Field Battery -> Captain Hope] on my go, you know[/quote] You could, but it would be [i]frightfully[/i] bad form.'
  means: ''
- text: '[Musketeers 1 take fire from Whistling Dick and from Dragoons 2]'
  means: '[attack: Whistling Dick -> Vladimir Musketeers 1] [attack: Light Dragoons 2 -> Vladimir Musketeers 1]'
  outcome: bounced
- text: '[capt hope gallops back to camp, highlanders 1 take his place on the heights]'
  means: '[move: Captain Hope -> British Camp] [move: Sutherland Highlanders 1 -> Causeway Heights]'
- text: '[Bring on the Zouaves at the Vineyard or the Post House, not sure yet]'
  means: ask
- text: '[Standing order: Highlanders 1 guard against anything over 70 using Thin red line] [Highlanders 1 advance to Vineyard]'
  means: '[guard: Sutherland Highlanders 1; above 70; with Thin red line] [move: Sutherland Highlanders 1 -> Vineyard]'
- text: They dismount among the vines and loosen their carbines. [2nd Light Dragoons get ready, new aspect "Dismounted Skirmishers"]
  means: '[prepare: Light Dragoons 2; creates Dismounted Skirmishers]'
- text: '[Dick shells Orlov] no wait the guns matter more [Dick shells the Field Battery]'
  means: '[attack: Whistling Dick -> Field Battery]'
- text: Neither army much fancies it in this weather. [I offer Pavel a ceasefire]
  means: '[ceasefire]'
  outcome: bounced
- text: '[atack: sapers -> cosacks 1; rerol below 30 with old hands]'
  means: '[attack: Royal Sappers -> Don Cossacks 1; reroll below 30 with Old hands]'
- text: Hope sweeps the valley with his glass and says nothing for a long while. [To be continued once the kids are in bed]
  means: ''
- text: '[Highlanders 2 and 3 pile into the wagon and it rattles off to the Post House. Highlanders 2 then open up on Cossacks 1.]'
  means: '[move: Supply Wagon -> Post House; carrying Sutherland Highlanders 2-3] [attack: Sutherland Highlanders 2 -> Don Cossacks 1]'
  outcome: bounced
- text: '[Whistling Dick opens fire]'
  means: ask
- text: '[Dragoons 1: move North Valley, attack Musketeers 3 | Dragoons 2: hold | Hope: move Post House]'
  means: '[move: Light Dragoons 1 -> North Valley] [attack: Light Dragoons 1 -> Vladimir Musketeers 3] [move: Captain Hope -> Post House]'
