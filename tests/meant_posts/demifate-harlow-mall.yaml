# Model-written and model-labelled.
battle:
  system: demifate
  title: Last Bus from Harlow Mall
  players: [Dev, Carla]
  order: [Carla, Dev]
files:
  map.yaml:
    zones:
    - name: Car Park
      aspects: [Abandoned cars]
      next_to: [Food Court, Loading Dock]
    - name: Food Court
      aspects: [Overturned tables]
      next_to: [Pharmacy, Escalators]
    - name: Loading Dock
      aspects: [Steel shutters]
      next_to: [Pharmacy]
    - name: Pharmacy
      aspects: [Narrow aisles]
      next_to: [Escalators]
    - name: Escalators
      aspects: [Choke point]
      next_to: [Roof]
    - name: Roof
      aspects: [Clear view]
  units/dev.yaml:
    player: Dev
    units:
    - name: Deputies
      count: 2
      at: Food Court
      armour: 0
      aspects: [Riot shields, Pump shotguns]
    - name: Sheriff Boone
      at: Food Court
      armour: 0
      aspects: [Kevlar vest, Old revolver]
    - name: Nurse Hope
      at: Pharmacy
      aspects: [Trauma kit, Steady hands]
    - name: Janitor
      at: Loading Dock
      armour: 0
      aspects: [Fire axe, Knows every door]
    - name: School Bus
      at: Loading Dock
      aspects: [Welded plates, Snowplough]
    - name: Marisol
      at: Roof
      range: 4
      aspects: [Deer rifle, Never sleeps]
    - name: Bikers
      reserve: true
      aspects: [Thick leathers, Molotovs]
  units/carla.yaml:
    player: Carla
    units:
    - name: Shamblers
      count: 3
      at: Car Park
      aspects: [Feel no pain, Slow]
    - name: Runners
      count: 2
      at: Car Park
      aspects: [Freshly turned, Reckless]
    - name: Bloater
      at: Car Park
      aspects: [Acid bile, Huge target]
    - name: Patient Zero
      at: Car Park
      aspects: [Horribly clever, Calls the horde]
before:
- {by: Carla, text: '[move: Runners 1 -> Food Court] [move: Shamblers 1 -> Food Court] [move: Runners 2 -> Loading Dock] [attack: Runners 1 -> Deputies 1] [attack: Shamblers 1 -> Deputies 2] [attack: Bloater
    -> Sheriff Boone] [attack: Runners 2 -> Janitor] [attack: Shamblers 2 -> School Bus] [attack: Shamblers 3 -> Deputies 1] [attack: Patient Zero -> Janitor] [end turn]'}
author: Dev
posts:
- text: '[deputies 1 consequence: Sprained wrist, wait no, Bitten hand]'
  means: '[consequence: Deputies 1; Bitten hand]'
  outcome: bounced
- text: '[DAY 19 - NO RUNNING WATER]

    The muzak had come back on by itself.'
  means: ''
- text: '[Janitor retreats to the Pharmacy, he''s not paid enough for this]'
  means: '[move: Janitor -> Pharmacy]'
  outcome: bounced
- text: '[The teeth close an inch from his throat, and the Janitor opposes the 49 with his Fire axe] [Marisol fires at Patient Zero]'
  means: '[oppose: Janitor -> Patient Zero; with Fire axe] [attack: Marisol -> Patient Zero]'
- text: '[Deputies 2 blast Shamblers 1, Deputies 1 do not fire]'
  means: '[attack: Deputies 2 -> Shamblers 1]'
- text: '[guard the janitor against the biggish hits]'
  means: ask
- text: '[Boone''s consequence is Half blind. "I''m fine, damn it, watch the doors."] [Deputies 2 attack Runners 1]'
  means: '[consequence: Sheriff Boone; Half blind] [attack: Deputies 2 -> Runners 1]'
- text: '[lights flicker. a shopping trolley rolls past on its own] "Tell me that was you," said Boone.'
  means: ''
- text: '["Hang on, Sheriff, I''m coming!" - Hope moves to the Food Court]'
  means: '[move: Nurse Hope -> Food Court]'
- text: '[sheriff oposes bloater w kevlar, the deputies just stand their ground]'
  means: '[oppose: Sheriff Boone -> Bloater; with Kevlar vest]'
  outcome: bounced
- text: '[oppose: Deputies 1 -> the 70; with Riot shields, that should leave me 2 refresh if I''m counting right]'
  means: '[oppose: Deputies 1 -> Shamblers 3; with Riot shields]'
  outcome: bounced
- text: '[Having seen what happened to their buddies, Deputies 2 guard above 60 with Riot shields]'
  means: '[guard: Deputies 2; above 60; with Riot shields]'
- text: '[Nurse Hope leans on the pharmacy counter, listening to the screaming]'
  means: ''
  outcome: bounced
- text: '[guard: School Bus; above 70; with Welded plates - it''s our only ride out of here]'
  means: '[guard: School Bus; above 70; with Welded plates]'
  outcome: bounced
- text: '[reminder for me: riot shields are on the deputies, kevlar is boone only]'
  means: ''
- text: '[janitor wont oppose, he takes the consequence Torn shoulder]'
  means: '[consequence: Janitor; Torn shoulder]'
- text: '[The Bloater heaves again, and bile hisses across the Food Court tiles] Somebody behind the counter was praying.'
  means: ''
- text: '[ouch. three hits in one turn, your dice hate me carla]'
  means: ''
- text: '[the School Bus just sits there idling while Shamblers 2 paw at the air]'
  means: ''
- text: '[Janitor opposes Patient Zero with Fire axe, actually no, with Knows every door]'
  means: '[oppose: Janitor -> Patient Zero; with Knows every door]'
- text: '[Sheriff Boone takes a consequence, not sure what to call it yet, acid burns or blinded maybe?]'
  means: ask
- text: '[marisol shoots one of the runners]'
  means: ask
- text: '[Patient Zero will probably go for the Pharmacy next, that''s what I would do]'
  means: ''
- text: '[Marisol shoots the Bloater before it can spit again] One round left in the box after this.'
  means: '[attack: Marisol -> Bloater]'
- text: '[Just when all seems lost there is a roar of engines, and the Bikers deploy to the Loading Dock]'
  means: '[deploy: Bikers -> Loading Dock]'
  outcome: bounced
- text: '[oppose that one with whatever works]'
  means: ask
- text: '[Sheriff Boone opposes the Bloater with Kevlar vest, because I can''t afford to lose him this early]'
  means: '[oppose: Sheriff Boone -> Bloater; with Kevlar vest]'
- text: '[Deputies 1 take the consequence Cracked ribs, since the thing landed right on top of them]'
  means: '[consequence: Deputies 1; Cracked ribs]'
  outcome: bounced
- text: '[bus rams runners 1, oops i mean runners 2 the ones at the dock]'
  means: '[attack: School Bus -> Runners 2]'
- text: '["Shields UP!" Deputies 1 oppose Shamblers 3 with Riot shields]'
  means: '[oppose: Deputies 1 -> Shamblers 3; with Riot shields]'
- text: '"Everybody out!" [Nurse Hope runs for it]'
  means: ask
- text: '[Janitor isn''t going to oppose the 49, I''d rather keep the refresh]'
  means: ''
- text: 'He looked down at his arm and went grey. [consequence: Bitten]'
  means: ask
- text: '[Deputies 1 opposes with Riot shields or Pump shotguns, haven''t decided]'
  means: ask
- text: '[School Bus rams Runners 2 unless you think the Janitor would get hit too, in which case go to the Car Park]'
  means: ask
- text: '[anyone else rewatch Dawn of the Dead for this? the mall attack still holds up] proper post tomorrow'
  means: ''
  outcome: bounced
- text: '[consequence: Sheriff Boone; Acid burns. GM let me know if that''s too mild]'
  means: '[consequence: Sheriff Boone; Acid burns]'
  outcome: misplayed
- text: '[Nurse Hope prepares, creates Barricaded door. Thanks for fixing the map link btw GM]'
  means: '[prepare: Nurse Hope; creates Barricaded door]'
- text: '[Marisol shot two Runners off this same roof yesterday] She had not slept since.'
  means: ''
- text: '[does opposing use up the sheriffs action or is it free?]'
  means: ''
