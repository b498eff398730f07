# Model-written and model-labelled.
battle:
  system: demifate
  title: The Retreat from Château Merle
  players: [Bram, Odile]
  order: [Bram, Odile]
  rules: {armour: 30}
files:
  map.yaml:
    zones:
    - name: Baggage Park
      aspects: [Tangled wagons]
      next_to: [Sunken Lane, Walled Garden]
    - name: Sunken Lane
      aspects: [High hedges]
      next_to: [Walled Garden, Wheat Field, Windmill]
    - name: Walled Garden
      aspects: [Stout stone walls]
      next_to: [Wheat Field, Château]
    - name: Windmill
      aspects: [Rising ground]
      next_to: [Wheat Field]
    - name: Wheat Field
      aspects: [Standing crops]
      next_to: [Château, Far Ridge]
    - name: Château
      aspects: [Shuttered windows]
      next_to: [Far Ridge]
    - name: Far Ridge
      aspects: [Reverse slope]
  units/bram.yaml:
    player: Bram
    units:
    - name: 42nd Foot
      at: Sunken Lane
      aspects: [Steady volleys, The pipes are playing]
    - name: 95th Rifles
      at: Walled Garden
      aspects: [Green jackets, Crack shots]
    - name: Light Dragoons
      at: Windmill
      speed: 3
      aspects: [Fresh horses, Reckless]
    - name: Horse Artillery
      at: Windmill
      range: 3
      aspects: [Canister, Quick to limber]
    - name: Lord Ashby
      at: Baggage Park
      aspects: [Never ducks, Beloved by the men]
    - name: Surgeon O'Hare
      at: Baggage Park
      aspects: [Steady hands, Brandy]
    - name: King's Germans
      reserve: true
      aspects: [Professionals, Long march]
    - name: Rocket Troop
      reserve: true
      aspects: [Terrifying noise, Wildly inaccurate]
  units/odile.yaml:
    player: Odile
    units:
    - name: Voltigeurs
      count: 2
      at: [Wheat Field, Château]
      armour: 100
      aspects: [Skirmish order, Light on their feet]
    - name: Old Guard
      at: Château
      armour: 100
      aspects: [Bearskins, Never beaten]
    - name: Cuirassiers
      at: Wheat Field
      armour: 100
      aspects: [Breastplates, Blown horses]
    - name: Grand Battery
      at: Far Ridge
      range: 3
      armour: 100
      aspects: [Twelve-pounders, Soft ground]
    - name: Général Lefèvre
      at: Far Ridge
      armour: 100
      aspects: [Wants a baton, Good telescope]
before:
- {by: Bram, text: '[prepare: 42nd Foot; creates Formed square] [prepare: 95th Rifles; creates Loopholes] [end turn]'}
- {by: Odile, text: '[attack: Grand Battery -> 42nd Foot] [attack: Cuirassiers -> Light Dragoons] [attack: Voltigeurs 1 -> Light Dragoons] [attack: Voltigeurs 2 ->
    Light Dragoons] [attack: Old Guard -> Light Dragoons] [support: Général Lefèvre -> Horse Artillery; creates Under observation] [end turn]'}
- {by: Bram, text: '[consequence: Light Dragoons; Colonel unhorsed] [attack: 95th Rifles -> Old Guard] [attack: Horse Artillery -> Cuirassiers] [end turn]'}
- {by: Odile, text: '[attack: Voltigeurs 1 -> Horse Artillery] [attack: Old Guard -> 95th Rifles] [attack: Grand Battery -> 42nd Foot] [attack: Voltigeurs 2 -> 95th
    Rifles] [support: Général Lefèvre -> Windmill; creates On fire] [end turn]'}
author: Bram
posts:
- text: '"Close up! Close up!" [oppose: 42nd -> Grand Battery; with square]'
  means: '[oppose: 42nd Foot -> Grand Battery; with Formed square]'
- text: '[95th oppose the Old Guard with Loopholes]'
  means: '[oppose: 95th Rifles -> Old Guard; with Loopholes]'
- text: '[consequence: Rifles; Low on powder]

    [consequence: Dragoons; Horses bolting]'
  means: '[consequence: 95th Rifles; Low on powder] [consequence: Light Dragoons; Horses bolting]'
- text: '[oppose 95th Rifles -> Voltigeurs 2 with stone walls] [attack 95th Rifles -> Voltigeurs 2]'
  means: '[oppose: 95th Rifles -> Voltigeurs 2; with Stout stone walls] [attack: 95th Rifles -> Voltigeurs 2]'
- text: A trooper catches the grey and leads it back. [Light Dragoons recover from Colonel unhorsed]
  means: '[recover: Light Dragoons; Colonel unhorsed]'
- text: '[guard: Horse Artillery, above 55, with Quick to limber]'
  means: '[guard: Horse Artillery; above 55; with Quick to limber]'
- text: '[Oppose: 42nd Foot; using High hedges]'
  means: '[oppose: 42nd Foot -> Grand Battery; with High hedges]'
- text: '[Rifles oppose the 81 with green jackets, and oppose the 40 with loopholes]'
  means: '[oppose: 95th Rifles -> Old Guard; with Green jackets] [oppose: 95th Rifles -> Voltigeurs 2; with Loopholes]'
- text: '[consequence: Badly shaken]'
  means: ask
- text: 'Buckets, greatcoats, bare hands. [attempt: Horse Artillery; removes on fire]'
  means: '[attempt: Horse Artillery; removes On fire]'
- text: '[Kings Germans deploy to the Sunken Lane] About time.'
  means: '[deploy: King''s Germans -> Sunken Lane]'
- text: '[attack: Horse Arty -> Cuirassiers; reroll under 30 w/ canister]'
  means: '[attack: Horse Artillery -> Cuirassiers; reroll below 30 with Canister]'
- text: '[From the diary of Ensign Pell: "We have had no breakfast, and the French will not stop."]'
  means: ''
- text: '[The 95th''s consequence is Driven from the wall]'
  means: '[consequence: 95th Rifles; Driven from the wall]'
- text: '[support: Ashby -> 42nd; creates Under his lordship''s eye]'
  means: '[support: Lord Ashby -> 42nd Foot; creates Under his lordship''s eye]'
- text: '[oppose: 42nd Foot -> Grand Battery; with Formed square] [42nd fire a volley at the Cuirassiers]'
  means: '[oppose: 42nd Foot -> Grand Battery; with Formed square] [attack: 42nd Foot -> Cuirassiers]'
  outcome: bounced
- text: '[consequnce: Light Dragoons; Down to one squadron] [move dragoons to sunken lane]'
  means: '[consequence: Light Dragoons; Down to one squadron] [move: Light Dragoons -> Sunken Lane]'
- text: '[42nd Foot attack the voltigeurs]'
  means: ask
- text: '[Surgeon moves to the Walled Garden]

    [support: O''Hare -> 95th Rifles; creates Patched up]'
  means: '[move: Surgeon O''Hare -> Walled Garden] [support: Surgeon O''Hare -> 95th Rifles; creates Patched up]'
- text: '[guard 42nd foot above 60 with the pipes]'
  means: '[guard: 42nd Foot; above 60; with The pipes are playing]'
- text: '[oppose: 95th Rifles -> Old Guard and Voltigeurs 2; with Loopholes] cant afford to lose them'
  means: '[oppose: 95th Rifles -> Old Guard, Voltigeurs 2; with Loopholes]'
- text: '[prepare: Horse Artillery -> Double shotted]'
  means: '[prepare: Horse Artillery; creates Double shotted]'
- text: A ball takes the head off the sundial. Lord Ashby [still eating his apple] does not look round.
  means: ''
- text: '[attack: 95th Rifles -> Lefevre] [reroll below 45 with Crack shots] Five guineas for the man on the white horse.'
  means: '[attack: 95th Rifles -> Général Lefèvre; reroll below 45 with Crack shots]'
- text: '[I invoke Formed square to oppose the attack on the 42nd]'
  means: '[oppose: 42nd Foot -> Grand Battery; with Formed square]'
- text: '[withdraw light dragoons] They''re done. Get them out.'
  means: '[withdraw: Light Dragoons]'
- text: '[95th Rifles oppose one of those with Loopholes]'
  means: ask
- text: '[recover: dragoons; unhorsed] [attack: horse artillery -> voltigeurs 1]'
  means: '[recover: Light Dragoons; Colonel unhorsed] [attack: Horse Artillery -> Voltigeurs 1]'
- text: '[deploy: Rockets -> Windmill] oh wait its on fire. bad idea lol [deploy Rockets to Baggage Park]'
  means: '[deploy: Rocket Troop -> Baggage Park]'
- text: '[Consequence for 95th Rifles: Captain wounded] [95th fall back to the baggage park]'
  means: '[consequence: 95th Rifles; Captain wounded] [move: 95th Rifles -> Baggage Park]'
- text: '[oppose: 95th Rifles -> Old Guard; with Loopholes]

    [consequence: Light Dragoons; Scattered]

    [attack: 42nd Foot -> Voltigeurs 1]'
  means: '[oppose: 95th Rifles -> Old Guard; with Loopholes] [consequence: Light Dragoons; Scattered] [attack: 42nd Foot -> Voltigeurs 1]'
- text: '[Horse Artillery attempt to remove Under observation] They drag the guns behind the mill.'
  means: '[attempt: Horse Artillery; removes Under observation]'
- text: '[42nd takes the hit] [attack: 42nd -> Cuirasiers; pierce with Steady volleys]'
  means: '[attack: 42nd Foot -> Cuirassiers; pierce with Steady volleys]'
- text: '[Rifles guard above 70 using Loopholes] [Rifles shoot Old Guard]'
  means: '[guard: 95th Rifles; above 70; with Loopholes] [attack: 95th Rifles -> Old Guard]'
- text: '[Lord Ashby gives a speech, creates England is watching]'
  means: '[speech: Lord Ashby; creates England is watching]'
- text: '[guard: 42nd Foot against the big ones]'
  means: ask
- text: '[attempt: Light Dragoons -> Wheat Field; creates Crops ablaze; for two rounds]'
  means: '[attempt: Light Dragoons -> Wheat Field; creates Crops ablaze; for 2 rounds]'
- text: '[oppose: 42nd Foot <- Grand Battery; with Formed Square]'
  means: '[oppose: 42nd Foot -> Grand Battery; with Formed square]'
- text: '[move: Horse Artillery, Light Dragoons to Sunken Lane] The mill goes up behind them like a torch.'
  means: '[move: Horse Artillery, Light Dragoons -> Sunken Lane]'
- text: '[consequence: 95th Rifles; "Smoke in their eyes"] [support: Lord Ashby -> 95th; creates Rallied, 1 round]'
  means: '[consequence: 95th Rifles; Smoke in their eyes] [support: Lord Ashby -> 95th Rifles; creates Rallied; for 1 round]'
