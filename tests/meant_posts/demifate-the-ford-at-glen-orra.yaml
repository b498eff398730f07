# Model-written and model-labelled.
battle:
  system: demifate
  title: The Ford at Glen Orra
  players: [Morag, Piers]
  order: [Morag, Piers]
files:
  map.yaml:
    zones:
    - name: Heather Brae
      aspects: [High ground, Morning mist]
      next_to: [Birch Wood, Peat Bog, Old Kirk]
    - name: Birch Wood
      aspects: [Thick cover]
      next_to: [Stone Bridge, Peat Bog]
    - name: Peat Bog
      aspects: [Treacherous footing]
      next_to: [Barley Field]
    - name: Old Kirk
      aspects: [Walled graveyard]
      next_to: [Barley Field]
    - name: Stone Bridge
      aspects: [Barricaded with carts]
      next_to: [Military Road]
    - name: Barley Field
      aspects: [Open ground]
      next_to: [Military Road]
    - name: Military Road
      aspects: [Firm going]
  units/morag.yaml:
    player: Morag
    units:
    - name: Cameron Clansmen
      count: 3
      at: Heather Brae
      aspects: [Highland charge, Broadsword and targe]
    - name: Lady Anne Farquhar
      at: Heather Brae
      aspects: [Silver tongue, White cockade]
    - name: Piper
      at: Heather Brae
      aspects: [Stirs the blood, Heard for miles]
    - name: Irish Picquets
      at: Old Kirk
      aspects: [French drill, Steady under fire]
    - name: Fox
      at: Birch Wood
      aspects: [Old poacher, Never misses twice]
    - name: Swedish Cannon
      at: Old Kirk
      range: 3
      aspects: [Heavy round shot, Short of powder]
    - name: Baggage Cart
      at: Heather Brae
      aspects: [Sturdy ponies, Room in the back]
    - name: Elcho's Lifeguards
      reserve: true
      aspects: [Gentlemen riders, Fresh horses]
  units/piers.yaml:
    player: Piers
    units:
    - name: Redcoat Line
      count: 3
      at: Barley Field
      aspects: [Platoon fire, Fixed bayonets]
    - name: Cobham's Dragoons
      at: Military Road
      aspects: [Heavy horse, Skittish]
    - name: Major Hawley
      at: Military Road
      aspects: [Hanging judge, Gouty]
    - name: Argyll Militia
      at: Stone Bridge
      aspects: [Divided loyalties, Know the glens]
    - name: Coehorn Mortar
      at: Military Road
      range: 3
      aspects: [Plunging fire, Slow to load]
    - name: Watch
      at: Stone Bridge
      aspects: [Sharp eyes, Cold and wet]
author: Morag
posts:
- text: 'The mist lifts off the brae and three hundred bonnets come off for the prayer.


    [move: Camerons 1-3 > Peat Bog] [attack: Camerons 1-3 > Redcoats 2]'
  means: '[move: Cameron Clansmen 1-3 -> Peat Bog] [attack: Cameron Clansmen 1-3 -> Redcoat Line 2]'
- text: '[Fox takes a pot shot at the Watch from where he is] He has waited eleven years to get a gauger in his sights.'
  means: '[attack: Fox -> Watch]'
- text: on the bus sorry [irish fire on redcoat 1] [canon fires at the dragoons]
  means: '[attack: Irish Picquets -> Redcoat Line 1] [attack: Swedish Cannon -> Cobham''s Dragoons]'
- text: '"Campbells! Will ye bleed for a German?"

    [Lady Anne rides down to the Birch Wood and tries to persuade the Militia to go home]'
  means: '[move: Lady Anne Farquhar -> Birch Wood] [attack: Lady Anne Farquhar -> Argyll Militia; social]'
- text: '[Prepare - Irish Picquets - creates Lining the kirk wall]'
  means: '[prepare: Irish Picquets; creates Lining the kirk wall]'
- text: Hooves on the drove road, and about time too. [Bring the Lifeguards on at Heather Brae]
  means: '[deploy: Elcho''s Lifeguards -> Heather Brae]'
- text: '[The piper plays for Clansmen 1, giving them "Blood up" for 2 rounds]'
  means: '[support: Piper -> Cameron Clansmen 1; creates Blood up; for 2 rounds]'
  outcome: bounced
- text: '[ooc: first time with this system, shout if I get anything wrong] The army waits in the wet heather and nobody stirs.'
  means: ''
- text: '[Baggage cart trundles over to the kirk with Lady Anne and the Piper aboard]'
  means: '[move: Baggage Cart -> Old Kirk; carrying Lady Anne Farquhar, Piper]'
- text: '[attack: Swedish Cannon -> Mortar, reroll under 35 w/ Heavy round shot]'
  means: '[attack: Swedish Cannon -> Coehorn Mortar; reroll below 35 with Heavy round shot]'
- text: '[Clansmen 2 to the bog]


    Hm no, they''ll only sink. [Clansmen 2 go to the Birch Wood instead]'
  means: '[move: Cameron Clansmen 2 -> Birch Wood]'
- text: '[Send some of the lads round the side] That ought to give him something to think about.'
  means: ask
- text: Fox spits, and slides into the burn up to his neck. [Fox attempts to sneak under the arches, creating Unseen beneath the bridge]
  means: '[attempt: Fox; creates Unseen beneath the bridge]'
- text: '[With a howl that wakes every corbie in the glen, Cameron Clansmen 3 pour down into the Birch Wood and fall upon the Argyll Militia]'
  means: '[move: Cameron Clansmen 3 -> Birch Wood] [attack: Cameron Clansmen 3 -> Argyll Militia]'
- text: 'Orders:

    [Camerons 1: Old Kirk]

    [Camerons 2: Peat Bog]

    [Picquets: volley at Redcoat Line 3]

    [Piper: hold]'
  means: '[move: Cameron Clansmen 1 -> Old Kirk] [move: Cameron Clansmen 2 -> Peat Bog] [attack: Irish Picquets -> Redcoat Line 3]'
- text: '[cannon shoots redcoats 1, use heavy round shot to pierce]'
  means: '[attack: Swedish Cannon -> Redcoat Line 1; pierce with Heavy round shot]'
- text: 'The Prince''s letter reads, in full: "We expect you at Perth on Teusday [sic] with all your people." Lady Anne folds it away and says nothing.'
  means: ''
  outcome: bounced
- text: '[Both the Irish and the cannon open up on Redcoat Line 2]'
  means: '[attack: Irish Picquets -> Redcoat Line 2] [attack: Swedish Cannon -> Redcoat Line 2]'
- text: '[Clansmen 1 and 2 run flat out for the Stone Bridge] No time to shoot, just legs.'
  means: '[move: Cameron Clansmen 1-2 -> Stone Bridge]'
- text: '[If the dragoons come forward the cannon fires at them, otherwise at the infantry]'
  means: ask
- text: '[deploy Elcho -> Old Kirk] [move Piper -> Old Kirk]'
  means: '[deploy: Elcho''s Lifeguards -> Old Kirk] [move: Piper -> Old Kirk]'
- text: 'The gunner is a Frenchman and takes his time. [Swedish Cannon gets ready: Loaded with grape]'
  means: '[prepare: Swedish Cannon; creates Loaded with grape]'
- text: '[fox shoots hawley, rerol if below 40 using never misses twice] lets see if we can end this early lol'
  means: '[attack: Fox -> Major Hawley; reroll below 40 with Never misses twice]'
- text: '[I''d like the Picquets to advance into the barley and give Redcoats 1 the bayonet, please.]'
  means: '[move: Irish Picquets -> Barley Field] [attack: Irish Picquets -> Redcoat Line 1]'
- text: '[Support: Fox => Swedish Cannon. Creates: Range called] He waves his bonnet from the treeline, twice for long, once for short.'
  means: '[support: Fox -> Swedish Cannon; creates Range called]'
- text: The cart is more trouble than it's worth and the ponies agree. [Baggage Cart leaves the battle]
  means: '[withdraw: Baggage Cart]'
- text: '[Cannon -> attack Dragoons] [Fox -> attack Militia]


    EDIT: [scratch the cannon''s order], saving powder.'
  means: '[attack: Fox -> Argyll Militia]'
- text: '[Anne makes a social attack on Major Hawley] "I knew your mother, sir. She would be mortified."'
  means: '[attack: Lady Anne Farquhar -> Major Hawley; social]'
- text: '[Irish Picquets fire at one of the redcoat units]'
  means: ask
- text: '[all three cameron units move up to the old kirk]'
  means: '[move: Cameron Clansmen 1-3 -> Old Kirk]'
- text: '[Distant drumming] [A curlew calls]


    Not a man moves on the hill. Your go Piers, I want to see what you do first.'
  means: ''
- text: '[Clansmen 1 move to Peat Bog, then prepare Lying in the reeds] [Clansmen 2 follow them there]'
  means: '[move: Cameron Clansmen 1 -> Peat Bog] [prepare: Cameron Clansmen 1; creates Lying in the reeds] [move: Cameron Clansmen 2 -> Peat Bog]'
  outcome: bounced
- text: There has been enough Scots blood spilt this year. Lady Anne ties a kerchief to her whip. [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[ATTACK: FOX VS WATCH] [ATTACK: PICQUETS VS REDCOAT #3]'
  means: '[attack: Fox -> Watch] [attack: Irish Picquets -> Redcoat Line 3]'
- text: '[Fox has a go at the Stone Bridge, trying to create Carts ablaze] A tinderbox and a bit of tarred rope should do it.'
  means: '[attempt: Fox -> Stone Bridge; creates Carts ablaze]'
- text: '[Move the piper up]'
  means: ask
- text: '[The Mortar is the target for my cannon this turn] and meanwhile [Lady Anne joins the Irish in the Old Kirk]'
  means: '[attack: Swedish Cannon -> Coehorn Mortar] [move: Lady Anne Farquhar -> Old Kirk]'
  outcome: bounced
- text: '[quote="Piers"][attack: Dragoons -> Piper][/quote]

    You wouldn''t dare, and it''s not even your turn yet. Passing for now.'
  means: ''
- text: '[guard Irish Picquets above 70 with Steady under fire] [Irish shoot at Line 2] "Tirez!"'
  means: '[guard: Irish Picquets; above 70; with Steady under fire] [attack: Irish Picquets -> Redcoat Line 2]'
- text: '[clansmen 3 attack the watch] wait the militia are the bigger problem [make that the militia, not the watch]'
  means: '[attack: Cameron Clansmen 3 -> Argyll Militia]'
  outcome: bounced
