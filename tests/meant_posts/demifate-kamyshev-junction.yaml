# Model-written and model-labelled.
battle:
  system: demifate
  title: Kamyshev Junction
  players: [Irina, Doug]
  order: [Irina, Doug]
files:
  map.yaml:
    zones:
    - name: Railway Cutting
      aspects: [Steep banks]
      next_to: [Water Tower, Sunflower Field, Goods Yard]
    - name: Sunflower Field
      aspects: [Taller than a man]
      next_to: [Windmill, Goods Yard]
    - name: Water Tower
      aspects: [View for miles]
      next_to: [Goods Yard, Telegraph Office]
    - name: Windmill
      aspects: [Creaking sails]
      next_to: [Churchyard]
    - name: Goods Yard
      aspects: [Barbed wire, Abandoned wagons]
      next_to: [Telegraph Office, Churchyard]
    - name: Telegraph Office
      aspects: [Sandbagged windows]
      next_to: [Iron Bridge]
    - name: Churchyard
      aspects: [Stone wall]
      next_to: [Iron Bridge]
    - name: Iron Bridge
      aspects: [Mined]
  units/irina.yaml:
    player: Irina
    units:
    - name: Red Guards
      count: 3
      at: Railway Cutting
      aspects: [Putilov steelworkers, Nothing to lose]
    - name: Baltic Sailors
      at: Water Tower
      aspects: [Belts full of grenades, Pride of Kronstadt]
    - name: Commissar Belova
      at: Railway Cutting
      aspects: [Fiery orator, Leather coat and Mauser]
    - name: Tachanka
      at: Sunflower Field
      speed: 3
      aspects: [Maxim on a cart, Three fast horses]
    - name: Dawn
      at: Railway Cutting
      range: 3
      aspects: [Armoured train, Naval guns]
    - name: Old Yefim
      at: Sunflower Field
      aspects: [Siberian hunter, Knows every path]
    - name: Latvian Rifles
      reserve: true
      aspects: [Iron discipline, Cold steel]
  units/doug.yaml:
    player: Doug
    units:
    - name: Don Cossacks
      count: 2
      at: Churchyard
      aspects: [Born in the saddle, Sabre and lance]
    - name: Peasant Conscripts
      count: 2
      at: Goods Yard
      aspects: [Want to go home, New British boots]
    - name: Officer Company
      at: Telegraph Office
      aspects: [Ice March veterans, Never duck]
    - name: Colonel Rudnev
      at: Telegraph Office
      aspects: [Old regime, Field glasses]
    - name: Austin Armoured Car
      at: Goods Yard
      aspects: [Twin turrets, Runs on kerosene]
    - name: Field Gun
      at: Iron Bridge
      range: 3
      aspects: [Shrapnel, Eleven shells left]
author: Irina
posts:
- text: 'The whistle screamed once, and the men of the Putilov works went up the bank.


    [Red Guards 1 and 2 advance into the Goods Yard and open fire on Conscripts 1]'
  means: '[move: Red Guards 1-2 -> Goods Yard] [attack: Red Guards 1-2 -> Peasant Conscripts 1]'
- text: '[attack Dawn > Austin, pierce with naval guns]'
  means: '[attack: Dawn -> Austin Armoured Car; pierce with Naval guns]'
- text: on the bus sorry [tachanka to the windmil] [yefim shoots the colonel]
  means: '[move: Tachanka -> Windmill] [attack: Old Yefim -> Colonel Rudnev]'
- text: '"Brothers! Whose land are you dying for? Not yours!"


    [Belova tries to talk Conscripts 2 into throwing down their rifles]'
  means: '[attack: Commissar Belova -> Peasant Conscripts 2; social]'
- text: Slow start from me. [Sailors dig in at the tower, creating Dug In]
  means: '[prepare: Baltic Sailors; creates Dug In]'
- text: A second train sighs to a halt behind the first. [Bring the Latvians on at the Railway Cutting]
  means: '[deploy: Latvian Rifles -> Railway Cutting]'
- text: Belova unfolded the order again. "Take the junction by nightfall. Signed, [illegible]." She snorted. Real turn after dinner.
  means: ''
- text: '[Move: Guards 3 - Water Tower]

    [Attack: Guards 3 - Officer Company]

    [Attack: Sailors - Officer Company]'
  means: '[move: Red Guards 3 -> Water Tower] [attack: Red Guards 3 -> Officer Company] [attack: Baltic Sailors -> Officer Company]'
- text: The old man crawls forward with the cutters between his teeth. [Yefim sneaks into the yard and tries to create a Gap in the Wire]
  means: '[move: Old Yefim -> Goods Yard] [attempt: Old Yefim; creates Gap in the Wire]'
- text: '[Dawn shells the field gun] Hmm, no, the car is the bigger problem. [Dawn shells the armoured car instead]'
  means: '[attack: Dawn -> Austin Armoured Car]'
- text: '[Tachanka rakes Cossacks 1 with machine gun fire, reroll under 35 using Maxim on a cart]'
  means: '[attack: Tachanka -> Don Cossacks 1; reroll below 35 with Maxim on a cart]'
- text: Time to get stuck in. [Sailors attack]
  means: ask
- text: From the top of the tower a signalman wags his flags. [Sailors spot for the Dawn, giving it "Corrected Fire" for 1 round] [Dawn fires on the Field Gun]
  means: '[support: Baltic Sailors -> Dawn; creates Corrected Fire; for 1 round] [attack: Dawn -> Field Gun]'
- text: uraaa [all three red gaurds charge into goods yard]
  means: '[move: Red Guards 1-3 -> Goods Yard]'
- text: '[Dawn steams up to the Water Tower with Guards 1 and the Commissar aboard]'
  means: '[move: Dawn -> Water Tower; carrying Red Guards 1, Commissar Belova]'
- text: 'Eleven winters he had waited for sable in the taiga, and a colonel is a much larger animal.


    [Old Yefim settles his cheek against the stock and sends a single bullet at Colonel Rudnev]'
  means: '[attack: Old Yefim -> Colonel Rudnev]'
- text: '[ooc: does the train have to stay on the rails or are we not being that fussy?]'
  means: ''
- text: '[prepare; Red Guards 2; creates: Bayonets fixed] [move; Red Guards 2 -> Sunflowers]'
  means: '[prepare: Red Guards 2; creates Bayonets fixed] [move: Red Guards 2 -> Sunflower Field]'
- text: Everything on the tin can. [Dawn, Tachanka and the sailors all target the Austin]
  means: '[attack: Dawn -> Austin Armoured Car] [attack: Tachanka -> Austin Armoured Car] [attack: Baltic Sailors -> Austin Armoured Car]'
- text: '[yefim trys to work round the flank, creates Behind the Whites]'
  means: '[attempt: Old Yefim; creates Behind the Whites]'
- text: '[Guards 1 shoot at Conscripts 1, Guards 2 at Conscripts 2. Guards 3 stay put.]'
  means: '[attack: Red Guards 1 -> Peasant Conscripts 1] [attack: Red Guards 2 -> Peasant Conscripts 2]'
- text: '[If the Cossacks come out of the churchyard the Tachanka shoots them, otherwise it goes for the Windmill]'
  means: ask
- text: Black ribbons streaming, they kick in the door. [The Baltic Sailors storm the Telegraph Office and lob grenades at the Officer Company]
  means: '[move: Baltic Sailors -> Telegraph Office] [attack: Baltic Sailors -> Officer Company]'
- text: '[deploy latvian rifles => sunflower field] [move tachanka => windmill] [attack tachanka => cossacks 2]'
  means: '[deploy: Latvian Rifles -> Sunflower Field] [move: Tachanka -> Windmill] [attack: Tachanka -> Don Cossacks 2]'
- text: '[Belova moves to the Goods Yard]

    [Guards 1 move to the Goods Yard]


    EDIT: what am I doing, she''ll get shot. [cancel Belova''s move]'
  means: '[move: Red Guards 1 -> Goods Yard]'
- text: She climbs on the tender and gives them the whole of the April Theses. [Commissar Belova makes a long speech]
  means: '[speech: Commissar Belova]'
- text: '[attack: Commissar -> Peasants 1 (social), reroll below 40 w/ Fiery orator]'
  means: '[attack: Commissar Belova -> Peasant Conscripts 1; social; reroll below 40 with Fiery orator]'
- text: Somewhere down the train an accordion starts up. [to the tune of Yablochko] Nobody is in a hurry to die this morning.
  means: ''
- text: 'Standing order before you get your go, Doug: [Dawn guards against anything over 60 with Armoured train]'
  means: '[guard: Dawn; above 60; with Armoured train]'
- text: '[Send Yefim to the mill. Once there he takes a shot at the second Cossack troop.]'
  means: '[move: Old Yefim -> Windmill] [attack: Old Yefim -> Don Cossacks 2]'
  outcome: bounced
- text: '[move the red guards up a bit]'
  means: ask
- text: '[Tachanka gallops through the Windmill to the Churchyard, carrying Yefim]'
  means: '[move: Tachanka -> Churchyard; carrying Old Yefim]'
- text: '[Support: Belova -> Guards 3, creates Revolutionary Zeal] [Guards 3: move Goods Yard, attack Conscripts 2]'
  means: '[support: Commissar Belova -> Red Guards 3; creates Revolutionary Zeal] [move: Red Guards 3 -> Goods Yard] [attack: Red Guards 3 -> Peasant Conscripts 2]'
- text: Yefim spits. He has a harvest to get in, and neither lot is going to help him with it. [Yefim leaves the battle]
  means: '[withdraw: Old Yefim]'
- text: '[sailers atack rudnev] [dawn also atacks him]'
  means: '[attack: Baltic Sailors -> Colonel Rudnev] [attack: Dawn -> Colonel Rudnev]'
- text: 'Nice map, Doug. [Photo: the real armoured train Zaamurets, 1918] This is roughly how I picture mine.'
  means: ''
- text: '[I''d like the train to bombard the Officer Company and put the aspect Roof on Fire on them]'
  means: '[attack: Dawn -> Officer Company; creates Roof on Fire]'
  outcome: bounced
- text: '[One of my units should go and take the Windmill, not sure which yet]'
  means: ask
- text: '[Guards 2 head for the Water Tower, sorry, I mean the Sunflower Field] [Tachanka prepares: Fresh Belt Loaded]'
  means: '[move: Red Guards 2 -> Sunflower Field] [prepare: Tachanka; creates Fresh Belt Loaded]'
- text: 'Orders of the day:

    1. [Red Guards 1-3 → Goods Yard]

    2. [Red Guards 1-3 volley the Austin]

    3. [Latvians arrive at the Water Tower]'
  means: '[move: Red Guards 1-3 -> Goods Yard] [attack: Red Guards 1-3 -> Austin Armoured Car] [deploy: Latvian Rifles -> Water Tower]'
