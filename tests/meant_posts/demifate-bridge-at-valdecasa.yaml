# Model-written and model-labelled.
battle:
  system: demifate
  title: The Bridge at Valdecasa
  players: [Harriet, Luc]
  order: [Harriet, Luc]
files:
  map.yaml:
    zones:
    - name: Lisbon Road
      aspects: [Choked with baggage]
      next_to: [Cork Woods, Windmill Ridge, Olive Terraces]
    - name: Windmill Ridge
      aspects: [Reverse slope, Commanding view]
      next_to: [Cork Woods, Olive Terraces, Roman Bridge]
    - name: Cork Woods
      aspects: [Deep shade]
      next_to: [Sheep Ford]
    - name: Olive Terraces
      aspects: [Dry stone walls]
      next_to: [Roman Bridge, Convent of Santa Clara]
    - name: Roman Bridge
      aspects: [Mined with powder kegs, Narrow]
      next_to: [Plaza Mayor]
    - name: Sheep Ford
      aspects: [Waist deep]
      next_to: [Plaza Mayor]
    - name: Convent of Santa Clara
      aspects: [Barricaded gate]
      next_to: [Plaza Mayor]
    - name: Plaza Mayor
      aspects: [Looted wine shops]
  units/harriet.yaml:
    player: Harriet
    units:
    - name: Connaught Rangers
      count: 3
      at: Windmill Ridge
      aspects: [Rolling volleys, Mad for the bayonet]
    - name: Cacadores
      count: 2
      at: Cork Woods
      aspects: [Baker rifles, Fighting for home]
    - name: Major Strange
      at: Windmill Ridge
      aspects: [Brass spyglass, Never raises his voice]
    - name: Horse Artillery
      at: Windmill Ridge
      range: 3
      aspects: [Shrapnel shell, Quick to limber]
    - name: Father Anselmo
      at: Olive Terraces
      aspects: [Guerrilla priest, Knows every goat path]
    - name: Mule Train
      at: Lisbon Road
      aspects: [Spare cartridges, Stubborn]
    - name: Light Dragoons
      reserve: true
      speed: 3
      aspects: [Gallop at everything, Fresh horses]
  units/luc.yaml:
    player: Luc
    units:
    - name: Voltigeurs
      count: 2
      at: Sheep Ford
      aspects: [Skirmish order, Nimble]
    - name: Line Infantry
      count: 2
      at: Roman Bridge
      aspects: [Attack column, Veterans of Jena]
    - name: Colonel Marchand
      at: Plaza Mayor
      aspects: [Wants his baton, Gouty]
    - name: Eight Pounders
      at: Plaza Mayor
      aspects: [Canister, Heavy to shift]
    - name: Swiss Conscripts
      at: Convent of Santa Clara
      aspects: [Unpaid since March, Homesick]
    - name: Sappers
      at: Roman Bridge
      aspects: [Axes and aprons, Slow match]
author: Harriet
posts:
- text: 'Dawn came up the colour of a bad tooth. "You may begin, Captain," said Strange.


    [attack: Horse Artillery > Sappers] [move: Rangers 1-2 > Olive Terraces]'
  means: '[attack: Horse Artillery -> Sappers] [move: Connaught Rangers 1-2 -> Olive Terraces]'
- text: on the bus so short one [cacadores shoot voltiguers 1] [mules to teh ridge]
  means: '[attack: Cacadores 1-2 -> Voltigeurs 1] [move: Mule Train -> Windmill Ridge]'
- text: '"Faugh a ballagh!" [All three companies of Rangers go down to the bridge and put the bayonet into Line Infantry 1.]'
  means: '[move: Connaught Rangers 1-3 -> Roman Bridge] [attack: Connaught Rangers 1-3 -> Line Infantry 1]'
  outcome: bounced
- text: The old man hitches up his cassock and bangs on the gate. [Father Anselmo walks up to the convent and tries to talk the Swiss into deserting]
  means: '[move: Father Anselmo -> Convent of Santa Clara] [attack: Father Anselmo -> Swiss Conscripts; social]'
- text: Late, as the cavalry always is. [Bring on the dragoons at the Lisbon road]
  means: '[deploy: Light Dragoons -> Lisbon Road]'
- text: Doing it the way Nosey would. [prepare - Rangers 3 - "Lying down in the grass"]
  means: '[prepare: Connaught Rangers 3; creates Lying down in the grass]'
- text: '[Strange spots for the artillery, giving them Range Found for 2 rounds] [Artillery opens up on the 8 pounders]'
  means: '[support: Major Strange -> Horse Artillery; creates Range Found; for 2 rounds] [attack: Horse Artillery -> Eight Pounders]'
- text: Lovely map, Luc. The 88th [the Devil's Own, as Picton called them] are still boiling their tea, real post this evening.
  means: ''
- text: '[attack Cacadores 2 -> Voltigeurs 2, reroll under 35 w/ baker rifles]'
  means: '[attack: Cacadores 2 -> Voltigeurs 2; reroll below 35 with Baker rifles]'
- text: '[Rangers 1 to the woods]


    Hmm, no, that leaves the priest all on his own. [Rangers 1 to the terraces instead]'
  means: '[move: Connaught Rangers 1 -> Olive Terraces]'
- text: Time they earned their shilling. [Send one of the Ranger companies round the flank]
  means: ask
- text: Knife in his teeth, God forgive him. [Anselmo creeps onto the bridge and attempts to pull the fuses, creating Fuses cut]
  means: '[move: Father Anselmo -> Roman Bridge] [attempt: Father Anselmo; creates Fuses cut]'
- text: 'Orders of the day:

    [Rangers 1: Roman Bridge]

    [Rangers 2: fire on Line 2]

    [Rangers 3: hold]

    [Guns: fire on Line 2]'
  means: '[move: Connaught Rangers 1 -> Roman Bridge] [attack: Connaught Rangers 2 -> Line Infantry 2] [attack: Horse Artillery -> Line Infantry 2]'
  outcome: bounced
- text: '[With a crash that shakes the dust of a century from the sails of the mill, the Horse Artillery hurls its iron compliments at Colonel Marchand.]'
  means: '[attack: Horse Artillery -> Colonel Marchand]'
- text: '[move mule train to cork woods carrying nothing but bad temper] [both cacadores wade into the ford]'
  means: '[move: Mule Train -> Cork Woods] [move: Cacadores 1-2 -> Sheep Ford]'
- text: 'He has given his horse to a drummer boy, so: [move: Artillery -> Terraces, carrying the Major]'
  means: '[move: Horse Artillery -> Olive Terraces; carrying Major Strange]'
- text: '[ooc: does the ridge count as two zones from the plaza or three? not ordering anything till I know]'
  means: ''
- text: Fuse cut short. [Horse Artillery attacks Line Infantry 1, using Shrapnel shell to pierce]
  means: '[attack: Horse Artillery -> Line Infantry 1; pierce with Shrapnel shell]'
- text: '[Cacadores 1 picks off Voltigeurs 1 while Cacadores 2 deals with Voltigeurs 2]'
  means: '[attack: Cacadores 1 -> Voltigeurs 1] [attack: Cacadores 2 -> Voltigeurs 2]'
- text: 'The Portuguese know this country. [Attempt: Caçadores 1, create aspect Hidden among the trees]'
  means: '[attempt: Cacadores 1; creates Hidden among the trees]'
- text: '[rangers 2 n 3 volly the sappers] before they light that thing'
  means: '[attack: Connaught Rangers 2-3 -> Sappers]'
- text: '[Rangers 2 fire at the Voltigeurs or the Line, whichever comes at us first]'
  means: ask
- text: The baggage is only in the way, and Strange sends it back to the coast. [The mule train leaves the field] [Major Strange rides over to the olives]
  means: '[withdraw: Mule Train] [move: Major Strange -> Olive Terraces]'
- text: '[I want the Sappers shot by Rangers 1 and the horse artillery, please.]'
  means: '[attack: Connaught Rangers 1 -> Sappers] [attack: Horse Artillery -> Sappers]'
  outcome: bounced
- text: '[deploy; Light Dragoons --> Cork Woods] [attack; Cacadores 1 --> Volt 2]'
  means: '[deploy: Light Dragoons -> Cork Woods] [attack: Cacadores 1 -> Voltigeurs 2]'
- text: 'From Strange''s letter home: "We have three companys [sic] upon the hill, and the French [under Marchand, whom I met at Bath] have the bridge."'
  means: ''
- text: '[Cacadores 2 attack Voltigeurs 1] [Rangers 3 march to Cork Woods] wait, I don''t want to give the rifles away yet. [scrap the order for Cacadores 2]'
  means: '[move: Connaught Rangers 3 -> Cork Woods]'
- text: '[The mules come up to the windmill and support Rangers 2 with Full pouches]'
  means: '[move: Mule Train -> Windmill Ridge] [support: Mule Train -> Connaught Rangers 2; creates Full pouches]'
- text: Double time, no stopping to shoot. [Rangers 3 run through the terraces to Santa Clara]
  means: '[move: Connaught Rangers 3 -> Convent of Santa Clara]'
- text: '"Messieurs, your Emperor has forgotten you." [social attack: Major Strange vs Swiss Conscripts]'
  means: '[attack: Major Strange -> Swiss Conscripts; social]'
- text: '[have them fire at the french]'
  means: ask
- text: '[Connaughts 1 form square (prepare, creates In square). Connaughts 2 shift left into the wood.]'
  means: '[prepare: Connaught Rangers 1; creates In square] [move: Connaught Rangers 2 -> Cork Woods]'
- text: '[Major Strange makes a long speech to the men] It concerns the King, the colours, and the price of flogging, and nobody behind the front rank hears a word.'
  means: '[speech: Major Strange]'
- text: '[arty shells the swiss, if its under 30 reroll with shrapnel]'
  means: '[attack: Horse Artillery -> Swiss Conscripts; reroll below 30 with Shrapnel shell]'
- text: Somewhere behind the ridge a fife strikes up. [Garryowen, played badly] Good luck Luc, be gentle.
  means: ''
- text: '[Leaving the shelter of the cork woods, Cacadores 1 splash into Sheep Ford and fall upon the second lot of Voltigeurs.]'
  means: '[move: Cacadores 1 -> Sheep Ford] [attack: Cacadores 1 -> Voltigeurs 2]'
  outcome: bounced
- text: '[Rangers 1 attack Line Infantry 1 - sorry, I mean Line Infantry 2] [padre stays where he is]'
  means: '[attack: Connaught Rangers 1 -> Line Infantry 2]'
- text: Trumpets! [The Light Dragoons go over there and make themselves useful]
  means: ask
- text: '[Horse Artillery: bombard Line 1 to create Shaken ranks] [Rangers 1, 2 & 3: advance to Roman bridge]'
  means: '[attack: Horse Artillery -> Line Infantry 1; creates Shaken ranks] [move: Connaught Rangers 1-3 -> Roman Bridge]'
- text: A shot from behind a wall, and a muttered absolution. [anselmo takes a pot shot at the sappers then falls back to windmill ridge]
  means: '[attack: Father Anselmo -> Sappers] [move: Father Anselmo -> Windmill Ridge]'
