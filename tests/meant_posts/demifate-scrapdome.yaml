# Model-written and model-labelled.
battle:
  system: demifate
  title: Friday Night at the Scrapdome
  players: [Kiki, Marlon]
  order: [Marlon, Kiki]
files:
  map.yaml:
    zones:
    - name: Blue Corner
      aspects: [Close to the crew]
      next_to: [Centre Ring, Kill Saws]
    - name: Centre Ring
      aspects: [Oil slick, Blinding spotlights]
      next_to: [Kill Saws, Flame Pit, Upper Deck, Red Corner]
    - name: Kill Saws
      aspects: [Blades in the floor]
      next_to: [Upper Deck]
    - name: Flame Pit
      aspects: [Propane jets]
      next_to: [Red Corner]
    - name: Upper Deck
      aspects: [High ground]
    - name: Red Corner
      aspects: [Loose floor panel]
  units/kiki.yaml:
    player: Kiki
    units:
    - name: Toaster
      at: Centre Ring
      armour: 10
      aspects: [Pneumatic flipper, Self-righting arm]
    - name: Lady Guillotine
      at: Centre Ring
      armour: 10
      aspects: [Overhead axe, Titanium skirts]
    - name: Wedgelings
      count: 3
      at: Kill Saws
      armour: 10
      aspects: [Low to the ground, Cheap and cheerful]
    - name: Panic
      at: Centre Ring
      aspects: [Full-body spinner, Barely steerable]
    - name: Camera Drone
      at: Blue Corner
      speed: 3
      aspects: [Eye in the sky, Cargo hook]
    - name: Priya Raman
      at: Blue Corner
      aspects: [Trash talk champion, Duct tape genius]
    - name: Big Spender
      reserve: true
      aspects: [Sponsor money, Hydraulic jaws]
  units/marlon.yaml:
    player: Marlon
    units:
    - name: Meat Grinder
      at: Centre Ring
      aspects: [Drum of teeth, Exposed belt]
    - name: Overtime
      at: Upper Deck
      aspects: [Twin hammers, Top heavy]
    - name: Rust Rats
      count: 3
      at: Kill Saws
      aspects: [Ankle biters, Swarm logic]
    - name: Dragon Wagon
      at: Flame Pit
      aspects: [Flamethrower, Leaky tank]
    - name: Duke Kowalski
      at: Red Corner
      aspects: [Three-time champ, Short fuse]
before:
- {by: Marlon, text: '[attack: Meat Grinder -> Toaster; pierce with Drum of teeth] [attack: Overtime -> Lady Guillotine; pierce with Twin hammers] [attack: Rust Rats 1 -> Wedgelings 1; pierce with Ankle
    biters] [attack: Rust Rats 2 -> Panic] [attack: Rust Rats 3 -> Wedgelings 2] [attack: Dragon Wagon -> Panic] [support: Duke Kowalski -> Lady Guillotine; creates Radio jammed] [end turn]'}
author: Kiki
posts:
- text: 'Toaster goes six feet up, comes down on its lid, and the little arm starts flailing.


    [Toaster opposes Meat Grinder''s hit using its Self-righting arm]'
  means: '[oppose: Toaster -> Meat Grinder; with Self-righting arm]'
- text: '[Consequence - Toaster - Crumb tray ripped off] [Consequence - Wedgelings 1 - Missing a wheel]'
  means: '[consequence: Toaster; Crumb tray ripped off] [consequence: Wedgelings 1; Missing a wheel]'
- text: a NINETY FOUR?? from a rat?? [panic oposes the 94 w full body spinner]
  means: '[oppose: Panic -> Rust Rats 2; with Full-body spinner]'
- text: '[Lady Guillotine drives up onto the Upper Deck and brings the axe down on Overtime]'
  means: '[move: Lady Guillotine -> Upper Deck] [attack: Lady Guillotine -> Overtime]'
- text: '"OH, and there are PIECES of Toaster in the third row, Chuck!" [crowd goes wild] [cut to commercial]'
  means: ''
- text: '[Toaster takes the consequence "Leaking CO2"] but it has one good flip left. [Toaster flips Meat Grinder, pierce with Pneumatic flipper]'
  means: '[consequence: Toaster; Leaking CO2] [attack: Toaster -> Meat Grinder; pierce with Pneumatic flipper]'
- text: '[oppose: Wedgeling 2 vs Rat 3, Low to the ground]'
  means: '[oppose: Wedgelings 2 -> Rust Rats 3; with Low to the ground]'
- text: Not getting caught like that again. [Lady G guards against anything over 60 with her Titanium skirts]
  means: '[guard: Lady Guillotine; above 60; with Titanium skirts]'
  outcome: bounced
- text: '[Panic opposes]'
  means: ask
- text: '[Priya swaps channels and tries to get rid of Radio jammed on Lady Guillotine]'
  means: '[attempt: Priya Raman -> Lady Guillotine; removes Radio jammed]'
- text: '[wedgelings 1 is now Stuck in reverse, thats my consequence] [wedgelings 2 and 3 ram rust rats 1]'
  means: '[consequence: Wedgelings 1; Stuck in reverse] [attack: Wedgelings 2-3 -> Rust Rats 1]'
- text: 'The flames lick hungrily at the whirling shell, and find nothing there to hold.

    [Spending a refresh, Panic resists the Dragon Wagon''s attack by invoking Full-body spinner]

    [It then careens into the Flame Pit and smashes into Dragon Wagon]'
  means: '[oppose: Panic -> Dragon Wagon; with Full-body spinner] [move: Panic -> Flame Pit] [attack: Panic -> Dragon Wagon]'
  outcome: bounced
- text: Time to show them what the energy drink people paid for. [Big Spender rolls out into the Blue Corner]
  means: '[deploy: Big Spender -> Blue Corner]'
- text: '[Toaster opposes with Pneumatic flipper]

    [Wedgelings 1 opposes with Low to the ground]

    Keeping the last point back.'
  means: '[oppose: Toaster -> Meat Grinder; with Pneumatic flipper] [oppose: Wedgelings 1 -> Rust Rats 1; with Low to the ground]'
- text: '[Toaster consequence: Bent chassis... no, better: Toast is burning]'
  means: '[consequence: Toaster; Toast is burning]'
  outcome: bounced
- text: '[OOC: ouch. If I oppose the 90 and roll well do I still have to name a consequence?]'
  means: ''
- text: '"Hey Duke! Three titles and you still can''t hit a parked axe?"

    [Priya trash talks Duke, social attack, reroll below 35 with Trash talk]'
  means: '[attack: Priya Raman -> Duke Kowalski; social; reroll below 35 with Trash talk champion]'
- text: '[Use Oil slick to oppose the 90 on Toaster] [Toaster retreats to Blue Corner]'
  means: '[oppose: Toaster -> Meat Grinder; with Oil slick] [move: Toaster -> Blue Corner]'
- text: '[guard panic above 50 with spinner] [guard toaster above 70 with self righting]'
  means: '[guard: Panic; above 50; with Full-body spinner] [guard: Toaster; above 70; with Self-righting arm]'
- text: '[Drone flies to centre ring and helps Lady Guillotine, creating Overhead view for 1 round]'
  means: '[move: Camera Drone -> Centre Ring] [support: Camera Drone -> Lady Guillotine; creates Overhead view; for 1 round]'
- text: '[My consequence is Smoking motor]'
  means: ask
- text: '[Panic opposes both hits with Barely steerable] Hard to hit something when even the driver has no idea where it is going.'
  means: '[oppose: Panic -> Rust Rats 2, Dragon Wagon; with Barely steerable]'
- text: '[toaster, panic and guillotine all pile on meat grinder]'
  means: '[attack: Toaster -> Meat Grinder] [attack: Panic -> Meat Grinder] [attack: Lady Guillotine -> Meat Grinder]'
- text: 'No opposes, I will eat it.

    [Toaster suffers Cracked frame]

    [Wedgelings 1 suffers Chewed-up tyres]

    [Wedgelings 3 attacks Rust Rats 2]'
  means: '[consequence: Toaster; Cracked frame] [consequence: Wedgelings 1; Chewed-up tyres] [attack: Wedgelings 3 -> Rust Rats 2]'
- text: '[Panic backs off to the blue corner to prepare: Spun up to full speed]'
  means: '[move: Panic -> Blue Corner] [prepare: Panic; creates Spun up to full speed]'
- text: Overtime whiffing with an 8 is the only thing keeping me going [insert sad trombone here]. Proper reply tonight.
  means: ''
- text: '[Wedgelings 2 ducks under the 93 (oppose, low to the ground) and hits Rats 3 right back]'
  means: '[oppose: Wedgelings 2 -> Rust Rats 3; with Low to the ground] [attack: Wedgelings 2 -> Rust Rats 3]'
- text: '[Lady Guillotine chops Meat Grinder, going for the belt, creates Belt slipping]'
  means: '[attack: Lady Guillotine -> Meat Grinder; creates Belt slipping]'
- text: '[consequence: Toaster -> Flipper jammed open] [recover: Toaster -> Flipper jammed open]'
  means: '[consequence: Toaster; Flipper jammed open] [recover: Toaster; Flipper jammed open]'
- text: '[Oppose whichever one is worst, with whatever fits]'
  means: ask
- text: '[camera drone airlifts priya to the upper deck]'
  means: '[move: Camera Drone -> Upper Deck; carrying Priya Raman]'
- text: '[I''ll oppose Rust Rats 1''s attack on Wedgelings 1, invoking Blades in the floor] The saws pop up right between them.'
  means: '[oppose: Wedgelings 1 -> Rust Rats 1; with Blades in the floor]'
- text: '[Panic attacks Overtime]

    Sorry, changed my mind, he has no armour left. [Panic does not attack after all] [Panic runs for the Blue Corner]'
  means: '[move: Panic -> Blue Corner]'
- text: '[For its consequence Wedgelings 1 gets Battery hanging out] [pull Wedgelings 1 out of the match]'
  means: '[consequence: Wedgelings 1; Battery hanging out] [withdraw: Wedgelings 1]'
  outcome: bounced
- text: '[Wedgelings 3 tries to sneak underneath Rust Rats 3 and create High-centred on it]'
  means: '[attempt: Wedgelings 3 -> Rust Rats 3; creates High-centred]'
  outcome: bounced
- text: '[Standing order: Wedgelings 3 opposes any hit higher than 75, using Cheap and cheerful]'
  means: '[guard: Wedgelings 3; above 75; with Cheap and cheerful]'
- text: 'Priya stares at the telemetry. [WARN: BUS VOLTAGE LOW] [WARN: LID NOT FOUND] "Yes," she says. "I can see it from here."'
  means: ''
- text: '[Oppose: Toaster -> Grinder: with Blinding spotlights] [Move: Wedgelings 1-3 -> Center Ring] [Attack: Lady -> Grinder]'
  means: '[oppose: Toaster -> Meat Grinder; with Blinding spotlights] [move: Wedgelings 1-3 -> Centre Ring] [attack: Lady Guillotine -> Meat Grinder]'
- text: '[Lady Guillotine goes after one of the rats]'
  means: ask
- text: '[name toasters damage Dented lid] [panic blocks rats 2 with spinner] [deploy spender blue corner]'
  means: '[consequence: Toaster; Dented lid] [oppose: Panic -> Rust Rats 2; with Full-body spinner] [deploy: Big Spender -> Blue Corner]'
