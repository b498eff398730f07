# Model-written and model-labelled.
battle:
  system: demifate
  title: The Varna Crossing
  players: &id001 [Halvard, Mirela]
  order: *id001
files:
  map.yaml:
    zones:
    - name: Railyard
      aspects: [Rusting wagons]
      next_to: [Market Square, Highway 9]
    - name: Highway 9
      aspects: [Long sightlines]
      next_to: [Beet Fields, North Bridge]
    - name: Market Square
      aspects: [Narrow streets]
      next_to: [Church Hill, North Bridge]
    - name: Beet Fields
      aspects: [Deep mud]
      next_to: [South Bridge]
    - name: North Bridge
      aspects: [Barricaded]
      next_to: [Sugar Factory]
    - name: South Bridge
      aspects: [Half collapsed]
      next_to: [Sugar Factory]
    - name: Church Hill
      aspects: [Bell tower]
    - name: Sugar Factory
      aspects: [Thick walls]
  units/halvard.yaml:
    player: Halvard
    units:
    - name: Alpha Company
      aspects: [Veterans of the winter war, Light mortars]
      at: Railyard
    - name: Bravo Company
      aspects: [Eager conscripts, Plenty of grenades]
      at: Railyard
    - name: Leopard
      aspects: [Thermal sights, Sabot rounds]
      count: 2
      at: Highway 9
    - name: Battalion HQ
      aspects: [Good radios, Old fox]
      at: Railyard
    - name: Captain Sørensen
      aspects: [Silver tongue, Local hero]
      at: Market Square
    - name: Recon Troop
      aspects: [Quiet engines, Eyes everywhere]
      at: Beet Fields
    - name: Supply Truck
      aspects: [Roomy, Soft skin]
      at: Railyard
    - name: Charlie Company
      aspects: [Fresh, Combat engineers]
      reserve: true
    - name: Gunship
      aspects: [Rocket pods, Thirsty]
      speed: 4
      reserve: true
  units/mirela.yaml:
    player: Mirela
    units:
    - name: Border Guards
      aspects: [Know the ground, Old rifles]
      count: 2
      at: North Bridge
    - name: T-72
      aspects: [Reactive armour, Cramped]
      at: Sugar Factory
    - name: Town Militia
      aspects: [Unpaid, Wavering]
      at: Church Hill
    - name: Grad Battery
      aspects: [Saturation fire, Slow to reload]
      at: Sugar Factory
posts:
- text: '[Alpha to Market Square] [Bravo to Highway 9]'
  means: '[move: Alpha Company -> Market Square] [move: Bravo Company -> Highway 9]'
- text: 'The fog had not yet lifted when the first turret turned. "Gunner, tank, by the chimney."


    [Leopard 1 opens fire on the T-72]'
  means: '[attack: Leopard 1 -> T-72]'
- text: '[both leopards shoot the t72]'
  means: '[attack: Leopard 1 -> T-72] [attack: Leopard 2 -> T-72]'
- text: My soldiers are going in the town. [Alpha Company is moving to the Market Square and attack the Town Militia]
  means: '[move: Alpha Company -> Market Square] [attack: Alpha Company -> Town Militia]'
- text: '[Recon to South Bridge] hmm no, too exposed. [Recon goes back to Highway 9 instead]'
  means: '[move: Recon Troop -> Highway 9]'
- text: '[attack: Leopard 2 > Border Guards 1, reroll below 30 with Thermal sights]'
  means: '[attack: Leopard 2 -> Border Guards 1; reroll below 30 with Thermal sights]'
- text: '[Bravo digs in. Aspect: Foxholes]'
  means: '[prepare: Bravo Company; creates Foxholes]'
- text: Sørensen left his pistol on the fountain and walked up the hill with empty hands. [Captain Sørensen tries to talk the Town Militia into going home]
  means: '[attack: Captain Sørensen -> Town Militia; social]'
- text: '[deploy charlie at railyard]'
  means: '[deploy: Charlie Company -> Railyard]'
- text: '[static] "Sunray, this is Two-One, all quiet at the river, over." [static]'
  means: ''
- text: '[Leopard 1 attacks Border Guards]'
  means: ask
- text: '[support: Battalion HQ -> Leopard 1, creating "Fire plan"]'
  means: '[support: Battalion HQ -> Leopard 1; creates Fire plan]'
- text: '[Truck carries Alpha to Market Square]'
  means: '[move: Supply Truck -> Market Square; carrying Alpha Company]'
- text: '[Leo 1 hit T-72, pierce w/ sabot] [Leo 2 hit Grad]'
  means: '[attack: Leopard 1 -> T-72; pierce with Sabot rounds] [attack: Leopard 2 -> Grad Battery]'
- text: '[Recon Troop creeps forward to the South Bridge, engines barely ticking over]'
  means: '[move: Recon Troop -> South Bridge]'
- text: '[alpha and bravo move to market sqare]'
  means: '[move: Alpha Company -> Market Square] [move: Bravo Company -> Market Square]'
- text: '[I call the Gunship from reserve, it arrive in Highway 9]'
  means: '[deploy: Gunship -> Highway 9]'
- text: '[Leopard 2 fires at Grad Battery] Actually the tank scares me more. [Change that, Leopard 2 fires at the T-72]'
  means: '[attack: Leopard 2 -> T-72]'
- text: '[attempt: Recon Troop - creates Found a ford]'
  means: '[attempt: Recon Troop; creates Found a ford]'
- text: '[Bravo moves up]'
  means: ask
- text: '[OOC: sorry for the wait, exams. Everyone sits tight this round]'
  means: ''
- text: '[Alpha: move Highway 9, attack Border Guards 2]'
  means: '[move: Alpha Company -> Highway 9] [attack: Alpha Company -> Border Guards 2]'
- text: They ran the whole length of the embankment, packs thumping. [Bravo Company double-times it to the Beet Fields] [Alpha Company holds its position]
  means: '[move: Bravo Company -> Beet Fields]'
- text: '[sorensen social attack on militia]'
  means: '[attack: Captain Sørensen -> Town Militia; social]'
- text: '[The Leopard 1 makes attack against Grad Battery. If the dice is less than 40 I reroll with Thermal sights]'
  means: '[attack: Leopard 1 -> Grad Battery; reroll below 40 with Thermal sights]'
- text: '[Alpha to Market Square] [Bravo to Market Square] wait, somebody should mind the trains [cancel Bravo''s move]'
  means: '[move: Alpha Company -> Market Square]'
- text: '[Move: Leopard 1, Leopard 2 to North Bridge]'
  means: '[move: Leopard 1 -> North Bridge] [move: Leopard 2 -> North Bridge]'
- text: '[Recon spots for Leopard 2, creates Target marked] [Leopard 2 -> T-72]'
  means: '[support: Recon Troop -> Leopard 2; creates Target marked] [attack: Leopard 2 -> T-72]'
- text: '[Three hours earlier]


    The colonel folded the map along its old creases and said nothing.'
  means: ''
- text: '[tanks open fire]'
  means: ask
- text: '[Alpha Company lobs mortar bombs at Border Guards 1, hoping to leave them "Suppressed"]'
  means: '[attack: Alpha Company -> Border Guards 1; creates Suppressed]'
- text: '[prepare: Leopard 2; Hull down]'
  means: '[prepare: Leopard 2; creates Hull down]'
- text: '[HQ -> Market Square. Truck -> Highway 9. Recon -> South Bridge.]'
  means: '[move: Battalion HQ -> Market Square] [move: Supply Truck -> Highway 9] [move: Recon Troop -> South Bridge]'
- text: '[bravo get in the truck and it drives to highway 9]'
  means: '[move: Supply Truck -> Highway 9; carrying Bravo Company]'
  outcome: bounced
- text: '[Send the Recon Troop to the bridge please]'
  means: ask
- text: '"Driver, advance!" [the engine howls] [Leopard 1 rolls onto the North Bridge and machine-guns Border Guards 1]'
  means: '[move: Leopard 1 -> North Bridge] [attack: Leopard 1 -> Border Guards 1]'
  outcome: bounced
- text: '[Attack on Border Guards 2 with Bravo Company]'
  means: '[attack: Bravo Company -> Border Guards 2]'
- text: '[Charlie Company deploys to Railyard] [Alpha prepares: Mortars dialled in]'
  means: '[deploy: Charlie Company -> Railyard] [prepare: Alpha Company; creates Mortars dialled in]'
- text: '[Leopard 1 attack T-72] [Leopard 2 same]'
  means: '[attack: Leopard 1 -> T-72] [attack: Leopard 2 -> T-72]'
- text: '[move: Captain Sorensen → Church Hill] [attack: Captain Sorensen → Militia (social)]'
  means: '[move: Captain Sørensen -> Church Hill] [attack: Captain Sørensen -> Town Militia; social]'
