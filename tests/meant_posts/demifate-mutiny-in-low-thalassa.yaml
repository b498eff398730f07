# Model-written and model-labelled.
battle:
  system: demifate
  title: Mutiny in Low Thalassa
  players: [Priya, Dmitri]
  order: [Dmitri, Priya]
  rules: {armour: false, consequence_at: 30}
files:
  map.yaml:
    zones:
    - name: Moon Pool
      aspects: [Slippery decking]
      next_to: [Fish Market, Kelp Farm, Pump Hall]
    - name: Fish Market
      aspects: [Maze of stalls]
      next_to: [Pump Hall, Glass Promenade, Kelp Farm]
    - name: Kelp Farm
      aspects: [Green murk]
      next_to: [Outer Reef]
    - name: Pump Hall
      aspects: [Deafening machinery, Flooded to the waist]
      next_to: [Reactor, Glass Promenade]
    - name: Glass Promenade
      aspects: [Cracked panes]
      next_to: [Council Dome, Outer Reef]
    - name: Outer Reef
      aspects: [Strong current]
    - name: Reactor
      aspects: [Lead shielding]
      next_to: [Council Dome]
    - name: Council Dome
      aspects: [Sealed bulkheads]
  units/priya.yaml:
    player: Priya
    units:
    - name: Hardsuit Divers
      count: 3
      at: Fish Market
      aspects: [Pressure plating, Harpoon guns]
    - name: Welders
      count: 2
      at: Pump Hall
      aspects: [Cutting torches, Know every crawlway]
    - name: Marshal Okonkwo
      at: Fish Market
      aspects: [Seen worse, Trusted on every deck]
    - name: Doctor Sato
      at: Moon Pool
      aspects: [Steady hands, Calm voice]
    - name: Patience
      at: Kelp Farm
      speed: 3
      aspects: [Patrol submarine, Noisemaker decoys, Wire-guided torpedoes]
    - name: Echo
      at: Moon Pool
      aspects: [Trained dolphin, Sonar harness]
    - name: Night Shift
      reserve: true
      aspects: [Heavy wrenches, Rudely woken]
  units/dmitri.yaml:
    player: Dmitri
    units:
    - name: Bilge Rats
      count: 3
      at: Glass Promenade
      aspects: [Rivet guns, Desperate]
    - name: Iron Crab
      at: Reactor
      aspects: [Hydraulic claws, Built for mining]
    - name: Foreman Kessler
      at: Council Dome
      aspects: [Holds the tannoy, Twenty years of grievance]
    - name: Eel Drones
      count: 2
      at: Outer Reef
      aspects: [Shock prods, Swarming]
    - name: Widow
      at: Outer Reef
      aspects: [Stolen salvage sub, Limpet mines]
before:
- {by: Dmitri, text: '[attack: Bilge Rats 1 -> Hardsuit Divers 1] [attack: Bilge Rats 2 -> Hardsuit Divers 1] [attack: Bilge Rats 3 -> Hardsuit Divers 2] [move: Iron Crab -> Pump Hall] [attack: Iron Crab
    -> Welders 1] [attack: Foreman Kessler -> Marshal Okonkwo; social] [attack: Eel Drones 1 -> Echo] [attack: Eel Drones 2 -> Patience] [attack: Widow -> Patience] [end turn]'}
author: Priya
posts:
- text: 'The rivets ring off the suits like hail, not that anyone down here has heard hail.

    [oppose: Divers 1 -> Rats 1, with Pressure plating]'
  means: '[oppose: Hardsuit Divers 1 -> Bilge Rats 1; with Pressure plating]'
- text: '[Welders 1 take the consequence Crushed Gas Bottles] [Welders 2 put their torches to the Iron Crab]'
  means: '[consequence: Welders 1; Crushed Gas Bottles] [attack: Welders 2 -> Iron Crab]'
- text: '[patience pops her decoys to opose the widow]'
  means: '[oppose: Patience -> Widow; with Noisemaker decoys]'
- text: He tasered the DOLPHIN. [Echo's consequence is "Scrambled sonar"] You will pay for this, Dmitri.
  means: '[consequence: Echo; Scrambled sonar]'
- text: '[Divers 1-3 push through to the Promenade and each attack Bilge Rats 1]'
  means: '[move: Hardsuit Divers 1-3 -> Glass Promenade] [attack: Hardsuit Divers 1-3 -> Bilge Rats 1]'
- text: 'She has been called a butcher by better men, and in better acoustics.


    [The Marshal shrugs off Kessler''s tirade, invoking Seen worse]'
  means: '[oppose: Marshal Okonkwo -> Foreman Kessler; with Seen worse]'
- text: '[ooc: seven hits out of eight, what did you bribe the dice with] Need to lie down before I answer that.'
  means: ''
- text: '[guard Patience over 50 using decoys] [Patience fires torpedoes at the Widow]'
  means: '[guard: Patience; above 50; with Noisemaker decoys] [attack: Patience -> Widow]'
- text: 'Damage report:

    [Divers 1 consequence - Cracked Faceplate]

    [Divers 2 consequence - Leaking Air Line]

    [Okonkwo consequence - Doubting Her Orders]'
  means: '[consequence: Hardsuit Divers 1; Cracked Faceplate] [consequence: Hardsuit Divers 2; Leaking Air Line] [consequence: Marshal Okonkwo; Doubting Her Orders]'
- text: '[doc goes to the pump hall and supports welders 1, creates Patched Up]'
  means: '[move: Doctor Sato -> Pump Hall] [support: Doctor Sato -> Welders 1; creates Patched Up]'
- text: '[Oppose the 83 with Know every crawlway]'
  means: '[oppose: Welders 1 -> Iron Crab; with Know every crawlway]'
- text: '[oppose the 66]'
  means: ask
- text: Somebody bangs a pipe in the bunkroom until they get up. [Night Shift turn up at the Moon Pool]
  means: '[deploy: Night Shift -> Moon Pool]'
- text: '[Patience takes both hits: Flooded Battery Room and Bent Screw] [she limps back to the Moon Pool]'
  means: '[consequence: Patience; Flooded Battery Room] [consequence: Patience; Bent Screw] [move: Patience -> Moon Pool]'
  outcome: bounced
- text: '[attack: Welders 1 + Welders 2 > Crab]'
  means: '[attack: Welders 1-2 -> Iron Crab]'
- text: '[Divers 2 oppose with plating] hmm, no, I need the refresh for the sub. Scrap that, [Divers 2 just take the consequence: Jammed Knee Joint]'
  means: '[consequence: Hardsuit Divers 2; Jammed Knee Joint]'
- text: '"This is Okonkwo. Your children are in Dome Four, Anton, and so are mine."


    [Okonkwo gets on the intercom and tries to talk Kessler down]'
  means: '[attack: Marshal Okonkwo -> Foreman Kessler; social]'
- text: The tannoy crackles. "All decks [static] remain calm [static] is perfectly safe."
  means: ''
- text: '[echo dodges the eel drone w/ trained dolphin] [echo swims to kelp farm]'
  means: '[oppose: Echo -> Eel Drones 1; with Trained dolphin] [move: Echo -> Kelp Farm]'
- text: '[Divers 3 overturn the fish stalls and get ready - creates Makeshift Barricade]'
  means: '[prepare: Hardsuit Divers 3; creates Makeshift Barricade]'
- text: '[From now on Welders 1 will oppose anything above 60 with their cutting torches]'
  means: '[guard: Welders 1; above 60; with Cutting torches]'
- text: '[Patience torpedoes Eel Drones 2, rerolling anything under 30 with wire-guided]'
  means: '[attack: Patience -> Eel Drones 2; reroll below 30 with Wire-guided torpedoes]'
- text: '[consequence: Badly shaken]'
  means: ask
- text: 'Down through the green dark she sinks, trailing a silver veil of noise.


    [Patience opposes both Eel Drones 2 and the Widow, vanishing into the Green murk each time]'
  means: '[oppose: Patience -> Eel Drones 2; with Green murk] [oppose: Patience -> Widow; with Green murk]'
- text: '[sato and the marshal both to kelp farm, divers 3 to pumps]'
  means: '[move: Doctor Sato -> Kelp Farm] [move: Marshal Okonkwo -> Kelp Farm] [move: Hardsuit Divers 3 -> Pump Hall]'
- text: '[Spend 1 refresh: Divers 1 duck into the maze of stalls against Rats 1] [Divers 1 return fire on Rats 1]'
  means: '[oppose: Hardsuit Divers 1 -> Bilge Rats 1; with Maze of stalls] [attack: Hardsuit Divers 1 -> Bilge Rats 1]'
- text: '[Welders 2 attempt to restart the bilge pumps, creating Water Dropping]'
  means: '[attempt: Welders 2; creates Water Dropping]'
- text: '[spoiler]I have no plan. There was never a plan.[/spoiler] [screams in bubbles]'
  means: ''
- text: '[consequence; Welders 1; Half drowned] [move; Welders 1; Fish Market]'
  means: '[consequence: Welders 1; Half drowned] [move: Welders 1 -> Fish Market]'
- text: I am not losing her. [Echo withdraws from the fight altogether]
  means: '[withdraw: Echo]'
- text: '[Two of the diver teams go and help out]'
  means: ask
- text: '[Guard: Marshal, 55+, Trusted on every deck] [Call her consequence Publicly Shamed]'
  means: '[guard: Marshal Okonkwo; above 55; with Trusted on every deck] [consequence: Marshal Okonkwo; Publicly Shamed]'
- text: '[Divers 3 harpoon Rats 2] Actually the crab is scarier. [Change that: Divers 3 wade into the Pump Hall and go for the Crab]'
  means: '[move: Hardsuit Divers 3 -> Pump Hall] [attack: Hardsuit Divers 3 -> Iron Crab]'
- text: '[Echo pings the Widow with her harness as support, putting Lit Up On Sonar on it for 2 rounds]'
  means: '[support: Echo -> Widow; creates Lit Up On Sonar; for 2 rounds]'
- text: '[divers 1 and 2 both oppose w pressure platng] [welders 1 conseq: broken ribs]'
  means: '[oppose: Hardsuit Divers 1 -> Bilge Rats 1; with Pressure plating] [oppose: Hardsuit Divers 2 -> Bilge Rats 3; with Pressure plating] [consequence: Welders 1; broken ribs]'
- text: Rules question before I post [sorry, still new]. Does opposing use up the unit's action, or is it free?
  means: ''
- text: '[Patience runs out to the reef and rams the Widow] [Deploy night shift, fish market]'
  means: '[move: Patience -> Outer Reef] [attack: Patience -> Widow] [deploy: Night Shift -> Fish Market]'
- text: 'The rivet goes in under the shoulder ring, and the sea follows it.


    [Hardsuit Divers 2 are now Taking On Water (consequence). They shoot back at Bilge Rats 3.]'
  means: '[consequence: Hardsuit Divers 2; Taking On Water] [attack: Hardsuit Divers 2 -> Bilge Rats 3]'
- text: '[Use my refresh on whichever hits are worst, any aspect that fits]'
  means: ask
- text: '[Dr Sato appeals to the conscience of Rats 2, socially] [Okonkwo makes a speech]'
  means: '[attack: Doctor Sato -> Bilge Rats 2; social] [speech: Marshal Okonkwo]'
