# Model-written and model-labelled.
battle:
  system: demifate
  title: The Night at Marrow House
  players: [Tasha, Owen]
  order: [Owen, Tasha]
files:
  map.yaml:
    zones:
    - name: Driveway
      aspects: [Headlights]
      next_to: [Entrance Hall, Conservatory]
    - name: Entrance Hall
      aspects: [Swinging chandelier]
      next_to: [Library, Grand Staircase, Conservatory, Wine Cellar]
    - name: Library
      aspects: [Heavy oak table]
      next_to: [Grand Staircase]
    - name: Conservatory
      aspects: [Moonlight]
    - name: Wine Cellar
      aspects: [Pitch dark]
    - name: Grand Staircase
      aspects: [Cold spot]
      next_to: [Nursery]
    - name: Nursery
      aspects: [Music box]
  units/tasha.yaml:
    player: Tasha
    units:
    - name: Interns
      count: 2
      at: Entrance Hall
      aspects: [Rock salt shotguns, Too broke to quit]
    - name: Father Okafor
      at: Library
      armour: 0
      aspects: [Unshakeable faith, Holy water]
    - name: Madame Zelenka
      at: Library
      armour: 0
      aspects: [Spirit guide, Iron amulet]
    - name: Chase
      at: Entrance Hall
      armour: 0
      aspects: [Professional sceptic, Ion cannon]
    - name: Camera Crew
      at: Conservatory
      aspects: [Night vision, Keep rolling]
    - name: Biscuit
      at: Conservatory
      aspects: [Smells ghosts, Very good dog]
    - name: Van
      at: Driveway
      aspects: [Bank of monitors, Lead lined]
    - name: Professor Lindqvist
      reserve: true
      aspects: [Wrote the book, Prototype trap]
  units/owen.yaml:
    player: Owen
    units:
    - name: Grey Lady
      at: Grand Staircase
      aspects: [Dreadful wail, Waiting for her son]
    - name: Poltergeist
      at: Library
      aspects: [Throws the furniture, Tantrums]
    - name: Porcelain Dolls
      count: 3
      at: Grand Staircase
      aspects: [Tiny scissors, Brittle]
    - name: Butler
      at: Wine Cellar
      aspects: [Icy hands, Impeccable manners]
    - name: Black Hound
      at: Conservatory
      aspects: [Burning eyes, Death omen]
    - name: Little Edmund
      at: Nursery
      aspects: [Just wants to play, Lonely]
before:
- {by: Owen, text: '[attack: Grey Lady -> Madame Zelenka] [attack: Poltergeist -> Father Okafor] [attack: Butler -> Chase] [attack: Porcelain Dolls 1 -> Interns 1] [attack: Porcelain Dolls 2 -> Interns
    2] [attack: Porcelain Dolls 3 -> Interns 1] [attack: Black Hound -> Camera Crew] [attack: Little Edmund -> Chase] [end turn]'}
author: Tasha
posts:
- text: 'The bookcase comes down and the old priest doesn''t even look up. [oppose: Okafor -> Poltergeist, with Unshakeable faith]'
  means: '[oppose: Father Okafor -> Poltergeist; with Unshakeable faith]'
- text: A first edition catches him over the eye. [Father Okafor takes the consequence Split eyebrow]
  means: '[consequence: Father Okafor; Split eyebrow]'
- text: '[Chase opposes the Butler using Professional sceptic] "It''s a draught. It''s a DRAUGHT."'
  means: '[oppose: Chase -> Butler; with Professional sceptic]'
- text: 'ouch ok [chase consequences: frostbitten neck and hearing giggles]'
  means: '[consequence: Chase; frostbitten neck] [consequence: Chase; hearing giggles]'
- text: '[Interns 1 oppose the 88 with their shotguns] [Interns 2 blast Dolls 3]'
  means: '[oppose: Interns 1 -> Porcelain Dolls 3; with Rock salt shotguns] [attack: Interns 2 -> Porcelain Dolls 3]'
- text: A hundred?! Come on. [Camera crew see the hound coming thanks to Night vision and oppose it] [Biscuit goes for the Hound]
  means: '[oppose: Camera Crew -> Black Hound; with Night vision] [attack: Biscuit -> Black Hound]'
  outcome: bounced
- text: '[guard Zelenka above 40 with Iron amulet] She clutches it until her knuckles go white.'
  means: '[guard: Madame Zelenka; above 40; with Iron amulet]'
- text: '[Consequence - Okafor - Cracked ribs]


    He gets up anyway. [Okafor exorcises the Poltergeist (attack), reroll under 30 with Holy water]'
  means: '[consequence: Father Okafor; Cracked ribs] [attack: Father Okafor -> Poltergeist; reroll below 30 with Holy water]'
- text: '[Chase opposes] no way is he going out on turn one'
  means: ask
- text: '[Spend a refresh on Ion cannon so Chase can oppose Edmund''s attack] [Chase then runs out to the Driveway]'
  means: '[oppose: Chase -> Little Edmund; with Ion cannon] [move: Chase -> Driveway]'
- text: '[okafor oposes w holy water] [camera crew oppose w keep rolling]'
  means: '[oppose: Father Okafor -> Poltergeist; with Holy water] [oppose: Camera Crew -> Black Hound; with Keep rolling]'
- text: 'Tape 4, 02:13. "Did you hear th-" [static] "-behind you, it''s behind-" [recording ends]


    Proper reply after work.'
  means: ''
- text: '[Interns 1 try to fend off both Dolls 1 and Dolls 3, invoking Too broke to quit each time]'
  means: '[oppose: Interns 1 -> Porcelain Dolls 1; with Too broke to quit] [oppose: Interns 1 -> Porcelain Dolls 3; with Too broke to quit]'
- text: The cold goes through him like a verdict. [Chase is left with "Numb to the elbow"] [His second consequence is "Starting to believe"]
  means: '[consequence: Chase; Numb to the elbow] [consequence: Chase; Starting to believe]'
  outcome: bounced
- text: '[From now on Chase opposes any hit over 50 with Professional sceptic]'
  means: '[guard: Chase; above 50; with Professional sceptic]'
- text: '[Okafor opposes with faith]


    On second thoughts I need the refresh. [Scratch that oppose, Okafor just takes the consequence: Concussed]'
  means: '[consequence: Father Okafor; Concussed]'
- text: '[The Father dives under the Heavy oak table to oppose the Poltergeist] [Zelenka moves to the Hall]'
  means: '[oppose: Father Okafor -> Poltergeist; with Heavy oak table] [move: Madame Zelenka -> Entrance Hall]'
- text: '[oppose; Chase; the 95; Ion cannon] [attack; Chase; Butler]'
  means: '[oppose: Chase -> Butler; with Ion cannon] [attack: Chase -> Butler]'
- text: '[consequence: Twisted ankle] Sorry, in a rush.'
  means: ask
- text: '[Okafor''s consequence is Broken spectacles.] [Chase''s are Blue lips and Shaking hands.] [Van drives up to the Conservatory.]'
  means: '[consequence: Father Okafor; Broken spectacles] [consequence: Chase; Blue lips] [consequence: Chase; Shaking hands] [move: Van -> Conservatory]'
  outcome: bounced
- text: '[Camera Crew resist the Black Hound''s attack with Moonlight, then leg it to the driveway]'
  means: '[oppose: Camera Crew -> Black Hound; with Moonlight] [move: Camera Crew -> Driveway]'
- text: '[Guard: Interns 2, 70+... I mean above 70, Rock salt shotguns] [Interns 1 oppose Doll 1 with Rock salt]'
  means: '[guard: Interns 2; above 70; with Rock salt shotguns] [oppose: Interns 1 -> Porcelain Dolls 1; with Rock salt shotguns]'
- text: '[OOC: if I oppose the 95 and it works does Chase still have to name two consequences?] Want to check before I spend anything.'
  means: ''
- text: '[consequence: Father Okafor -> Lost his crucifix] [both interns shoot the butler]'
  means: '[consequence: Father Okafor; Lost his crucifix] [attack: Interns 1-2 -> Butler]'
- text: '"He is not coming home, my dear. You may stop waiting." [Madame Zelenka gently tries to persuade the Grey Lady to move on]'
  means: '[attack: Madame Zelenka -> Grey Lady; social]'
- text: A taxi pulls up and a very old Swede climbs out. [The Professor arrives in the Driveway]
  means: '[deploy: Professor Lindqvist -> Driveway]'
- text: '[Interns 2 lay down salt and prepare: Salt circle]'
  means: '[prepare: Interns 2; creates Salt circle]'
- text: '[Van supports Chase with a new aspect, Voice in his earpiece, for 1 round]'
  means: '[support: Van -> Chase; creates Voice in his earpiece; for 1 round]'
- text: '[biscut runs to the hall and bites dolls 2] good boy'
  means: '[move: Biscuit -> Entrance Hall] [attack: Biscuit -> Porcelain Dolls 2]'
- text: '[Somebody shoot that doll!]'
  means: ask
- text: '[Zelenka climbs to the Staircase and attempts a seance to create The veil is thin]'
  means: '[move: Madame Zelenka -> Grand Staircase] [attempt: Madame Zelenka; creates The veil is thin]'
- text: '"Eat ions, Jeeves." [Chase lets the Butler have it, piercing with Ion cannon]'
  means: '[attack: Chase -> Butler; pierce with Ion cannon]'
  outcome: bounced
- text: Eight attacks in one go [screams into pillow]. Owen you are a monster. Give me a day.
  means: ''
- text: '[The Van picks nobody up, just backs into the Conservatory] [Camera Crew attempt to catch it all on film, creating Caught on tape]'
  means: '[move: Van -> Conservatory] [attempt: Camera Crew; creates Caught on tape]'
  outcome: bounced
- text: '"We are not paid enough for this. We are not paid at all." [Interns 1 quit and leave the battle]'
  means: '[withdraw: Interns 1]'
  outcome: bounced
- text: '[Interns 2 attack the Grey Lady] wait no, the kid''s the real problem [Interns 2 attack Edmund instead]'
  means: '[attack: Interns 2 -> Little Edmund]'
- text: '[Okafor and Zelenka gang up on the poltergiest]'
  means: '[attack: Father Okafor -> Poltergeist] [attack: Madame Zelenka -> Poltergeist]'
- text: '[Get Chase somewhere safer]'
  means: ask
- text: 'Previously, on Spirit Seekers UK... [spooky theme music] [title card: THE MARROW HOUSE INCIDENT]'
  means: ''
- text: Honestly there's no coming back from that round. Everyone piles into the van. [I concede, well played]
  means: '[concede]'
