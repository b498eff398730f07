# Model-written and model-labelled.
battle:
  system: demifate
  title: Morning in the Fulda Gap
  players: [Jutta, Oleg]
  order: [Oleg, Jutta]
files:
  map.yaml:
    zones:
    - name: Border Fence
      aspects: [Ploughed strip]
      next_to: [Beet Fields, Pine Forest]
    - name: Beet Fields
      aspects: [Morning fog]
      next_to: [Rasdorf, Hill 402]
    - name: Pine Forest
      aspects: [Thick undergrowth]
      next_to: [Rasdorf]
    - name: Rasdorf
      aspects: [Stone cellars, Narrow streets]
      next_to: [Hill 402, Haune Bridge]
    - name: Hill 402
      aspects: [Reverse slope]
      next_to: [Haune Bridge]
    - name: Haune Bridge
      aspects: [Demolition chambers]
      next_to: [Autobahn]
    - name: Autobahn
      aspects: [Refugee traffic]
  units/jutta.yaml:
    player: Jutta
    units:
    - name: Leopard
      count: 2
      at: Hill 402
      aspects: [Fast in reverse, Zeiss optics]
    - name: Panzergrenadiere
      count: 3
      at: Rasdorf
      armour: 0
      aspects: [Know every barn, Panzerfaust teams]
    - name: Marder
      at: Rasdorf
      speed: 3
      aspects: [Smoke launchers, Autocannon]
    - name: Hauptmann Krüger
      at: Haune Bridge
      aspects: [Calm on the radio, Speaks Russian]
    - name: Milan Team
      at: Pine Forest
      armour: 0
      aspects: [Camouflage nets, Wire guided]
    - name: Pioneers
      at: Haune Bridge
      aspects: [Crates of explosives, Spades and wire]
    - name: Cobra
      reserve: true
      speed: 4
      aspects: [Treetop flying, TOW missiles]
  units/oleg.yaml:
    player: Oleg
    units:
    - name: T-72
      count: 3
      at: Beet Fields
      aspects: [Low silhouette, Autoloader]
    - name: Motor Rifles
      count: 2
      at: Pine Forest
      aspects: [Homesick conscripts, Plenty of them]
    - name: Hind
      at: Beet Fields
      speed: 4
      aspects: [Rocket pods, Flying tank]
    - name: Grad Battery
      at: Border Fence
      range: 4
      aspects: [Forty tubes, Slow to reload]
    - name: Major Volkov
      at: Border Fence
      aspects: [Behind schedule, By the book]
before:
- {by: Oleg, text: '[attack: T-72 1 -> Leopard 1] [attack: T-72 2 -> Leopard 2] [attack: Hind -> Leopard 1] [attack: T-72 3 -> Marder] [attack: Grad Battery -> Panzergrenadiere 1] [attack: Motor Rifles
    1 -> Milan Team] [attack: Motor Rifles 2 -> Panzergrenadiere 2] [support: Major Volkov -> Hauptmann Krüger; creates Jammed] [end turn]'}
author: Jutta
posts:
- text: The driver has it in reverse before the flash has faded. [Leopard 2 opposes the 89 with Fast in reverse]
  means: '[oppose: Leopard 2 -> T-72 2; with Fast in reverse]'
- text: Ouch, that was hard. [Panzergrenadiere 1 become the Consequence "Ears ringing"] [Panzergrenadiere 2 become "Sergeant wounded"] [Milan Team becomes "Position known"]
  means: '[consequence: Panzergrenadiere 1; Ears ringing] [consequence: Panzergrenadiere 2; Sergeant wounded] [consequence: Milan Team; Position known]'
- text: 'Answers first.

    [oppose: Leo 2 > T-72 2, with Reverse slope]

    [consequence: Panzergren 1, Buried in rubble]

    [consequence: Panzergren 2, Pinned]

    [consequence: Milan, Loader hit]

    Now mine.

    [Leopard 1 and 2 fire at T-72 2] [Marder engages the Hind] [Panzergren 3 move into the forest and attack Motor Rifles 1] [Cobra deploys to the Autobahn]'
  means: '[oppose: Leopard 2 -> T-72 2; with Reverse slope] [consequence: Panzergrenadiere 1; Buried in rubble] [consequence: Panzergrenadiere 2; Pinned] [consequence: Milan Team; Loader hit] [attack: Leopard 1-2 -> T-72 2] [attack: Marder -> Hind] [move: Panzergrenadiere 3 -> Pine Forest] [attack: Panzergrenadiere
    3 -> Motor Rifles 1] [deploy: Cobra -> Autobahn]'
- text: '[leo 1 returns fire on t72 1]'
  means: '[attack: Leopard 1 -> T-72 1]'
- text: 'Entry in the brigade war diary: "0512. Contact east of Rasdorf. [illegible] tanks, more behind." Proper post to follow.'
  means: ''
- text: Everybody runs downstairs. [Panzergrenadiere 1 defend themself against the Grad with help of the Stone cellars]
  means: '[oppose: Panzergrenadiere 1 -> Grad Battery; with Stone cellars]'
- text: '[milan opposes w camo nets] [milan shoots t-72 3]'
  means: '[oppose: Milan Team -> Motor Rifles 1; with Camouflage nets] [attack: Milan Team -> T-72 3]'
- text: '[Marder takes Panzergrenadiere 1 and 2 on board and drives back to the bridge]'
  means: '[move: Marder -> Haune Bridge; carrying Panzergrenadiere 1-2]'
- text: I can't afford another one of those. [From now on Leopard 2 guards against anything over 30, using Fast in reverse]
  means: '[guard: Leopard 2; above 30; with Fast in reverse]'
- text: '[The grenadiers'' consequence is Low on ammo] The other squad I''m still thinking about.'
  means: ask
- text: He works through the frequencies one by one, swearing quietly. [Krueger tries to get rid of Jammed]
  means: '[attempt: Hauptmann Krüger; removes Jammed]'
- text: 'A burst goes through the tripod. [Milan Team takes the hit: Cracked sight] They pick up what is left and [Milan Team falls back to Rasdorf]'
  means: '[consequence: Milan Team; Cracked sight] [move: Milan Team -> Rasdorf]'
- text: 'Whole company:

    [Leopard 1 -> attack T-72 1; Leopard 2 -> move Haune Bridge; Panzergrenadiere 2-3 -> attack Motor Rifles 2; Marder -> attack Hind; Pioneers -> prepare Charges laid]'
  means: '[attack: Leopard 1 -> T-72 1] [move: Leopard 2 -> Haune Bridge] [attack: Panzergrenadiere 2-3 -> Motor Rifles 2] [attack: Marder -> Hind] [prepare: Pioneers; creates Charges laid]'
- text: '[I spend 1 refresh for oppose the shot on Leopard 2, I invoke Morning fog] He can not see nothing in this weather!'
  means: '[oppose: Leopard 2 -> T-72 2; with Morning fog]'
- text: '[OOC - if I oppose with Leopard 2 and roll low, is the refresh gone anyway?]'
  means: ''
- text: '"Rebyata, your mothers don''t know where you are." [Krüger talks to Motor Rifles 1 over the loudspeaker to make them surrender, social]'
  means: '[attack: Hauptmann Krüger -> Motor Rifles 1; social]'
- text: '[Oppose; Panzergrenadiere 2; Know every barn] [Oppose; Milan Team; Thick undergrowth] [Consequence; Panzergrenadiere 1; Shell-shocked]'
  means: '[oppose: Panzergrenadiere 2 -> Motor Rifles 2; with Know every barn] [oppose: Milan Team -> Motor Rifles 1; with Thick undergrowth] [consequence: Panzergrenadiere 1; Shell-shocked]'
- text: The Americans are late but they are coming. [The Cobra arrives on Hill 402]
  means: '[deploy: Cobra -> Hill 402]'
- text: '[Leopard 1 opposes with Zeiss optics] No, that''s silly for a 28. [Scratch that, Leopard 1 doesn''t oppose] [Leopard 2 opposes with Zeiss optics]'
  means: '[oppose: Leopard 2 -> T-72 2; with Zeiss optics]'
  outcome: bounced
- text: '[Leopard 2 opposes] fingers crossed'
  means: ask
- text: '[Leopard 1 shoots T-72 3, piercing with Zeiss optics] [Leopard 2 shoots the same tank]'
  means: '[attack: Leopard 1 -> T-72 3; pierce with Zeiss optics] [attack: Leopard 2 -> T-72 3]'
- text: '[for panzergren 2 call it Scattered in the streets]'
  means: '[consequence: Panzergrenadiere 2; Scattered in the streets]'
- text: Six grenades thump out in a fan. [Marder supports Panzergrenadiere 1 with Smoke screen, lasts 2 rounds]
  means: '[support: Marder -> Panzergrenadiere 1; creates Smoke screen; for 2 rounds]'
- text: Sorry for delay, I had exam. [Leopard 2 make opposition to T-72 2 by Reverse slope.] [Consequence of Milan Team is Lost radio.] [Both Leopard are shooting in Hind.] [Pioneers are going to Rasdorf.] [Marder is going to forest and shooting in Motor Rifles 2.]
  means: '[oppose: Leopard 2 -> T-72 2; with Reverse slope] [consequence: Milan Team; Lost radio] [attack: Leopard 1-2 -> Hind] [move: Pioneers -> Rasdorf] [move: Marder -> Pine Forest] [attack: Marder -> Motor Rifles 2]'
- text: Radio Moscow reports that the "fraternal assistence [sic]" is proceeding to plan. Two 2s, Oleg. Two!
  means: ''
- text: '[Panzergrenadiere 1 and 2 both take Heads down as their consequence]'
  means: '[consequence: Panzergrenadiere 1; Heads down] [consequence: Panzergrenadiere 2; Heads down]'
- text: '[pioneers dig in, creates Foxholes] [kruger back to autobahn]'
  means: '[prepare: Pioneers; creates Foxholes] [move: Hauptmann Krüger -> Autobahn]'
- text: The wire sings off its spool. [Milan at T-72 1, reroll under 35 with wire guided]
  means: '[attack: Milan Team -> T-72 1; reroll below 35 with Wire guided]'
- text: '[guard: all Panzergrenadiere, over 50, Stone cellars]'
  means: '[guard: Panzergrenadiere 1-3; above 50; with Stone cellars]'
- text: '[Marder fires at one of the tanks, or maybe the helicopter is better?]'
  means: ask
- text: '[Consequence Panzergrenadiere 1 = Dazed] The Feldwebel goes from man to man, slapping helmets. [Panzergrenadiere 1 shake off Dazed]'
  means: '[consequence: Panzergrenadiere 1; Dazed] [recover: Panzergrenadiere 1; Dazed]'
- text: With its turret ring buckled and its gunner bleeding, [Leopard 2 withdraws from the battle for good], while [Leopard 1 puts a round into T-72 2].
  means: '[withdraw: Leopard 2] [attack: Leopard 1 -> T-72 2]'
- text: '[Against the rockets, the Panzergrenadiere 1 oppose with Know every barn. Against the Motor Rifles 2, the Panzergrenadiere 2 oppose with Narrow streets.] Voilà, it rests me one point.'
  means: '[oppose: Panzergrenadiere 1 -> Grad Battery; with Know every barn] [oppose: Panzergrenadiere 2 -> Motor Rifles 2; with Narrow streets]'
- text: '~~[attack: Marder -> Hind]~~ Ignore that, I misread the map. Thinking.'
  means: ''
- text: '[Panzergrenadiere 3 try to lay an ambush - creates Panzerfausts at the windows]'
  means: '[attempt: Panzergrenadiere 3; creates Panzerfausts at the windows]'
- text: '[leo 2 opose t72 2 fast in reverse, then pulls back to the bridge]'
  means: '[oppose: Leopard 2 -> T-72 2; with Fast in reverse] [move: Leopard 2 -> Haune Bridge]'
- text: 'Counterattack!

    [1. Leopards down into the Beet Fields, both on T-72 1]

    [2. Panzergrenadiere 1-3 into Pine Forest, all on Motor Rifles 1]

    [3. Hauptmann up to Hill 402]

    [4. Milan fires at the Grad]'
  means: '[move: Leopard 1-2 -> Beet Fields] [attack: Leopard 1-2 -> T-72 1] [move: Panzergrenadiere 1-3 -> Pine Forest] [attack: Panzergrenadiere 1-3 -> Motor Rifles 1] [move: Hauptmann Krüger -> Hill 402] [attack: Milan Team -> Grad Battery]'
  outcome: bounced
- text: '[Milan Team suffers a consequence, you can imagine which one]'
  means: ask
- text: I don't oppose the 41. [Panzergrenadiere 2 are now Short a machine gun (consequence)] [They shoot back at Motor Rifles 2]
  means: '[consequence: Panzergrenadiere 2; Short a machine gun] [attack: Panzergrenadiere 2 -> Motor Rifles 2]'
- text: Bonn is on the telephone to Moscow, and it can't hurt to ask. [I offer a ceasefire]
  means: '[ceasefire]'
