# Model-written and model-labelled.
battle:
  system: demifate
  title: Brakfontein Drift
  players: [Edith, Kobus]
  order: [Edith, Kobus]
files:
  map.yaml:
    zones:
    - name: Railway Siding
      aspects: [Stacked biscuit crates]
      next_to: [Open Veld, Dry Donga]
    - name: Open Veld
      aspects: [Heat haze, Anthills]
      next_to: [Dry Donga, Brakfontein Drift, Botha's Farm]
    - name: Dry Donga
      aspects: [Steep banks]
      next_to: [Brakfontein Drift]
    - name: Botha's Farm
      aspects: [Stone kraal]
      next_to: [Table Kopje]
    - name: Brakfontein Drift
      aspects: [Barbed wire in the water]
      next_to: [Table Kopje, Wagon Laager]
    - name: Table Kopje
      aspects: [Boulders]
      next_to: [Wagon Laager]
    - name: Wagon Laager
      aspects: [Circled wagons]
  units/edith.yaml:
    player: Edith
    units:
    - name: Gordon Highlanders
      count: 3
      at: Open Veld
      aspects: [Cold steel, Volley fire]
    - name: Major Hope
      at: Open Veld
      aspects: [Stiff upper lip, Speaks a little Dutch]
    - name: Naval Gun
      at: Railway Siding
      range: 4
      aspects: [Lyddite shells, Improvised carriage]
    - name: Observation Balloon
      at: Railway Siding
      aspects: [Sees for miles, Signal flags]
    - name: Steam Tractor
      at: Railway Siding
      aspects: [Boiler plate, Hauls anything]
    - name: Rimington's Guides
      at: Dry Donga
      speed: 3
      aspects: [Know the country, Hardy ponies]
    - name: Sapper Finch
      at: Dry Donga
      aspects: [Wire cutters, Guncotton]
    - name: Lancers
      reserve: true
      aspects: [Thundering charge, Spoiling for a fight]
  units/kobus.yaml:
    player: Kobus
    units:
    - name: Ermelo Burghers
      count: 3
      at: Brakfontein Drift
      aspects: [Mauser marksmen, Want to go home]
    - name: Commandant Viljoen
      at: Table Kopje
      aspects: [Old fox, Bible and sjambok]
    - name: Long Tom
      at: Table Kopje
      range: 4
      aspects: [Huge shells, Slow to load]
    - name: Pom-Pom
      at: Botha's Farm
      aspects: [Rapid fire, Gun shield]
    - name: Irish Brigade
      at: Botha's Farm
      aspects: [Dynamiters, Old grudges]
    - name: Oom Piet
      at: Wagon Laager
      aspects: [Lion hunter, Never wastes a round]
author: Edith
posts:
- text: 'The pipes strike up at first light.


    [move: Gordons 1 -> Drift] [attack: Gordons 1 -> Burghers 1]'
  means: '[move: Gordon Highlanders 1 -> Brakfontein Drift] [attack: Gordon Highlanders 1 -> Ermelo Burghers 1]'
- text: Counter-battery first, as the manual says. [The Naval Gun lobs a shell at Long Tom]
  means: '[attack: Naval Gun -> Long Tom]'
- text: on the train so short one [highlanders 2 go to the farm n shoot the pompom]
  means: '[move: Gordon Highlanders 2 -> Botha''s Farm] [attack: Gordon Highlanders 2 -> Pom-Pom]'
- text: '[Attack - Naval Gun > Pom-Pom, reroll below 35 w/ Lyddite]'
  means: '[attack: Naval Gun -> Pom-Pom; reroll below 35 with Lyddite shells]'
- text: Finch takes off his boots and slides into the brown water. [Finch wades into the Drift and tries to cut a way through, to create Gap in the wire]
  means: '[move: Sapper Finch -> Brakfontein Drift] [attempt: Sapper Finch; creates Gap in the wire]'
- text: 'Good luck Kobus! Is the river crossable anywhere else? [ooc: not ordering anything until I know, the Gordons might want to go round by the farm]'
  means: ''
- text: '[All three companies of Highlanders dig in where they are, creating "Shallow trenches"]'
  means: '[prepare: Gordon Highlanders 1-3; creates Shallow trenches]'
- text: Up she goes, fat and golden in the dawn. [Balloon supports the Naval Gun, giving it Corrected fire for 2 rounds]
  means: '[support: Observation Balloon -> Naval Gun; creates Corrected fire; for 2 rounds]'
- text: A bugle sounds down the line. [Bring the Lancers on at the Railway Siding]
  means: '[deploy: Lancers -> Railway Siding]'
- text: '[Steam Tractor tows the Naval Gun out onto the veld] Chuff chuff.'
  means: '[move: Steam Tractor -> Open Veld; carrying Naval Gun]'
- text: Hope ties a handkerchief to his cane. "You have farms to get back to, gentlemen!" [Major Hope tries to talk Burghers 2 into going home, social attack]
  means: '[attack: Major Hope -> Ermelo Burghers 2; social]'
- text: '[Highlanders open fire on the Burghers 3] Five rounds rapid.'
  means: '[attack: Gordon Highlanders 1-3 -> Ermelo Burghers 3]'
- text: '[Guides ride to Open Veld]


    Hmm, no, that''s a billiard table, they''d be massacred. [Actually the Guides go to the Drift instead]'
  means: '[move: Rimington''s Guides -> Brakfontein Drift]'
- text: Right, let's get on with it. [one of the Highlander companies attacks]
  means: ask
- text: '[move Major Hope to Dry Donga; move Tractor to Dry Donga]'
  means: '[move: Major Hope -> Dry Donga] [move: Steam Tractor -> Dry Donga]'
- text: '[With bayonets flashing and kilts aswirl, Gordon Highlanders 3 storm Botha''s Farm and fall upon the Irish Brigade]


    It will be sung of in Aberdeen.'
  means: '[move: Gordon Highlanders 3 -> Botha''s Farm] [attack: Gordon Highlanders 3 -> Irish Brigade]'
- text: '[naval gun atacks viljoen pierce with lyddite shells]'
  means: '[attack: Naval Gun -> Commandant Viljoen; pierce with Lyddite shells]'
- text: 'From the Morning Post: "Our gallant fellows expect to be in Pretoria by Christmass [sic], and the General has [passage struck out by the censor]." Orders tonight.'
  means: ''
- text: '[attempt: Rimingtons Guides, creates Found a cattle path] They know every ant heap between here and the Vaal.'
  means: '[attempt: Rimington''s Guides; creates Found a cattle path]'
- text: '[Gordons 1 and 2 volley the Pom-Pom. Gordons 3 fall back to the Siding.]'
  means: '[attack: Gordon Highlanders 1-2 -> Pom-Pom] [move: Gordon Highlanders 3 -> Railway Siding]'
- text: 'Just in case that big gun picks on him: [Major Hope guards against anything over 60 using Stiff upper lip]'
  means: '[guard: Major Hope; above 60; with Stiff upper lip]'
- text: '[Naval Gun shells the Irish if they look like leaving the farm, otherwise whatever you think best]'
  means: ask
- text: '[Sapper Finch: prepare, Charges primed]

    [Guides: attack Burghers 1]

    [Hope: move to Donga]'
  means: '[prepare: Sapper Finch; creates Charges primed] [attack: Rimington''s Guides -> Ermelo Burghers 1] [move: Major Hope -> Dry Donga]'
- text: The Major climbs on an anthill and clears his throat. [Hope gives a long speech about Queen and Empire]
  means: '[speech: Major Hope]'
  outcome: bounced
- text: The wind is getting up and the envelope has sprung a leak. [The balloon withdraws from the battle]
  means: '[withdraw: Observation Balloon]'
- text: '[attack: Naval Gun -> Long Tom] [move: Highlanders 1 -> Farm]


    EDIT: only just saw the Pom-Pom is sitting there. [cancel Highlanders 1''s move]'
  means: '[attack: Naval Gun -> Long Tom]'
- text: '[I''d like Highlanders 2 to double all the way up to Table Kopje please]'
  means: '[move: Gordon Highlanders 2 -> Table Kopje]'
- text: '[Highlanders 1 => Burghers 1 (attack)] [Highlanders 2 => Burghers 2 (attack)] [Highlanders 3 => Burghers 3 (attack)]'
  means: '[attack: Gordon Highlanders 1 -> Ermelo Burghers 1] [attack: Gordon Highlanders 2 -> Ermelo Burghers 2] [attack: Gordon Highlanders 3 -> Ermelo Burghers 3]'
- text: '[b]Colenso all over again[/b], isn''t it. Love the map. [Somewhere behind the lines a mule brays]'
  means: ''
- text: '[Have the sailors'' gun bombard the Irish Brigade and leave them Choking on fumes (new aspect)]'
  means: '[attack: Naval Gun -> Irish Brigade; creates Choking on fumes]'
- text: '[tractor to the veld] [guides to the veld too] thats all for now'
  means: '[move: Steam Tractor -> Open Veld] [move: Rimington''s Guides -> Open Veld]'
  outcome: bounced
- text: They've waited long enough. [Lancers deploy]
  means: ask
- text: '"Steady, lads. Mark your man." [Major Hope steadies Highlanders 1 -- support, creates Officer''s eye] [Highlanders 1 fire on Burghers 2]'
  means: '[support: Major Hope -> Gordon Highlanders 1; creates Officer''s eye] [attack: Gordon Highlanders 1 -> Ermelo Burghers 2]'
- text: '[Rimington''s lot take pot shots at Oom Piet, rerolling anything under 25 with Know the country]'
  means: '[attack: Rimington''s Guides -> Oom Piet; reroll below 25 with Know the country]'
- text: ~~[Naval Gun attacks Viljoen]~~ Unsporting to shell the officers. [Naval Gun fires on Burghers 1]
  means: '[attack: Naval Gun -> Ermelo Burghers 1]'
- text: '[Finch and the Guides both push up to Brakfontein Drift, everyone else holds]'
  means: '[move: Sapper Finch -> Brakfontein Drift] [move: Rimington''s Guides -> Brakfontein Drift]'
- text: 'For anyone following along, the 4.7s really were taken off HMS Terrible and put on home-made wheels [1].


    [1] Pakenham, somewhere in the middle'
  means: ''
- text: '[Support: Balloon → Long Tom: creates Position spotted]

    [Attack: Naval Gun → Long Tom]'
  means: '[support: Observation Balloon -> Long Tom; creates Position spotted] [attack: Naval Gun -> Long Tom]'
- text: '[Send the Major round the flank] He''ll know what to do.'
  means: ask
- text: A rider goes out under a white flag so both sides can water their horses. [I offer a ceasefire]
  means: '[ceasefire]'
