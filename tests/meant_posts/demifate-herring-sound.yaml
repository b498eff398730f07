# Model-written and model-labelled.
battle:
  system: demifate
  title: The Raid on Herring Sound
  players: [Osk, Bree]
  order: [Osk, Bree]
files:
  map.yaml:
    zones:
    - name: Fjord
      aspects: [Ebbing tide]
      next_to: [Shingle Beach]
    - name: Shingle Beach
      aspects: [Loose stones]
      next_to: [Boat Sheds, Palisade Gate]
    - name: Boat Sheds
      aspects: [Tar barrels]
      next_to: [Palisade Gate, Sheep Pasture]
    - name: Palisade Gate
      aspects: [Sharpened stakes]
      next_to: [Mead Hall]
    - name: Mead Hall
      aspects: [Oak doors]
      next_to: [Sheep Pasture, Barrow]
    - name: Sheep Pasture
      aspects: [Drystone walls]
      next_to: [Barrow]
    - name: Barrow
      aspects: [High ground]
  units/osk.yaml:
    player: Osk
    units:
    - name: Raiders
      count: 3
      at: Shingle Beach
      aspects: [Hungry for silver, Throwing spears]
    - name: Berserkers
      at: Boat Sheds
      aspects: [Bear rage, No mail]
    - name: Ketil Flatnose
      at: Shingle Beach
      aspects: [Outlawed twice, Dane axe]
    - name: Longship
      at: Fjord
      aspects: [Dragon prow, Archers aboard]
    - name: Crow
      at: Boat Sheds
      aspects: [Knife in the dark, Firestarter]
  units/bree.yaml:
    player: Bree
    units:
    - name: Huscarls
      count: 2
      at: Palisade Gate
      armour: 40
      aspects: [Shield wall, Ring mail]
    - name: Bondi Archers
      at: Sheep Pasture
      armour: 0
      aspects: [Hunting bows, Know the land]
    - name: Jarl Sigrun
      at: Palisade Gate
      armour: 60
      aspects: [Raven banner, Her father's sword]
    - name: Thralls
      at: Boat Sheds
      armour: 0
      aspects: [Promised freedom, Quick to scatter]
    - name: Bear
      at: Boat Sheds
      armour: 0
      aspects: [Too stubborn to fall, Smith's hammer]
    - name: Skald
      at: Mead Hall
      aspects: [Biting verses, Old sagas]
    - name: Hay Cart
      at: Mead Hall
      aspects: [Sturdy ponies, Creaking wheels]
    - name: Shieldmaidens
      reserve: true
      aspects: [Fresh to the fight, Long spears]
before:
- {by: Osk, text: '[attack: Raiders 1 -> Huscarls 1] [attack: Raiders 2 -> Huscarls 1] [attack: Raiders 3 -> Huscarls 2] [attack: Berserkers -> Bear] [attack: Ketil Flatnose -> Jarl Sigrun] [attack: Crow
    -> Thralls] [move: Longship -> Shingle Beach] [attack: Longship -> Bondi Archers] [end turn]'}
author: Bree
posts:
- text: ouch ok [sigrun opposes ketil with her fathers sword]
  means: '[oppose: Jarl Sigrun -> Ketil Flatnose; with Her father''s sword]'
- text: '[bear consequence cracked ribs] [bear swings back at the beserkers]'
  means: '[consequence: Bear; cracked ribs] [attack: Bear -> Berserkers]'
- text: '[Husc 2 opp the 68 w/ Shield wall]

    [Husc 1+2 atk Ketil]'
  means: '[oppose: Huscarls 2 -> Raiders 3; with Shield wall] [attack: Huscarls 1-2 -> Ketil Flatnose]'
- text: '[archers fall back to the barrow] [thralls leg it to the pasture]'
  means: '[move: Bondi Archers -> Barrow] [move: Thralls -> Sheep Pasture]'
- text: 7 hits out of 7 are u kidding me [screams in old norse]
  means: ''
- text: 'Bookkeeping first.

    [Cons: Archers = Pinned by arrows]

    [Cons: Thralls = Leaderless]

    [Cons: Bear = Gashed arm]'
  means: '[consequence: Bondi Archers; Pinned by arrows] [consequence: Thralls; Leaderless] [consequence: Bear; Gashed arm]'
- text: '[shieldmaidens come on at the mead hall] about time ladies'
  means: '[deploy: Shieldmaidens -> Mead Hall]'
- text: '[oppose with shield wall]'
  means: ask
- text: The shafts come hissing up from the dragon ship, but these men built every wall in that field. [The Bondi Archers duck behind the Drystone walls to oppose the Longship's volley] [They loose in their turn at Raiders 2]
  means: '[oppose: Bondi Archers -> Longship; with Drystone walls] [attack: Bondi Archers -> Raiders 2]'
- text: '[skald walks to the gate and mocks ketil, social attack] your nose is flat and so is ur singing'
  means: '[move: Skald -> Palisade Gate] [attack: Skald -> Ketil Flatnose; social]'
- text: '[guard jarl over 60 raven banner]'
  means: '[guard: Jarl Sigrun; above 60; with Raven banner]'
- text: '[Jarl vs Ketil, pierce w/ father''s sword] [HC1 vs Raiders 1] [HC2 vs Raiders 3]'
  means: '[attack: Jarl Sigrun -> Ketil Flatnose; pierce with Her father''s sword] [attack: Huscarls 1 -> Raiders 1] [attack: Huscarls 2 -> Raiders 3]'
  outcome: bounced
- text: not wasting refresh on them lol [thralls take the consequence scared witless]
  means: '[consequence: Thralls; scared witless]'
- text: '[cart takes the skald up to the barrow]'
  means: '[move: Hay Cart -> Barrow; carrying Skald]'
- text: '[huscarls 1 block raiders 2s attack using ring mail] [huscarls 1 attack raiders 2]'
  means: '[oppose: Huscarls 1 -> Raiders 2; with Ring mail] [attack: Huscarls 1 -> Raiders 2]'
- text: '[bear smacks crow with the hammer reroll under 35 smiths hammer]'
  means: '[attack: Bear -> Crow; reroll below 35 with Smith''s hammer]'
- text: '"Then was the shore reddened, and the ravens [lacuna in the manuscript] until evening." That about sums up my position. More tonight.'
  means: ''
- text: '[Oppose: Bear > Berserkers, Too stubborn to fall] [Consequence: Thralls, Cut and bleeding]'
  means: '[oppose: Bear -> Berserkers; with Too stubborn to fall] [consequence: Thralls; Cut and bleeding]'
- text: '[huscarls 2 charge down to the beach] nah thats suicide [huscarls 2 pull back to the hall]'
  means: '[move: Huscarls 2 -> Mead Hall]'
- text: '[archers shoot the raiders]'
  means: ask
- text: '[1 refresh: Sigrun opposes the 84, invoking Raven banner] [1 refresh: Archers oppose the 70, invoking Know the land] Keeping one in the bank.'
  means: '[oppose: Jarl Sigrun -> Ketil Flatnose; with Raven banner] [oppose: Bondi Archers -> Longship; with Know the land]'
- text: '[thralls try to set the tar alight, creates wall of smoke]'
  means: '[attempt: Thralls; creates wall of smoke]'
- text: '[archers consequnce is low on arrows] [archers move to mead hall]'
  means: '[consequence: Bondi Archers; low on arrows] [move: Bondi Archers -> Mead Hall]'
- text: '[Skald spt Jarl: Battle Hymn, 2 rds] [Jarl atk Raiders 1]'
  means: '[support: Skald -> Jarl Sigrun; creates Battle Hymn; for 2 rounds] [attack: Jarl Sigrun -> Raiders 1]'
- text: '[thrals opose crow w quick to scatter]'
  means: '[oppose: Thralls -> Crow; with Quick to scatter]'
- text: '[both huscarls prepare locked shields] come and get it'
  means: '[prepare: Huscarls 1-2; creates locked shields]'
- text: '[ooc can i oppose twice with the same aspect or is shield wall used up after]'
  means: ''
- text: 'Standing order: [Huscarls 2 auto-oppose anything above 50 w/ Ring mail]. Then [Archers tgt Berserkers]'
  means: '[guard: Huscarls 2; above 50; with Ring mail] [attack: Bondi Archers -> Berserkers]'
- text: 'The smith goes down on one knee, shakes his great head, and finds the world still there. [Bear''s Consequence: Ears Ringing] [Bear spends his action recovering from Ears Ringing]'
  means: '[consequence: Bear; Ears Ringing] [recover: Bear; Ears Ringing]'
  outcome: bounced
- text: '[thralls flee the battle for good] cant blame em [bear backs up to the gate]'
  means: '[withdraw: Thralls] [move: Bear -> Palisade Gate]'
- text: '[consequence broken arm]'
  means: ask
- text: '[bear opposes with smiths hammer] actually no ill save it [cancel that oppose] [bear takes consequence: bloody nose]'
  means: '[consequence: Bear; bloody nose]'
- text: '[Sigrun + Huscarls 1 to Sheds, both hit Berserkers] [Reserves: Shieldmaidens to Pasture]'
  means: '[move: Jarl Sigrun -> Boat Sheds] [move: Huscarls 1 -> Boat Sheds] [attack: Jarl Sigrun -> Berserkers] [attack: Huscarls 1 -> Berserkers] [deploy: Shieldmaidens -> Sheep Pasture]'
  outcome: bounced
- text: '[huscarls 1 oppose both hits with shield wall]'
  means: '[oppose: Huscarls 1 -> Raiders 1, Raiders 2; with Shield wall]'
- text: '[archers return fire on the ship] [bear and thralls gang up on crow]'
  means: '[attack: Bondi Archers -> Longship] [attack: Bear -> Crow] [attack: Thralls -> Crow]'
- text: For those following at home, the whole gate line is on [0] armour after one turn. Well rolled, Osk. [tips helmet]
  means: ''
- text: '[jarl parrys the axe w fathers sword] [then she goes for flatnose]'
  means: '[oppose: Jarl Sigrun -> Ketil Flatnose; with Her father''s sword] [attack: Jarl Sigrun -> Ketil Flatnose]'
- text: '[move the cart somewhere safer]'
  means: ask
- text: '[consequence bondi archers - heads down] [oppose huscarls 2 - sharpened stakes] [move skald - gate]'
  means: '[consequence: Bondi Archers; heads down] [oppose: Huscarls 2 -> Raiders 3; with Sharpened stakes] [move: Skald -> Palisade Gate]'
- text: yeah im not coming back from that one, gg [i concede]
  means: '[concede]'
