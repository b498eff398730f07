# Model-written and model-labelled.
battle:
  system: demifate
  title: Bad Night at Meridian Bank
  players: [Priya, Dex]
  order: [Dex, Priya]
  rules: {armour: false, consequence_at: 30}
files:
  map.yaml:
    zones:
    - name: Founders Plaza
      aspects: [Overturned buses, Screaming crowds]
      next_to: [Bank Lobby, Parking Garage, Monorail Station]
    - name: Bank Lobby
      aspects: [Marble pillars]
      next_to: [Vault, Rooftop]
    - name: Vault
      aspects: [One way out]
    - name: Rooftop
      aspects: [High winds]
      next_to: [Monorail Station]
    - name: Parking Garage
      aspects: [Low ceilings]
    - name: Monorail Station
      aspects: [Live rail]
  units/priya.yaml:
    player: Priya
    units:
    - name: Captain Valiant
      at: Founders Plaza
      aspects: [Bulletproof skin, Never tells a lie]
    - name: Dash
      at: Founders Plaza
      speed: 3
      aspects: [Faster than thought, Show-off]
    - name: Lady Lantern
      at: Monorail Station
      aspects: [Hard light shield, Searing beam]
    - name: Moth
      at: Parking Garage
      aspects: [One with the shadows, Gadget belt]
    - name: SWAT Team
      count: 2
      at: Founders Plaza
      aspects: [Riot shields, Tear gas]
    - name: Detective Okafor
      at: Parking Garage
      aspects: [Hostage negotiator, Seen it all]
    - name: Big Sister
      reserve: true
      aspects: [Forty feet tall, Gentle giant]
  units/dex.yaml:
    player: Dex
    units:
    - name: Doctor Entropy
      at: Bank Lobby
      aspects: [Decay ray, Loves a monologue]
    - name: Wreck
      at: Founders Plaza
      aspects: [Throws cars, Not very bright]
    - name: Frost
      at: Rooftop
      aspects: [Ice lances, Having second thoughts]
    - name: Henchmen
      count: 3
      at: Bank Lobby
      aspects: [Stolen laser rifles, Paid by the hour]
    - name: Murder Drone
      at: Rooftop
      aspects: [Micro missiles, Flimsy rotors]
before:
- {by: Dex, text: '[attack: Wreck -> Captain Valiant] [attack: Doctor Entropy -> Captain Valiant] [attack: Frost -> Lady Lantern] [attack: Henchmen 1 -> SWAT Team 1] [attack: Henchmen 2 -> SWAT Team 2]
    [attack: Henchmen 3 -> Dash] [attack: Murder Drone -> Moth] [end turn]'}
author: Priya
posts:
- text: 'The taxi folds around him like wet cardboard.

    [Valiant opposes Wreck''s attack with Bulletproof skin]'
  means: '[oppose: Captain Valiant -> Wreck; with Bulletproof skin]'
- text: 'ow ow ow [consequence: dash, scorched hamstring]'
  means: '[consequence: Dash; scorched hamstring]'
- text: '[Lantern blasts Frost out of the sky] "You should have stayed home, Elsa."'
  means: '[attack: Lady Lantern -> Frost]'
- text: '[oppose: SWAT 2 > Henchmen 2 with riot shields] [consequence: SWAT 1 - Pinned behind the van]'
  means: '[oppose: SWAT Team 2 -> Henchmen 2; with Riot shields] [consequence: SWAT Team 1; Pinned behind the van]'
- text: '[Dash dodges the 79 using Faster than thought, then runs into the lobby and decks Henchmen 3]'
  means: '[oppose: Dash -> Henchmen 3; with Faster than thought] [move: Dash -> Bank Lobby] [attack: Dash -> Henchmen 3]'
- text: 'Is this the end for Captain Valiant?! [See issue #212, true believers! - Ed.]'
  means: ''
- text: 'For the first time in thirty years, he tastes his own blood.

    [The Captain takes the consequences "Cracked ribs" and "Suddenly grey at the temples"]'
  means: '[consequence: Captain Valiant; Cracked ribs] [consequence: Captain Valiant; Suddenly grey at the temples]'
- text: A shadow falls over six city blocks. [Big Sister shows up at the Plaza]
  means: '[deploy: Big Sister -> Founders Plaza]'
- text: '[guard Valiant above 30 with bulletproof] cant afford another one of those'
  means: '[guard: Captain Valiant; above 30; with Bulletproof skin]'
- text: '[Valiant opposes]'
  means: ask
- text: 'Okafor borrows a megaphone. "Frost? It''s Danielle, right? Your mother called the precinct."

    [Okafor tries to persuade Frost to switch sides, reroll under 40 with hostage negotiator]'
  means: '[attack: Detective Okafor -> Frost; social; reroll below 40 with Hostage negotiator]'
- text: '[Both SWAT teams oppose their hits with Riot Shields]'
  means: '[oppose: SWAT Team 1 -> Henchmen 1; with Riot shields] [oppose: SWAT Team 2 -> Henchmen 2; with Riot shields]'
- text: '[moth hides in the rafters, prepare, creates Unseen above] [okafor to the plaza]'
  means: '[prepare: Moth; creates Unseen above] [move: Detective Okafor -> Founders Plaza]'
- text: '[SWAT 2''s consequence is Sergeant down] [SWAT 2 fall back to the parking garage]'
  means: '[consequence: SWAT Team 2; Sergeant down] [move: SWAT Team 2 -> Parking Garage]'
- text: '[Spend 1 refresh: Cap invokes Overturned buses to oppose Dr Entropy] He hauls the number 14 between himself and the ray, and watches it rust to lace.'
  means: '[oppose: Captain Valiant -> Doctor Entropy; with Overturned buses]'
- text: '[ooc: five hits out of seven, what did I ever do to these dice]'
  means: ''
- text: '[Captain Valiant punches Wreck through a wall, creating Buried in rubble]'
  means: '[attack: Captain Valiant -> Wreck; creates Buried in rubble]'
- text: 'Answers:

    [oppose: Valiant -> the 47; bulletproof skin]

    [consequence: Dash; Twisted ankle]

    Orders:

    [Lady Lantern flies to the roof and attacks the drone]'
  means: '[oppose: Captain Valiant -> Doctor Entropy; with Bulletproof skin] [consequence: Dash; Twisted ankle] [move: Lady Lantern -> Rooftop] [attack: Lady Lantern -> Murder Drone]'
- text: '[swat 1 and 2 storm the lobby and gas henchmen 1]'
  means: '[move: SWAT Team 1-2 -> Bank Lobby] [attack: SWAT Team 1-2 -> Henchmen 1]'
- text: '[Dash takes the hit. Consequence: Costume on fire] Worst of all, the cameras got it.'
  means: '[consequence: Dash; Costume on fire]'
- text: '[one of the swat teams is Shaken]'
  means: ask
- text: '[From now on Lantern blocks any hit over 50 with her hard light shield] [Lantern supports Valiant, creates Wrapped in light]'
  means: '[guard: Lady Lantern; above 50; with Hard light shield] [support: Lady Lantern -> Captain Valiant; creates Wrapped in light]'
- text: Civilians first, always. [Dash attempts to evacuate the plaza, giving himself Hero of the hour]
  means: '[attempt: Dash; creates Hero of the hour]'
  outcome: bounced
- text: '[valient oposes both attacks w bulletproof skin]'
  means: '[oppose: Captain Valiant -> Wreck, Doctor Entropy; with Bulletproof skin]'
- text: 'CHANNEL 9 NEWS [LIVE]: "...and I am being told, Brian, that the Captain is down on one knee."'
  means: ''
- text: '[Moth attacks Wreck] no wait, gadgets will just bounce off him. [cancel that] [Moth moves to the plaza and goes after Doc Entropy]'
  means: '[attack: Moth -> Wreck] [cancel: Moth] [move: Moth -> Founders Plaza] [attack: Moth -> Doctor Entropy]'
- text: '[Consequence for SWAT Team 1: Melted shields] [Consequence for SWAT Team 2: Flash-blinded]'
  means: '[consequence: SWAT Team 1; Melted shields] [consequence: SWAT Team 2; Flash-blinded]'
- text: '[Dash grabs the Captain and carries him to the Monorail Station] "Come on, old man, you weigh a ton."'
  means: '[move: Dash -> Monorail Station; carrying Captain Valiant]'
- text: '[Oppose Henchmen 3 with Dash''s Show-off] He limbos under the beam. Obviously.'
  means: '[oppose: Dash -> Henchmen 3; with Show-off]'
- text: '[Lantern takes out whoever looks most dangerous]'
  means: ask
- text: Enough. [Valiant, Dash and Lantern all pile on Wreck]
  means: '[attack: Captain Valiant -> Wreck] [attack: Dash -> Wreck] [attack: Lady Lantern -> Wreck]'
- text: '[SWAT 1 is now "Low on ammo" from that hit] [SWAT 1 shoots back at Henchmen 1]'
  means: '[consequence: SWAT Team 1; Low on ammo] [attack: SWAT Team 1 -> Henchmen 1]'
- text: '[attack: Lady Lantern --> Murder Drone, pierce w/ searing beam]'
  means: '[attack: Lady Lantern -> Murder Drone; pierce with Searing beam]'
- text: '[guard: Moth, over 60, One with the shadows] [guard: Dash, over 80, Faster than thought]'
  means: '[guard: Moth; above 60; with One with the shadows] [guard: Dash; above 80; with Faster than thought]'
- text: Dex, did you mean for the drone to shoot at Moth? [That is three zones by my count.] No harm done since it missed.
  means: ''
- text: '[dash consequence: winded] [dash spends his action recovering from winded]'
  means: '[consequence: Dash; winded] [recover: Dash; winded]'
  outcome: bounced
- text: This is above their pay grade and they know it. [SWAT 2 takes Two men wounded as its consequence and withdraws from the battle]
  means: '[consequence: SWAT Team 2; Two men wounded] [withdraw: SWAT Team 2]'
- text: '[Get Moth somewhere safer]'
  means: ask
- text: '[Shoulder to shoulder, SWAT 2 lock their Riot shields against the 81] [bring in Big Sis at the monorail]'
  means: '[oppose: SWAT Team 2 -> Henchmen 2; with Riot shields] [deploy: Big Sister -> Monorail Station]'
  outcome: bounced
- text: '[Moth tries to hack the bank security system, creates Eyes on the inside, reroll below 30 with gadget belt]'
  means: '[attempt: Moth; creates Eyes on the inside; reroll below 30 with Gadget belt]'
