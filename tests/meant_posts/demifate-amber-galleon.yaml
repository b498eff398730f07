# Model-written and model-labelled.
battle:
  system: demifate
  title: Taking the Amber Galleon
  players: [Thiago, Wren]
  order: [Thiago, Wren]
files:
  map.yaml:
    zones:
    - name: Cloud Bank
      aspects: [Wet wool]
      next_to: [Pirate Deck, Open Sky]
    - name: Pirate Deck
      aspects: [Patched canvas]
      next_to: [Open Sky, Rigging, Promenade]
    - name: Open Sky
      aspects: [Crosswind]
      next_to: [Rigging, Promenade]
    - name: Rigging
      aspects: [A long way down]
      next_to: [Promenade, Wheelhouse]
    - name: Promenade
      aspects: [Screaming passengers, Boarding nets]
      next_to: [Wheelhouse, Engine Room, Cargo Hold]
    - name: Wheelhouse
      aspects: [All glass]
    - name: Engine Room
      aspects: [Scalding steam]
      next_to: [Cargo Hold]
    - name: Cargo Hold
      aspects: [Locked vault]
  units/thiago.yaml:
    player: Thiago
    units:
    - name: Cutthroats
      count: 3
      at: Pirate Deck
      aspects: [Grappling hooks, Paid in shares]
    - name: Kite Riders
      count: 2
      at: Cloud Bank
      speed: 3
      aspects: [Out of the sun, Firepots]
    - name: Captain Isolde Marsh
      at: Pirate Deck
      aspects: [Dreadful reputation, Brace of pistols]
    - name: Long Tom
      at: Pirate Deck
      range: 3
      aspects: [Chain shot, Kicks like a mule]
    - name: Skiff
      at: Pirate Deck
      speed: 3
      aspects: [Muffled propeller, Overloaded]
    - name: Patch
      at: Rigging
      aspects: [Stowaway, Picks any lock]
    - name: Powder Monkeys
      reserve: true
      aspects: [Short fuses, Small and quick]
  units/wren.yaml:
    player: Wren
    units:
    - name: Company Marines
      count: 3
      at: Promenade
      aspects: [Volley drill, Underpaid]
    - name: Ornithopter
      count: 2
      at: Open Sky
      speed: 3
      aspects: [Tight turns, Flimsy wings]
    - name: Commodore Finch
      at: Wheelhouse
      aspects: [A month from his pension, Stiff upper lip]
    - name: Brass Sentinel
      at: Cargo Hold
      aspects: [Riveted plate, Needs winding]
    - name: Swivel Gun
      at: Wheelhouse
      aspects: [Grapeshot, Exposed mount]
    - name: Cook
      at: Engine Room
      aspects: [Meat cleaver, Hates the officers]
author: Thiago
posts:
- text: '"Hooks away, my lovelies!"

    [All Cutthroats swing across to the Promenade. Cutthroats 1 attack Marines 1, Cutthroats 2 attack Marines 2, Cutthroats 3 attack Marines 3.]

    [Long Tom fires on the Swivel Gun]

    [Kite Riders dive into Open Sky and go for Ornithopter 1]'
  means: '[move: Cutthroats 1-3 -> Promenade] [attack: Cutthroats 1 -> Company Marines 1] [attack: Cutthroats 2 -> Company Marines 2] [attack: Cutthroats 3 -> Company Marines 3] [attack: Long Tom -> Swivel Gun] [move: Kite Riders 1-2 -> Open Sky] [attack: Kite Riders 1-2 -> Ornithopter 1]'
- text: BOOM!! kkkkk [The Long Tom gives a shot in the Ornithopter 2]
  means: '[attack: Long Tom -> Ornithopter 2]'
  outcome: bounced
- text: '[move:Patch->Wheelhouse][attack:Patch->Finch]'
  means: '[move: Patch -> Wheelhouse] [attack: Patch -> Commodore Finch]'
- text: '[Skiff ferries the Captain and Cutthroats 1 over to the Engine Room]'
  means: '[move: Skiff -> Engine Room; carrying Captain Isolde Marsh, Cutthroats 1]'
- text: The crew strike up the old song. [to the tune of Drunken Sailor] "What shall we do with a Company clerk..." Orders when I've had dinner.
  means: ''
- text: She raises the speaking trumpet. "You know my name, Commodore. Think of your rose garden." [Isolde intimidates Finch (social attack)]
  means: '[attack: Captain Isolde Marsh -> Commodore Finch; social]'
- text: '[kites 1 bomb marines 2, creates On fire]'
  means: '[attack: Kite Riders 1 -> Company Marines 2; creates On fire]'
- text: '[Powder Monkeys enter in the game at Pirate Deck]'
  means: '[deploy: Powder Monkeys -> Pirate Deck]'
- text: '[Long Tom shoots down the ornithopter]'
  means: ask
- text: 'The gunner rams home a second charge, against all advice. [Tom gets ready: Double-shotted]'
  means: '[prepare: Long Tom; creates Double-shotted]'
- text: A small knife, a great deal of rope. [Patch drops to the Promenade and tries to cut the nets, creating A way in]
  means: '[move: Patch -> Promenade] [attempt: Patch; creates A way in]'
- text: Please excuse, first time playing. [Kite Riders 1 will fly to Rigging. Kite Riders 2 also. Captain will shoot Marines 3 by pistol. Skiff will go to Cloud Bank.] Thank you very much.
  means: '[move: Kite Riders 1 -> Rigging] [move: Kite Riders 2 -> Rigging] [attack: Captain Isolde Marsh -> Company Marines 3] [move: Skiff -> Cloud Bank]'
- text: '[attack Long Tom => Brass Sentinel (pierce: Chain shot)]'
  means: '[attack: Long Tom -> Brass Sentinel; pierce with Chain shot]'
- text: '[Cutthroats 2 climb into the rigging] actually no, that''s a waste of a turn. [Make that the Promenade for Cutthroats 2] [Cutthroats 2 attack Marines 1]'
  means: '[move: Cutthroats 2 -> Promenade] [attack: Cutthroats 2 -> Company Marines 1]'
- text: '[ooc: Wren, does the Skiff count as flying for the Crosswind thing?]'
  means: ''
- text: '[Patch signals with a mirror to support Long Tom, giving it Range marked]'
  means: '[support: Patch -> Long Tom; creates Range marked]'
  outcome: bounced
- text: '[cuthroats 3 rush the cargo hold, full move]'
  means: '[move: Cutthroats 3 -> Cargo Hold]'
- text: Coat streaming, a pistol in either fist and the dawn at her back, [Captain Marsh strides across to the Promenade and empties both barrels into the first squad of Marines].
  means: '[move: Captain Isolde Marsh -> Promenade] [attack: Captain Isolde Marsh -> Company Marines 1]'
- text: '[Some of the lads board her and the rest cover them]'
  means: ask
- text: '[Kites 1: Open Sky, attack Orni 1] [Kites 2: Open Sky, attack Orni 2] [Tom: attack Marines 2] [Cutthroats 1+2: Rigging] [Cutthroats 3: hold] [Monkeys: deploy Cloud Bank]'
  means: '[move: Kite Riders 1 -> Open Sky] [attack: Kite Riders 1 -> Ornithopter 1] [move: Kite Riders 2 -> Open Sky] [attack: Kite Riders 2 -> Ornithopter 2] [attack: Long Tom -> Company Marines 2] [move: Cutthroats 1-2 -> Rigging] [deploy: Powder Monkeys -> Cloud Bank]'
- text: '[Kite Riders 2 attacks to the Swivel Gun, if the dice is less than 30 I repeat it with Out of the sun]'
  means: '[attack: Kite Riders 2 -> Swivel Gun; reroll below 30 with Out of the sun]'
- text: '[Set a guard on the Captain: above 65, Dreadful reputation] Nobody quite dares aim at her.'
  means: '[guard: Captain Isolde Marsh; above 65; with Dreadful reputation]'
- text: '[Have the Skiff circle round to Open Sky, then ram Ornithopter 2]'
  means: '[move: Skiff -> Open Sky] [attack: Skiff -> Ornithopter 2]'
- text: 'Here''s how I picture our ship: [img]amber_hunter.png[/img] [not to scale]'
  means: ''
- text: '"Oi, chef! How''d you like a double share?" [Patch tries to talk the Cook into changing sides]'
  means: '[attack: Patch -> Cook; social]'
- text: '[long tom and the captain both shoot marines 1]'
  means: '[attack: Long Tom -> Company Marines 1] [attack: Captain Isolde Marsh -> Company Marines 1]'
- text: '[attempt - Kite Riders 1 - creates Above and behind]'
  means: '[attempt: Kite Riders 1; creates Above and behind]'
- text: Bom dia pessoal! [I move the Cutthroats 1 and 3 for the Promenade and they fight with the Marines 2] [the Patch I move for the Wheelhouse] [the Skiff stay stopped]
  means: '[move: Cutthroats 1, Cutthroats 3 -> Promenade] [attack: Cutthroats 1, Cutthroats 3 -> Company Marines 2] [move: Patch -> Wheelhouse]'
  outcome: bounced
- text: '[Bring in the Powder Monkeys] They''ve been itching for this.'
  means: ask
- text: '[Skiff lays smoke on the Promenade: support, creates Choking smoke, one round]'
  means: '[support: Skiff -> Promenade; creates Choking smoke; for 1 round]'
  outcome: bounced
- text: '[Tom fires at Finch] [Kites to the Rigging] Hang on, we want him alive for the vault code. [cancel Tom]'
  means: '[move: Kite Riders 1-2 -> Rigging]'
- text: '[Target for Long Tom is the Swivel Gun]'
  means: '[attack: Long Tom -> Swivel Gun]'
- text: '[Cutthroats 1 to 3 sharpen their cutlasses and prepare Spoiling for a fight]'
  means: '[prepare: Cutthroats 1-3; creates Spoiling for a fight]'
- text: 'Is the format `[move: Skiff -> Rigging]` or does it want the word "to"? Asking before I commit.'
  means: ''
- text: '[move: Skiff to Rigging with Cutthroats 2 and 3 aboard] [attack: Cutthroats 2 & 3 at Swivel]'
  means: '[move: Skiff -> Rigging; carrying Cutthroats 2-3] [attack: Cutthroats 2-3 -> Swivel Gun]'
- text: '[Kite Rider no. 1 is to kindly proceed to the Promenade and do the attack on Marines no. 3 itself.]'
  means: '[move: Kite Riders 1 -> Promenade] [attack: Kite Riders 1 -> Company Marines 3]'
- text: '[Captain go up and attack him]'
  means: ask
- text: quick one before work [patch to promenade. kites 1 and 2 hit ornithoper 2. tom hits sentinal. isolde to rigging. thats all]
  means: '[move: Patch -> Promenade] [attack: Kite Riders 1-2 -> Ornithopter 2] [attack: Long Tom -> Brass Sentinel] [move: Captain Isolde Marsh -> Rigging]'
  outcome: bounced
- text: '"There''s amber enough in that hold to buy every one of you a governorship, and I''ll tell you how we came to know it..." [speech by the Captain]'
  means: '[speech: Captain Isolde Marsh]'
- text: '[Cutthroats 1 don''t board yet, they shoot at Marines 2 from the deck]'
  means: '[attack: Cutthroats 1 -> Company Marines 2]'
