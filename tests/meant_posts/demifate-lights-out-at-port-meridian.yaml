# Model-written and model-labelled.
battle:
  system: demifate
  title: Lights Out at Port Meridian
  players: &id001 [Juno, Kestrel]
  order: *id001
files:
  map.yaml:
    zones:
    - name: Metro Station
      aspects: [Dark tunnels]
      next_to: [Night Market, Car Park, Plaza]
    - name: Car Park
      aspects: [Concrete pillars]
      next_to: [Rooftops, Dock 3]
    - name: Night Market
      aspects: [Crowds]
      next_to: [Plaza, Rooftops]
    - name: Rooftops
      aspects: [Clear view]
      next_to: [Plaza]
    - name: Plaza
      aspects: [Floodlights]
      next_to: [Tower Lobby]
    - name: Dock 3
      aspects: [Stacked containers]
      next_to: [Dock 4]
    - name: Dock 4
      aspects: [Fuel tanks]
      next_to: [Tower Lobby]
    - name: Tower Lobby
      aspects: [Blast doors]
  units/juno.yaml:
    player: Juno
    units:
    - name: Fireteam A
      aspects: [Breaching charges, Night vision]
      at: Metro Station
    - name: Fireteam B
      aspects: [Smart rifles, Smoke grenades]
      at: Metro Station
    - name: Fireteam C
      aspects: [Anti-tank missiles, Green]
      at: Car Park
    - name: Big Mother
      aspects: [Rail cannon, Walking fortress]
      at: Car Park
    - name: Spotter Drone
      aspects: [Laser designator, Tiny]
      speed: 3
      at: Rooftops
    - name: Doc Okafor
      aspects: [Field surgeon, Calm voice]
      at: Metro Station
    - name: APC
      aspects: [Autocannon, Eight seats]
      at: Car Park
    - name: Night Shift
      aspects: [Wall climbers, Suppressed weapons]
      reserve: true
    - name: Mortar Section
      aspects: [Airburst, Heavy load]
      reserve: true
  units/kestrel.yaml:
    player: Kestrel
    units:
    - name: Security Squad
      aspects: [Riot shields, Paid by the hour]
      count: 3
      at: Plaza
    - name: Sentry Gun
      aspects: [Never sleeps, Bolted down]
      at: Tower Lobby
    - name: Director Zhāng
      aspects: [Cold negotiator, Golden parachute]
      at: Tower Lobby
    - name: Hunter Drone
      aspects: [Fast, Micro missiles]
      at: Dock 4
    - name: Iron Warden
      aspects: [Ceramic plating, Flamethrower]
      at: Dock 4
posts:
- text: '[Fireteam A to Plaza, engage Security Squad 1]'
  means: '[move: Fireteam A -> Plaza] [attack: Fireteam A -> Security Squad 1]'
- text: The capacitors sang, every window on the block hummed with them, and then the night split open. [Big Mother fires her rail cannon at the Iron Warden]
  means: '[attack: Big Mother -> Iron Warden]'
- text: '[team b to night market]'
  means: '[move: Fireteam B -> Night Market]'
  outcome: bounced
- text: '[Fireteam C launch missile against Iron Warden, with pierce using Anti-tank missiles]'
  means: '[attack: Fireteam C -> Iron Warden; pierce with Anti-tank missiles]'
- text: '[APC moves to Dock 3] Oh, forgot the passengers. [APC moves to Dock 3 carrying Fireteam C]'
  means: '[move: APC -> Dock 3; carrying Fireteam C]'
- text: '[support: Spotter Drone -> Iron Warden creates Painted for 1 round]'
  means: '[support: Spotter Drone -> Iron Warden; creates Painted; for 1 round]'
- text: '[Fireteams A and B attack Security 2]'
  means: '[attack: Fireteam A -> Security Squad 2] [attack: Fireteam B -> Security Squad 2]'
- text: '[COMMS LOG 02:14] "Anyone got eyes on the lobby?" [no response] "Great. We wait."'
  means: ''
- text: '[big mother to the docks]'
  means: ask
- text: '[Night Shift deploys on the Rooftops]'
  means: '[deploy: Night Shift -> Rooftops]'
- text: Okafor thumbs the open channel. "You lot aren't paid enough for this." [Doc Okafor tries to talk down Security Squad 3]
  means: '[attack: Doc Okafor -> Security Squad 3; social]'
- text: '[B preps Smoke screen]'
  means: '[prepare: Fireteam B; creates Smoke screen]'
- text: '[apc shoot hunter drone]'
  means: '[attack: APC -> Hunter Drone]'
- text: '[Fireteam A is attacking the security]'
  means: ask
- text: '[Big Mother attacks Hunter Drone] [Fireteam C attacks Hunter Drone] overkill really. [Fireteam C attacks Iron Warden instead]'
  means: '[attack: Big Mother -> Hunter Drone] [attack: Fireteam C -> Iron Warden]'
- text: '[move: Fireteam A & Doc Okafor -> Night Market]'
  means: '[move: Fireteam A -> Night Market] [move: Doc Okafor -> Night Market]'
- text: '[Mortars in at Car Park. Spotter to Night Market.]'
  means: '[deploy: Mortar Section -> Car Park] [move: Spotter Drone -> Night Market]'
- text: '[Fireteam A slips along the service ducts, attempting to create "Flanking position"]'
  means: '[attempt: Fireteam A; creates Flanking position]'
- text: '[fireteam b shoots sec squad 3 reroll if under 30 smart rifles]'
  means: '[attack: Fireteam B -> Security Squad 3; reroll below 30 with Smart rifles]'
- text: '[Spotter Drone give support to Big Mother: aspect Firing solution]'
  means: '[support: Spotter Drone -> Big Mother; creates Firing solution]'
- text: '[Fireteam C climbs to the Rooftops] [rain hammers the stairwell]'
  means: '[move: Fireteam C -> Rooftops]'
- text: '[Attack: Big Mother vs Sentry Gun]'
  means: '[attack: Big Mother -> Sentry Gun]'
- text: '[C to Dock 3, fire on Warden]'
  means: '[move: Fireteam C -> Dock 3] [attack: Fireteam C -> Iron Warden]'
- text: '[Camera pans across the harbour. Somewhere a ferry horn sounds.] Juno lit a cigarette she had no intention of smoking.'
  means: ''
- text: '[doc social attacks zhang]'
  means: '[attack: Doc Okafor -> Director Zhāng; social]'
- text: '[With Fireteam B I attack the Sentry Gun]'
  means: '[attack: Fireteam B -> Sentry Gun]'
  outcome: bounced
- text: '[Fireteam A to Plaza] [Fireteam B to Plaza] actually [scratch Fireteam B, they stay in the station]'
  means: '[move: Fireteam A -> Plaza]'
- text: '[prepare: Big Mother, creates Braced legs] [move: APC - Metro Station]'
  means: '[prepare: Big Mother; creates Braced legs] [move: APC -> Metro Station]'
- text: '[All three fireteams move to Night Market]'
  means: '[move: Fireteam A -> Night Market] [move: Fireteam B -> Night Market] [move: Fireteam C -> Night Market]'
- text: '[The APC noses out into Dock 3, its autocannon raking the Hunter Drone]'
  means: '[move: APC -> Dock 3] [attack: APC -> Hunter Drone]'
- text: '[send in the reserves]'
  means: ask
- text: '[Fireteam A don''t move and shoots at Security Squad 1]'
  means: '[attack: Fireteam A -> Security Squad 1]'
  outcome: bounced
- text: '[attack: Fireteam B -> Security Squad #2; create Pinned]'
  means: '[attack: Fireteam B -> Security Squad 2; creates Pinned]'
- text: '[Mother: Dock 3. APC: Dock 3.]'
  means: '[move: Big Mother -> Dock 3] [move: APC -> Dock 3]'
- text: '[Doc Okafor lays out his kit and prepares an Aid station]'
  means: '[prepare: Doc Okafor; creates Aid station]'
- text: '[fireteam c atack iron wardn]'
  means: '[attack: Fireteam C -> Iron Warden]'
- text: '[Fireteam B should maybe go Plaza or Night Market, what is more safe]'
  means: ask
- text: '[Night Shift arrives at Car Park] no, better [Night Shift arrives at Metro Station]'
  means: '[deploy: Night Shift -> Metro Station]'
- text: '[Big Mother -> attack -> Iron Warden; pierce: Rail cannon]'
  means: '[attack: Big Mother -> Iron Warden; pierce with Rail cannon]'
- text: '"On me!" [Fireteam A breaks cover and sprints through the Plaza to the Tower Lobby]'
  means: '[move: Fireteam A -> Tower Lobby]'
