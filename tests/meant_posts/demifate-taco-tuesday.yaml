# Model-written and model-labelled.
battle:
  system: demifate
  title: The Last Taco Tuesday
  players: [Minh, Becca]
  order: [Becca, Minh]
files:
  map.yaml:
    zones:
    - name: Hallway
      aspects: [Rows of lockers]
      next_to: [Vending Machines, Long Tables]
    - name: Vending Machines
      aspects: [Tight corner]
      next_to: [Long Tables, Stage]
    - name: Long Tables
      aspects: [Overturned benches]
      next_to: [Salad Bar, Stage, Serving Line]
    - name: Salad Bar
      aspects: [Sneeze guard, Ranch on the floor]
      next_to: [Serving Line, Stage]
    - name: Stage
      aspects: [High ground]
    - name: Serving Line
      aspects: [Endless mash]
      next_to: [Kitchen]
    - name: Kitchen
      aspects: [Staff only]
  units/minh.yaml:
    player: Minh
    units:
    - name: Band Kids
      count: 3
      at: Long Tables
      armour: 0
      aspects: [Instrument cases, March in step]
    - name: Chess Club
      count: 2
      at: Salad Bar
      aspects: [Three moves ahead, Spoon catapults]
    - name: Priya Nair
      at: Salad Bar
      armour: 0
      aspects: [Debate champion, Perfect record]
    - name: Will
      at: Long Tables
      armour: 0
      aspects: [Class clown, Lunch tray shield]
    - name: Dessert Trolley
      at: Serving Line
      speed: 3
      aspects: [Wobbly wheel, Custard pies]
    - name: Hope
      at: Vending Machines
      aspects: [Softball pitcher, Yellow raincoat]
    - name: Lunch Lady
      reserve: true
      aspects: [Giant ladle, Seen it all]
  units/becca.yaml:
    player: Becca
    units:
    - name: Varsity Jocks
      count: 3
      at: Stage
      aspects: [Throwing arms, Precious jackets]
    - name: Cheerleaders
      count: 2
      at: Hallway
      aspects: [Human pyramid, Withering remarks]
    - name: Chase
      at: Stage
      aspects: [Quarterback, Vain about his hair]
    - name: Hall Monitor
      at: Hallway
      aspects: [Detention slips, Power mad]
    - name: Mascot
      at: Long Tables
      aspects: [Foam badger suit, Can barely see]
before:
- {by: Becca, text: '[attack: Varsity Jocks 1 -> Band Kids 1] [attack: Varsity Jocks 2 -> Band Kids 2] [attack: Varsity Jocks 3 -> Chess Club 1] [attack: Chase -> Hope] [attack: Mascot -> Will] [attack:
    Cheerleaders 1 -> Hope] [attack: Cheerleaders 2 -> Priya Nair; social] [support: Hall Monitor -> Dessert Trolley; creates Written up] [end turn]'}
author: Minh
posts:
- text: The meatball meets a wall of yellow plastic and slides off. [Hope opposes Chase with her raincoat]
  means: '[oppose: Hope -> Chase; with Yellow raincoat]'
- text: '[band kids 1 consequence: salsa in the tuba] [band kids 2 consequence: glasses full of guac]'
  means: '[consequence: Band Kids 1; salsa in the tuba] [consequence: Band Kids 2; glasses full of guac]'
- text: '"That is an ad hominem, Madison."

    [Priya rebuts Cheerleaders 2, opposing with Debate champion]

    [Band Kids 1 end up Soaked in milk]

    [Band Kids 2 end up with the consequence Sour cream everywhere]

    Our go!

    [Chess Club 1 and 2 launch peas at Chase] [Will and Band Kids 3 gang up on the Mascot] [Hope pitches an apple at Cheerleaders 1] [Lunch Lady comes on in the Kitchen]'
  means: '[oppose: Priya Nair -> Cheerleaders 2; with Debate champion] [consequence: Band Kids 1; Soaked in milk] [consequence: Band Kids 2; Sour cream everywhere] [attack: Chess Club 1-2 -> Chase] [attack: Will -> Mascot] [attack: Band Kids 3 -> Mascot] [attack: Hope -> Cheerleaders 1] [deploy: Lunch
    Lady -> Kitchen]'
- text: '[Will throw one taco to the face of Mascot] hahaha'
  means: '[attack: Will -> Mascot]'
- text: 'PA system: "Would the owner of a blue Corolla [static] thank you." [laughs in band kid] real post after practice'
  means: ''
- text: '[Chess Club 1 use Sneeze guard for block the attack of Jocks 3]'
  means: '[oppose: Chess Club 1 -> Varsity Jocks 3; with Sneeze guard]'
- text: '[Hope opposes with Softball pitcher] She''s caught worse.'
  means: ask
- text: Her lip wobbles. Nobody has ever mentioned the B+ before. [Priya's social consequence is Close to tears]
  means: '[consequence: Priya Nair; Close to tears]'
- text: '[trolley rolls to long tables n pies the mascot]'
  means: '[move: Dessert Trolley -> Long Tables] [attack: Dessert Trolley -> Mascot]'
  outcome: bounced
- text: '[oppose Band Kids 1 & 2, with Instrument cases] Up go the cello cases like a Roman tortoise.'
  means: '[oppose: Band Kids 1 -> Varsity Jocks 1; with Instrument cases] [oppose: Band Kids 2 -> Varsity Jocks 2; with Instrument cases]'
- text: '[Will keeps his tray up: guard above 40 with Lunch tray shield] [Will moves to the salad bar]'
  means: '[guard: Will; above 40; with Lunch tray shield] [move: Will -> Salad Bar]'
- text: Everyone attack now, it is revenge time. [Band Kids all go up Stage. Band 1 hit Jocks 1, Band 2 hit Jocks 2, Band 3 hit Jocks 3. Hope go Hallway hit Hall Monitor. Trolley go Salad Bar.]
  means: '[move: Band Kids 1-3 -> Stage] [attack: Band Kids 1 -> Varsity Jocks 1] [attack: Band Kids 2 -> Varsity Jocks 2] [attack: Band Kids 3 -> Varsity Jocks 3] [move: Hope -> Hallway] [attack: Hope -> Hall Monitor] [move: Dessert Trolley -> Salad Bar]'
- text: '[Hope opposes both attacks on her using Tight corner]'
  means: '[oppose: Hope -> Chase; with Tight corner] [oppose: Hope -> Cheerleaders 1; with Tight corner]'
- text: '[ooc: I hope Will survives, he''s my favourite. away till Sunday btw]'
  means: ''
- text: The slip is quietly fed into the trifle. [Dessert Trolley attempts to lose Written up]
  means: '[attempt: Dessert Trolley; removes Written up]'
- text: '[consequence -> Band Kids 2 -> Sticky valves] [attack -> Band Kids 2 -> Jocks 2]'
  means: '[consequence: Band Kids 2; Sticky valves] [attack: Band Kids 2 -> Varsity Jocks 2]'
- text: '"Section 4, paragraph 2: monitors have no authority during lunch." [Priya argues the Hall Monitor into giving up; reroll below 50 with Debate champion]'
  means: '[attack: Priya Nair -> Hall Monitor; social; reroll below 50 with Debate champion]'
- text: '[consequence: Covered in beans]'
  means: ask
- text: '[hope blocks the 54 w yellow raincoat, lets the 26 go] [hope throws at chase]'
  means: '[oppose: Hope -> Chase; with Yellow raincoat] [attack: Hope -> Chase]'
- text: A shadow falls across the steam trays. It wears a hairnet. [Deploy Lunch Lady at the serving line]
  means: '[deploy: Lunch Lady -> Serving Line]'
- text: '[The Band Kids 1 receive like consequence: Uniforms stained] [The Priya, she resists with Perfect record] I don''t know if is correct like this.'
  means: '[consequence: Band Kids 1; Uniforms stained] [oppose: Priya Nair -> Cheerleaders 2; with Perfect record]'
- text: '[Chess 2 works out the angles for Hope, creating Perfect trajectory] [Hope beans Jocks 1 with a burrito]'
  means: '[support: Chess Club 2 -> Hope; creates Perfect trajectory] [attack: Hope -> Varsity Jocks 1]'
  outcome: bounced
- text: '[Priya consequence: Embarrassed] hmm too boring. [change Priya''s consequence to Lost for words]'
  means: '[consequence: Priya Nair; Lost for words]'
  outcome: bounced
- text: '[quote="Becca"][attack: Mascot -> Will][/quote]

    24!! missed by ONE. the badger is a fraud'
  means: ''
- text: '[Band Kids 3 flip a table and prepare Barricaded] [Chess Club retreats to the Serving Line]'
  means: '[prepare: Band Kids 3; creates Barricaded] [move: Chess Club 1-2 -> Serving Line]'
  outcome: bounced
- text: '[Guard for Hope and for Chess Club 1 when is more than 45. Hope with Yellow raincoat, Chess Club 1 with Three moves ahead]'
  means: '[guard: Hope; above 45; with Yellow raincoat] [guard: Chess Club 1; above 45; with Three moves ahead]'
  outcome: bounced
- text: '[Will will distract the cheerleaders or something, whatever helps most]'
  means: ask
- text: 'ok full turn

    [chess 1 oppose, three moves ahead

    band 1 consequence: nacho hair

    band 2 consequence: wet sheet music

    priya consequence: rattled

    band 1-3 attack mascot

    chess 2 attack jocks 3

    will move vending machines]'
  means: '[oppose: Chess Club 1 -> Varsity Jocks 3; with Three moves ahead] [consequence: Band Kids 1; nacho hair] [consequence: Band Kids 2; wet sheet music] [consequence: Priya Nair; rattled] [attack: Band Kids 1-3 -> Mascot] [attack: Chess Club 2 -> Varsity Jocks 3] [move: Will -> Vending Machines]'
  outcome: bounced
- text: The wind-up is a thing of terrible beauty, and the orange is frozen solid. [Hope lets fly at Chase, invoking Softball pitcher to pierce]
  means: '[attack: Hope -> Chase; pierce with Softball pitcher]'
- text: '[Name Priya''s damage "Flustered"] She counts to ten in Latin. [Priya uses her action to recover from it]'
  means: '[consequence: Priya Nair; Flustered] [recover: Priya Nair; Flustered]'
- text: '[Will does his impression of Chase to humiliate him - social]'
  means: '[attack: Will -> Chase; social]'
- text: 'Today''s menu [revised]: tacos [airborne], beans [ditto]. I''ll answer the hits tomorrow.'
  means: ''
- text: They dive under the furniture. [Jocks 2's throw is opposed by Band Kids 2 with Overturned benches]
  means: '[oppose: Band Kids 2 -> Varsity Jocks 2; with Overturned benches]'
- text: Hope have only 20 armour so she must to escape. [Hope is running to Long Tables] [Chess Club 2 is covering her by shoot on Cheerleaders 1]
  means: '[move: Hope -> Long Tables] [attack: Chess Club 2 -> Cheerleaders 1]'
- text: '[oppose: Chess Club 1 -> Jocks 3 with three moves ahead; then attack them back]'
  means: '[oppose: Chess Club 1 -> Varsity Jocks 3; with Three moves ahead] [attack: Chess Club 1 -> Varsity Jocks 3]'
- text: '[Band Kids 3 pelt the jocks] any complaints, see the conductor'
  means: ask
- text: She has a scholarship to think of. [Priya takes Mortified as her consequence and withdraws from the fight]
  means: '[consequence: Priya Nair; Mortified] [withdraw: Priya Nair]'
- text: '[Will tries to spin the Mascot''s head round, creates Head on backwards on the Mascot]'
  means: '[attempt: Will -> Mascot; creates Head on backwards]'
  outcome: bounced
- text: '[Band Kids 1 got hit by the chili, so consequence "Eyes burning"] [Band Kids 3 guard over 60 march in step]'
  means: '[consequence: Band Kids 1; Eyes burning] [guard: Band Kids 3; above 60; with March in step]'
- text: '[Trolley to the Kitchen to reload (prepare: Fresh pies); Priya to the Stage; both Chess Clubs fire at Varsity 1; everyone else stays put]'
  means: '[move: Dessert Trolley -> Kitchen] [prepare: Dessert Trolley; creates Fresh pies] [move: Priya Nair -> Stage] [attack: Chess Club 1-2 -> Varsity Jocks 1]'
  outcome: bounced
