# Model-written and model-labelled.
battle:
  system: demifate
  title: The Bridge at Montecorvo
  players: [Livia, Dario]
  order: [Livia, Dario]
files:
  map.yaml:
    zones:
    - name: Mercenary Camp
      aspects: [Tents and baggage]
      next_to: [Olive Grove, Pilgrim Road]
    - name: Olive Grove
      aspects: [Gnarled old trees]
      next_to: [Pilgrim Road, Abbey of San Vito]
    - name: Pilgrim Road
      aspects: [Deep ruts]
      next_to: [Stone Bridge, Vineyard]
    - name: Abbey of San Vito
      aspects: [Tall campanile]
      next_to: [Stone Bridge]
    - name: Vineyard
      aspects: [Terraced slopes]
      next_to: [Stone Bridge]
    - name: Stone Bridge
      aspects: [Narrow span]
      next_to: [Town Gate]
    - name: Town Gate
      aspects: [Murder holes]
      next_to: [Piazza]
    - name: Piazza
      aspects: [Frightened crowds]
  units/livia.yaml:
    player: Livia
    units:
    - name: Swiss Pikemen
      count: 3
      at: Pilgrim Road
      aspects: [Hedge of steel, Paid in advance]
    - name: Genoese Crossbowmen
      count: 2
      at: Olive Grove
      aspects: [Painted pavises, Steel bolts]
    - name: Captain Ercole Malatesta
      at: Pilgrim Road
      aspects: [Never lost a siege, Milanese plate]
    - name: Fra Benedetto
      at: Olive Grove
      aspects: [Hellfire sermons, Knows every sin in town]
    - name: Patience
      at: Mercenary Camp
      range: 4
      aspects: [Great bronze bombard, Slow to load]
    - name: Ox Cart
      at: Pilgrim Road
      aspects: [Stout planking, Stubborn beasts]
    - name: Stradiots
      reserve: true
      speed: 3
      aspects: [Swift horses, Born raiders]
  units/dario.yaml:
    player: Dario
    units:
    - name: Guild Militia
      count: 3
      at: Stone Bridge
      aspects: [Defending their homes, Barely drilled]
    - name: Arquebusiers
      count: 2
      at: Vineyard
      aspects: [Smoke and thunder, Damp powder]
    - name: Contessa Orsini
      at: Town Gate
      aspects: [Iron will, Beloved of the people]
    - name: Black Lances
      at: Stone Bridge
      aspects: [Barded chargers, Proud to a fault]
    - name: Falconet
      at: Town Gate
      aspects: [Light cannon, Well sited]
    - name: Sparrow
      at: Abbey of San Vito
      aspects: [Poisoned stiletto, Rooftop runner]
author: Livia
posts:
- text: 'The drums of Uri begin their slow beat. [move: Swiss Pikemen 1-3 -> Stone Bridge] [attack: Swiss 1-3 -> Black Lances]'
  means: '[move: Swiss Pikemen 1-3 -> Stone Bridge] [attack: Swiss Pikemen 1-3 -> Black Lances]'
- text: '[genoese 1 shoot the arquebusiers 1] [genoese 2 same target]'
  means: '[attack: Genoese Crossbowmen 1 -> Arquebusiers 1] [attack: Genoese Crossbowmen 2 -> Arquebusiers 1]'
- text: 'Eleven men and a prayer it took to load her. The master gunner crosses himself and lowers the match.


    [Patience hurls her first stone at the Falconet]'
  means: '[attack: Patience -> Falconet]'
- text: '[Move - Ox Cart - Vineyard, carrying Pikemen 3]'
  means: '[move: Ox Cart -> Vineyard; carrying Swiss Pikemen 3]'
- text: '"Bakers! Dyers! Will you burn for a widow''s vanity?" [Fra Benedetto preaches at Militia 2 to get them to lay down their arms (social attack)]'
  means: '[attack: Fra Benedetto -> Guild Militia 2; social]'
- text: '[bring the stradiots on at the olive grove]'
  means: '[deploy: Stradiots -> Olive Grove]'
- text: Ercole reads the Contessa's letter twice [it smells of rosewater] and feeds it to his horse. Orders tomorrow, I need to stare at the map some more.
  means: ''
- text: 'Nothing fancy to start. [Both crossbow units prepare: Behind the pavises] [Ercole rides up to the bridge]'
  means: '[prepare: Genoese Crossbowmen 1-2; creates Behind the pavises] [move: Captain Ercole Malatesta -> Stone Bridge]'
- text: '[attack: Patience > Black Lances, reroll under 40 w/ bronze bombard]'
  means: '[attack: Patience -> Black Lances; reroll below 40 with Great bronze bombard]'
- text: '[Swiss 1 to the vineyard] hmm, no, pikes on terraces is a daft idea. [Swiss 1 goes to the Stone Bridge instead and attacks Militia 1]'
  means: '[move: Swiss Pikemen 1 -> Stone Bridge] [attack: Swiss Pikemen 1 -> Guild Militia 1]'
- text: '[Send one of the pike blocks round the flank]'
  means: ask
- text: The Captain walks the line, calling each man by name. [Malatesta supports Pikemen 2, giving them "Double pay" for 2 rounds]
  means: '[support: Captain Ercole Malatesta -> Swiss Pikemen 2; creates Double pay; for 2 rounds]'
- text: on the train so brief [crosbowmen 2 move to abbey and atack sparrow]
  means: '[move: Genoese Crossbowmen 2 -> Abbey of San Vito] [attack: Genoese Crossbowmen 2 -> Sparrow]'
- text: '[Genoese 1 fire on the Black Lances, using Steel bolts to pierce] Let us see what Brescian armour is worth.'
  means: '[attack: Genoese Crossbowmen 1 -> Black Lances; pierce with Steel bolts]'
- text: '[Fra Benedetto slips into the Abbey and tries to win over the monks, creating Friends in the cloister]'
  means: '[move: Fra Benedetto -> Abbey of San Vito] [attempt: Fra Benedetto; creates Friends in the cloister]'
- text: '[OOC: Dario, is the river fordable anywhere or is it the bridge or nothing?]'
  means: ''
- text: '[Swiss 1 and 2: advance to Vineyard, attack Arquebusiers 2]

    [Swiss 3: hold]

    [Patience: fire at Guild Militia 3]'
  means: '[move: Swiss Pikemen 1-2 -> Vineyard] [attack: Swiss Pikemen 1-2 -> Arquebusiers 2] [attack: Patience -> Guild Militia 3]'
- text: I know that assassin is coming for him. [guard Ercole above 60 with Milanese plate]
  means: '[guard: Captain Ercole Malatesta; above 60; with Milanese plate]'
- text: With a groan of axles and no small amount of blasphemy, [the great gun Patience is dragged forward onto the Pilgrim Road], while [the second company of Genoese looses a volley upon the Black Lances].
  means: '[move: Patience -> Pilgrim Road] [attack: Genoese Crossbowmen 2 -> Black Lances]'
- text: '[deploy Stradiots -> Camp] [prepare Patience; creates Carefully laid]'
  means: '[deploy: Stradiots -> Mercenary Camp] [prepare: Patience; creates Carefully laid]'
- text: '[If the Lances come off the bridge, the Swiss hit them, otherwise go for whoever''s in the vineyard]'
  means: ask
- text: '[Patience -> attack -> Contessa] Cut off the head, as the Florentine says.'
  means: '[attack: Patience -> Contessa Orsini]'
- text: '[all the pikemen brace, aspect: Pikes levelled]'
  means: '[prepare: Swiss Pikemen 1-3; creates Pikes levelled]'
- text: '[attack: Crossbowmen 1 -> Sparrow] [move: Friar Benedetto -> Abbey]


    EDIT: he''d be murdered in there. [cancel Benedetto''s move]'
  means: '[attack: Genoese Crossbowmen 1 -> Sparrow]'
- text: The Captain and his friar go for a ride. [Ox Cart takes Ercole to the Olive Grove] Well, to meet his friar, anyway.
  means: '[move: Ox Cart -> Olive Grove; carrying Captain Ercole Malatesta]'
- text: 'From the Cronaca di Montecorvo [folio 31, water-damaged]: "In that year came the Malatesta with his Switzers, and the harvest was [illegible]."'
  means: ''
- text: '[Pikemen 2 charge onto the bridge and lay into the third militia company. Reroll below 30 with Hedge of steel]'
  means: '[move: Swiss Pikemen 2 -> Stone Bridge] [attack: Swiss Pikemen 2 -> Guild Militia 3; reroll below 30 with Hedge of steel]'
- text: '[xbows 1+2 -> vineyard, full move]'
  means: '[move: Genoese Crossbowmen 1-2 -> Vineyard]'
  outcome: bounced
- text: '[Attack: Ercole -> Contessa Orsini: social] "Madonna, open the gate and not one roof tile will be harmed. You have my word, which I have rarely had cause to use."'
  means: '[attack: Captain Ercole Malatesta -> Contessa Orsini; social]'
- text: '[Patience opens fire] BOOM.'
  means: ask
- text: The carters have seen enough of war already. [Ox Cart withdraws from the battle] [Swiss 3 fall back to camp]
  means: '[withdraw: Ox Cart] [move: Swiss Pikemen 3 -> Mercenary Camp]'
- text: '[attempt: Genoese 2, create Hidden among the olives]'
  means: '[attempt: Genoese Crossbowmen 2; creates Hidden among the olives]'
- text: '[Militia 1 gets shot at by Crossbowmen 1 and Patience]'
  means: '[attack: Genoese Crossbowmen 1 -> Guild Militia 1] [attack: Patience -> Guild Militia 1]'
- text: '[benedetto blesses swiss 1, support, creates Absolved of all sins] [swiss 1 march on the brige]'
  means: '[support: Fra Benedetto -> Swiss Pikemen 1; creates Absolved of all sins] [move: Swiss Pikemen 1 -> Stone Bridge]'
- text: Good luck Dario! [bows with an enormous sweep of the hat] May the better-funded side win.
  means: ''
  outcome: bounced
- text: '[Bombard the Lances with Patience, creates Panicked horses]'
  means: '[attack: Patience -> Black Lances; creates Panicked horses]'
- text: '~~[attack: Swiss 3 -> Militia 1]~~ Thought better of it. [Swiss 3 into the Vineyard, engage Arq 1]'
  means: '[move: Swiss Pikemen 3 -> Vineyard] [attack: Swiss Pikemen 3 -> Arquebusiers 1]'
- text: '[the captain moves up to the vineyard, the friar goes back to the camp, and the cart stays put]'
  means: '[move: Captain Ercole Malatesta -> Vineyard] [move: Fra Benedetto -> Mercenary Camp]'
  outcome: bounced
- text: '[Genoese 2 shoot at the militia] whichever lot you think, you know the one I mean'
  means: ask
- text: '[Genoese 1 target the Lances] [Genoese 2 target Sparrow] Actually she scares me more than the cavalry does. [Genoese 1 switch to Sparrow too]'
  means: '[attack: Genoese Crossbowmen 2 -> Sparrow] [attack: Genoese Crossbowmen 1 -> Sparrow]'
  outcome: bounced
