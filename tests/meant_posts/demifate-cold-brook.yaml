# Model-written and model-labelled.
battle:
  system: demifate
  title: Cold Brook 1461
  players: [Maud, Piers]
  order: [Maud, Piers]
files:
  map.yaml:
    zones:
    - name: Yorkist Camp
      aspects: [Wagons and tents]
      next_to: [Windmill Hill, Sunken Lane, Barley Field]
    - name: Windmill Hill
      aspects: [Commanding view]
      next_to: [Sunken Lane, Priory]
    - name: Sunken Lane
      aspects: [Thick hedges]
      next_to: [Barley Field, Stone Bridge]
    - name: Barley Field
      aspects: [Churned mud]
      next_to: [Water Meadow]
    - name: Priory
      aspects: [Holy ground]
      next_to: [Stone Bridge]
    - name: Stone Bridge
      aspects: [Barricaded]
      next_to: [Water Meadow, Market Cross]
    - name: Water Meadow
      aspects: [Half frozen]
      next_to: [Market Cross]
    - name: Market Cross
      aspects: [Narrow streets]
  units/maud.yaml:
    player: Maud
    units:
    - name: March Archers
      count: 3
      at: Sunken Lane
      aspects: [Bodkin points, Wind at their backs]
    - name: Billmen
      count: 2
      at: Barley Field
      aspects: [Hook and drag, Stubborn]
    - name: Sir Ralph Hastings
      at: Sunken Lane
      aspects: [Milanese plate, A brother to avenge]
    - name: Patience
      at: Windmill Hill
      range: 3
      aspects: [Great bombard, Slow to load]
    - name: Herald
      at: Windmill Hill
      aspects: [Silver tongue, Knows every coat of arms]
    - name: Hay Wain
      at: Barley Field
      speed: 3
      aspects: [Four strong horses, Plank sides]
    - name: Border Prickers
      reserve: true
      speed: 3
      aspects: [Light horse, Born thieves]
  units/piers.yaml:
    player: Piers
    units:
    - name: Cheshire Levy
      count: 2
      at: Stone Bridge
      aspects: [Unpaid, Long spears]
    - name: Lord Clifford
      at: Water Meadow
      aspects: [The Butcher, Black harness]
    - name: French Crossbows
      at: Priory
      aspects: [Pavises, Far from home]
    - name: Household Knights
      at: Water Meadow
      aspects: [Barded destriers, Proud]
    - name: Andrew Trollope
      at: Stone Bridge
      aspects: [Turned his coat once, Old soldier]
    - name: Standard
      at: Market Cross
      aspects: [The red rose, Picked men]
author: Maud
posts:
- text: 'Snow blew over their shoulders and into the faces of the Lancastrians. "Nock! Draw!"


    [March Archers 1-3 loose a volley at Cheshire Levy 1]'
  means: '[attack: March Archers 1-3 -> Cheshire Levy 1]'
- text: '[move: Billmen 1 > Water Meadow] [attack: Billmen 1 > Clifford]'
  means: '[move: Billmen 1 -> Water Meadow] [attack: Billmen 1 -> Lord Clifford]'
- text: on the bus so short one sorry [patience fires on the crosbows] [archers 2 go up the hill]
  means: '[attack: Patience -> French Crossbows] [move: March Archers 2 -> Windmill Hill]'
- text: 'Ralph had not slept since Wakefield. He closed his visor.


    [Sir Ralph spurs onto the bridge and lays into Trollope with his poleaxe]'
  means: '[move: Sir Ralph Hastings -> Stone Bridge] [attack: Sir Ralph Hastings -> Andrew Trollope]'
- text: '"Men of Cheshire! When did the Queen last pay you?"

    [The Herald tries to talk Levy 2 into going home]'
  means: '[attack: Herald -> Cheshire Levy 2; social]'
- text: Mallets rang the length of the hedge. [Prepare - Archers 1, creates Sharpened stakes]
  means: '[prepare: March Archers 1; creates Sharpened stakes]'
- text: Late and smelling of somebody else's mutton, the northerners turn up. [Bring the Prickers on at the camp]
  means: '[deploy: Border Prickers -> Yorkist Camp]'
  outcome: bounced
- text: '[Hay Wain carries both Billmen units to the Water Meadow]


    It is not a dignified way to go to war.'
  means: '[move: Hay Wain -> Water Meadow; carrying Billmen 1-2]'
- text: '[ooc: do we count the brook as its own zone or is it part of the meadow? will post properly tonight]'
  means: ''
- text: '[attack: Archers 3 -> Household Knights, reroll under 35 w/ Bodkin points] Aim for the horses, lads.'
  means: '[attack: March Archers 3 -> Household Knights; reroll below 35 with Bodkin points]'
- text: The master gunner crosses himself twice. [Patience shoots at Lord Clifford, piercing with Great bombard]
  means: '[attack: Patience -> Lord Clifford; pierce with Great bombard]'
- text: '[Billmen 2 to the meadow]


    hm no, thats right in front of his cavalry isnt it. [Billmen 2 go to the Sunken Lane instead]'
  means: '[move: Billmen 2 -> Sunken Lane]'
- text: From the mill steps he can read every banner on the field. [Herald supports Patience, creating Target called] [Patience -> attack -> Standard]
  means: '[support: Herald -> Patience; creates Target called] [attack: Patience -> Standard]'
- text: '"For York and the Sun in Splendour!" [Send one of the archer companies over there to deal with them]'
  means: ask
- text: '[Billmen 1 attempt to find a way across the brook, creates Hidden ford] Old Wat swears he poached eels here as a boy.'
  means: '[attempt: Billmen 1; creates Hidden ford]'
- text: 'Orders:

    [Archers 1 & 2: shoot Trollope]

    [Archers 3: shoot the French]

    [Billmen: advance to Water Meadow]'
  means: '[attack: March Archers 1-2 -> Andrew Trollope] [attack: March Archers 3 -> French Crossbows] [move: Billmen 1-2 -> Water Meadow]'
- text: '[hastings moves to stone brige and trys to create Gap in the barricade]'
  means: '[move: Sir Ralph Hastings -> Stone Bridge] [attempt: Sir Ralph Hastings; creates Gap in the barricade]'
- text: 'The letter, in a clerk''s poor hand, read: "To oure ryght trusty and welbeloved [the name is blotted] we grete yow wel." Ralph fed it to the brazier.'
  means: ''
- text: '[guard Sir Ralph, above 60, with Milanese plate] He paid forty marks for that harness and means to get the good of it.'
  means: '[guard: Sir Ralph Hastings; above 60; with Milanese plate]'
- text: '[With a roar to wake every saint in the calendar, Patience hurls her great stone down upon the Household Knights]'
  means: '[attack: Patience -> Household Knights]'
- text: He has seen whose banner flies over the meadow, and remembers what Clifford does to messengers. [Herald leaves the battle]
  means: '[withdraw: Herald]'
- text: '[move Wain -> Sunken Lane] [move Herald -> Priory] [attack Herald -> Crossbows social] he speaks good French, let''s see if it helps'
  means: '[move: Hay Wain -> Sunken Lane] [move: Herald -> Priory] [attack: Herald -> French Crossbows; social]'
- text: '[Archers 1 attack Levy 1] [Ralph attacks Levy 2]


    EDIT: [cancel Ralph''s attack] I want him fresh for Clifford.'
  means: '[attack: March Archers 1 -> Cheshire Levy 1]'
- text: '[If the knights charge, Billmen 1 fall back to camp, otherwise they go for Clifford]'
  means: ask
- text: 'The bills come down in a bristling row. [Billmen 1 and Billmen 2 get ready: Hedge of steel]'
  means: '[prepare: Billmen 1-2; creates Hedge of steel]'
- text: '[Have the second company of archers put some arrows into Clifford.] [The Herald walks back down to the Yorkist Camp.]'
  means: '[attack: March Archers 2 -> Lord Clifford] [move: Herald -> Yorkist Camp]'
  outcome: bounced
- text: '[deploy; Border Prickers; Barley Field] [move; Billmen 2; Water Meadow]'
  means: '[deploy: Border Prickers -> Barley Field] [move: Billmen 2 -> Water Meadow]'
- text: 'Smoke from wet straw rolls toward the brook. [Support: Hay Wain → Billmen 1 (creates Smoke screen, for 2 rounds)]'
  means: '[support: Hay Wain -> Billmen 1; creates Smoke screen; for 2 rounds]'
- text: Good luck Piers! First time playing York so be gentle [insert Richard III horse joke here]
  means: ''
- text: '[archers 3 run all the way to the priory] thats 2 zones so no shooting i know'
  means: '[move: March Archers 3 -> Priory]'
- text: '[Trollope gets the bombard, Patience fires on him] Ludford Bridge is not forgotten, Andrew.'
  means: '[attack: Patience -> Andrew Trollope]'
- text: '[Archers 2 shoot the Levy] whichever, you know the one I mean, the one that was rude in the prologue'
  means: ask
- text: 'Ralph stands in his stirrups, and the lane goes quiet. He speaks for a long time of his brother, and of the heads on Micklegate Bar.


    [Sir Ralph gives a speech] [all the archers fire at the French Crossbows]'
  means: '[speech: Sir Ralph Hastings] [attack: March Archers 1-3 -> French Crossbows]'
- text: '[Attack: March Archers 1 - Cheshire Levy 2 - creates Heads down]

    [Move: Hastings - Stone Bridge]'
  means: '[attack: March Archers 1 -> Cheshire Levy 2; creates Heads down] [move: Sir Ralph Hastings -> Stone Bridge]'
- text: '[Billmen 2 wade into the Water Meadow and drag the knights from their saddles, rerolling anything below 40 with Hook and drag]'
  means: '[move: Billmen 2 -> Water Meadow] [attack: Billmen 2 -> Household Knights; reroll below 40 with Hook and drag]'
  outcome: bounced
- text: It is Palm Sunday, and no Christian should die on it. [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[Patience fires at the Standard... actually no, at Cheshire 1] [wain back to camp]'
  means: '[attack: Patience -> Cheshire Levy 1] [move: Hay Wain -> Yorkist Camp]'
- text: The chronicler puts the Yorkist host at two hundred thousand [citation needed]. Sir Ralph, who had to feed it, made it nearer nine hundred.
  means: ''
- text: Time to get moving I think. [Sir Ralph repositions]
  means: ask
- text: '[Billmen 1 hop on the wain and it drives to Sunken Lane] [Herald spots for Archers 1, giving them Range marked]'
  means: '[move: Hay Wain -> Sunken Lane; carrying Billmen 1] [support: Herald -> March Archers 1; creates Range marked]'
  outcome: bounced
