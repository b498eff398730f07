# Model-written and model-labelled.
battle:
  system: demifate
  title: The Ebro Crossing
  players: [Pilar, Desmond]
  order: [Pilar, Desmond]
files:
  map.yaml:
    zones:
    - name: River Bank
      aspects: [Tall reeds]
      next_to: [Olive Grove, Railway Cutting]
    - name: Olive Grove
      aspects: [Stone terraces]
      next_to: [Railway Cutting, Village Square, Cemetery]
    - name: Railway Cutting
      aspects: [Barbed wire]
      next_to: [Village Square, Flour Mill]
    - name: Village Square
      aspects: [Sandbag barricade]
      next_to: [Cemetery, Flour Mill, Hill 481]
    - name: Cemetery
      aspects: [High white walls]
      next_to: [Hill 481]
    - name: Flour Mill
      aspects: [Dust in the air]
    - name: Hill 481
      aspects: [Bare rock]
  units/pilar.yaml:
    player: Pilar
    units:
    - name: Milicianos
      count: 3
      at: River Bank
      aspects: [No pasaran, Short of cartridges]
    - name: Lincoln Volunteers
      at: Olive Grove
      aspects: [A long way from Brooklyn, Good shots]
    - name: Asturian Dynamiters
      at: Railway Cutting
      aspects: [Lit cigars and short fuses, Miners born]
    - name: Commissar Ibarra
      at: Olive Grove
      aspects: [Voice like a church bell, Tin megaphone]
    - name: T-26 Tank
      at: River Bank
      aspects: [45mm cannon, Worn tracks]
    - name: Bread Van
      at: River Bank
      speed: 3
      aspects: [Boilerplate sides, Room in the back]
    - name: Hope
      at: Olive Grove
      aspects: [English nurse, Steady hands]
    - name: Field Gun
      reserve: true
      range: 4
      aspects: [Museum piece, Shrapnel shells]
  units/desmond.yaml:
    player: Desmond
    units:
    - name: Legionaries
      count: 2
      at: Village Square
      aspects: [Bridegrooms of death, Veterans]
    - name: Conscripts
      count: 2
      at: Flour Mill
      aspects: [Homesick, Half trained]
    - name: Hotchkiss Nest
      at: Cemetery
      aspects: [Sweeping fire, Loopholed wall]
    - name: Italian Tankette
      at: Village Square
      aspects: [Sardine tin, Twin guns]
    - name: Captain Quiroga
      at: Village Square
      aspects: [Old family, Never ducks]
    - name: Spotter
      at: Hill 481
      aspects: [Zeiss glasses, Field telephone]
author: Pilar
posts:
- text: 'The boats ground on the shingle an hour before dawn.


    [Milicianos 1 and 2 wade ashore and head up into the olive grove]'
  means: '[move: Milicianos 1 -> Olive Grove] [move: Milicianos 2 -> Olive Grove]'
- text: '[attack Lincolns > Hotchkiss] [move T-26 > Cutting]'
  means: '[attack: Lincoln Volunteers -> Hotchkiss Nest] [move: T-26 Tank -> Railway Cutting]'
- text: on the bus, will fluff later [tank shoots the tankete] [dynamiters go for conscripts 1]
  means: '[attack: T-26 Tank -> Italian Tankette] [attack: Asturian Dynamiters -> Conscripts 1]'
- text: 'Ibarra raises the dented cone. "Brothers! Who is bringing in your harvest?"

    [Ibarra calls on Conscripts 2 to lay down their rifles and come over to the Republic]'
  means: '[attack: Commissar Ibarra -> Conscripts 2; social]'
  outcome: bounced
- text: '[Bread van picks up Milicianos 3 and drives them to the railway cutting]'
  means: '[move: Bread Van -> Railway Cutting; carrying Milicianos 3]'
- text: '"We were promised aeroplanes," said Hope. [She had been promised a lot of things since Dover.] Orders tomorrow, I want to stare at the map a bit.'
  means: ''
- text: '[prepare: Lincolns, Dug in behind the terraces]'
  means: '[prepare: Lincoln Volunteers; creates Dug in behind the terraces]'
- text: Eight men and a mule haul her off the pontoon. [Bring the field gun on at the river bank]
  means: '[deploy: Field Gun -> River Bank]'
- text: '[The Asturians try to blow a hole in the fence, creating Gap in the wire] Snip snip, boom.'
  means: '[attempt: Asturian Dynamiters; creates Gap in the wire]'
- text: '[T-26 fires on the Italian, if it''s under 35 reroll using 45mm cannon]'
  means: '[attack: T-26 Tank -> Italian Tankette; reroll below 35 with 45mm cannon]'
- text: '[Lincolns open up on the legionaries or the machine gun, whichever is the bigger threat]'
  means: ask
- text: '[Milicianos 1 to the Cutting]


    Hm no, that''s where the wire is. [Milicianos 1 to the Grove instead]'
  means: '[move: Milicianos 1 -> Olive Grove]'
- text: '[support - Commissar -> Lincoln Volunteers - creates Fired up - 2 rounds]'
  means: '[support: Commissar Ibarra -> Lincoln Volunteers; creates Fired up; for 2 rounds]'
- text: '[With a clatter fit to wake every saint in Aragon, the T-26 grinds its way up into the Olive Grove and hurls a shell at the Hotchkiss Nest]'
  means: '[move: T-26 Tank -> Olive Grove] [attack: T-26 Tank -> Hotchkiss Nest]'
  outcome: bounced
- text: '[all three milicianos advance to the cutting]

    [hope falls back to the river]'
  means: '[move: Milicianos 1-3 -> Railway Cutting] [move: Hope -> River Bank]'
- text: '[ooc: Desmond is the mill next to the cemetery or not? if so I''d send the dynamiters there]'
  means: ''
- text: Paco lights the fuse from his cigar and counts to two. [Dynamiters attack Tankette, piercing with short fuses]
  means: '[attack: Asturian Dynamiters -> Italian Tankette; pierce with Lit cigars and short fuses]'
- text: '[Legionaries 1 get a volley from the Lincolns] and serve them right'
  means: '[attack: Lincoln Volunteers -> Legionaries 1]'
- text: '[Hope spends her turn preparing a "Dressing station"] [Ibarra stays where he is]'
  means: '[prepare: Hope; creates Dressing station]'
  outcome: bounced
- text: '[Move: Tank to Railway Cutting. Attack: Tank to Conscripts 2.]'
  means: '[move: T-26 Tank -> Railway Cutting] [attack: T-26 Tank -> Conscripts 2]'
- text: Adelante! [Send a couple of the militia squads forward]
  means: ask
- text: '[mil 2 -> grove, mil 3 -> cutting, van -> grove]'
  means: '[move: Milicianos 2 -> Olive Grove] [move: Milicianos 3 -> Railway Cutting] [move: Bread Van -> Olive Grove]'
- text: '[Lincolns and the tank both concentrate their fire on Captain Quiroga] Sorry Des, he shouldn''t have worn the nice hat.'
  means: '[attack: Lincoln Volunteers -> Captain Quiroga] [attack: T-26 Tank -> Captain Quiroga]'
- text: '[Dynamiters sneak into the Flour Mill and attempt to create Charges laid]'
  means: '[move: Asturian Dynamiters -> Flour Mill] [attempt: Asturian Dynamiters; creates Charges laid]'
- text: 'The wire from Barcelona reads: CROSS AT ALL COSTS [stop] NO SHELLS AVAILABLE [stop] SALUD. Ibarra uses it to light his pipe.'
  means: ''
- text: '[Lincolns shoot at the Spotter] [Tank moves to Olive Grove]


    EDIT: [scrap the Lincolns'' order, tank still goes]'
  means: '[move: T-26 Tank -> Olive Grove]'
- text: '[I''d like Milicianos 1 to run all the way to the Cemetery, please]'
  means: '[move: Milicianos 1 -> Cemetery]'
- text: '[deploy feild gun, olive grove] [lincons atack legionaires 2]'
  means: '[deploy: Field Gun -> Olive Grove] [attack: Lincoln Volunteers -> Legionaries 2]'
- text: '[Ibarra points out targets for the T-26, giving it Ranged in for one round] [T-26 attacks Legionaries 1]'
  means: '[support: Commissar Ibarra -> T-26 Tank; creates Ranged in; for 1 round] [attack: T-26 Tank -> Legionaries 1]'
- text: '[If the tankette comes down the road the dynamiters blow it up, otherwise they rush the mill]'
  means: ask
- text: The consul's letter has finally caught up with her. [Hope leaves the battle]
  means: '[withdraw: Hope]'
- text: '[Milicianos 1-2 climb into the van, which takes them to the Olive Grove. Milicianos 3 dig in (creates Foxholes)]'
  means: '[move: Bread Van -> Olive Grove; carrying Milicianos 1-2] [prepare: Milicianos 3; creates Foxholes]'
  outcome: bounced
- text: '[b]Turn 1[/b]

    [attack: Ibarra => Conscripts 1 (social)]

    [attack: Asturians => Conscripts 2]'
  means: '[attack: Commissar Ibarra -> Conscripts 1; social] [attack: Asturian Dynamiters -> Conscripts 2]'
- text: '[Volunteers storm the cemetery and take on the machine gun nest with bayonets]'
  means: '[move: Lincoln Volunteers -> Cemetery] [attack: Lincoln Volunteers -> Hotchkiss Nest]'
- text: Good luck Desmond, and thanks for setting this up! [Map is lovely btw, did you draw the little mill yourself?]
  means: ''
- text: '[tank attacks hotchkiss... no wait, make that the tankette]'
  means: '[attack: T-26 Tank -> Italian Tankette]'
- text: '[guard: Lincolns above 65 w/ Stone terraces] [Lincolns fire at Hotchkiss]'
  means: '[guard: Lincoln Volunteers; above 65; with Stone terraces] [attack: Lincoln Volunteers -> Hotchkiss Nest]'
- text: He climbs on an olive press and gives them the full forty minutes on the Popular Front. [Commissar makes a long speech] Meanwhile [the van trundles over to the railway].
  means: '[speech: Commissar Ibarra] [move: Bread Van -> Railway Cutting]'
- text: The Americans check their bolts, the miners their fuses. [They attack]
  means: ask
- text: '[Orders: Tank - Cutting. Milicianos 2 - Cutting. Dynamiters - throw dynamite at Legionaries 2. Everyone else holds.]'
  means: '[move: T-26 Tank -> Railway Cutting] [move: Milicianos 2 -> Railway Cutting] [attack: Asturian Dynamiters -> Legionaries 2]'
