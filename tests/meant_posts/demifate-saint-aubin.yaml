# Model-written and model-labelled.
battle:
  system: demifate
  title: The Bridge at Saint-Aubin
  players: [Edmund, Margot]
  order: [Edmund, Margot]
files:
  map.yaml:
    zones:
    - name: Wagon Park
      aspects: [Overturned carts]
      next_to: [Windmill Hill, Sunken Lane]
    - name: Windmill Hill
      aspects: [Commanding view]
      next_to: [Vineyard, Ploughed Field, Sunken Lane]
    - name: Sunken Lane
      aspects: [Thick hedges]
      next_to: [Ploughed Field, Priory]
    - name: Vineyard
      aspects: [Tangled rows]
      next_to: [Ploughed Field]
    - name: Ploughed Field
      aspects: [Knee-deep mud]
      next_to: [Stone Bridge, Priory]
    - name: Priory
      aspects: [Barred gate]
      next_to: [Stone Bridge]
    - name: Stone Bridge
      aspects: [Narrow crossing]
  units/edmund.yaml:
    player: Edmund
    units:
    - name: Cheshire Longbowmen
      count: 3
      at: Windmill Hill
      aspects: [Bodkin points, Trained from boyhood]
    - name: Men-at-Arms
      count: 2
      at: Sunken Lane
      aspects: [Poleaxes, Veterans of Normandy]
    - name: Sir Hugh Calveley
      at: Sunken Lane
      aspects: [A giant of a man, Old campaigner]
    - name: Herald
      at: Windmill Hill
      aspects: [Silver tongue, Knows every blazon]
    - name: Powder Cart
      at: Wagon Park
      aspects: [Stubborn oxen, Spare sheaves]
    - name: Long Meg
      at: Wagon Park
      range: 3
      aspects: [Great iron bombard, Slow to load]
    - name: Gascon Riders
      reserve: true
      aspects: [Swift horses, Hungry for ransom]
  units/margot.yaml:
    player: Margot
    units:
    - name: Genoese Crossbows
      count: 2
      at: Ploughed Field
      aspects: [Tall pavises, Unpaid for months]
    - name: French Knights
      count: 3
      at: Stone Bridge
      aspects: [Milanese plate, Too proud to wait]
    - name: Marshal Boucicaut
      at: Stone Bridge
      aspects: [Flower of chivalry, Nobody listens]
    - name: Town Watch
      at: Priory
      aspects: [Would rather be home, Billhooks]
    - name: Brigands
      at: Vineyard
      aspects: [Long knives, Only here for loot]
author: Edmund
posts:
- text: '"Nock! Draw!" The sky over the field went dark. [All three longbow companies loose at Genoese 1]'
  means: '[attack: Cheshire Longbowmen 1-3 -> Genoese Crossbows 1]'
- text: '[Move - Men at Arms 1 - Ploughed Field] [Attack - Men at Arms 1 - Genoese Crossbows 2]'
  means: '[move: Men-at-Arms 1 -> Ploughed Field] [attack: Men-at-Arms 1 -> Genoese Crossbows 2]'
- text: on the bus sorry [hugh goes to the priory and smacks the town wacth]
  means: '[move: Sir Hugh Calveley -> Priory] [attack: Sir Hugh Calveley -> Town Watch]'
- text: The mallets rang all along the crest. [Longbowmen 1 and 2 prepare, creating Sharpened Stakes]
  means: '[prepare: Cheshire Longbowmen 1-2; creates Sharpened Stakes]'
- text: '[Bring the Gascons on at the Wagon Park.] Late, as Gascons always are.'
  means: '[deploy: Gascon Riders -> Wagon Park]'
- text: '"Messires, when did King Charles last pay you?" [The Herald tries to talk Genoese 2 into quitting the field, social attack]'
  means: '[attack: Herald -> Genoese Crossbows 2; social]'
- text: The chronicler records that "the Englysshe stode stylle as stones" [sic] and I see no reason to contradict him.
  means: ''
- text: '[attack: Long Meg > French Knights 2, reroll under 35 w/ iron bombard]'
  means: '[attack: Long Meg -> French Knights 2; reroll below 35 with Great iron bombard]'
- text: '[Powder cart hauls Meg up to Windmill Hill] [Meg then fires on the Marshal]'
  means: '[move: Powder Cart -> Windmill Hill; carrying Long Meg] [attack: Long Meg -> Marshal Boucicaut]'
- text: '[Longbowmen 3 shoot the Brigands] Hm, no, the horse is the real danger. [Scratch that, Longbowmen 3 shoot Knights 1 instead]'
  means: '[attack: Cheshire Longbowmen 3 -> French Knights 1]'
- text: '[one of the archer companies should head down the hill]'
  means: ask
- text: '[Cheshire 2 put their shafts into Knights 3, using Bodkin points to pierce]'
  means: '[attack: Cheshire Longbowmen 2 -> French Knights 3; pierce with Bodkin points]'
  outcome: bounced
- text: 'Boys ran up the slope with armfuls of arrows. [support: cart -> longbowmen 1 (creates Full Quivers, 2 rounds)]'
  means: '[support: Powder Cart -> Cheshire Longbowmen 1; creates Full Quivers; for 2 rounds]'
- text: '[With a roar of "Saint George!", Sir Hugh wades out into the Ploughed Field and brings his great sword down upon the first company of Genoese.]'
  means: '[move: Sir Hugh Calveley -> Ploughed Field] [attack: Sir Hugh Calveley -> Genoese Crossbows 1]'
  outcome: bounced
- text: '[MAA 2 to priory] [MAA 1 to the field]'
  means: '[move: Men-at-Arms 2 -> Priory] [move: Men-at-Arms 1 -> Ploughed Field]'
- text: '[ooc: is the river fordable anywhere or is it bridge only? passing this turn either way]'
  means: ''
- text: '[Men-at-Arms 1 march to the Priory and attempt to break the gate down, creating Way In]'
  means: '[move: Men-at-Arms 1 -> Priory] [attempt: Men-at-Arms 1; creates Way In]'
- text: 'Orders for turn 1:

    [Longbowmen 1: attack Brigands]

    [Longbowmen 2: attack Genoese 2]

    [Longbowmen 3: move to Sunken Lane]

    [Men-at-Arms: hold]'
  means: '[attack: Cheshire Longbowmen 1 -> Brigands] [attack: Cheshire Longbowmen 2 -> Genoese Crossbows 2] [move: Cheshire Longbowmen 3 -> Sunken Lane]'
- text: '[herald withdraws from the battle] hes a noncombatant, dunno why i brought him'
  means: '[withdraw: Herald]'
- text: '[Long Meg fires at the knights, whichever lot looks fanciest]'
  means: ask
- text: They crawl along the ditch with rags tied over their harness. [attempt, Men-at-Arms 2, creates Round Their Flank]
  means: '[attempt: Men-at-Arms 2; creates Round Their Flank]'
- text: '[Send both units of men at arms into the ploughed field, and have Calveley follow them there]'
  means: '[move: Men-at-Arms 1-2 -> Ploughed Field] [move: Sir Hugh Calveley -> Ploughed Field]'
- text: '[move: Sir Hugh -> Priory] [attack: Meg -> Watch]


    EDIT: just realised I''d be shelling my own captain. [cancel Hugh''s move]'
  means: '[attack: Long Meg -> Town Watch]'
- text: '[Boucicaut gets a volley from Longbowmen 1 & 3]'
  means: '[attack: Cheshire Longbowmen 1 -> Marshal Boucicaut] [attack: Cheshire Longbowmen 3 -> Marshal Boucicaut]'
- text: '[Sir Hugh makes a long speech] "Lads, I have been cold and wet in every county of France, and never once been sorry of a morning..."'
  means: '[speech: Sir Hugh Calveley]'
- text: Rain drummed on the wagon covers. [Saint-Aubin, the morning of 14 October 1415] Nobody on either side cared to be first.
  means: ''
- text: '[deploy gascon riders => sunken lane][longbowmen 2 => vineyard][longbowmen 2 atack brigands]'
  means: '[deploy: Gascon Riders -> Sunken Lane] [move: Cheshire Longbowmen 2 -> Vineyard] [attack: Cheshire Longbowmen 2 -> Brigands]'
- text: A cardinal has ridden out between the armies, wringing his hands. Very well. [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[The Herald picks out the Marshal''s banner for the gunners, putting the aspect Marked Man on Boucicaut as a support action] [Meg shoots at him]'
  means: '[support: Herald -> Marshal Boucicaut; creates Marked Man] [attack: Long Meg -> Marshal Boucicaut]'
- text: '[If the French come over the bridge the archers shoot them, otherwise maybe push into the vineyard or the lane]'
  means: ask
- text: '[Men-at-Arms 2 go flat out for the Stone Bridge, full move]'
  means: '[move: Men-at-Arms 2 -> Stone Bridge]'
- text: '[guard: Sir Hugh, above 65, Old campaigner] [Hugh gets ready: Visor Down]'
  means: '[guard: Sir Hugh Calveley; above 65; with Old campaigner] [prepare: Sir Hugh Calveley; creates Visor Down]'
- text: '[cheshires 1-2 rain arrows on crossbows 2, if its below 30 reroll with trained from boyhood]'
  means: '[attack: Cheshire Longbowmen 1-2 -> Genoese Crossbows 2; reroll below 30 with Trained from boyhood]'
- text: '[I''d like the Herald to ride over to the Vineyard, sorry, I mean the Sunken Lane]'
  means: '[move: Herald -> Sunken Lane]'
- text: Old Wat touched the match to the hole and ran. [Long Meg hurls her stone at the Town Watch, creating Ringing Ears]
  means: '[attack: Long Meg -> Town Watch; creates Ringing Ears]'
- text: '[Sir Hugh spits, and mutters something unrepeatable about French weather] Your go Margot, I''m staying put.'
  means: ''
- text: '[Attack Genoese 1 with Longbowmen 1. Attack Genoese 2 with Longbowmen 2. Cart to the lane.]'
  means: '[attack: Cheshire Longbowmen 1 -> Genoese Crossbows 1] [attack: Cheshire Longbowmen 2 -> Genoese Crossbows 2] [move: Powder Cart -> Sunken Lane]'
- text: Get in there lads!! [attack them]
  means: ask
- text: '[Longbowmen 3 try to set the Vineyard alight with fire arrows - attempt, creates Burning Vines on the zone]'
  means: '[attempt: Cheshire Longbowmen 3 -> Vineyard; creates Burning Vines]'
  outcome: bounced
- text: '[archers 1 fall back to the wagons while archers 2 and 3 keep the brigands under fire]'
  means: '[move: Cheshire Longbowmen 1 -> Wagon Park] [attack: Cheshire Longbowmen 2-3 -> Brigands]'
  outcome: bounced
