# Model-written and model-labelled.
battle:
  system: demifate
  title: The Road to Ctesiphon
  players: [Livia, Darab]
  order: [Livia, Darab]
files:
  map.yaml:
    zones:
    - name: Marching Camp
      aspects: [Ditch and palisade]
      next_to: [Date Grove, Royal Road, Reed Marsh]
    - name: Date Grove
      aspects: [Deep shade]
      next_to: [Royal Road, Fire Temple]
    - name: Royal Road
      aspects: [Choking dust]
      next_to: [Canal Bridge, Reed Marsh]
    - name: Reed Marsh
      aspects: [Sucking mud]
      next_to: [Canal Bridge]
    - name: Canal Bridge
      aspects: [Barricade of carts]
      next_to: [Fire Temple, Barley Fields]
    - name: Fire Temple
      aspects: [High terrace]
      next_to: [Barley Fields]
    - name: Barley Fields
      aspects: [Room to charge]
  units/livia.yaml:
    player: Livia
    units:
    - name: Legionaries
      count: 3
      at: Royal Road
      aspects: [Wall of shields, Heavy pila]
    - name: Syrian Archers
      count: 2
      at: Date Grove
      aspects: [Composite bows, Born to the heat]
    - name: Tribune Marcus Valens
      at: Marching Camp
      aspects: [Silver tongue, Something to prove]
    - name: Scorpion
      at: Marching Camp
      range: 3
      aspects: [Iron-tipped bolts, Slow to wind]
    - name: Mule Train
      at: Marching Camp
      aspects: [Stubborn, Spare everything]
    - name: Lucky
      at: Reed Marsh
      aspects: [Old poacher, Nine lives]
    - name: Batavian Horse
      reserve: true
      aspects: [Swim in armour, Hard riders]
  units/darab.yaml:
    player: Darab
    units:
    - name: Daylami Spearmen
      count: 2
      at: Canal Bridge
      aspects: [Hill men, Painted shields]
    - name: Cataphracts
      count: 2
      at: Barley Fields
      aspects: [Scale from head to hoof, Long lances]
    - name: War Elephant
      at: Canal Bridge
      aspects: [Thick hide, Easily panicked]
    - name: Satrap Bahram
      at: Fire Temple
      aspects: [Proud house, Owed a year's pay]
    - name: Levy Slingers
      at: Fire Temple
      aspects: [Would rather be home, Lead shot]
author: Livia
posts:
- text: 'The horns sound and the first century steps off.


    [Legionaries 1 advance onto the bridge and engage Daylami Spearmen 1]'
  means: '[move: Legionaries 1 -> Canal Bridge] [attack: Legionaries 1 -> Daylami Spearmen 1]'
- text: '[attack Scorpion > War Elephant] [move Lucky > Canal Bridge]'
  means: '[attack: Scorpion -> War Elephant] [move: Lucky -> Canal Bridge]'
- text: on the train sry [both archers shoot the slingers]
  means: '[attack: Syrian Archers 1-2 -> Levy Slingers]'
- text: '"TESTUDO!" Shields clatter overhead.

    [prepare: Legionaries 1-3, creates Testudo]'
  means: '[prepare: Legionaries 1-3; creates Testudo]'
- text: '[Valens rides up to the grove] [Mules follow him there]'
  means: '[move: Tribune Marcus Valens -> Date Grove] [move: Mule Train -> Date Grove]'
- text: Hoofbeats from the west, late as ever. [The Batavians arrive from reserve at the Marching Camp]
  means: '[deploy: Batavian Horse -> Marching Camp]'
- text: '[Scorpion puts a bolt into the elephant, piercing with Iron-tipped bolts]'
  means: '[attack: Scorpion -> War Elephant; pierce with Iron-tipped bolts]'
- text: '[ooc: is the canal fordable or is the bridge the only way over? will post orders once I know]'
  means: ''
- text: '"How long since the King of Kings paid you, Bahram? Rome pays on the kalends."


    [Marcus tries to talk the Satrap into standing down (social attack)]'
  means: '[attack: Tribune Marcus Valens -> Satrap Bahram; social]'
- text: '[legionaires 2 atack daylami 2]'
  means: '[attack: Legionaries 2 -> Daylami Spearmen 2]'
- text: '[Archers 1 -> Levy Slingers, attack, reroll under 35 w/ composite bows]'
  means: '[attack: Syrian Archers 1 -> Levy Slingers; reroll below 35 with Composite bows]'
- text: Lucky smears mud on his face and slides into the water. [Lucky attempts to create the aspect Hidden in the reeds]
  means: '[attempt: Lucky; creates Hidden in the reeds]'
- text: '[Legionaries 3 attack the spearmen next to that big tree in your picture]'
  means: ask
- text: '[Move: Mule Train to Royal Road, carrying the Scorpion]'
  means: '[move: Mule Train -> Royal Road; carrying Scorpion]'
- text: '[Legionaries 2 to the marsh] hm, no, they''d sink in all that armour. [Legionaries 2 to the Date Grove instead]'
  means: '[move: Legionaries 2 -> Date Grove]'
- text: '[Tribune supports Legionaries 1, giving them "For the Eagle" for 2 rounds]'
  means: '[support: Tribune Marcus Valens -> Legionaries 1; creates For the Eagle; for 2 rounds]'
- text: '[I]Let the sky darken.[/I]


    [The Syrian Archers, bending their horn bows as one, rain arrows down upon the War Elephant]'
  means: '[attack: Syrian Archers 1-2 -> War Elephant]'
- text: '[leg 1 and 2 move to bridge, leg 3 move to grove]'
  means: '[move: Legionaries 1-2 -> Canal Bridge] [move: Legionaries 3 -> Date Grove]'
- text: 'From the tribune''s diary: "We have marched [illegible] days and the men are eating the harness." Just fluff for now, Darab, nice army list.'
  means: ''
- text: '[attempt: Legionaries 3 -> Canal Bridge: creates Gap in the carts]'
  means: '[attempt: Legionaries 3 -> Canal Bridge; creates Gap in the carts]'
- text: '[Have the scorpion crew take a shot at Bahram]'
  means: '[attack: Scorpion -> Satrap Bahram]'
- text: '[Send the rest of them round the flank]'
  means: ask
- text: The muleteers have seen the elephant and want no part of it. [Mule Train withdraws from the battle]
  means: '[withdraw: Mule Train]'
- text: 'Orders:

    [Legionaries 1: attack Spearmen 1]

    [Legionaries 2: attack Spearmen 2]

    [Legionaries 3: attack Elephant]

    [Valens: move to Royal Road]'
  means: '[attack: Legionaries 1 -> Daylami Spearmen 1] [attack: Legionaries 2 -> Daylami Spearmen 2] [attack: Legionaries 3 -> War Elephant] [move: Tribune Marcus Valens -> Royal Road]'
- text: '[archers 2 prepare: Fire arrows]'
  means: '[prepare: Syrian Archers 2; creates Fire arrows]'
- text: '[Lucky sneaks up to the bridge and knifes the second unit of Daylami]'
  means: '[move: Lucky -> Canal Bridge] [attack: Lucky -> Daylami Spearmen 2]'
- text: '[deploy batavian horse in date grove] [scorpion fires on cataphracts 1]'
  means: '[deploy: Batavian Horse -> Date Grove] [attack: Scorpion -> Cataphracts 1]'
- text: '[quote="Darab"]next turn it''s [attack: War Elephant -> Legionaries 1], just so you know[/quote]

    Bring it. [cracks knuckles]'
  means: ''
- text: '[Valens gallops all the way to the Fire Temple]'
  means: '[move: Tribune Marcus Valens -> Fire Temple]'
- text: '[If the elephant charges the Scorpion shoots it, otherwise it goes for the cavalry]'
  means: ask
- text: '[Pila volley from all three Legionaries at the Elephant; reroll anything below 25 using Heavy pila]'
  means: '[attack: Legionaries 1-3 -> War Elephant; reroll below 25 with Heavy pila]'
- text: '[attack: Archers 1 -> Bahram] [attack: Archers 2 -> Bahram]


    EDIT: want to keep one lot quiet. [cancel Archers 2''s order]'
  means: '[attack: Syrian Archers 1 -> Satrap Bahram]'
- text: '[support: Lucky --> Scorpion; Range marked; 1 round] [attack: Scorpion --> Daylami 1]'
  means: '[support: Lucky -> Scorpion; creates Range marked; for 1 round] [attack: Scorpion -> Daylami Spearmen 1]'
- text: He climbs onto a water cask and begins, as he always does, with Romulus. [The Tribune gives a long speech]
  means: '[speech: Tribune Marcus Valens]'
- text: '[Legionaries 1 fall back to camp while Archers 1 shoot at Spearmen 1]'
  means: '[move: Legionaries 1 -> Marching Camp] [attack: Syrian Archers 1 -> Daylami Spearmen 1]'
- text: Nobody stirs. A mule brays somewhere [it is the most sensible thing said all morning].
  means: ''
- text: '[set a guard on Legionaries 1 for hits above 65, with Wall of shields] [they move to the bridge]'
  means: '[guard: Legionaries 1; above 65; with Wall of shields] [move: Legionaries 1 -> Canal Bridge]'
- text: '[Scorpion attacks] lets see what this thing can do'
  means: ask
- text: '[syrians 1 storm the temple and hit the slingers. syrians 2 stay put]'
  means: '[move: Syrian Archers 1 -> Fire Temple] [attack: Syrian Archers 1 -> Levy Slingers]'
- text: A herald goes out with an olive branch, mostly for the look of the thing. [I offer a ceasefire]
  means: '[ceasefire]'
