# Model-written and model-labelled.
battle:
  system: demifate
  title: The Road to São Bento
  players: &id001 [Etienne, Harriet]
  order: *id001
files:
  map.yaml:
    zones:
    - name: Windmill
      aspects: [Commanding view]
      next_to: [Crossroads, Olive Grove]
    - name: Crossroads
      aspects: [Dusty]
      next_to: [Farmhouse, Olive Grove]
    - name: Olive Grove
      aspects: [Twisted trees]
      next_to: [Sunken Lane]
    - name: Farmhouse
      aspects: [Loopholed walls]
      next_to: [Reverse Slope, Sunken Lane]
    - name: Sunken Lane
      aspects: [High banks]
      next_to: [Reverse Slope]
    - name: Reverse Slope
      aspects: [Out of sight]
      next_to: [Convent]
    - name: Convent
      aspects: [Stone cloister]
  units/etienne.yaml:
    player: Etienne
    units:
    - name: Old Guard
      aspects: [Never retreats, Bearskins]
      at: Crossroads
    - name: Voltigeurs
      aspects: [Skirmish order, Nimble]
      at: Olive Grove
    - name: Cuirassiers
      aspects: [Heavy horse, Breastplates]
      at: Crossroads
    - name: Grand Battery
      aspects: [Twelve pounders, Canister]
      range: 3
      at: Windmill
    - name: Line Battalion
      aspects: [Attack column, Drums]
      count: 2
      at: Olive Grove
  units/harriet.yaml:
    player: Harriet
    units:
    - name: 42nd Highlanders
      aspects: [Bagpipes, Cold steel]
      at: Farmhouse
    - name: 95th Rifles
      aspects: [Baker rifles, Green jackets]
      armour: 0
      at: Sunken Lane
    - name: Caçadores
      aspects: [Home ground, Quick on their feet]
      armour: 0
      at: Sunken Lane
    - name: Light Dragoons
      aspects: [Sharp sabres, Hard to rein in]
      at: Reverse Slope
    - name: Horse Artillery
      aspects: [Case shot, Limbered up]
      range: 3
      at: Reverse Slope
    - name: General Pike
      aspects: [Unflappable, Eye for ground]
      at: Reverse Slope
    - name: Foot Guards
      aspects: [Perfect volleys, Iron discipline]
      reserve: true
    - name: Rocket Troop
      aspects: [Terrifying, Wildly inaccurate]
      reserve: true
before:
- {by: Etienne, text: '[attack: Old Guard -> 42nd Highlanders] [attack: Voltigeurs -> 95th Rifles] [attack: Line Battalion 1 -> Caçadores] [attack: Grand Battery
    -> Horse Artillery] [attack: Cuirassiers -> 42nd Highlanders] [rule: Light Dragoons; consequence Blown horses] [rule: Farmhouse; aspect Roof ablaze] [end turn]'}
author: Harriet
posts:
- text: '[42nd oppose Cuirassiers with Cold steel]'
  means: '[oppose: 42nd Highlanders -> Cuirassiers; with Cold steel]'
- text: The volley took the lane end to end. [The Caçadores suffer the Consequence "Officers all down"]
  means: '[consequence: Caçadores; Officers all down]'
- text: '[cacadores oppose w home ground]'
  means: '[oppose: Caçadores -> Line Battalion 1; with Home ground]'
- text: '[The Horse Artillery is opposing the Grand Battery thanks to Limbered up]'
  means: '[oppose: Horse Artillery -> Grand Battery; with Limbered up]'
- text: '[Dragoons charge the Cuirassiers] no, the horses are spent. [Dragoons recover from Blown horses instead]'
  means: '[recover: Light Dragoons; Blown horses]'
  outcome: bounced
- text: '[oppose: Highlanders -> Old Guard, Cuirassiers; using Loopholed walls]'
  means: '[oppose: 42nd Highlanders -> Old Guard; with Loopholed walls] [oppose: 42nd Highlanders -> Cuirassiers; with Loopholed walls]'
- text: '[Highlanders oppose, Bagpipes]'
  means: ask
- text: '[95th fire on Voltigeurs] [Guns fire on Old Guard]'
  means: '[attack: 95th Rifles -> Voltigeurs] [attack: Horse Artillery -> Old Guard]'
  outcome: bounced
- text: '"Now, Maitland. Now''s your time." [The Foot Guards rise from reserve on the Reverse Slope]'
  means: '[deploy: Foot Guards -> Reverse Slope]'
- text: '[cacadores conseq Shaken] [move them to reverse slope]'
  means: '[consequence: Caçadores; Shaken] [move: Caçadores -> Reverse Slope]'
  outcome: bounced
- text: '[General Pike gives to the Highlanders the aspect Steady lads, as support]'
  means: '[support: General Pike -> 42nd Highlanders; creates Steady lads]'
- text: '[The pipes strike up "Hey, Johnnie Cope"] Not a man of them looks behind him.'
  means: ''
- text: '[guard: 95th; above 40; High banks]'
  means: '[guard: 95th Rifles; above 40; with High banks]'
- text: '[42nd oppose the 89, Cold steel. Then attack Old Guard.]'
  means: '[oppose: 42nd Highlanders -> Cuirassiers; with Cold steel] [attack: 42nd Highlanders -> Old Guard]'
- text: Men scramble up the rafters with wet blankets. [The Highlanders attempt to get rid of Roof ablaze]
  means: '[attempt: 42nd Highlanders; removes Roof ablaze]'
- text: '[rifles shoot line battalion]'
  means: ask
- text: '[Caçadores receive a consequence, it is Broken ranks]'
  means: '[consequence: Caçadores; Broken ranks]'
- text: '[Rockets deploy at the Convent] make that [Rockets deploy at Reverse Slope]'
  means: '[deploy: Rocket Troop -> Reverse Slope]'
- text: '[attack: 95th Rifles -> Line Battalion 2; reroll under 35 using Baker rifles]'
  means: '[attack: 95th Rifles -> Line Battalion 2; reroll below 35 with Baker rifles]'
- text: '[42nd prepare: Form square]'
  means: '[prepare: 42nd Highlanders; creates Form square]'
- text: They know every gap in that hedge. [The Caçadores dodge the attack, invoking Quick on their feet] [Then they fire back at Line Battalion 1]
  means: '[oppose: Caçadores -> Line Battalion 1; with Quick on their feet] [attack: Caçadores -> Line Battalion 1]'
- text: '[dragoons recover blown horses] [pike to convent]'
  means: '[recover: Light Dragoons; Blown horses] [move: General Pike -> Convent]'
- text: '[Highlanders will oppose automatically every attack bigger than 60 with Bagpipes]'
  means: '[guard: 42nd Highlanders; above 60; with Bagpipes]'
- text: '[Horse Artillery to Farmhouse] [Horse Artillery fires at Cuirassiers] hmm, don''t want them that close. [Cancel the Horse Artillery''s move but keep the shot]'
  means: '[attack: Horse Artillery -> Cuirassiers]'
  outcome: bounced
- text: '[consequence: Cacadores -> Heavy losses]'
  means: '[consequence: Caçadores; Heavy losses]'
- text: '[Deploy reserve, Reverse Slope]'
  means: ask
- text: '[Dispatch to Horse Guards, never sent] My Lord, we are hard pressed.'
  means: ''
  outcome: bounced
- text: '[horse arty oppose with out of sight] [horse arty hit grand battery]'
  means: '[oppose: Horse Artillery -> Grand Battery; with Out of sight] [attack: Horse Artillery -> Grand Battery]'
- text: '[The 95th Rifles try to go behind the enemy (attempt), creating On their flank]'
  means: '[attempt: 95th Rifles; creates On their flank]'
- text: '[42nd oppose Old Guard with Bagpipes] sorry, meant the other one [42nd oppose the Cuirassiers with Bagpipes, not the Old Guard]'
  means: '[oppose: 42nd Highlanders -> Cuirassiers; with Bagpipes]'
- text: '[support: General Pike; Horse Artillery; creates Perfect position]'
  means: '[support: General Pike -> Horse Artillery; creates Perfect position]'
- text: '[Dragoons to Sunken Lane, charge Voltigeurs, pierce Sharp sabres]'
  means: '[move: Light Dragoons -> Sunken Lane] [attack: Light Dragoons -> Voltigeurs; pierce with Sharp sabres]'
- text: '[The gunners grit their teeth and bear it] [The Horse Artillery pulls back to the Convent]'
  means: '[move: Horse Artillery -> Convent]'
- text: '[caçadores r Disordered, thats the consequence]'
  means: '[consequence: Caçadores; Disordered]'
- text: '[Rifles and Caçadores attack together the Voltigeurs]'
  means: '[attack: 95th Rifles -> Voltigeurs] [attack: Caçadores -> Voltigeurs]'
- text: '[Guard the Highlanders]'
  means: ask
- text: '[Oppose: Caçadores, Home ground] [Oppose: Horse Artillery, Case shot] [Deploy: Foot Guards, Farmhouse]'
  means: '[oppose: Caçadores -> Line Battalion 1; with Home ground] [oppose: Horse Artillery -> Grand Battery; with Case shot] [deploy: Foot Guards -> Farmhouse]'
- text: '[Gen. Pike calls on the Old Guard to lay down their arms (social)]'
  means: '[attack: General Pike -> Old Guard; social]'
- text: '[Caçadores: consequence Bloodied; withdraw from battle]'
  means: '[consequence: Caçadores; Bloodied] [withdraw: Caçadores]'
- text: '[95th dig in, aspect Behind the bank]'
  means: '[prepare: 95th Rifles; creates Behind the bank]'
