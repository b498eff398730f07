# Model-written and model-labelled.
battle:
  system: demifate
  title: Siege of Kurogane Academy
  players: [Hoshino, Umbra]
  order: [Hoshino, Umbra]
files:
  map.yaml:
    zones:
    - name: Hangar
      aspects: [Repair gantries]
      next_to: [Running Track, Library]
    - name: Running Track
      aspects: [No cover at all]
      next_to: [Main Gate, Clock Tower, Library]
    - name: Library
      aspects: [Warding seals]
      next_to: [Clock Tower]
    - name: Clock Tower
      aspects: [High ground]
      next_to: [Main Gate]
    - name: Main Gate
      aspects: [Barricade of desks]
      next_to: [Sakura Avenue]
    - name: Sakura Avenue
      aspects: [Falling petals]
      next_to: [Old Shrine]
    - name: Old Shrine
      aspects: [The rift]
  units/hoshino.yaml:
    player: Hoshino
    units:
    - name: Raijin Custom
      at: Main Gate
      aspects: [Beam katana, Hot-blooded pilot, Deflector field]
    - name: Cadet Frame
      count: 3
      at: [Main Gate, Running Track, Running Track]
      armour: 40
      aspects: [Tower shields, Trained as a team]
    - name: Kendo Club
      at: Main Gate
      armour: 0
      aspects: [Lightning footwork, National champions]
    - name: President Ayanokōji
      at: Clock Tower
      aspects: [Imperious glare, Always has a plan]
    - name: Archery Club
      at: Clock Tower
      armour: 0
      range: 3
      aspects: [Blessed arrows, Perfect calm]
    - name: Nurse Mori
      at: Library
      aspects: [Healing talismans, Seen it all]
    - name: Prototype Zero
      reserve: true
      aspects: [Unstable reactor, Positron rifle]
    - name: Transfer Student
      reserve: true
      aspects: [Mysterious past, Too fast to see]
  units/umbra.yaml:
    player: Umbra
    units:
    - name: Oni Walker
      count: 2
      at: Sakura Avenue
      aspects: [Iron club, Slow and stupid]
    - name: Lady Yomi
      at: Old Shrine
      range: 3
      aspects: [Former student, Black lightning]
    - name: Crow Swarm
      at: Sakura Avenue
      aspects: [A thousand beaks, Hates bright light]
    - name: The Black Knight
      at: Sakura Avenue
      aspects: [Cursed lance, Code of honour]
    - name: Hollow Men
      at: Sakura Avenue
      aspects: [Endless ranks, Paper masks]
before:
- {by: Hoshino, text: '[prepare: Cadet Frame 1; creates Shield wall] [prepare: Archery Club; creates Behind the parapet] [end turn]'}
- {by: Umbra, text: '[attack: Oni Walker 1 -> Kendo Club; reroll below 30 with Iron club] [attack: Crow Swarm -> Archery Club; reroll below 30 with A thousand beaks]
    [support: Hollow Men -> Raijin Custom; creates Tangled in chains] [end turn]'}
- {by: Hoshino, text: '[consequence: Kendo Club; Scattered] [consequence: Archery Club; Snapped bowstrings] [end turn]'}
- {by: Umbra, text: '[attack: The Black Knight -> Raijin Custom; reroll below 40 with Cursed lance] [attack: Lady Yomi -> Raijin Custom; reroll below 30 with Black
    lightning] [attack: Oni Walker 2 -> Cadet Frame 1] [attack: Oni Walker 1 -> Kendo Club; reroll below 30 with Iron club] [support: Crow Swarm -> Clock Tower; creates
    Blinding feathers] [end turn]'}
author: Hoshino
posts:
- text: '[Raijin opposes Yomi w/ Deflector field]

    [Kendo opposes w/ footwork]'
  means: '[oppose: Raijin Custom -> Lady Yomi; with Deflector field] [oppose: Kendo Club -> Oni Walker 1; with Lightning footwork]'
- text: 'The lightning went through the cockpit like a remembered grief. When Ren could see again, the machine''s left arm lay smoking among the desks.


    [Raijin Custom takes the consequence "Left arm severed"]'
  means: '[consequence: Raijin Custom; Left arm severed]'
- text: 'ouch [kendo club consequence: broken shinai] [cadet 1 blocks with shield wall]'
  means: '[consequence: Kendo Club; broken shinai] [oppose: Cadet Frame 1 -> Oni Walker 2; with Shield wall]'
- text: The cadet is not afraid. [Cadet Frame 1 oppose to the attack of Oni Walker 2 using Tower shields] And after he hits back. [Cadet Frame 1 attack to Oni Walker 2]
  means: '[oppose: Cadet Frame 1 -> Oni Walker 2; with Tower shields] [attack: Cadet Frame 1 -> Oni Walker 2]'
- text: '[Raijin attacks the Black Knight]


    Actually no, it has to be her, it''s personal now. [Raijin attacks Lady Yomi instead, pierce with Beam katana]'
  means: '[attack: Raijin Custom -> Lady Yomi; pierce with Beam katana]'
- text: '[Insert song starts playing]


    Ren stares at the cracked monitor. "Senpai... why?"


    [To be continued]'
  means: ''
- text: '[oppose the 102 with Deflector field] no way am I eating that'
  means: '[oppose: Raijin Custom -> Lady Yomi; with Deflector field]'
- text: '[Guard: Raijin, anything over 70, Deflector field]

    [Cadets 2 and 3 to Main Gate]'
  means: '[guard: Raijin Custom; above 70; with Deflector field] [move: Cadet Frame 2-3 -> Main Gate]'
- text: 'With fingers that did not tremble, for they had been taught not to, the girls drew fresh strings from their sleeves.


    [The Archery Club recovers from Snapped bowstrings]'
  means: '[recover: Archery Club; Snapped bowstrings]'
- text: '[raijin tries to break free of the chains]'
  means: '[attempt: Raijin Custom; removes Tangled in chains]'
- text: '"Not today!" [Raijin Custom opposes with Beam katana]'
  means: ask
- text: 'The hangar floor splits open and the sirens start. The board never approved this.


    [Launch Prototype Zero at the Hangar!]'
  means: '[deploy: Prototype Zero -> Hangar]'
- text: '[consequence: Raijin Custom = Fried sensors]

    [consequence: Kendo Club = Captain down]

    [Kendo Club falls back to Running Track]'
  means: '[consequence: Raijin Custom; Fried sensors] [consequence: Kendo Club; Captain down] [move: Kendo Club -> Running Track]'
- text: The nurse goes quickly with her bag. [Nurse Mori moves to Clock Tower and gives support for Archery Club, creating Patched up]
  means: '[move: Nurse Mori -> Clock Tower] [support: Nurse Mori -> Archery Club; creates Patched up]'
- text: '"You wore this uniform once, Yomi. You stood where I stand. Have you truly forgotten?"


    [President Ayanokoji makes a social attack against Lady Yomi, rerolling below 40 with Former student]'
  means: '[attack: President Ayanokōji -> Lady Yomi; social; reroll below 40 with Former student]'
- text: '[archers shoot crows, reroll if under 30 w blessed arrows]'
  means: '[attack: Archery Club -> Crow Swarm; reroll below 30 with Blessed arrows]'
- text: '[Raijin: oppose both hits, Deflector field]'
  means: '[oppose: Raijin Custom -> Lady Yomi, The Black Knight; with Deflector field]'
- text: '[Kendo Club takes a consequence, you pick something GM] I''m out of ideas tonight'
  means: ask
- text: '[Kendo Club dodges the Oni''s club by invoking Lightning footwork]


    The iron comes down where they were a heartbeat before. Then the answer, twelve voices as one.


    [Kendo Club strikes Oni Walker 1]'
  means: '[oppose: Kendo Club -> Oni Walker 1; with Lightning footwork] [attack: Kendo Club -> Oni Walker 1]'
- text: '[Cadet Frame 2 moves to the gate and prepares Locked shields]'
  means: '[move: Cadet Frame 2 -> Main Gate] [prepare: Cadet Frame 2; creates Locked shields]'
- text: '[PA system: Will all first-years please proceed calmly to the basement shelter. Afternoon classes are cancelled.]


    I''ll take the hits as they are, saving my refresh.'
  means: ''
  outcome: bounced
- text: '[attempt: President, get rid of Blinding feathers] She snaps her fan open. That is usually enough.'
  means: '[attempt: President Ayanokōji; removes Blinding feathers]'
- text: '[Oppose: Raijin vs Black Knight, Beam katana]

    [Consequence: Raijin, Cockpit breached]

    [Attack: Raijin vs Black Knight]'
  means: '[oppose: Raijin Custom -> The Black Knight; with Beam katana] [consequence: Raijin Custom; Cockpit breached] [attack: Raijin Custom -> The Black Knight]'
- text: '[kendo regroups and shakes off scattered] [transfer student deploys clock tower]'
  means: '[recover: Kendo Club; Scattered] [deploy: Transfer Student -> Clock Tower]'
- text: For the next turns I want protection automatic. [Cadet Frame 2 is guarding for attacks more than 60 with Tower shields]
  means: '[guard: Cadet Frame 2; above 60; with Tower shields]'
- text: '[All Cadet Frames attack Oni Walker 2] Focus fire, like in the simulator!'
  means: '[attack: Cadet Frame 1-3 -> Oni Walker 2]'
- text: '[Archery Club attacks Hollow Men] hmm, or should they fix the bows first... yeah. [scratch that, Archery Club recovers]'
  means: '[recover: Archery Club; Snapped bowstrings]'
- text: '[cadet 3 attacks the oni] brb dinner'
  means: ask
- text: '"Third button on the left, Ren-kun. I had it installed last term." [Ayanokōji supports Raijin Custom: Exactly as planned, for 1 round]'
  means: '[support: President Ayanokōji -> Raijin Custom; creates Exactly as planned; for 1 round]'
- text: '[oppose: Kendo Club -> Oni Walker 1; with barricade]

    [oppose: Cadet Frame 1 -> Oni Walker 2; with barricade]'
  means: '[oppose: Kendo Club -> Oni Walker 1; with Barricade of desks] [oppose: Cadet Frame 1 -> Oni Walker 2; with Barricade of desks]'
- text: 'They had never lost a match, and so none of them knew what to do with their faces.


    [For the Kendo Club''s consequence, let it be Shattered pride]'
  means: '[consequence: Kendo Club; Shattered pride]'
- text: '[raijin deflects lady yomis lightning with deflector field, then charges to sakura avenue and attacks hollow men]'
  means: '[oppose: Raijin Custom -> Lady Yomi; with Deflector field] [move: Raijin Custom -> Sakura Avenue] [attack: Raijin Custom -> Hollow Men]'
- text: 'Cadet 1 eats the 58. [Cadet 1 back to Running Track]

    [Cadet 2 to Main Gate, hit Black Knight]'
  means: '[move: Cadet Frame 1 -> Running Track] [move: Cadet Frame 2 -> Main Gate] [attack: Cadet Frame 2 -> The Black Knight]'
- text: '[Flashback: the rooftop, two summers ago]


    She had shared her melon bread with him. He had not thought of it in years.'
  means: ''
- text: They are too much wounded, I take them out from the battle. [Kendo Club consequence is Broken ribs] [withdraw the Kendo Club]
  means: '[consequence: Kendo Club; Broken ribs] [withdraw: Kendo Club]'
- text: '[Nurse Mori attempts to create Barrier of Light on the Main Gate, reroll below 25 with Healing talismans]'
  means: '[attempt: Nurse Mori -> Main Gate; creates Barrier of Light; reroll below 25 with Healing talismans]'
- text: 'That one really hurt. [consequence: Knocked flat]'
  means: ask
- text: '[Spend 1 refresh: Raijin invokes Hot-blooded pilot against the 57]


    "WHO DO YOU THINK YOU''RE DEALING WITH?!"'
  means: '[oppose: Raijin Custom -> The Black Knight; with Hot-blooded pilot]'
- text: '[prep: cadet 3, creates overwatch] [guard archery club above 50 with behind the parapet]'
  means: '[prepare: Cadet Frame 3; creates overwatch] [guard: Archery Club; above 50; with Behind the parapet]'
- text: '[consequence: Raijin Custom; Reactor leak]

    [attack: Raijin Custom -> Crow Swarm; reroll below 50 with Hates bright light]

    [deploy: Prototype Zero -> Running Track]'
  means: '[consequence: Raijin Custom; Reactor leak] [attack: Raijin Custom -> Crow Swarm; reroll below 50 with Hates bright light] [deploy: Prototype Zero -> Running Track]'
