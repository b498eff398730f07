# Model-written and model-labelled.
battle:
  system: demifate
  title: Taking the Tithe Ship
  players: [Juno, Pell]
  order: [Pell, Juno]
files:
  map.yaml:
    zones:
    - name: Docking Tube
      aspects: [No gravity]
      next_to: [Cargo Hold, Outer Hull]
    - name: Outer Hull
      aspects: [Hard vacuum]
      next_to: [Engine Room]
    - name: Cargo Hold
      aspects: [Stacked containers]
      next_to: [Spinal Corridor, Engine Room, Galley]
    - name: Galley
      aspects: [Overturned tables]
      next_to: [Spinal Corridor]
    - name: Engine Room
      aspects: [Scalding pipes]
      next_to: [Spinal Corridor]
    - name: Spinal Corridor
      aspects: [Long sightlines]
      next_to: [Bridge, Vault]
    - name: Bridge
      aspects: [Blast doors]
    - name: Vault
      aspects: [Time lock]
  units/juno.yaml:
    player: Juno
    units:
    - name: Void Reavers
      count: 3
      at: Cargo Hold
      armour: 0
      aspects: [Boarding axes, Patched vac suits]
    - name: Captain Marisol Quill
      at: Cargo Hold
      armour: 0
      aspects: [Luck of the devil, Silver tongue]
    - name: Tiny
      at: Cargo Hold
      aspects: [Stolen loader frame, Hydraulic claws]
    - name: Sparks
      at: Engine Room
      armour: 0
      consequences: [Ringing ears]
      aspects: [Can hotwire anything, Small and quick]
    - name: Doc Okafor
      at: Docking Tube
      aspects: [Struck-off surgeon, Combat stims]
    - name: Parrot
      at: Galley
      speed: 3
      aspects: [Spy drone, Hard to hit]
    - name: Hull Cutters
      reserve: true
      aspects: [Plasma torches, Mag boots]
  units/pell.yaml:
    player: Pell
    units:
    - name: Company Marines
      count: 3
      at: Spinal Corridor
      aspects: [Drilled volleys, Paid by the hour]
    - name: Sentry Turret
      at: Spinal Corridor
      aspects: [Motion tracking, Bolted down]
    - name: Commodore Strake
      at: Bridge
      aspects: [Never lost a cargo, Duelling pistol]
    - name: Purser
      at: Vault
      aspects: [Knows the codes, Coward at heart]
    - name: Security Hound
      at: Engine Room
      aspects: [Steel jaws, Thermal nose]
before:
- {by: Pell, text: '[attack: Company Marines 1 -> Void Reavers 1] [attack: Company Marines 2 -> Void Reavers 2] [attack: Company Marines 3 -> Tiny] [attack: Sentry Turret -> Tiny] [attack: Commodore Strake
    -> Captain Marisol Quill] [attack: Security Hound -> Sparks] [support: Purser -> Parrot; creates Jammed] [end turn]'}
author: Juno
posts:
- text: 'The shot would have gone through her heart, had she not bent just then to pick up a dropped credit chip.

    [Quill opposes the Commodore''s shot with Luck of the devil]'
  means: '[oppose: Captain Marisol Quill -> Commodore Strake; with Luck of the devil]'
- text: '[consequence Reavers 1: Leaking air] [consequence Reavers 2: Cracked visors]'
  means: '[consequence: Void Reavers 1; Leaking air] [consequence: Void Reavers 2; Cracked visors]'
- text: '[tiny stomps into the corridor and rips into the turret]'
  means: '[move: Tiny -> Spinal Corridor] [attack: Tiny -> Sentry Turret]'
- text: '[oppose: Sparks -> Hound, small and quick] [move: Sparks -> Cargo Hold]'
  means: '[oppose: Sparks -> Security Hound; with Small and quick] [move: Sparks -> Cargo Hold]'
- text: The jaws close and she screams a word her mother never taught her. [Sparks takes the consequence "Mangled forearm"]
  means: '[consequence: Sparks; Mangled forearm]'
- text: A NINETY SEVEN. With a duelling pistol. From two rooms away. [flips table]
  means: ''
- text: '[Oppose the 97 with Silver tongue] she talks right through his aim'
  means: '[oppose: Captain Marisol Quill -> Commodore Strake; with Silver tongue]'
- text: '[Guard Tiny against anything over 60 using loader frame]'
  means: '[guard: Tiny; above 60; with Stolen loader frame]'
- text: '[Reavers 3 go to the engine room and take their axes to the Hound]'
  means: '[move: Void Reavers 3 -> Engine Room] [attack: Void Reavers 3 -> Security Hound]'
- text: '[I''ll spend a refresh to oppose that one]'
  means: ask
- text: 'Slugs hammer into crates of tinned peaches.

    [Reavers 2 duck behind the Stacked containers to oppose Marines 2]

    [Reavers 2 shoot back at Marines 2]'
  means: '[oppose: Void Reavers 2 -> Company Marines 2; with Stacked containers] [attack: Void Reavers 2 -> Company Marines 2]'
- text: '[consequence: Marisol -> Shot through the shoulder]'
  means: '[consequence: Captain Marisol Quill; Shot through the shoulder]'
- text: '"Awk. Rebooting. Pieces of eight." [Parrot tries to get rid of Jammed]'
  means: '[attempt: Parrot; removes Jammed]'
- text: '[opose tiny vs marines 3 w/ hydraulic claws]'
  means: '[oppose: Tiny -> Company Marines 3; with Hydraulic claws]'
- text: '[Hull Cutters come in from reserve on the Outer Hull] [Doc heads to the hold]'
  means: '[deploy: Hull Cutters -> Outer Hull] [move: Doc Okafor -> Cargo Hold]'
- text: '[Reavers 1 and 2 both take Pinned down as their consequence]'
  means: '[consequence: Void Reavers 1; Pinned down] [consequence: Void Reavers 2; Pinned down]'
- text: '[ooc: if I oppose the 81 and it still hits, do I get the refresh back? guessing no]'
  means: ''
- text: '"What do they pay you, boys? Because I pay shares."

    [Quill''s consequence is Ruined best coat]

    [Quill tries to talk Marines 1 into changing sides - social]'
  means: '[consequence: Captain Marisol Quill; Ruined best coat] [attack: Captain Marisol Quill -> Company Marines 1; social]'
- text: '[sparks recovers from ringing ears]'
  means: '[recover: Sparks; Ringing ears]'
- text: '[Invoke Patched vac suits for Reavers 1 to oppose the 43]'
  means: '[oppose: Void Reavers 1 -> Company Marines 1; with Patched vac suits]'
- text: '[The Reavers attack the marines, split it however makes sense]'
  means: ask
- text: '[Attack: Tiny -> Marines 3 (pierce with claws)]'
  means: '[attack: Tiny -> Company Marines 3; pierce with Hydraulic claws]'
- text: '[Oppose; Quill; Luck of the devil]

    [Oppose; Sparks; Scalding pipes]

    [Consequence; Reavers 1; Scattered]

    [Consequence; Reavers 2; Lost their bosun]'
  means: '[oppose: Captain Marisol Quill -> Commodore Strake; with Luck of the devil] [oppose: Sparks -> Security Hound; with Scalding pipes] [consequence: Void Reavers 1; Scattered] [consequence: Void Reavers 2; Lost their bosun]'
- text: '"This will hurt, and then it will feel wonderful." [Doc Okafor moves to the Cargo Hold and supports Reavers 3, giving them Stimmed up for 2 rounds]'
  means: '[move: Doc Okafor -> Cargo Hold] [support: Doc Okafor -> Void Reavers 3; creates Stimmed up; for 2 rounds]'
- text: 'not gonna waste refresh on this one [reavers 1 suffer consequence: out of breath] [reavers 1 fall back to docking tube]'
  means: '[consequence: Void Reavers 1; out of breath] [move: Void Reavers 1 -> Docking Tube]'
- text: The ship's intercom crackles. [HULL BREACH ON DECK FOUR. PLEASE REMAIN CALM.] Nobody remains calm. Proper reply tomorrow.
  means: ''
  outcome: bounced
- text: '[Being Small and quick, Sparks dodges the Hound''s attack]'
  means: '[oppose: Sparks -> Security Hound; with Small and quick]'
- text: '[Tiny carries the Captain to the Galley]'
  means: '[move: Tiny -> Galley; carrying Captain Marisol Quill]'
- text: '[guard: Sparks above 25 with small and quick] she cant take another one [consequence: Sparks - Bitten leg]'
  means: '[guard: Sparks; above 25; with Small and quick] [consequence: Sparks; Bitten leg]'
- text: '[consequence: Bleeding badly]'
  means: ask
- text: '[Sparks attempts to hotwire the lights, creates Blackout, reroll under 35 with Can hotwire anything]'
  means: '[attempt: Sparks; creates Blackout; reroll below 35 with Can hotwire anything]'
- text: '[Reavers 3 -> Galley]

    Actually scratch that, they''re needed here. [cancel Reavers 3] [Reavers 3 fire on the Sentry Turret]'
  means: '[move: Void Reavers 3 -> Galley] [cancel: Void Reavers 3] [attack: Void Reavers 3 -> Sentry Turret]'
- text: 'Sparks fly off the old yellow plating and Tiny just laughs.

    [Tiny blocks the 67 with his Stolen loader frame, then attacks Marines 3]'
  means: '[oppose: Tiny -> Company Marines 3; with Stolen loader frame] [attack: Tiny -> Company Marines 3]'
- text: '[For the Captain''s consequence I''ll go with Grazed temple]'
  means: '[consequence: Captain Marisol Quill; Grazed temple]'
- text: '[reavers 1-3 all atk the turret] [parrot flies to the vault]'
  means: '[attack: Void Reavers 1-3 -> Sentry Turret] [move: Parrot -> Vault]'
- text: 'Captain''s log, [date corrupted]: I was told this ship had no marines. I will be having words with the man who told me.'
  means: ''
- text: '[oppose: Void Reavers 1 -> Company Marines 1; with your Aspect Boarding axes]'
  means: '[oppose: Void Reavers 1 -> Company Marines 1; with Boarding axes]'
  outcome: bounced
- text: '[Get Sparks out of there]'
  means: ask
- text: '[Reavers 2 are now Deafened (consequence)] [Reavers 3 prepare: Crate barricade]'
  means: '[consequence: Void Reavers 2; Deafened] [prepare: Void Reavers 3; creates Crate barricade]'
- text: No prize is worth this. "Back to the ship, my loves, we'll rob someone poorer." [I concede, gg]
  means: '[concede]'
