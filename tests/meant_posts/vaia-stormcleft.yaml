# Model-written and model-labelled.
battle:
  system: vaia
  title: The Eyrie at Stormcleft
  players: [Tamsin, Rurik]
  order: [Rurik, Tamsin]
files:
  map.yaml:
    grid: square
    size: [14, 12]
  units/tamsin.yaml:
    player: Tamsin
    effects:
    - {name: Crossbow, kind: ranged, damage: 1d8+1}
    units:
    - name: Outrider
      count: 2
      at: C5
      hp: 30
      accuracy: 2
      agility: 1
      awareness: 5
      effects: [Crossbow]
    - name: Ember
      at: E6
      hp: 80
      accuracy: 3
      agility: 1
      awareness: 5
      effects:
      - {name: Talons, kind: melee, damage: 2d8}
      - name: Flame Breath
        range: 8
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
    - name: Captain Ysolde
      at: E8
      hp: 45
      accuracy: 4
      agility: 1
      awareness: 6
      effects:
      - {name: Lance, reach: 2, damage: 2d6+2}
      - {name: Javelin, kind: ranged, damage: 1d8}
    - name: Brother Odo
      at: C7
      hp: 28
      accuracy: 1
      agility: 0
      awareness: 4
      effects:
      - {name: Mend, mode: subject, range: 6, heals: 2d6}
      - {name: Lightning, range: 10, damage: 2d6}
    - name: Whisper
      at: D3
      hp: 40
      accuracy: 3
      agility: 3
      awareness: 6
      effects:
      - name: Bite
        kind: melee
        damage: 1d10
        applies: {Bleed: 2}
    - name: Old Thunder
      reserve: true
      at: A6
      hp: 90
      accuracy: 2
      agility: 0
      awareness: 2
      effects:
      - {name: Tail Sweep, reach: 2, damage: 3d6}
  units/rurik.yaml:
    player: Rurik
    units:
    - name: Wyvern
      count: 3
      at: I4
      hp: 34
      accuracy: 3
      agility: 2
      awareness: 4
      effects:
      - {name: Sting, kind: melee, damage: 1d8}
    - name: Baron Skarn
      at: J8
      hp: 50
      accuracy: 4
      agility: 1
      awareness: 5
      effects:
      - {name: Black Arrow, kind: ranged, mode: subject, damage: 1d8+3}
    - name: Ballista
      at: K6
      hp: 30
      accuracy: 2
      agility: 0
      awareness: 1
      effects:
      - {name: Harpoon, kind: ranged, mode: subject, damage: 2d8}
    - name: Squire Pell
      at: F9
      hp: 12
      damage: 6
      accuracy: 0
      agility: 0
      awareness: 2
      effects:
      - {name: Dirk, kind: melee, damage: 1d4}
before:
- {by: Rurik, text: '[move: Wyvern 1 -> F6] [attack: Wyvern 1 -> Ember] [move: Wyvern 2 -> G3] [attack: Baron Skarn -> Captain Ysolde] [attack: Ballista -> Ember] [end turn]'}
author: Tamsin
posts:
- text: '[Ember uses Flame Breath on the Ballista as her rider screams "Burn it, burn it all!"]'
  means: '[attack: Ember -> Ballista; using Flame Breath]'
- text: '[Brother Odo moves to B8 to keep well clear of that stinger]'
  means: '[move: Brother Odo -> B8]'
- text: '[Outrider 2 fires at the Ballista and Outrider 1 holds fire]'
  means: '[attack: Outrider 2 -> Ballista; using Crossbow]'
- text: '[Outrider 2 withdraws from the battle, someone has to warn the Queen]'
  means: '[withdraw: Outrider 2]'
  outcome: bounced
- text: '[Out of the cloud, silent as falling ash, Whisper glides to F3 and bites Wyvern 2]'
  means: '[move: Whisper -> F3] [attack: Whisper -> Wyvern 2; using Bite]'
- text: '[move: Outrider 1 -> D7; Whisper stays put for now]'
  means: '[move: Outrider 1 -> D7]'
- text: '["This is for my brother, Skarn!" Ysolde hurls a Javelin at the Baron]'
  means: '[attack: Captain Ysolde -> Baron Skarn; using Javelin]'
- text: '[Whisper flies somewhere safer]'
  means: ask
- text: '[Chapter 2: Fire Over Stormcleft]'
  means: ''
- text: '[Ember flies to G5 or G7, can''t make my mind up]'
  means: ask
- text: '[Odo casts Mend on Ember because she can''t take another harpoon like that]'
  means: '[cast: Brother Odo -> Ember; using Mend]'
- text: '[Ysolde leaves Pell alone and flies to G7]'
  means: '[move: Captain Ysolde -> G7]'
  outcome: bounced
- text: '[With the harpoon still dragging at her flank, Ember limps back to C6] Every wingbeat is an agony.'
  means: '[move: Ember -> C6]'
- text: '[on holiday from the 12th to the 19th, will try to post from my phone]'
  means: ''
- text: '[odo heals whoever you think needs it]'
  means: ask
- text: '[Wyvern 1 stings Ember under the wing and wheels round, shrieking] Blood falls a long way at this height.'
  means: ''
- text: '[Ysolde attacks Squire Pell with the Javelin - correction, the Lance]'
  means: '[attack: Captain Ysolde -> Squire Pell; using Lance]'
  outcome: bounced
- text: '[Ember rakes Wyvern 1 with her Talons, no Flame Breath this turn]'
  means: '[attack: Ember -> Wyvern 1; using Talons]'
- text: '[Whisper bit Baron Skarn at the midsummer tourney, which is how this whole feud began]'
  means: ''
- text: '[both outriders shoot wyvern 1 since its all over ember]'
  means: '[attack: Outrider 1 -> Wyvern 1; using Crossbow] [attack: Outrider 2 -> Wyvern 1; using Crossbow]'
- text: '[thunder, far off; snow begins to blow from the ledges] "Steady, girl," she whispered.'
  means: ''
- text: '[Down on the ledge the Ballista crew winch back the arm and aim at Ember again]'
  means: ''
  outcome: bounced
- text: '[The mountain itself seems to wake. Old Thunder deploys at A6]'
  means: '[deploy: Old Thunder -> A6]'
- text: '[Ember claws Wyvern 1, and if that kills it she breathes on the Baron, if not claws again]'
  means: ask
- text: '[memo to self - Odo only has 5 slots, stop forgetting]'
  means: ''
  outcome: bounced
- text: '[odo casts lightning on wyvern 3, no wait, on baron skarn]'
  means: '[cast: Brother Odo -> Baron Skarn; using Lightning]'
- text: '[outrider 1 shoots wyvern 2, gm i think thats in range but tell me if not]'
  means: '[attack: Outrider 1 -> Wyvern 2; using Crossbow]'
- text: '[Ember breathes fire on tile I4 (for the GM: the tile, not the unit)]'
  means: '[attack: Ember -> I4; using Flame Breath]'
- text: '["Hold still, Captain, this will sting," says Odo, and casts Mend on Ysolde]'
  means: '[cast: Brother Odo -> Captain Ysolde; using Mend]'
- text: '[cast: Brother Odo; using Lightning]'
  means: ask
- text: '[Ysolde attacks Pell with one of her weapons]'
  means: ask
- text: '[16 from the ballista?? max damage, of course it is]'
  means: ''
- text: '[Ysolde is not going to execute Squire Pell, whatever happens. He''s fourteen.]'
  means: ''
- text: '[would flame breath on wyvern 1 catch Ember too?]'
  means: ''
- text: '[Old Thunder snores on in his cave] It would take more than a war.'
  means: ''
  outcome: bounced
- text: '[attack: Captain Ysolde -> Wyvern 1; using Lance. Sorry for the short post GM, on the train]'
  means: '[attack: Captain Ysolde -> Wyvern 1; using Lance]'
  outcome: bounced
- text: '[Whisper moves to F2, er, F4 rather]'
  means: '[move: Whisper -> F4]'
- text: '[Outrider 1 and Outrider 2 hang on the updraught, keeping an eye on the Ballista]'
  means: ''
- text: '[Outrider 2 does the same as last time]'
  means: ask
- text: '"Bring it down!" [an outrider shoots a wyvern]'
  means: ask
