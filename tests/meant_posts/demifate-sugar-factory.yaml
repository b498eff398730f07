# Model-written and model-labelled.
battle:
  system: demifate
  title: The Sugar Factory
  players: [Edith, Konrad]
  order: [Edith, Konrad]
files:
  map.yaml:
    zones:
    - name: Support Trench
      aspects: [Deep dugouts]
      next_to: [Front Line, Sunken Road]
    - name: Front Line
      aspects: [Sandbagged parapet]
      next_to: [Crater Field, Sunken Road, Splinter Wood]
    - name: Sunken Road
      aspects: [Steep banks]
      next_to: [Crater Field, Ruined Chapel]
    - name: Crater Field
      aspects: [Knee-deep mud]
      next_to: [Sugar Factory, Splinter Wood]
    - name: Splinter Wood
      aspects: [Shattered stumps]
      next_to: [Sugar Factory]
    - name: Ruined Chapel
      aspects: [Bell tower]
      next_to: [Sugar Factory]
    - name: Sugar Factory
      aspects: [Thick brick walls]
      next_to: [Railway Cutting]
    - name: Railway Cutting
      aspects: [Dead ground]
  units/edith.yaml:
    player: Edith
    units:
    - name: Lancashire Fusiliers
      count: 3
      at: Front Line
      aspects: [Mad minute, Pals from one street]
    - name: Captain Harcourt
      at: Front Line
      aspects: [Leads from the front, Schoolboy German]
    - name: Vickers Team
      at: Sunken Road
      aspects: [Sustained fire, Water-cooled]
    - name: Mother
      at: Sunken Road
      aspects: [Mark IV tank, Six-pounder sponsons, Crushes wire]
    - name: Field Battery
      at: Support Trench
      range: 4
      aspects: [Shrapnel shells, Registered targets]
    - name: Royal Engineers
      at: Front Line
      aspects: [Bangalore torpedoes, Picks and shovels]
    - name: Private Finch
      at: Splinter Wood
      aspects: [Poacher's eye, Telescopic sight]
    - name: Bengal Lancers
      reserve: true
      speed: 3
      aspects: [Waiting for the gap, Fast horses]
  units/konrad.yaml:
    player: Konrad
    units:
    - name: Bavarian Infantry
      count: 3
      at: Sugar Factory
      aspects: [Stick grenades, Old hands]
    - name: Spandau Nest
      at: Ruined Chapel
      aspects: [Interlocking fire, Concrete roof]
    - name: Wiring Party
      at: Crater Field
      aspects: [Caught in the open, Hungry conscripts]
    - name: Leutnant Voss
      at: Sugar Factory
      aspects: [Iron Cross, Sick of the war]
    - name: Minenwerfer
      at: Railway Cutting
      range: 3
      aspects: [Plunging fire, Slow to load]
author: Edith
posts:
- text: 'Zero hour. Whistles shrill all down the line.

    [Fusiliers 1 and 2 go over the top into the Crater Field and attack the Wiring Party]'
  means: '[move: Lancashire Fusiliers 1 -> Crater Field] [move: Lancashire Fusiliers 2 -> Crater Field] [attack: Lancashire Fusiliers 1 -> Wiring Party] [attack: Lancashire Fusiliers 2 -> Wiring Party]'
- text: '[attack Vickers > Spandau] [move Mother > Crater Field]'
  means: '[attack: Vickers Team -> Spandau Nest] [move: Mother -> Crater Field]'
- text: on the bus so short one [finch snipes voss] [battery shells the spandau]
  means: '[attack: Private Finch -> Leutnant Voss] [attack: Field Battery -> Spandau Nest]'
- text: 'Twenty-eight tons of Lincoln steel groan into life.

    [Mother lumbers up to the Ruined Chapel and turns her guns on the Spandau Nest]'
  means: '[move: Mother -> Ruined Chapel] [attack: Mother -> Spandau Nest]'
- text: '[Prepare: Vickers Team, creates Fixed lines] [Attack: Field Battery - Minenwerfer]'
  means: '[prepare: Vickers Team; creates Fixed lines] [attack: Field Battery -> Minenwerfer]'
- text: '[ooc: Konrad, is the chapel tower still standing in your head canon? Want to know before I write anything]'
  means: ''
- text: '"Kameraden! Der Krieg ist... er... vorbei für Sie!"

    [Harcourt calls on the Wiring Party to surrender, social attack]'
  means: '[attack: Captain Harcourt -> Wiring Party; social]'
- text: '[Engineers move to crater field and attempt to create Gap in the wire]'
  means: '[move: Royal Engineers -> Crater Field] [attempt: Royal Engineers; creates Gap in the wire]'
- text: Hoofbeats behind the lines. At last, the cavalry's day. [Bring the Lancers on at the Support Trench]
  means: '[deploy: Bengal Lancers -> Support Trench]'
- text: '[Fusiliers 3 attack the Bavarians] that should soften them a bit'
  means: ask
- text: '[attack: Finch -> Voss, reroll under 40 using Telescopic sight]'
  means: '[attack: Private Finch -> Leutnant Voss; reroll below 40 with Telescopic sight]'
- text: '[all three fusiliers advnace to splinter wood]'
  means: '[move: Lancashire Fusiliers 1 -> Splinter Wood] [move: Lancashire Fusiliers 2 -> Splinter Wood] [move: Lancashire Fusiliers 3 -> Splinter Wood]'
- text: '[Vickers fires on the wiring party]

    Hmm, no, that''s a waste of a belt. [Vickers fires on the Spandau Nest instead]'
  means: '[attack: Vickers Team -> Wiring Party] [attack: Vickers Team -> Spandau Nest]'
- text: 'Finch licks his pencil and scribbles a map reference.

    [Finch supports the Field Battery, creating "Fall of shot observed" for one round]

    [Field Battery bombards Bavarian 2]'
  means: '[support: Private Finch -> Field Battery; creates Fall of shot observed; for 1 round] [attack: Field Battery -> Bavarian Infantry 2]'
- text: '[Mother drives to Crater Field with the Vickers team riding on top]'
  means: '[move: Mother -> Crater Field; carrying Vickers Team]'
- text: '[Mother attacks Spandau; pierce w/ six-pounder sponsons]'
  means: '[attack: Mother -> Spandau Nest; pierce with Six-pounder sponsons]'
- text: 'Dearest Maud, we are at [removed by censor] and the weather is beastly. Tell Father the socks arrived.


    Orders to follow after tea.'
  means: ''
- text: '[Fus 1: Sunken Road] [Fus 2: Splinter Wood] [Fus 3: hold]'
  means: '[move: Lancashire Fusiliers 1 -> Sunken Road] [move: Lancashire Fusiliers 2 -> Splinter Wood]'
- text: The guns speak, and the horizon answers in flame. [The Field Battery rains shrapnel down upon the luckless Wiring Party]
  means: '[attack: Field Battery -> Wiring Party]'
- text: '[Vickers and Mother both open up on the Spandau nest, Finch takes a shot at Bavarian Infantry 1]'
  means: '[attack: Vickers Team -> Spandau Nest] [attack: Mother -> Spandau Nest] [attack: Private Finch -> Bavarian Infantry 1]'
- text: '[If the Spandau is knocked out, Fusiliers 1 rush the chapel, otherwise they stay in the trench]'
  means: ask
- text: '[fusiliers 3 prepare, bayonets fixed]'
  means: '[prepare: Lancashire Fusiliers 3; creates bayonets fixed]'
- text: 'Harcourt climbs on the firestep and talks for some time about Lancashire, and cricket, and what is owed.

    [Captain Harcourt gives a speech]'
  means: '[speech: Captain Harcourt]'
- text: '[move: Engineers → Sunken Road]; [move: Harcourt → Sunken Road]; [attack: Fusiliers 1-3 → Wiring Party]'
  means: '[move: Royal Engineers -> Sunken Road] [move: Captain Harcourt -> Sunken Road] [attack: Lancashire Fusiliers 1-3 -> Wiring Party]'
- text: '[Send Fusiliers 2 through the crater field all the way to the Sugar Factory]'
  means: '[move: Lancashire Fusiliers 2 -> Sugar Factory]'
- text: '[guard: Mother, above 70, Mark IV tank] [mother to the craters]'
  means: '[guard: Mother; above 70; with Mark IV tank] [move: Mother -> Crater Field]'
- text: Good luck Konrad, been looking forward to this since the sign-up thread [raises tin mug of rum]
  means: ''
- text: '[Pvt Finch falls back to the front line]'
  means: '[move: Private Finch -> Front Line]'
- text: '[Battery lays smoke on the Crater Field (support, creates Smoke screen, 2 rounds)]'
  means: '[support: Field Battery -> Crater Field; creates Smoke screen; for 2 rounds]'
- text: '[Move the engineers up and have them do something useful]'
  means: ask
- text: '[Harcourt leads Fusiliers 1 into Splinter Wood]

    "Keep your dressing, lads. Walk, don''t run."'
  means: '[move: Captain Harcourt -> Splinter Wood] [move: Lancashire Fusiliers 1 -> Splinter Wood]'
  outcome: bounced
- text: '[atack: vickers -> wireing party'']'
  means: '[attack: Vickers Team -> Wiring Party]'
- text: '[move: Mother -> Chapel] [attack: Battery -> Spandau]

    edit: just realised I''d be shelling my own tank. [cancel Mother''s move]'
  means: '[move: Mother -> Ruined Chapel] [attack: Field Battery -> Spandau Nest] [cancel: Mother; move]'
- text: '[Target for the Field Battery is the Minenwerfer. Reroll if below 30 with Registered targets.]'
  means: '[attack: Field Battery -> Minenwerfer; reroll below 30 with Registered targets]'
- text: He smears mud on his cheeks and becomes one more stump. [Finch tries to camouflage himself, creating Hidden in the stumps]
  means: '[attempt: Private Finch; creates Hidden in the stumps]'
- text: For anyone following along, the factory is based on the one at Courcelette [1]. [1] Official History, 1916 vol. II
  means: ''
- text: '[deploy lancers sunken road] [fus 2 shoot wiring party]'
  means: '[deploy: Bengal Lancers -> Sunken Road] [attack: Lancashire Fusiliers 2 -> Wiring Party]'
- text: 'Orders:

    1. [Vickers Team relocates to the Front Line, then fires at the Wiring Party]

    2. [Royal Engineers dig in, creating Fresh sap]'
  means: '[move: Vickers Team -> Front Line] [attack: Vickers Team -> Wiring Party] [prepare: Royal Engineers; creates Fresh sap]'
- text: '[one of the fusilier sections goes to the wood, the others to the road]'
  means: ask
- text: '[I''d like the tank to shoot at the Spandau please] sorry, first game, hope that''s right'
  means: '[attack: Mother -> Spandau Nest]'
  outcome: bounced
