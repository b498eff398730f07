# Model-written and model-labelled.
battle:
  system: demifate
  title: The Guild Schism
  players: [Ines, Barty]
  order: [Barty, Ines]
files:
  map.yaml:
    zones:
    - name: Counting House
      aspects: [Barred windows]
      next_to: [Fish Market, Rooftops, Wine Cellar]
    - name: Fish Market
      aspects: [Crowded stalls]
      next_to: [Gallows Lane, Rooftops, Canal Steps]
    - name: Rooftops
      aspects: [Chimney stacks]
      next_to: [Bell Tower, Gallows Lane]
    - name: Wine Cellar
      aspects: [Pitch dark]
      next_to: [Canal Steps]
    - name: Canal Steps
      aspects: [Green slime]
      next_to: [Gallows Lane]
    - name: Gallows Lane
      aspects: [Narrow and crooked]
      next_to: [Bell Tower]
    - name: Bell Tower
      aspects: [Sees everything]
  units/ines.yaml:
    player: Ines
    units:
    - name: Cutpurses
      count: 3
      at: Fish Market
      armour: 30
      aspects: [Lost in the crowd, Sharpened coins]
    - name: Mother Quill
      at: Counting House
      armour: 20
      aspects: [Knows every secret, Poisoned hatpin]
    - name: Whisper
      at: Rooftops
      armour: 0
      aspects: [Cat-footed, Throwing knives]
    - name: Big Osric
      at: Fish Market
      armour: 0
      aspects: [Thick skull, Crowbar]
    - name: Fence
      at: Counting House
      aspects: [Everyone has a price, Coward at heart]
    - name: Laundry Cart
      at: Counting House
      aspects: [False bottom, Nobody looks twice]
    - name: Sewer Boys
      reserve: true
      aspects: [Up through the drains, Awful stink]
  units/barty.yaml:
    player: Barty
    units:
    - name: Dock Bruisers
      count: 3
      at: Gallows Lane
      aspects: [Cargo hooks, Drunk by noon]
    - name: Silas Crake
      at: Gallows Lane
      aspects: [Would-be guildmaster, Sword cane]
    - name: Magpie
      at: Bell Tower
      aspects: [Windlass crossbow, Vain]
    - name: Bent Watchmen
      count: 2
      at: Canal Steps
      aspects: [Paid by the hour, Halberds]
    - name: Mastiff
      at: Canal Steps
      aspects: [Has the scent, Always hungry]
before:
- {by: Barty, text: '[attack: Dock Bruisers 1 -> Big Osric] [attack: Dock Bruisers 2 -> Cutpurses 1] [attack: Dock Bruisers 3 -> Big Osric] [attack: Magpie -> Whisper] [attack: Silas Crake -> Mother Quill;
    social] [attack: Bent Watchmen 1 -> Cutpurses 2] [move: Mastiff -> Fish Market] [attack: Mastiff -> Cutpurses 3] [support: Bent Watchmen 2 -> Fish Market; creates Hue and cry] [end turn]'}
author: Ines
posts:
- text: Whisper is behind the brickwork before the string has stopped humming. [Whisper opposes Magpie's shot with Cat-footed]
  means: '[oppose: Whisper -> Magpie; with Cat-footed]'
- text: '[consequence - Big Osric - Hook in the shoulder]


    He looks at it, puzzled. [Osric swings at Bruisers 3]'
  means: '[consequence: Big Osric; Hook in the shoulder] [attack: Big Osric -> Dock Bruisers 3]'
- text: 98?? from a DOG [cutpurses 3 oppose w lost in the crowd]
  means: '[oppose: Cutpurses 3 -> Mastiff; with Lost in the crowd]'
- text: For the first time in thirty years the old woman has nothing to say. [Mother Quill takes the consequence "Authority in tatters"]
  means: '[consequence: Mother Quill; Authority in tatters]'
- text: '[Cutpurses 1 and 2 gang up on the mastiff]'
  means: '[attack: Cutpurses 1-2 -> Mastiff]'
- text: 'Naming the lot and keeping my refresh.

    [Whisper: consequence, Bolt through the calf]

    [Osric: consequence, Split scalp]

    [Cutpurses 3: consequence, Mauled]

    [Quill: consequence, Rattled]'
  means: '[consequence: Whisper; Bolt through the calf] [consequence: Big Osric; Split scalp] [consequence: Cutpurses 3; Mauled] [consequence: Mother Quill; Rattled]'
- text: Four consequences in round one. [screams into pillow] Proper post tomorrow.
  means: ''
- text: A grating lifts, and the smell gets there first. [Bring the Sewer Boys on in the Wine Cellar]
  means: '[deploy: Sewer Boys -> Wine Cellar]'
- text: '"I know who your father really was, Silas." [Quill invokes Knows every secret to resist Crake] [then she goes after him with a social attack of her own]'
  means: '[oppose: Mother Quill -> Silas Crake; with Knows every secret] [attack: Mother Quill -> Silas Crake; social]'
- text: '[guard: Whisper, over 60, Cat-footed] [move: Whisper to Bell Tower] [attack: Whisper to Magpie]'
  means: '[guard: Whisper; above 60; with Cat-footed] [move: Whisper -> Bell Tower] [attack: Whisper -> Magpie]'
- text: '[oppose that one with Lost in the crowd]'
  means: ask
- text: A purse changes hands, as purses will. [The Fence offers Watchmen 1 a bribe to go home (social)]
  means: '[attack: Fence -> Bent Watchmen 1; social]'
- text: '[osric shrugs off the 37 using thick skul] [osric atacks the dog]'
  means: '[oppose: Big Osric -> Dock Bruisers 3; with Thick skull] [attack: Big Osric -> Mastiff]'
  outcome: bounced
- text: '[Laundry Cart rolls into the Fish Market with Mother Quill inside] Just sheets, officer.'
  means: '[move: Laundry Cart -> Fish Market; carrying Mother Quill]'
- text: '[oppose: Whisper -> Magpie; with Chimney stacks] Actually no, I need the refresh. [Forget the oppose, Whisper just takes it. Consequence: Grazed ribs]'
  means: '[consequence: Whisper; Grazed ribs]'
  outcome: bounced
- text: '"Thief went THAT way!" [Cutpurses 2 try to get rid of Hue and cry]'
  means: '[attempt: Cutpurses 2; removes Hue and cry]'
- text: '[oppose Cutpurses 3 vs Mastiff, Crowded stalls] [oppose Quill vs Silas, Knows every secret] Two of my three, ouch.'
  means: '[oppose: Cutpurses 3 -> Mastiff; with Crowded stalls] [oppose: Mother Quill -> Silas Crake; with Knows every secret]'
- text: '[Whisper, light as soot upon the wind, crosses to the Bell Tower and sends a knife spinning at Magpie''s throat, piercing with Throwing knives]'
  means: '[move: Whisper -> Bell Tower] [attack: Whisper -> Magpie; pierce with Throwing knives]'
- text: '[OOC - does opposing cost me the unit''s action or only the refresh?]'
  means: ''
- text: The dog gets a good mouthful. [Cutpurses 3's consequence is Torn hamstring] [they limp back to the Counting House]
  means: '[consequence: Cutpurses 3; Torn hamstring] [move: Cutpurses 3 -> Counting House]'
- text: '[From now on Osric opposes anything above 50 with Thick skull]'
  means: '[guard: Big Osric; above 50; with Thick skull]'
- text: '[fence -> wine cellar] [cart -> fish market] he was never going to stay and fight lol'
  means: '[move: Fence -> Wine Cellar] [move: Laundry Cart -> Fish Market]'
- text: '[Osric takes a consequence, you pick something nasty]'
  means: ask
- text: '[Consequence: Whisper; Bleeding arm] She ties it off with her teeth. [Whisper recovers from Bleeding arm]'
  means: '[consequence: Whisper; Bleeding arm] [recover: Whisper; Bleeding arm]'
- text: '[Big Osric lumbers into Gallows Lane and lays into Silas, rerolling anything under 30 with Crowbar]'
  means: '[move: Big Osric -> Gallows Lane] [attack: Big Osric -> Silas Crake; reroll below 30 with Crowbar]'
- text: They duck under the herring barrows. [Spend a refresh for Cutpurses 1 against Bruisers 2, aspect is Lost in the crowd]
  means: '[oppose: Cutpurses 1 -> Dock Bruisers 2; with Lost in the crowd]'
  outcome: bounced
- text: Out comes a string of sausages. [Cutpurses 1 put Distracted on the Mastiff for one round, support action]
  means: '[support: Cutpurses 1 -> Mastiff; creates Distracted; for 1 round]'
- text: 'The note nailed to the door reads: "Quill is finnished [sic]. Pay Crake." She reads it twice and drops it in the fire.'
  means: ''
- text: '[big osric is now Seeing double] thats his consequence. [cutpurses 2 leg it to the roofs]'
  means: '[consequence: Big Osric; Seeing double] [move: Cutpurses 2 -> Rooftops]'
- text: '[Cutpurses 2 attack Watchmen 2] hang on, wrong lot, [Cutpurses 2 attack Watchmen 1, the ones who hit them]'
  means: '[attack: Cutpurses 2 -> Bent Watchmen 1]'
  outcome: bounced
- text: '[oppose; Mother Quill; Silas Crake; Barred windows]


    Hard to be menacing through an iron grille from two streets away.'
  means: '[oppose: Mother Quill -> Silas Crake; with Barred windows]'
- text: '[Whisper knifes one of them]'
  means: ask
- text: He has the ledgers under one arm and a berth on the morning tide. [withdraw the Fence]
  means: '[withdraw: Fence]'
- text: '[Whisper dodges the 86 (Chimney stacks)]

    [Osric''s wound: Cracked ribs]

    [All the cutpurses stab the Mastiff]'
  means: '[oppose: Whisper -> Magpie; with Chimney stacks] [consequence: Big Osric; Cracked ribs] [attack: Cutpurses 1-3 -> Mastiff]'
- text: '[Mother Quill prepares, creates Barricaded door] [sewer boys pop up at canal steps]'
  means: '[prepare: Mother Quill; creates Barricaded door] [deploy: Sewer Boys -> Canal Steps]'
- text: '[gaurd cutpurses 1 above 70 lost in the crowd] [same for cutpurses 2]'
  means: '[guard: Cutpurses 1; above 70; with Lost in the crowd] [guard: Cutpurses 2; above 70; with Lost in the crowd]'
  outcome: bounced
- text: Barty, that Silas speech was the best thing in the thread [and I hate you for it].
  means: ''
- text: It is not the threat that wounds her but the silence of her own clerks. [For her social consequence Quill gets Doubted by her own]
  means: '[consequence: Mother Quill; Doubted by her own]'
- text: '[Cart goes either to the market or the cellar, whichever is safer]'
  means: ask
- text: Honestly I can't see a way back from that. The keys are on the desk. [I concede, well played]
  means: '[concede]'
