# Model-written and model-labelled.
battle:
  system: demifate
  title: The Affair at Gasworks Quay
  players: [Imogen, Barty]
  order: [Imogen, Barty]
files:
  map.yaml:
    zones:
    - name: Tram Depot
      aspects: [Rows of parked trams]
      next_to: [Foundry Lane, Glass Arcade]
    - name: Foundry Lane
      aspects: [Choking soot]
      next_to: [Clock Square, Swing Bridge]
    - name: Glass Arcade
      aspects: [Fragile roof]
      next_to: [Clock Square, Observatory]
    - name: Clock Square
      aspects: [No cover at all]
      next_to: [Swing Bridge, Observatory, Gasworks]
    - name: Swing Bridge
      aspects: [Chained shut]
      next_to: [Gasworks]
    - name: Observatory
      aspects: [Commanding view]
      next_to: [Gasworks]
    - name: Gasworks
      aspects: [One spark from ruin]
  units/imogen.yaml:
    player: Imogen
    units:
    - name: Aether Dragoons
      count: 3
      at: Tram Depot
      aspects: [Galvanic carbines, Parade ground drill]
    - name: Chimney Sweeps
      count: 2
      at: Foundry Lane
      aspects: [Know every rooftop, Small and quick]
    - name: Lady Philippa Thorne
      at: Glass Arcade
      aspects: [Withering politeness, Duelling pistols]
    - name: Professor Quill
      at: Tram Depot
      aspects: [Untested inventions, Brass goggles]
    - name: Steam Omnibus
      at: Tram Depot
      speed: 3
      aspects: [Riveted plating, Room on top]
    - name: Patience
      at: Foundry Lane
      range: 3
      aspects: [Walking siege engine, Diamond drill]
    - name: Rocket Barrow
      reserve: true
      range: 3
      aspects: [Screaming salvo, Wildly inaccurate]
  units/barty.yaml:
    player: Barty
    units:
    - name: Clockwork Bailiffs
      count: 3
      at: Clock Square
      aspects: [Never tire, Need winding]
    - name: Hired Stokers
      count: 2
      at: Swing Bridge
      aspects: [Owed three weeks pay, Shovels and spanners]
    - name: Baron Voss
      at: Observatory
      aspects: [Owns half the city, Vain]
    - name: Kettle
      at: Clock Square
      aspects: [Scalding cannon, Thick boiler plate]
    - name: Spotter Balloon
      at: Observatory
      aspects: [Sees everything, Silk and hydrogen]
author: Imogen
posts:
- text: 'The bugle sounded thin and sour in the fog.


    [move: Dragoons 1-3 -> Foundry Lane]

    [attack: Dragoons 1-3 -> Bailiffs 1]'
  means: '[move: Aether Dragoons 1-3 -> Foundry Lane] [attack: Aether Dragoons 1-3 -> Clockwork Bailiffs 1]'
- text: Right, opening with the big girl. [Patience fires on the Kettle]
  means: '[attack: Patience -> Kettle]'
- text: on the bus so short one [sweeps 1 to the brige] [sweeps 2 atack stokers 2]
  means: '[move: Chimney Sweeps 1 -> Swing Bridge] [attack: Chimney Sweeps 2 -> Hired Stokers 2]'
- text: '"Gentlemen, when were you last paid?" [Lady Thorne tries to talk Stokers 1 into downing tools]'
  means: '[attack: Lady Philippa Thorne -> Hired Stokers 1; social]'
- text: Ding ding, all aboard. [Omnibus drives to Clock Square with Dragoons 1 and 2 on board]
  means: '[move: Steam Omnibus -> Clock Square; carrying Aether Dragoons 1-2]'
- text: 'Lovely map, Barty. [ooc: is the bridge meant to be passable while it is chained? I will post my turn once I know]'
  means: ''
- text: '[attack - Patience > Kettle, pierce with Diamond drill] Let us see how thick that plate really is.'
  means: '[attack: Patience -> Kettle; pierce with Diamond drill]'
- text: A squeak of wheels, a smell of saltpetre. [Bring the Rocket Barrow on at the Tram Depot]
  means: '[deploy: Rocket Barrow -> Tram Depot]'
- text: 'Quill twiddles a dial and something begins to whine. [support: Quill -> Patience, creates Overcharged, 1 round]'
  means: '[support: Professor Quill -> Patience; creates Overcharged; for 1 round]'
- text: '[Dragoons 2 open fire on the Bailiffs] One of them, at any rate. They all look the same in this murk.'
  means: ask
- text: 'They tip a tram on its side and crouch behind it. [Dragoons 3 prepare: Barricaded]'
  means: '[prepare: Aether Dragoons 3; creates Barricaded]'
- text: '[Quill -> Arcade] no wait, he wants to be near his machine. [Quill -> Foundry Lane instead]'
  means: '[move: Professor Quill -> Foundry Lane]'
- text: She has waited eleven years for this. [Lady Philippa sweeps up the steps into the Observatory and discharges both pistols at the odious Baron Voss]
  means: '[move: Lady Philippa Thorne -> Observatory] [attack: Lady Philippa Thorne -> Baron Voss]'
- text: 'Up the drainpipe they go. [attempt: Sweeps 1 creates Above the street]'
  means: '[attempt: Chimney Sweeps 1; creates Above the street]'
- text: '[dragoons 1 shoot the balloon, reroll if under 35 using galvanic carbines] pop goes the weasel'
  means: '[attack: Aether Dragoons 1 -> Spotter Balloon; reroll below 35 with Galvanic carbines]'
- text: '[Both Sweeps scamper into the square] "Sweep yer chimney, mister?"'
  means: '[move: Chimney Sweeps 1-2 -> Clock Square]'
- text: 'From the Evening Intelligencer: "Her Ladyship was heard to call the Baron a [word unfit to print] before several witnesses."


    Just flavour for now, proper turn after dinner.'
  means: ''
- text: 'Orders:

    [Dragoons 1: move to Arcade, attack Voss]

    [Dragoons 2: move to Foundry, attack Stokers 1]

    [Patience: attack Bailiffs 3]'
  means: '[move: Aether Dragoons 1 -> Glass Arcade] [attack: Aether Dragoons 1 -> Baron Voss] [move: Aether Dragoons 2 -> Foundry Lane] [attack: Aether Dragoons 2 -> Hired Stokers 1] [attack: Patience -> Clockwork Bailiffs 3]'
- text: No tricks, just concentrated fire. [Patience and Lady Thorne both target Bailiffs 2]
  means: '[attack: Patience -> Clockwork Bailiffs 2] [attack: Lady Philippa Thorne -> Clockwork Bailiffs 2]'
- text: '[Move Omnibus to Glass Arcade; carrying the Professor] He complains about the suspension all the way.'
  means: '[move: Steam Omnibus -> Glass Arcade; carrying Professor Quill]'
- text: '[If the Kettle comes down the lane Patience shoots it, otherwise she goes for the bridge] Your move, Baron.'
  means: ask
- text: The boys have had a look at the Kettle and remembered an appointment. [Sweeps 2 withdraw from the battle]
  means: '[withdraw: Chimney Sweeps 2]'
- text: '[atack: Dragons 2 -> Kettel] sorry fat thumbs today'
  means: '[attack: Aether Dragoons 2 -> Kettle]'
- text: She climbs on a flower stall and clears her throat. It will be some time. [Lady Thorne gives a long speech]
  means: '[speech: Lady Philippa Thorne]'
- text: '[Sweeps 1 run to the Swing Bridge and try to pick the padlock, creating Chain loosened] A hairpin will do it.'
  means: '[move: Chimney Sweeps 1 -> Swing Bridge] [attempt: Chimney Sweeps 1; creates Chain loosened]'
- text: At the double! [Dragoons 3 use their whole turn to march to the Observatory]
  means: '[move: Aether Dragoons 3 -> Observatory]'
- text: '[quote="Barty"]I shall probably just do [attack: Kettle -> Patience] every round[/quote]

    You are welcome to try, sir. Still thinking about mine.'
  means: ''
- text: '[Patience stomps forward to Clock Square] [she attacks Bailiffs 1] Cogs everywhere, I hope.'
  means: '[move: Patience -> Clock Square] [attack: Patience -> Clockwork Bailiffs 1]'
- text: '[deploy rockets, foundry lane] [prof to arcade] thats all for now'
  means: '[deploy: Rocket Barrow -> Foundry Lane] [move: Professor Quill -> Glass Arcade]'
- text: '"Range two hundred, and mind the clock." [Professor Quill helps Dragoons 1 aim, giving them "Calibrated sights"]'
  means: '[support: Professor Quill -> Aether Dragoons 1; creates Calibrated sights]'
- text: '[Send the Omnibus round the flank] They will never expect public transport.'
  means: ask
- text: '[attack: Philippa → Baron (social)] "Why, Aldous. Is that last season''s waistcoat?"'
  means: '[attack: Lady Philippa Thorne -> Baron Voss; social]'
- text: One each, lads. [Dragoons 1 attack Bailiffs 1, Dragoons 2 attack Bailiffs 2, Dragoons 3 attack Bailiffs 3]
  means: '[attack: Aether Dragoons 1 -> Clockwork Bailiffs 1] [attack: Aether Dragoons 2 -> Clockwork Bailiffs 2] [attack: Aether Dragoons 3 -> Clockwork Bailiffs 3]'
- text: '[Patience shoots at the Balloon] Hmm. On reflection that is a waste of a shell. [Make that the Kettle]'
  means: '[attack: Patience -> Kettle]'
- text: She offers him one chance before the shooting starts. [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[Part the First: In Which Nobody Has Yet Been Shot] The lamps of the quay went out one by one, and the city held its breath.'
  means: ''
- text: Expecting a pounding, so [guard Patience above 65 with siege engine] and [prepare Patience - Legs braced]
  means: '[guard: Patience; above 65; with Walking siege engine] [prepare: Patience; creates Legs braced]'
- text: '[The second troop of Dragoons advances into the Arcade while the Omnibus rattles up Foundry Lane] The rest stay where they are.'
  means: '[move: Aether Dragoons 2 -> Glass Arcade] [move: Steam Omnibus -> Foundry Lane]'
- text: Half a brick, lovingly thrown. [Sweeps 2 pelt the Kettle; creates Cracked viewport]
  means: '[attack: Chimney Sweeps 2 -> Kettle; creates Cracked viewport]'
- text: Sorry, rushed tonight. [someone take out that balloon]
  means: ask
