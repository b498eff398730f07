# Model-written and model-labelled.
battle:
  system: demifate
  title: Last Boat from Isla Tormenta
  players: [Priya, Dex]
  order: [Dex, Priya]
files:
  map.yaml:
    zones:
    - name: Boat Dock
      aspects: [Slippery planks]
      next_to: [Visitor Centre]
    - name: Visitor Centre
      aspects: [Steel shutters]
      next_to: [Hatchery, Service Road, Helipad]
    - name: Helipad
      aspects: [Floodlights]
      next_to: [Service Road]
    - name: Hatchery
      aspects: [Broken glass]
      next_to: [Long Grass, Service Road]
    - name: Service Road
      aspects: [Deep ditch]
      next_to: [Long Grass, Paddock]
    - name: Long Grass
      aspects: [Cannot see a thing]
      next_to: [Paddock]
    - name: Paddock
      aspects: [Dead fence]
  units/priya.yaml:
    player: Priya
    units:
    - name: Park Rangers
      count: 3
      at: Service Road
      armour: 20
      aspects: [Shock prods, Know the animals]
    - name: Dr Amara Okafor
      at: Hatchery
      armour: 10
      aspects: [Raised them from eggs, Quick thinker]
    - name: Buck
      at: Service Road
      armour: 20
      aspects: [Elephant gun, Too old to scare]
    - name: Tour Jeep
      at: Service Road
      armour: 40
      aspects: [Roll cage, Four-wheel drive]
    - name: Intern
      at: Visitor Centre
      armour: 0
      damage: 0
      consequences: [Sprained ankle]
      aspects: [Knows the computers, Dumb luck]
    - name: Rescue Chopper
      reserve: true
      speed: 4
      aspects: [Door gunner, Searchlight]
  units/dex.yaml:
    player: Dex
    units:
    - name: Raptors
      count: 3
      at: Long Grass
      aspects: [Pack hunters, Sickle claws]
    - name: Duchess
      at: Paddock
      aspects: [Eight tons of tyrannosaur, Only sees movement]
    - name: Spitter
      at: Hatchery
      aspects: [Blinding venom, Looks harmless]
    - name: Pteranodons
      count: 2
      at: Helipad
      aspects: [Death from above, Hollow bones]
    - name: Bull Triceratops
      at: Paddock
      aspects: [Bony frill, Foul temper]
before:
- {by: Dex, text: '[move: Duchess -> Service Road] [attack: Duchess -> Tour Jeep; pierce with Eight tons of tyrannosaur] [attack: Raptors 1 -> Park Rangers 1; pierce with Sickle claws] [attack: Raptors
    2 -> Park Rangers 2] [attack: Raptors 3 -> Buck] [attack: Spitter -> Dr Amara Okafor; pierce with Blinding venom] [attack: Pteranodons 1 -> Park Rangers 2] [attack: Bull Triceratops -> Buck] [support:
    Pteranodons 2 -> Park Rangers 3; creates Harried] [end turn]'}
author: Priya
posts:
- text: '"Easy, sweetheart. You know me." [Dr Okafor opposes the Spitter with Raised them from eggs]'
  means: '[oppose: Dr Amara Okafor -> Spitter; with Raised them from eggs]'
- text: '[Consequence - Rangers 1 - Gashed Thigh] [Consequence - Rangers 2 - Torn Shoulder] [Consequence - Amara - Venom In Her Eyes] Ow, ow and ow.'
  means: '[consequence: Park Rangers 1; Gashed Thigh] [consequence: Park Rangers 2; Torn Shoulder] [consequence: Dr Amara Okafor; Venom In Her Eyes]'
- text: '[rangers 2 opose the 89 w shock prods]'
  means: '[oppose: Park Rangers 2 -> Pteranodons 1; with Shock prods]'
- text: Buck didn't so much as take the toothpick out. [Buck stands his ground against the trike, invoking Too old to scare] [Then he gives Duchess both barrels]
  means: '[oppose: Buck -> Bull Triceratops; with Too old to scare] [attack: Buck -> Duchess]'
- text: '[The Jeep floors it for the Visitor Center with Rangers 1 and 2 aboard]'
  means: '[move: Tour Jeep -> Visitor Centre; carrying Park Rangers 1-2]'
- text: The radio coughed. "...all staff to the east [unintelligible] do not go into the..." Then nothing.
  means: ''
- text: '[Rangers 1 take the hit, call it "Mauled and Limping"] [they fall back to the Hatchery]'
  means: '[consequence: Park Rangers 1; Mauled and Limping] [move: Park Rangers 1 -> Hatchery]'
- text: '[Guard: Jeep, anything over 60, with Roll Cage]'
  means: '[guard: Tour Jeep; above 60; with Roll cage]'
- text: '[chopper comes in at the helipad] finally!!'
  means: '[deploy: Rescue Chopper -> Helipad]'
- text: '[oppose that one with Know the animals]'
  means: ask
- text: '[oppose: Rangers 2 > Raptor 2, Know the Animals] [attack: Rangers 3 > Raptor 2]'
  means: '[oppose: Park Rangers 2 -> Raptors 2; with Know the animals] [attack: Park Rangers 3 -> Raptors 2]'
- text: He found an elastic bandage in the gift shop, $14.99. [The intern recovers from his sprained ankle]
  means: '[recover: Intern; Sprained ankle]'
- text: '[The black spittle finds its mark, and poor Amara suffers the consequence Half Blind.] [She gropes her way to the Visitor Centre.]'
  means: '[consequence: Dr Amara Okafor; Half Blind] [move: Dr Amara Okafor -> Visitor Centre]'
  outcome: bounced
- text: '[Rangers 3 try to shake off Harried]'
  means: '[attempt: Park Rangers 3; removes Harried]'
- text: '[Rangers 1 oppose with Shock prods] Actually it''s only a 33, I''ll save the refresh. [Never mind the oppose, Rangers 1 take consequence Bitten Hand]'
  means: '[consequence: Park Rangers 1; Bitten Hand]'
- text: '[Buck shoots the T-rex, piercing with Elephant gun, and rerolls below 40 with Too old to scare]'
  means: '[attack: Buck -> Duchess; pierce with Elephant gun; reroll below 40 with Too old to scare]'
  outcome: bounced
- text: '[ooc: a TWO for the tyrannosaur, I''m framing that. Replies after work]'
  means: ''
- text: '[Spend 1 refresh: Okafor uses Quick Thinker to duck the 90] [Spend another: Rangers 2 fend off Ptero 1 with their prods]'
  means: '[oppose: Dr Amara Okafor -> Spitter; with Quick thinker] [oppose: Park Rangers 2 -> Pteranodons 1; with Shock prods]'
  outcome: bounced
- text: '[all rangers zap raptor 1]'
  means: '[attack: Park Rangers 1-3 -> Raptors 1]'
- text: '[Rangers 2''s consequence is Dropped From A Height] [Jeep rams the triceratops]'
  means: '[consequence: Park Rangers 2; Dropped From A Height] [attack: Tour Jeep -> Bull Triceratops]'
- text: '"It''s just a login screen. The password is on a sticky note!" [Intern supports Buck, giving him Camera Feed for 2 rounds]'
  means: '[support: Intern -> Buck; creates Camera Feed; for 2 rounds]'
- text: '[the rangers who got hurt take a consequence, something nasty, you pick]'
  means: ask
- text: '[From now on Buck automatically opposes any hit above 50 using Too old to scare] [Buck moves to Helipad]'
  means: '[guard: Buck; above 50; with Too old to scare] [move: Buck -> Helipad]'
- text: '[conseqence doc okafor: burning face] [she trys to calm the spitter down, social atk]'
  means: '[consequence: Dr Amara Okafor; burning face] [attack: Dr Amara Okafor -> Spitter; social]'
- text: '[Rangers 3 > Hatchery] [Rangers 3 attack Spitter] "Get away from her!"'
  means: '[move: Park Rangers 3 -> Hatchery] [attack: Park Rangers 3 -> Spitter]'
- text: '[Rangers 2 oppose both the raptor and the pteranodon, with Know the animals each time]'
  means: '[oppose: Park Rangers 2 -> Raptors 2; with Know the animals] [oppose: Park Rangers 2 -> Pteranodons 1; with Know the animals]'
- text: Nobody move. She can't see us if we don't move. [the water in the cup trembles]
  means: ''
- text: '[Intern runs for the Boat Dock] no wait, he''d never leave the doc. [Intern goes to the Hatchery instead]'
  means: '[move: Intern -> Hatchery]'
- text: 'Against Raptors 1: [Park Rangers 1 defend with Shock Prods]

    For Amara: [Consequence: Okafor, Stinging Eyes]

    My turn: [Buck fires at Raptors 3]'
  means: '[oppose: Park Rangers 1 -> Raptors 1; with Shock prods] [consequence: Dr Amara Okafor; Stinging Eyes] [attack: Buck -> Raptors 3]'
- text: '[prepare Buck / Steady Aim] [jeep attempts to lure her off, creates Horn Blaring]'
  means: '[prepare: Buck; creates Steady Aim] [attempt: Tour Jeep; creates Horn Blaring]'
- text: '[Buck shoots one of the raptors]'
  means: ask
- text: '[oppose: Buck -> Bull Triceratops: with *Elephant gun*]'
  means: '[oppose: Buck -> Bull Triceratops; with Elephant gun]'
- text: The jeep's insurance doesn't cover this. [Withdraw the Tour Jeep from the fight.] [Rangers 3 retreat to the visitor centre.]
  means: '[withdraw: Tour Jeep] [move: Park Rangers 3 -> Visitor Centre]'
- text: '[Rangers 1 are now Bleeding Badly, that''s their consequence] [Rangers 3 guard above 70 with prods]'
  means: '[consequence: Park Rangers 1; Bleeding Badly] [guard: Park Rangers 3; above 70; with Shock prods]'
- text: '[Everyone get somewhere safe!]'
  means: ask
- text: '[Buck and Rangers 3 pile into the jeep, which drives them to the Helipad] [Buck takes a shot at Pteranodon 2]'
  means: '[move: Tour Jeep -> Helipad; carrying Buck, Park Rangers 3] [attack: Buck -> Pteranodons 2]'
  outcome: bounced
- text: '[amara hides in the broken glass and opposes spitter with that aspect] [name rangers 2 damage: cracked ribs]'
  means: '[oppose: Dr Amara Okafor -> Spitter; with Broken glass] [consequence: Park Rangers 2; cracked ribs]'
- text: The brochure promised "a day your family will never forget" [emphasis mine]. Give me a night to think, Dex.
  means: ''
- text: '[Rangers 1 attack Duchess] [Intern to the dock] ...that first one is suicide isn''t it. [cancel Rangers 1''s attack]'
  means: '[move: Intern -> Boat Dock]'
- text: '[Throwing themselves headlong into the Deep Ditch, the second ranger team opposes Raptors 2.] [Deploy the Rescue Chopper over the Boat Dock.]'
  means: '[oppose: Park Rangers 2 -> Raptors 2; with Deep ditch] [deploy: Rescue Chopper -> Boat Dock]'
  outcome: bounced
