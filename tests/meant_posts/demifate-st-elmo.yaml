# Model-written and model-labelled.
battle:
  system: demifate
  title: The Fall of St Elmo
  players: [Marisa, Kemal]
  order: [Marisa, Kemal]
files:
  map.yaml:
    zones:
    - name: Fort St Elmo
      aspects: [Crumbling ramparts, Smoke in the casemates]
      next_to: [Ravelin, Dry Ditch, Water Stairs]
    - name: Ravelin
      aspects: [Low parapet]
      next_to: [Dry Ditch, Sciberras Ridge]
    - name: Dry Ditch
      aspects: [Choked with fascines]
      next_to: [Siege Trenches]
    - name: Water Stairs
      aspects: [Slippery rocks]
      next_to: [Grand Harbour]
    - name: Grand Harbour
      aspects: [Open water]
      next_to: [Birgu, Gallows Point]
    - name: Birgu
      aspects: [Narrow streets]
    - name: Gallows Point
      aspects: [Commands the crossing]
      next_to: [Siege Trenches]
    - name: Siege Trenches
      aspects: [Gabions]
      next_to: [Sciberras Ridge]
    - name: Sciberras Ridge
      aspects: [Bare rock]
  units/marisa.yaml:
    player: Marisa
    units:
    - name: Spanish Arquebusiers
      count: 3
      at: Fort St Elmo
      aspects: [Steady volleys, Veterans of Tunis]
    - name: Knights of Provence
      at: Ravelin
      aspects: [Milanese plate, Sworn to die here]
    - name: Captain Miranda
      at: Fort St Elmo
      aspects: [Old soldier, Voice like a bell]
    - name: Patience
      at: Fort St Elmo
      range: 4
      aspects: [Great bronze culverin, Chain shot]
    - name: Fire Hoop Crew
      at: Ravelin
      aspects: [Wildfire, Iron tongs]
    - name: Night Ferry
      at: Birgu
      aspects: [Muffled oars, Shallow draught]
    - name: Maltese Militia
      at: Birgu
      aspects: [Strong swimmers, Fighting for home]
    - name: Relief Column
      reserve: true
      aspects: [Fresh from Sicily, Long pikes]
  units/kemal.yaml:
    player: Kemal
    units:
    - name: Janissaries
      count: 3
      at: Siege Trenches
      aspects: [Long muskets, Never a step back]
    - name: Dragut
      at: Gallows Point
      aspects: [Drawn Sword of Islam, Eighty years old]
    - name: Mustafa Pasha
      at: Sciberras Ridge
      aspects: [Proud, Fears the Sultan]
    - name: Basilisk
      at: Sciberras Ridge
      range: 4
      aspects: [Wall breaker, Slow to load]
    - name: Egyptian Sappers
      at: Dry Ditch
      aspects: [Picks and powder, Unarmoured]
    - name: Corsair Galley
      at: Gallows Point
      aspects: [Fast under oars, Bow chaser]
author: Marisa
posts:
- text: 'Dawn, and the drums have started on the ridge again. Well, let them come.


    [move: Spanish Arquebusiers 1 > Ravelin] [attack: Spanish Arquebusiers 1 > Janissaries 2]'
  means: '[move: Spanish Arquebusiers 1 -> Ravelin] [attack: Spanish Arquebusiers 1 -> Janissaries 2]'
- text: '[The Knights drop into the ditch and lay about the sappers with their two-handers]'
  means: '[move: Knights of Provence -> Dry Ditch] [attack: Knights of Provence -> Egyptian Sappers]'
  outcome: bounced
- text: on the bus sorry [arqs 2 and 3 shoot jannisaries 1] [patience shoots the basilsk]
  means: '[attack: Spanish Arquebusiers 2-3 -> Janissaries 1] [attack: Patience -> Basilisk]'
- text: 'Forty fishermen crouch between the thwarts, praying under their breath.

    [Ferry takes the Militia aboard and rows out into the Grand Harbour]'
  means: '[move: Night Ferry -> Grand Harbour; carrying Maltese Militia]'
- text: '[Attack - Patience at Corsair Galley, reroll under 35 using Chain shot]'
  means: '[attack: Patience -> Corsair Galley; reroll below 35 with Chain shot]'
- text: 'Nice map Kemal! [ooc: away at my sister''s until Thursday, nobody moves this turn]'
  means: ''
- text: '"Nobody fires until I drop my glove."

    [prepare, Arquebusiers 1-3, creates Matches lit]'
  means: '[prepare: Spanish Arquebusiers 1-3; creates Matches lit]'
- text: A sail! Two sails! The Viceroy has kept his word after all. [Relief Column lands at Birgu]
  means: '[deploy: Relief Column -> Birgu]'
- text: '[Miranda supports the Knights, giving them "Heartened" for 2 rounds] [Knights attack Janissaries 3]'
  means: '[support: Captain Miranda -> Knights of Provence; creates Heartened; for 2 rounds] [attack: Knights of Provence -> Janissaries 3]'
- text: '[Patience fires on Mustafa]


    hmm no, the old pirate is the dangerous one. [Patience fires on Dragut instead]'
  means: '[attack: Patience -> Dragut]'
- text: '[Hoop crew bowl their burning hoops down onto the Egyptians] Smells like Sunday dinner.'
  means: '[attack: Fire Hoop Crew -> Egyptian Sappers]'
  outcome: bounced
- text: Pour it on them! [Arquebusiers 2 fire at the Janissaries, one of the three, I forget which has the banner]
  means: ask
- text: '[attempt Fire Hoop Crew -> Dry Ditch creates Fascines ablaze] Brushwood burns, after all.'
  means: '[attempt: Fire Hoop Crew -> Dry Ditch; creates Fascines ablaze]'
- text: 'Miranda climbs onto the parapet in full view and cups his hands. "Pasha! Thirty days for one little fort! What will you tell Suleiman?"


    [Miranda taunts Mustafa Pasha, social attack]'
  means: '[attack: Captain Miranda -> Mustafa Pasha; social]'
- text: '[knights fall back to the fort] [hoop crew too]'
  means: '[move: Knights of Provence -> Fort St Elmo] [move: Fire Hoop Crew -> Fort St Elmo]'
  outcome: bounced
- text: '[b]Turn 1, Order of St John[/b]

    [Arq 1: Water Stairs]

    [Arq 2: fire on Sappers]

    [Arq 3: fire on Jan 3]'
  means: '[move: Spanish Arquebusiers 1 -> Water Stairs] [attack: Spanish Arquebusiers 2 -> Egyptian Sappers] [attack: Spanish Arquebusiers 3 -> Janissaries 3]'
- text: '[With a groan of tackle and a roar that sets every bell in Birgu humming, Patience hurls her iron at the Basilisk]'
  means: '[attack: Patience -> Basilisk]'
  outcome: bounced
- text: '[attack: Knights -> Janissaries 1: pierce w/ Sworn to die here]'
  means: '[attack: Knights of Provence -> Janissaries 1; pierce with Sworn to die here]'
- text: 'From the diary of Francisco Balbi: "The Turk brought up fourty [sic] more guns in the night [...] and we had none to answer them." Just setting the mood, I''ll sit tight.'
  means: ''
  outcome: bounced
- text: '[militia swim out into the harbor and go for the galley] knives in teeth obviously'
  means: '[move: Maltese Militia -> Grand Harbour] [attack: Maltese Militia -> Corsair Galley]'
- text: '[Send the captain down to the Water Stairs.] He wants to see about those boats himself.'
  means: '[move: Captain Miranda -> Water Stairs]'
- text: '[The Ferry tries to slip along under the cliffs, to create Unseen in the dark]'
  means: '[attempt: Night Ferry; creates Unseen in the dark]'
- text: '[If the sappers light their fuse the Knights pull back to the fort, otherwise they charge]'
  means: ask
- text: '[All three arquebusier companies give the Sappers a volley] [Patience does the same to Janissaries 2]'
  means: '[attack: Spanish Arquebusiers 1-3 -> Egyptian Sappers] [attack: Patience -> Janissaries 2]'
- text: '[move: Knights -> Sciberras Ridge] [attack: Hoop Crew -> Sappers]


    Edit: just reread the Basilisk''s sheet, yikes. [cancel the Knights'' move]'
  means: '[attack: Fire Hoop Crew -> Egyptian Sappers]'
- text: The boatmen have had enough, and I can't blame them. [Night Ferry withdraws from the battle]
  means: '[withdraw: Night Ferry]'
- text: '[Knights brace themselves behind the parapet (aspect: Wall of steel)]'
  means: '[prepare: Knights of Provence; creates Wall of steel]'
- text: '[mvoe: miranda -> ravlin] [atack: miranda -> sappers]'
  means: '[move: Captain Miranda -> Ravelin] [attack: Captain Miranda -> Egyptian Sappers]'
- text: '[Miranda crosses himself and mutters something about the Viceroy''s mother] We wait.'
  means: ''
  outcome: bounced
- text: '[deploy Relief at the Water Stairs; Patience -> Corsair Galley]'
  means: '[deploy: Relief Column -> Water Stairs] [attack: Patience -> Corsair Galley]'
- text: That gun has to go. [I want Patience and Arquebusiers 3 both on the Basilisk]
  means: '[attack: Patience -> Basilisk] [attack: Spanish Arquebusiers 3 -> Basilisk]'
- text: '[Miranda spots for Patience, creates Range taken] [Patience attacks Dragut and rerolls anything below 40 with Range taken]'
  means: '[support: Captain Miranda -> Patience; creates Range taken] [attack: Patience -> Dragut; reroll below 40 with Range taken]'
- text: '[move the militia up] they''re no use sitting at home. or maybe they are. [and get somebody onto that gun]'
  means: ask
- text: '[Second company of arquebusiers advances from the fort to the Ravelin, then opens fire on the first Janissaries]'
  means: '[move: Spanish Arquebusiers 2 -> Ravelin] [attack: Spanish Arquebusiers 2 -> Janissaries 1]'
- text: '[move: Night Ferry → Water Stairs (carrying Maltese Militia)]'
  means: '[move: Night Ferry -> Water Stairs; carrying Maltese Militia]'
- text: '[quote="Kemal"][attack: Basilisk -> Patience] is what you can expect from me[/quote]

    Ha. You''ll have to hit her first [citation needed]'
  means: ''
- text: 'Standing order before it gets nasty: [guard Knights above 65 with Milanese plate]. And [Arq 1 snipes at Jan 1].'
  means: '[guard: Knights of Provence; above 65; with Milanese plate] [attack: Spanish Arquebusiers 1 -> Janissaries 1]'
- text: '[Miranda gives a long speech to the garrison] "Brothers, there is no ship coming, and I find I do not need one..."'
  means: '[speech: Captain Miranda]'
- text: '[Knights attack the Spahis]'
  means: ask
- text: '[hoop crew to the ditch, no wait, they stay put and attack janissaries 2] [ferry to harbour]'
  means: '[attack: Fire Hoop Crew -> Janissaries 2] [move: Night Ferry -> Grand Harbour]'
  outcome: bounced
