# Model-written and model-labelled.
battle:
  system: demifate
  title: LZ Marigold
  players: [Dale, Linh]
  order: [Dale, Linh]
files:
  map.yaml:
    zones:
    - name: Landing Zone
      aspects: [Rotor wash]
      next_to: [Elephant Grass, Rice Paddies, Firebase Betty]
    - name: Firebase Betty
      aspects: [Sandbags and wire]
    - name: Elephant Grass
      aspects: [Taller than a man]
      next_to: [Tree Line, Rice Paddies]
    - name: Rice Paddies
      aspects: [Knee-deep mud]
      next_to: [Hamlet, Footbridge]
    - name: Tree Line
      aspects: [Punji stakes]
      next_to: [Hill 412, Hamlet]
    - name: Hamlet
      aspects: [Tunnel mouths]
      next_to: [Footbridge]
    - name: Footbridge
      aspects: [Single file]
    - name: Hill 412
      aspects: [Log bunkers]
  units/dale.yaml:
    player: Dale
    units:
    - name: Rifle Squad
      count: 3
      at: Landing Zone
      aspects: [Short-timers, Thumper grenades]
    - name: M60 Team
      at: Elephant Grass
      aspects: [Belts to spare, Walking fire]
    - name: Lieutenant Kowalski
      at: Landing Zone
      aspects: [Radio on the net, Speaks some Vietnamese]
    - name: Doc
      at: Landing Zone
      aspects: [Steady hands, Everyone's friend]
    - name: Point Man
      at: Elephant Grass
      aspects: [Eye for tripwires, Moves quietly]
    - name: Huey Slick
      at: Landing Zone
      speed: 4
      aspects: [Door gunners, Treetop flying]
    - name: Howitzer Battery
      at: Firebase Betty
      range: 5
      aspects: [Preregistered targets, Delay fuses]
    - name: Cobra Gunship
      reserve: true
      speed: 4
      aspects: [Rocket pods, Thin skin]
  units/linh.yaml:
    player: Linh
    units:
    - name: NVA Regulars
      count: 3
      at: Tree Line
      aspects: [Hug the belt, Long march veterans]
    - name: Village Militia
      at: Hamlet
      aspects: [Farmers by day, Old rifles]
    - name: DShK Nest
      at: Hill 412
      aspects: [Heavy rounds, Overhead cover]
    - name: Mortar Crew
      at: Hill 412
      range: 4
      aspects: [Paced out ranges, Few shells]
    - name: Captain Tran
      at: Hamlet
      aspects: [Patient, Fought the French]
    - name: Sappers
      at: Footbridge
      aspects: [Satchel charges, Barefoot and silent]
author: Dale
posts:
- text: on the bus so keeping it short [squad 1 and 2 into the grass] [m60 opens up on nva 1]
  means: '[move: Rifle Squad 1 -> Elephant Grass] [move: Rifle Squad 2 -> Elephant Grass] [attack: M60 Team -> NVA Regulars 1]'
- text: 'Standard prep before we step off.

    [Howitzers: fire mission, tgt DShK nest]

    [Sqds 1-3 adv to Elephant Grass]'
  means: '[attack: Howitzer Battery -> DShK Nest] [move: Rifle Squad 1-3 -> Elephant Grass]'
- text: '[move rifle squad 3 > rice paddys] [attack rifle squad 3 > militia]'
  means: '[move: Rifle Squad 3 -> Rice Paddies] [attack: Rifle Squad 3 -> Village Militia]'
- text: lz is hot boys [huey picks up squad 2 and doc and flys them to the paddies]
  means: '[move: Huey Slick -> Rice Paddies; carrying Rifle Squad 2, Doc]'
- text: '[M60 vs NVA 2, RR <30 w/ Belts to spare]'
  means: '[attack: M60 Team -> NVA Regulars 2; reroll below 30 with Belts to spare]'
- text: nice map linh, did u draw it [sorry if thats been asked] will do orders after work
  means: ''
- text: Kowalski crouched in the red dust with the handset jammed against his ear, reading numbers off a map gone soft with sweat. [Lieutenant Kowalski supports the Howitzer Battery, giving them Rounds Adjusted] [The howitzers then bring their thunder down upon the Mortar Crew]
  means: '[support: Lieutenant Kowalski -> Howitzer Battery; creates Rounds Adjusted] [attack: Howitzer Battery -> Mortar Crew]'
- text: '[bring the cobra in at the lz] cue wagner'
  means: '[deploy: Cobra Gunship -> Landing Zone]'
  outcome: bounced
- text: '[squad 1 shoots the nva] get some'
  means: ask
- text: '[point man trys to find a way thru the traps, creates safe lane]'
  means: '[attempt: Point Man; creates safe lane]'
- text: '[RS1 -> Paddies] [RS2 -> Paddies] [RS3 -> Grass] [Doc holds]'
  means: '[move: Rifle Squad 1 -> Rice Paddies] [move: Rifle Squad 2 -> Rice Paddies] [move: Rifle Squad 3 -> Elephant Grass]'
- text: '[doc to the grass] wait no thats dumb hes gonna get shot [doc goes to firebase instead]'
  means: '[move: Doc -> Firebase Betty]'
- text: Logs won't stop a 105. [Arty on DShK, pierce w/ delay fuses]
  means: '[attack: Howitzer Battery -> DShK Nest; pierce with Delay fuses]'
  outcome: bounced
- text: '[kowalski moves up to paddies and trys to talk the militia into standing down] hearts n minds'
  means: '[move: Lieutenant Kowalski -> Rice Paddies] [attack: Lieutenant Kowalski -> Village Militia; social]'
- text: '[prepare, m60 team, bipod down]'
  means: '[prepare: M60 Team; creates bipod down]'
- text: '[all 3 rifle squads push into elefant grass then light up regulars 3]'
  means: '[move: Rifle Squad 1-3 -> Elephant Grass] [attack: Rifle Squad 1-3 -> NVA Regulars 3]'
- text: 'AFTER ACTION, 14 OCT 67: insertion completed 0640 at grid [REDACTED]. No contact yet. Everybody sits tight this turn.'
  means: ''
- text: '[1st sqd double-times to the Footbridge] [2nd sqd to paddies, engages Sappers]'
  means: '[move: Rifle Squad 1 -> Footbridge] [move: Rifle Squad 2 -> Rice Paddies] [attack: Rifle Squad 2 -> Sappers]'
- text: '[huey atack sappers] [howitzer atack captian tran]'
  means: '[attack: Huey Slick -> Sappers] [attack: Howitzer Battery -> Captain Tran]'
- text: '[if the mortar fires then move everyone off the lz otherwise stay]'
  means: ask
- text: 'Bird''s done its job and I''m not giving you the VP. [Slick withdraws off table] [Sqd 3 preps: Dug in]'
  means: '[withdraw: Huey Slick] [prepare: Rifle Squad 3; creates Dug in]'
- text: '[point man marks nva 1 for a round, aspect is purple smoke, no roll just support] [m60 hits nva 1]'
  means: '[support: Point Man -> NVA Regulars 1; creates purple smoke; for 1 round] [attack: M60 Team -> NVA Regulars 1]'
  outcome: bounced
- text: '[Attack: M60 Team - Village Militia]

    [Move: Point Man - Tree Line]'
  means: '[attack: M60 Team -> Village Militia] [move: Point Man -> Tree Line]'
- text: 'SOP for the gun: [M60 guard 70+ w/ Taller than a man]. And [M60 fires on NVA #3]'
  means: '[guard: M60 Team; above 70; with Taller than a man] [attack: M60 Team -> NVA Regulars 3]'
- text: '[howitzers shell the mortars] [squad 2 to grass] hmm actually [cancel squad 2] they can wait'
  means: '[attack: Howitzer Battery -> Mortar Crew]'
- text: '[ooc: does range count from where i start or where i end up, like if squad 1 moves to the grass]'
  means: ''
- text: '[lt and doc head for the elephant grass]'
  means: '[move: Lieutenant Kowalski -> Elephant Grass] [move: Doc -> Elephant Grass]'
- text: Somebody has to go first, and it is always Reyes. [The Point Man creeps into the Tree Line and attempts to get himself Behind Their Lines.]
  means: '[move: Point Man -> Tree Line] [attempt: Point Man; creates Behind Their Lines]'
- text: '[mv Huey Hamlet, pax Rifle 1 + Rifle 3] [atk Rifle 1 + Rifle 3 Tran]'
  means: '[move: Huey Slick -> Hamlet; carrying Rifle Squad 1, Rifle Squad 3] [attack: Rifle Squad 1 -> Captain Tran] [attack: Rifle Squad 3 -> Captain Tran]'
- text: '[send a squad to the paddies]'
  means: ask
- text: '[m60 shoot regulars 2 reroll if under 40 using walking fire] pls dice'
  means: '[attack: M60 Team -> NVA Regulars 2; reroll below 40 with Walking fire]'
- text: '[Deploy Cobra @ Firebase] [Btry counter-battery vs Mortar]'
  means: '[deploy: Cobra Gunship -> Firebase Betty] [attack: Howitzer Battery -> Mortar Crew]'
- text: '[doc sets up an Aid Station (prepare)] [squad2 move grass]'
  means: '[prepare: Doc; creates Aid Station] [move: Rifle Squad 2 -> Elephant Grass]'
- text: '[fortunate son intensifies] gl hf'
  means: ''
- text: '[M60 & Howitzers both on NVA 1]. Concentrate fire, kill one thing at a time. [Point falls back to LZ]'
  means: '[attack: M60 Team -> NVA Regulars 1] [attack: Howitzer Battery -> NVA Regulars 1] [move: Point Man -> Landing Zone]'
- text: '[have the huey strafe the militia] no sorry i ment [huey strafes nva 2]'
  means: '[attack: Huey Slick -> NVA Regulars 2]'
- text: '[Arty hits the hill]'
  means: ask
- text: '[attack: howitzer -> nva regulars 2, creates suppressed] [move: squad 1 -> grass]'
  means: '[attack: Howitzer Battery -> NVA Regulars 2; creates suppressed] [move: Rifle Squad 1 -> Elephant Grass]'
- text: ok so [m60 slides over to the paddies n hoses the sappers. point man stays put]
  means: '[move: M60 Team -> Rice Paddies] [attack: M60 Team -> Sappers]'
- text: 'Bounding overwatch.

    [Sqd 1: to Grass, fire NVA 1]

    [Sqd 2: to Grass, fire NVA 2]

    [Sqd 3: hold]'
  means: '[move: Rifle Squad 1 -> Elephant Grass] [attack: Rifle Squad 1 -> NVA Regulars 1] [move: Rifle Squad 2 -> Elephant Grass] [attack: Rifle Squad 2 -> NVA Regulars 2]'
