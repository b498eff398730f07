# Model-written and model-labelled.
battle:
  system: demifate
  title: The Bridge at Kesselbach
  players: [Henrike, Tobias]
  order: [Henrike, Tobias]
files:
  map.yaml:
    zones:
    - name: Prussian Camp
      aspects: [Wagon park]
      next_to: [Vineyard, Post Road, Birch Wood]
    - name: Vineyard
      aspects: [Low stone walls]
      next_to: [Post Road, Churchyard]
    - name: Post Road
      aspects: [Deep ruts]
      next_to: [Birch Wood, Stone Bridge, Churchyard]
    - name: Birch Wood
      aspects: [Morning fog]
      next_to: [Carp Ponds]
    - name: Churchyard
      aspects: [Barricaded gate]
      next_to: [Stone Bridge, Gallows Hill]
    - name: Stone Bridge
      aspects: [Narrow crossing]
      next_to: [Carp Ponds, Gallows Hill]
    - name: Carp Ponds
      aspects: [Boggy ground]
      next_to: [Gallows Hill]
    - name: Gallows Hill
      aspects: [Commanding view]
  units/henrike.yaml:
    player: Henrike
    units:
    - name: Pomeranian Musketeers
      count: 3
      at: Post Road
      aspects: [Iron ramrods, Drilled like clockwork]
    - name: Death's Head Hussars
      at: Birch Wood
      speed: 3
      aspects: [No quarter, Fast horses]
    - name: Twelve Pounders
      at: Vineyard
      range: 3
      aspects: [Heavy round shot, Veteran gunners]
    - name: Colonel von Arnim
      at: Prussian Camp
      aspects: [Parade ground voice, The King's favourite]
    - name: Pastor Lenz
      at: Vineyard
      aspects: [Fire and brimstone, Born in Saxony]
    - name: Powder Wagon
      at: Prussian Camp
      aspects: [Full of cartridges, Stubborn mules]
    - name: Forlorn Hope
      at: Vineyard
      aspects: [Nothing to lose, Axes and grenades]
    - name: Garde du Corps
      reserve: true
      aspects: [Polished cuirasses, Knee to knee]
  units/tobias.yaml:
    player: Tobias
    units:
    - name: Hungarian Grenadiers
      count: 2
      at: Stone Bridge
      aspects: [Bearskin caps, Sabres drawn]
    - name: Pandours
      count: 2
      at: Carp Ponds
      aspects: [Born skirmishers, Here for plunder]
    - name: Saxon Levy
      at: Churchyard
      aspects: [Unpaid since spring, Home ground]
    - name: Howitzer Battery
      at: Gallows Hill
      range: 3
      aspects: [Bursting shells, Gabions]
    - name: Count Palffy
      at: Gallows Hill
      aspects: [Cautious to a fault, Old blood]
    - name: Picket
      at: Churchyard
      aspects: [Up the steeple, Half asleep]
author: Henrike
posts:
- text: 'The drums beat the general at four. By five the blue line is moving.


    [move: Musketeers 1-3 > Stone Bridge] [attack: Musketeers 1-3 > Grenadiers 1]'
  means: '[move: Pomeranian Musketeers 1-3 -> Stone Bridge] [attack: Pomeranian Musketeers 1-3 -> Hungarian Grenadiers 1]'
- text: '"Find me the range, Feuerwerker." [The twelve pounders open the ball with a salvo at the howitzers]'
  means: '[attack: Twelve Pounders -> Howitzer Battery]'
- text: on the bus sorry [hussars ride to teh ponds and cut up pandours 2]
  means: '[move: Death''s Head Hussars -> Carp Ponds] [attack: Death''s Head Hussars -> Pandours 2]'
- text: 'Lenz climbs onto the wall with his Bible. "Countrymen! When did Vienna last pay you?"

    [Pastor Lenz tries to talk the Saxons into laying down their arms]'
  means: '[attack: Pastor Lenz -> Saxon Levy; social]'
- text: '[Prepare - Musketeers 2 - creates Three Ranks Deep]

    [Prepare - Twelve Pounders - creates Canister Loaded]'
  means: '[prepare: Pomeranian Musketeers 2; creates Three Ranks Deep] [prepare: Twelve Pounders; creates Canister Loaded]'
- text: No sense keeping the good stuff in the box. [Bring the Garde du Corps on at the camp]
  means: '[deploy: Garde du Corps -> Prussian Camp]'
  outcome: bounced
- text: 'From the Colonel''s journal: "The enemy was discovered at dawn, drawn up behind the Kesselbach [sic] in tolerable order." Orders tomorrow, folks.'
  means: ''
- text: '[Wagon rolls up to the Post Road with the Colonel riding along] He is not happy about the mules.'
  means: '[move: Powder Wagon -> Post Road; carrying Colonel von Arnim]'
- text: Twenty volunteers, a thaler apiece. [Forlorn Hope rush the Churchyard and try to hack a way in, creating Gate Smashed]
  means: '[move: Forlorn Hope -> Churchyard] [attempt: Forlorn Hope -> Churchyard; creates Gate Smashed]'
  outcome: misplayed
- text: '[attack: 12 pounders -> Grenadiers 2, reroll under 35 w/ Veteran gunners]'
  means: '[attack: Twelve Pounders -> Hungarian Grenadiers 2; reroll below 35 with Veteran gunners]'
- text: '[Musketeers 1 advance on the bridge]


    Hm, no, that''s a death trap. [Musketeers 1 go to the Vineyard instead]'
  means: '[move: Pomeranian Musketeers 1 -> Vineyard]'
- text: '"Steady, you dogs! Do you want to live for ever?" [von Arnim supports Musketeers 3, giving them Steady Under Fire for 2 rounds]'
  means: '[support: Colonel von Arnim -> Pomeranian Musketeers 3; creates Steady Under Fire; for 2 rounds]'
- text: Right, let's soften them up. [Musketeers 2 fire on the Pandours or the Grenadiers, whichever is the bigger threat]
  means: ask
- text: '[1st and 2nd Musketeers give the Saxon Levy a volley. The 3rd wheels off into the Birch Wood.]'
  means: '[attack: Pomeranian Musketeers 1 -> Saxon Levy] [attack: Pomeranian Musketeers 2 -> Saxon Levy] [move: Pomeranian Musketeers 3 -> Birch Wood]'
  outcome: bounced
- text: Out of the mist they come, silver skulls agleam. [Like the wrath of some older god, the Death's Head Hussars sweep down to the Stone Bridge, there to fall upon Hungarian Grenadiers 2]
  means: '[move: Death''s Head Hussars -> Stone Bridge] [attack: Death''s Head Hussars -> Hungarian Grenadiers 2]'
- text: '[ooc: is the bridge one zone from the road or two? map won''t load for me]'
  means: ''
- text: '[attempt Hussars, creates Round the Flank] worth a go'
  means: '[attempt: Death''s Head Hussars; creates Round the Flank]'
- text: '[musk 1 shoot picket] [musk 2 shoot picket] [musk 3 shoot saxons]'
  means: '[attack: Pomeranian Musketeers 1 -> Picket] [attack: Pomeranian Musketeers 2 -> Picket] [attack: Pomeranian Musketeers 3 -> Saxon Levy]'
- text: Gabions won't stop a twelve pound ball. [Twelve Pounders bombard the Howitzer Battery, piercing with Heavy round shot]
  means: '[attack: Twelve Pounders -> Howitzer Battery; pierce with Heavy round shot]'
- text: '[Arnim: move to Vineyard]

    [Powder Wagon: move to Birch Wood]

    [Forlorn Hope: attack Picket]'
  means: '[move: Colonel von Arnim -> Vineyard] [move: Powder Wagon -> Birch Wood] [attack: Forlorn Hope -> Picket]'
- text: One spark and we all go to heaven. [The Powder Wagon leaves the battle altogether]
  means: '[withdraw: Powder Wagon]'
- text: The Colonel lowers his glass. [Send them forward]
  means: ask
- text: '[All three musketeer battalions march into the Churchyard] Flags flying, fifes going, the lot.'
  means: '[move: Pomeranian Musketeers 1-3 -> Churchyard]'
- text: '[deploy; garde -> prussian camp] [move; colonel -> post road]'
  means: '[deploy: Garde du Corps -> Prussian Camp] [move: Colonel von Arnim -> Post Road]'
- text: '[Forlorn Hope gets ready, creating Fuses Lit] and [Lenz backs them up with the aspect Absolved of Sin]'
  means: '[prepare: Forlorn Hope; creates Fuses Lit] [support: Pastor Lenz -> Forlorn Hope; creates Absolved of Sin]'
  outcome: bounced
- text: '[Twelve Pounders fire at Count Palffy] ...one does not shoot at officers, I''m told. Fine. [Scratch that, they fire at Grenadiers 1]'
  means: '[attack: Twelve Pounders -> Hungarian Grenadiers 1]'
  outcome: bounced
- text: '[Hohenfriedberger March intensifies]


    Good luck Tobias, may the best wig win.'
  means: ''
- text: '[I''d like my hussars to gallop all the way to Gallows Hill, by way of the ponds]'
  means: '[move: Death''s Head Hussars -> Gallows Hill]'
- text: 'A trumpeter goes ahead with a white napkin. [attack: Colonel von Arnim -> Count Palffy (social)]'
  means: '[attack: Colonel von Arnim -> Count Palffy; social]'
- text: '[pomeranians 3 atack pandors 1 reroll below 30 with iron ramrods]'
  means: '[attack: Pomeranian Musketeers 3 -> Pandours 1; reroll below 30 with Iron ramrods]'
- text: '[Musketeers 1 and the Forlorn Hope both storm into the Churchyard and attack the Levy] Bayonets only!'
  means: '[move: Pomeranian Musketeers 1 -> Churchyard] [move: Forlorn Hope -> Churchyard] [attack: Pomeranian Musketeers 1 -> Saxon Levy] [attack: Forlorn Hope -> Saxon Levy]'
- text: '[One of the Musketeer battalions moves off to cover the flank]'
  means: ask
- text: The Colonel stands in his stirrups and begins with Fehrbellin. It will take some time. [von Arnim makes a long speech]
  means: '[speech: Colonel von Arnim]'
- text: '[Hussars to Carp Ponds] [Pastor to Post Road]


    Edit: [cancel the Hussars'' move], they can stay in the fog.'
  means: '[move: Pastor Lenz -> Post Road]'
- text: 'Fresh cartridges are passed forward. [Support: Powder Wagon --> Musketeers 1. Creates: Full Pouches]'
  means: '[support: Powder Wagon -> Pomeranian Musketeers 1; creates Full Pouches]'
- text: 'News from Petersburg: the Empress is dead. [Henrike offers a ceasefire]'
  means: '[ceasefire]'
- text: Fun fact, the Prussians could manage four rounds a minute on the drill square [citation needed]. Still thinking about my move.
  means: ''
- text: '[Pandours 1 get a volley from Musketeers 2, while the Hussars ride over to the Post Road]'
  means: '[attack: Pomeranian Musketeers 2 -> Pandours 1] [move: Death''s Head Hussars -> Post Road]'
- text: '[Forlorn Hope attack!] For King and Fatherland!'
  means: ask
- text: Wet straw and a tinderbox. [Musketeers 3 try to create Drifting Smoke on the Stone Bridge] [meanwhile the Twelve Pounders keep the Picket busy with a few rounds]
  means: '[attempt: Pomeranian Musketeers 3 -> Stone Bridge; creates Drifting Smoke] [attack: Twelve Pounders -> Picket]'
  outcome: bounced
