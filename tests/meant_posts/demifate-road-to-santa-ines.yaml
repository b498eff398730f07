# Model-written and model-labelled.
battle:
  system: demifate
  title: The Road to Santa Inés 1811
  players: [Albion, Empire]
  order: [Albion, Empire]
files:
  map.yaml:
    zones:
    - name: Baggage Camp
      aspects: [Mules and camp followers]
      next_to: [Cork Wood, Long Ridge]
    - name: Cork Wood
      aspects: [Deep shade]
      next_to: [Long Ridge, Upper Ford]
    - name: Long Ridge
      aspects: [Reverse slope]
      next_to: [Roman Bridge, Vineyard]
    - name: Vineyard
      aspects: [Low stone walls]
      next_to: [Roman Bridge, Lower Ford]
    - name: Upper Ford
      aspects: [Waist deep]
      next_to: [Convent]
    - name: Lower Ford
      aspects: [Soft banks]
      next_to: [Santa Inés]
    - name: Roman Bridge
      aspects: [Overturned carts]
      next_to: [Santa Inés, Convent]
    - name: Convent
      aspects: [Loopholed walls]
      next_to: [Santa Inés]
    - name: Santa Inés
      aspects: [Narrow streets]
  units/albion.yaml:
    player: Albion
    units:
    - name: 42nd Highlanders
      at: Long Ridge
      aspects: [Cold steel, The pipes]
    - name: 28th Foot
      at: Long Ridge
      aspects: [Three rounds a minute, Stubborn]
    - name: Caçadores
      count: 2
      at: [Cork Wood, Vineyard]
      aspects: [Baker rifles, Born in these hills]
    - name: Light Dragoons
      at: Vineyard
      speed: 3
      aspects: [Fine horses, Gallop at everything]
    - name: Ross's Battery
      at: Long Ridge
      range: 3
      aspects: [Spherical case, Veteran gunners]
    - name: General Sir Hugh Pell
      at: Long Ridge
      aspects: [Eye for ground, Perfect manners]
    - name: Ox Wagons
      at: Cork Wood
      aspects: [Spare cartridges, Room for a company]
    - name: Heavy Dragoons
      reserve: true
      speed: 3
      aspects: [Big men on big horses, Straight swords]
    - name: El Cura's Guerrillas
      reserve: true
      aspects: [Every goat track, No quarter]
  units/empire.yaml:
    player: Empire
    units:
    - name: Voltigeurs
      count: 2
      at: [Upper Ford, Lower Ford]
      aspects: [Open order, Nimble]
    - name: 9e Légère
      at: Roman Bridge
      aspects: [The Incomparable, Hungry]
    - name: Swiss Regiment
      at: Convent
      aspects: [Far from home, Steady volleys]
    - name: Polish Lancers
      at: Santa Inés
      speed: 3
      aspects: [Nine-foot lances, Dreaded]
    - name: Twelve Pounders
      at: Santa Inés
      range: 3
      aspects: [Heavy shot, Short of horses]
    - name: Marshal Aubry
      at: Santa Inés
      aspects: [Vain, Fond of plunder]
posts:
- text: '[Ross: bombard 9e]

    [28th: advance to Vineyard]

    [42nd: hold]'
  means: '[attack: Ross''s Battery -> 9e Légère] [move: 28th Foot -> Vineyard]'
- text: 'Then the pipes began, thin and dreadful on the hot air, and six hundred bonnets rose out of the broom as one.


    [The Highlanders descend to the Roman Bridge and fall upon the 9e Légère]'
  means: '[move: 42nd Highlanders -> Roman Bridge] [attack: 42nd Highlanders -> 9e Légère]'
- text: '[cacadores 1 shoot voltiguers 1, cacadores 2 shoot voltiguers 2] cant do the squiggly c on my phone'
  means: '[attack: Caçadores 1 -> Voltigeurs 1] [attack: Caçadores 2 -> Voltigeurs 2]'
- text: The general looks with his telescope and give the order. [Light Dragoons they go to the Lower Ford for attack Voltigeurs 2]
  means: '[move: Light Dragoons -> Lower Ford] [attack: Light Dragoons -> Voltigeurs 2]'
- text: '[28th Foot march to Roman Bridge]


    On reflection, Wellington wouldn''t. [Belay that, the 28th stay put and prepare: Lying down]'
  means: '[prepare: 28th Foot; creates Lying down]'
- text: '[From the memoirs of Lt. J. Harcourt, publ. 1847]


    "We breakfasted on acorns, and waited for the French to begin."'
  means: ''
- text: '[attack: Ross''s Battery at Twelve Pounders; reroll <30 with Veteran gunners]'
  means: '[attack: Ross''s Battery -> Twelve Pounders; reroll below 30 with Veteran gunners]'
- text: '[dragoons charge the voltigeurs] tally ho'
  means: ask
- text: 'A white handkerchief, a borrowed trumpeter, and the best French that Eton could furnish.


    [Sir Hugh parleys with the Swiss Regiment, urging them to desert (social attack)]'
  means: '[attack: General Sir Hugh Pell -> Swiss Regiment; social]'
- text: '[Heavy Dragoons come on at Baggage Camp]'
  means: '[deploy: Heavy Dragoons -> Baggage Camp]'
- text: '[Both Caçadores prepare, creates Skirmish line]'
  means: '[prepare: Caçadores 1-2; creates Skirmish line]'
- text: '[wagons carry cacadores 1 to long ridge]'
  means: '[move: Ox Wagons -> Long Ridge; carrying Caçadores 1]'
- text: '"Stand up, Twenty-Eighth! Make ready! Present!" [28th Foot volley at the 9e Legere] "FIRE!"'
  means: '[attack: 28th Foot -> 9e Légère]'
- text: '[Gen. Pell supports the 42nd -> creates Under the General''s eye]'
  means: '[support: General Sir Hugh Pell -> 42nd Highlanders; creates Under the General''s eye]'
- text: They know this river since they are children. [Caçadores 1 tries to find other passage of the river, if success it creates Secret crossing]
  means: '[attempt: Caçadores 1; creates Secret crossing]'
  outcome: bounced
- text: '[Ross''s Battery fires on the Swiss] [28th Foot fires on the 9e]


    EDIT: may as well concentrate. [Change Ross''s target to the 9e Légère]'
  means: '[attack: 28th Foot -> 9e Légère] [attack: Ross''s Battery -> 9e Légère]'
- text: The Colonel's reply was not fit for the dispatch. "Tell Sir Hugh he may [expletive deleted] until my men have had water."
  means: ''
- text: '[42nd + 28th -> Vineyard]

    [Lt Dragoons -> Cork Wood]'
  means: '[move: 42nd Highlanders -> Vineyard] [move: 28th Foot -> Vineyard] [move: Light Dragoons -> Cork Wood]'
  outcome: bounced
- text: '[Caçadores 2 cross at the ford] Quietly, rifles over their heads. Either ford is fine by me but I''d like to hear which is shallower first.'
  means: ask
- text: 'No drum announced them. There was a hillside, and then there was a hillside with eyes.


    [El Cura and his guerrillas emerge from reserve into the Cork Wood]'
  means: '[deploy: El Cura''s Guerrillas -> Cork Wood]'
- text: '[highlanders attack 9e, pierce w cold steel]'
  means: '[attack: 42nd Highlanders -> 9e Légère; pierce with Cold steel]'
- text: '[Support: Ox Wagons give Caçadores 1 the aspect Full pouches (2 rounds)]'
  means: '[support: Ox Wagons -> Caçadores 1; creates Full pouches; for 2 rounds]'
- text: '[Move Light Dragoons to Santa Ines via Lower Ford] Yes I know. They gallop at everything, it''s on the sheet.'
  means: '[move: Light Dragoons -> Santa Inés]'
- text: '[The cannons of Ross shoot on Polish Lancers] I hope the distance is correct.'
  means: '[attack: Ross''s Battery -> Polish Lancers]'
- text: '[28th: form square. Prepare, creates In square]

    [Caç 2: fire on Volt 2]'
  means: '[prepare: 28th Foot; creates In square] [attack: Caçadores 2 -> Voltigeurs 2]'
- text: '[Scene: a tent, before dawn. Enter an AIDE, muddy.]


    AIDE: They have not moved, sir.

    PELL: Then neither shall we.


    [Exeunt]'
  means: ''
- text: '[attack: Caçadores 2 -> Marshal Aubry] ...no, officers don''t shoot at officers. [cancel: Caçadores 2] [move: Caçadores 2 -> Long Ridge]'
  means: '[move: Caçadores 2 -> Long Ridge]'
- text: '[attack the bridge] everyone knows the plan'
  means: ask
- text: 'The shell hung a moment above the parapet like a black and thoughtful moon.


    [Ross''s Battery shells the Swiss Regiment, hoping to leave them with the aspect "Heads down"]'
  means: '[attack: Ross''s Battery -> Swiss Regiment; creates Heads down]'
- text: '[42nd and 28th attack the 9e Légère together]'
  means: '[attack: 42nd Highlanders -> 9e Légère] [attack: 28th Foot -> 9e Légère]'
- text: '[move general to vinyard] [move wagons baggage camp]'
  means: '[move: General Sir Hugh Pell -> Vineyard] [move: Ox Wagons -> Baggage Camp]'
- text: '[Caçadores 1 attacks Voltigeurs 1. If the dice is under 40 I reroll with Baker rifles.]'
  means: '[attack: Caçadores 1 -> Voltigeurs 1; reroll below 40 with Baker rifles]'
- text: 'ORDERS OF THE DAY

    1. [move: Caçadores 1 -> Upper Ford]

    2. [attack: Caçadores 1 -> Voltigeurs 1]

    3. [deploy: Guerrillas -> Cork Wood]


    God save the King.'
  means: '[move: Caçadores 1 -> Upper Ford] [attack: Caçadores 1 -> Voltigeurs 1] [deploy: El Cura''s Guerrillas -> Cork Wood]'
- text: Sir Hugh removes his hat and addresses the line at some length on the subject of England, home and beauty. [General Pell gives a speech]
  means: '[speech: General Sir Hugh Pell]'
- text: '[Ross''s Battery redeploys] The ground here is too soft for the guns.'
  means: ask
- text: '[Light Dragoons attempt to scout the Lower Ford, creating Marked crossing on it]'
  means: '[attempt: Light Dragoons -> Lower Ford; creates Marked crossing]'
  outcome: bounced
- text: '[no orders this turn, waiting to see what he does with the lancers]'
  means: ''
- text: '[deploy: Heavies -> Long Ridge] actually put them where the French can''t count them, [deploy: Heavy Dragoons -> Cork Wood]'
  means: '[deploy: Heavy Dragoons -> Cork Wood]'
- text: '[ATTACK - 28TH FOOT - VOLTIGEURS 2]

    [MOVE - 42ND - CORK WOOD]'
  means: '[attack: 28th Foot -> Voltigeurs 2] [move: 42nd Highlanders -> Cork Wood]'
- text: Brown jackets against brown earth, they flowed from wall to wall. [2nd Caçadores advance to the Lower Ford] Behind them the horsemen drew their sabres and sat waiting. [Light Dragoons ready themselves, creating Sabres drawn]
  means: '[move: Caçadores 2 -> Lower Ford] [prepare: Light Dragoons; creates Sabres drawn]'
