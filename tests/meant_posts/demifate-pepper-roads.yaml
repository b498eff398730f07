# Model-written and model-labelled.
battle:
  system: demifate
  title: The Landing at Pepper Roads
  players: [Hattie, Joost]
  order: [Hattie, Joost]
files:
  map.yaml:
    zones:
    - name: Outer Anchorage
      aspects: [Heavy swell]
      next_to: [Coral Shoals, Landing Beach]
    - name: Coral Shoals
      aspects: [Uncharted rocks]
      next_to: [Company Wharf]
    - name: Landing Beach
      aspects: [Soft sand, Morning haze]
      next_to: [Nutmeg Grove, Company Wharf]
    - name: Nutmeg Grove
      aspects: [Deep shade]
      next_to: [Mission Church, Fort Oranje]
    - name: Company Wharf
      aspects: [Stacked spice bales, Boom across the harbour]
      next_to: [Fort Oranje]
    - name: Mission Church
      aspects: [Tall belfry]
      next_to: [Fort Oranje]
    - name: Fort Oranje
      aspects: [Crumbling ramparts]
  units/hattie.yaml:
    player: Hattie
    units:
    - name: HMS Resolve
      at: Outer Anchorage
      range: 3
      aspects: [Double-shotted broadside, Heart of oak]
    - name: Bomb Ketch Thunder
      at: Outer Anchorage
      range: 3
      aspects: [Thirteen-inch mortar, Wallows like a pig]
    - name: Longboat
      at: Outer Anchorage
      aspects: [Muffled oars, Swivel gun]
    - name: Royal Marines
      count: 3
      at: Landing Beach
      aspects: [Steady volleys, Cold steel]
    - name: Captain Edmund Drake
      at: Landing Beach
      aspects: [Silver tongue, Hungry for prize money]
    - name: Midshipman Pike
      at: Outer Anchorage
      aspects: [Climbs like a monkey, Too young to be afraid]
    - name: Powder Party
      at: Outer Anchorage
      aspects: [Kegs and slow match, Old hands]
    - name: Madras Sepoys
      reserve: true
      aspects: [Used to the heat, Parade ground drill]
  units/joost.yaml:
    player: Joost
    units:
    - name: Company Musketeers
      count: 2
      at: Nutmeg Grove
      aspects: [Unpaid since Easter, Know the paths]
    - name: Shore Battery
      at: Fort Oranje
      range: 3
      aspects: [Heated shot, Slow to traverse]
    - name: Governor van Heemskerk
      at: Fort Oranje
      aspects: [Gout and pride, Open to offers]
    - name: Sloop Zeemeeuw
      at: Coral Shoals
      aspects: [Shallow draught, Quick in stays]
    - name: Burgher Militia
      at: Company Wharf
      aspects: [Shopkeepers in sashes, Defending their homes]
    - name: Night Watch
      at: Mission Church
      aspects: [Alarm bell, Half asleep]
author: Hattie
posts:
- text: 'The gunports came up at four bells, and the whole larboard side went off like the crack of doom.


    [Resolve fires a broadside at the sloop]'
  means: '[attack: HMS Resolve -> Sloop Zeemeeuw]'
- text: '[move: Marines 1-2 > Nutmeg Grove] [attack: Marines 1-2 > Musketeers 1]'
  means: '[move: Royal Marines 1-2 -> Nutmeg Grove] [attack: Royal Marines 1-2 -> Company Musketeers 1]'
- text: on the train sorry [thunder shells the batery] [marines 3 to the wharf]
  means: '[attack: Bomb Ketch Thunder -> Shore Battery] [move: Royal Marines 3 -> Company Wharf]'
- text: '"Give way together, and the first man to catch a crab loses his grog."

    [The longboat rows Pike and the Powder Party in to the beach]'
  means: '[move: Longboat -> Landing Beach; carrying Midshipman Pike, Powder Party]'
- text: 'Drake knotted his second-best handkerchief to his sword. "Gentlemen! Is the Company really worth dying for?"

    [Drake tries to talk the militia into laying down their arms]'
  means: '[attack: Captain Edmund Drake -> Burgher Militia; social]'
- text: '[Marines 2 form a firing line (prepare, creates Two ranks deep)]'
  means: '[prepare: Royal Marines 2; creates Two ranks deep]'
- text: Jemadar Rao is first over the side. [Land the sepoys on the beach]
  means: '[deploy: Madras Sepoys -> Landing Beach]'
- text: '[ooc: lovely map Joost. I will get a proper turn up after the kids are in bed]'
  means: ''
- text: '[Attack - HMS Resolve - Shore Battery - reroll under 35 w/ double-shotted]'
  means: '[attack: HMS Resolve -> Shore Battery; reroll below 35 with Double-shotted broadside]'
- text: Let them have it, lads. [Marines 1 fire on the musketeers, whichever lot you said has the officer]
  means: ask
- text: 'The boy is up the shrouds with the captain''s glass before anyone can forbid it.

    [Pike supports Thunder, creating "Fall of shot called" for 2 rounds]

    [Thunder lobs a shell at the Governor]'
  means: '[support: Midshipman Pike -> Bomb Ketch Thunder; creates Fall of shot called; for 2 rounds] [attack: Bomb Ketch Thunder -> Governor van Heemskerk]'
- text: '[all three marine squads advance into the grove]'
  means: '[move: Royal Marines 1-3 -> Nutmeg Grove]'
- text: '[Marines 1 -> Nutmeg Grove] Hmm, no, that is walking straight into an ambush. [Marines 1 go to the wharf instead]'
  means: '[move: Royal Marines 1 -> Company Wharf]'
- text: '[attempt: Longboat, creates Channel sounded] By the mark five...'
  means: '[attempt: Longboat; creates Channel sounded]'
- text: '[Both ships open fire on the Zeemeeuw] She is the only thing that can get round behind us, so she goes first.'
  means: '[attack: HMS Resolve -> Sloop Zeemeeuw] [attack: Bomb Ketch Thunder -> Sloop Zeemeeuw]'
  outcome: bounced
- text: 'Orders, 14th March:

    [Marines 1 and 3 march to the Company Wharf and give the Militia a volley]

    [Marines 2 hold the beach]

    [Capt. Drake moves to the Wharf]'
  means: '[move: Royal Marines 1, Royal Marines 3 -> Company Wharf] [attack: Royal Marines 1, Royal Marines 3 -> Burgher Militia] [move: Captain Edmund Drake -> Company Wharf]'
- text: 'From the log: "Wind ESE, light airs. Sighted the Duch [sic] colours over the fort at dawn." Just a bit of flavour for now.'
  means: ''
- text: '[thunder attacks shore battery, pierce using the 13 inch mortar]'
  means: '[attack: Bomb Ketch Thunder -> Shore Battery; pierce with Thirteen-inch mortar]'
- text: 'He mounts an upturned cask and speaks of England, of duty, and at rather greater length of the price of nutmeg in London.

    [Drake makes a long speech, creating Fired up]'
  means: '[speech: Captain Edmund Drake; creates Fired up]'
- text: '[move Longboat to Coral Shoals] [attack sloop with Longboat]'
  means: '[move: Longboat -> Coral Shoals] [attack: Longboat -> Sloop Zeemeeuw]'
- text: '[Send one of the boys up to have a look round]'
  means: ask
- text: '[marines 3 run for the church, full move]'
  means: '[move: Royal Marines 3 -> Mission Church]'
- text: Bayonets, then. [With a cheer that sends the parrots screaming from the branches, Marines 2 charge into the Nutmeg Grove and fall upon Musketeers 2]
  means: '[move: Royal Marines 2 -> Nutmeg Grove] [attack: Royal Marines 2 -> Company Musketeers 2]'
- text: '[deploy; Madras Sepoys -> Landing Beach] [prepare; Powder Party; creates Fuses cut short]'
  means: '[deploy: Madras Sepoys -> Landing Beach] [prepare: Powder Party; creates Fuses cut short]'
- text: '[Marines 1 shoot Musketeers 1, Marines 2 shoot Musketeers 2, Marines 3 shoot the militia]'
  means: '[attack: Royal Marines 1 -> Company Musketeers 1] [attack: Royal Marines 2 -> Company Musketeers 2] [attack: Royal Marines 3 -> Burgher Militia]'
- text: Is the battery in range of the anchorage? I make it three zones [by way of the wharf] but I have been wrong before.
  means: ''
- text: '[Resolve attacks the battery] wait no I want the mortar for that. [scratch the order for Resolve] [Thunder attacks the battery]'
  means: '[attack: HMS Resolve -> Shore Battery] [cancel: HMS Resolve] [attack: Bomb Ketch Thunder -> Shore Battery]'
- text: '[powder party come ashore at landing beach]'
  means: '[move: Powder Party -> Landing Beach]'
- text: 'A letter goes up to the fort, very civil, mentioning a pension and a house in Bath.

    [social attack: Drake vs the Governor, reroll below 40 with Silver tongue]'
  means: '[attack: Captain Edmund Drake -> Governor van Heemskerk; social; reroll below 40 with Silver tongue]'
- text: '[If the sloop comes out of the shoals Resolve rakes her, otherwise she fires on the fort]'
  means: ask
- text: '[Marines 3 dig in on the beach. New aspect: Sandbag redoubt]'
  means: '[prepare: Royal Marines 3; creates Sandbag redoubt]'
- text: '**[MOVE: Resolve → Shoals]** **[ATTACK: Resolve → Burgher Militia]** Leadsman in the chains, please.'
  means: '[move: HMS Resolve -> Coral Shoals] [attack: HMS Resolve -> Burgher Militia]'
- text: 'Standing order in case I am away at the weekend: [Resolve guards against anything over 65 using Heart of oak]'
  means: '[guard: HMS Resolve; above 65; with Heart of oak]'
- text: '[Mr Pike slips ashore to the beach and attempts to find a path inland, creating Goat track]'
  means: '[move: Midshipman Pike -> Landing Beach] [attempt: Midshipman Pike; creates Goat track]'
- text: The surf hisses on the sand. Somewhere inland a drum begins to beat. [To be continued]
  means: ''
- text: '[have the ketch bombard the night watch] cant have them ringing that bell'
  means: '[attack: Bomb Ketch Thunder -> Night Watch]'
- text: '[move: Longboat -> Company Wharf carrying Powder Party]'
  means: '[move: Longboat -> Company Wharf; carrying Powder Party]'
- text: '[Marines 2 attack] God save the King!'
  means: ask
- text: The ketch has sprung a plank and I am not risking her. [Thunder withdraws from the battle] [Resolve keeps the battery under fire]
  means: '[withdraw: Bomb Ketch Thunder] [attack: HMS Resolve -> Shore Battery]'
- text: '[Drake gives Marines 1 the aspect Led from the front (support)] [Marines 1 volley at the 2nd Musketeers]'
  means: '[support: Captain Edmund Drake -> Royal Marines 1; creates Led from the front] [attack: Royal Marines 1 -> Company Musketeers 2]'
