# Model-written and model-labelled.
battle:
  system: demifate
  title: The Thornwood Gate
  players: [Wynn, Korb]
  order: [Korb, Wynn]
files:
  map.yaml:
    zones:
    - name: Heart Tree
      aspects: [Ancient wards]
      next_to: [Moon Pool, Bramble Gate, Standing Stones]
    - name: Moon Pool
      aspects: [Silver mist]
      next_to: [Bramble Gate]
    - name: Standing Stones
      aspects: [Granite cover]
      next_to: [Bramble Gate, Burnt Meadow]
    - name: Bramble Gate
      aspects: [Wall of thorns]
      next_to: [Burnt Meadow]
    - name: Burnt Meadow
      aspects: [Drifting smoke]
      next_to: [Barrow Hill]
    - name: Barrow Hill
      aspects: [Restless dead]
  units/wynn.yaml:
    player: Wynn
    units:
    - name: Glade Wardens
      count: 3
      at: Bramble Gate
      armour: 60
      aspects: [Leaf shields, Sworn to the wood]
    - name: Princess Ilyrane
      at: Standing Stones
      aspects: [Mithril coat, Voice of the old kings]
    - name: Treant
      at: Bramble Gate
      armour: 0
      aspects: [Bark like iron, Deep roots]
    - name: Griffon Riders
      at: Standing Stones
      armour: 0
      speed: 3
      aspects: [Quick on the wing, Diving talons]
    - name: Sage
      at: Moon Pool
      armour: 0
      aspects: [Mirror charm, Stormcaller]
    - name: Hope
      at: Heart Tree
      armour: 80
      damage: 80
      consequences: [Lame foreleg]
      aspects: [Last unicorn, Healing horn]
    - name: Dwarf Sappers
      reserve: true
      aspects: [Blasting powder, Paid in advance]
  units/korb.yaml:
    player: Korb
    units:
    - name: Orc Reavers
      count: 3
      at: Burnt Meadow
      aspects: [Blood mad, Crude axes]
    - name: Cave Troll
      at: Burnt Meadow
      aspects: [Regenerates, Dim]
    - name: Morgath the Pale
      at: Barrow Hill
      range: 3
      aspects: [Necromancer, Vain]
    - name: Wyvern
      at: Burnt Meadow
      aspects: [Venom sting, Soft belly]
    - name: Goblin Bowmen
      at: Burnt Meadow
      aspects: [Black arrows, Cowards]
before:
- {by: Korb, text: '[move: Orc Reavers 1-2 -> Bramble Gate] [move: Cave Troll -> Bramble Gate] [attack: Orc Reavers 1 -> Glade Wardens 1] [attack: Orc Reavers 2 -> Glade Wardens 2] [attack: Cave Troll ->
    Treant] [attack: Wyvern -> Griffon Riders] [attack: Morgath the Pale -> Sage] [attack: Goblin Bowmen -> Princess Ilyrane] [attack: Orc Reavers 3 -> Princess Ilyrane] [end turn]'}
author: Wynn
posts:
- text: 'The club lands like a felled oak, which is more or less what it is.


    [Treant opposes the Troll''s attack with Bark like iron]'
  means: '[oppose: Treant -> Cave Troll; with Bark like iron]'
- text: '[consequence: Griffon Riders, Poisoned wing]'
  means: '[consequence: Griffon Riders; Poisoned wing]'
- text: ouch. [ilyrane opposes the 94 w/ mithril coat]
  means: '[oppose: Princess Ilyrane -> Goblin Bowmen; with Mithril coat]'
- text: '[Wardens 1 and 2 hit back at Reavers 1]'
  means: '[attack: Glade Wardens 1-2 -> Orc Reavers 1]'
- text: 'Frost creeps up the old man''s arm.

    [Sage takes the consequence "Grave-chilled"] [Sage retreats to the Heart Tree]'
  means: '[consequence: Sage; Grave-chilled] [move: Sage -> Heart Tree]'
- text: '[Hope recovers from her lame foreleg]'
  means: '[recover: Hope; Lame foreleg]'
- text: '[ooc: 84, 94 AND 95?? who did you bribe. reply tonight]'
  means: ''
- text: '[Guard the Princess against anything over 50 using her Mithril coat]'
  means: '[guard: Princess Ilyrane; above 50; with Mithril coat]'
- text: '[Griffons try to dodge the wyvern, invoking Quick on the wing] [Griffons attack Wyvern]'
  means: '[oppose: Griffon Riders -> Wyvern; with Quick on the wing] [attack: Griffon Riders -> Wyvern]'
- text: '[The Treant tears up a boulder and smashes it down on the Cave Troll, piercing with Deep roots]'
  means: '[attack: Treant -> Cave Troll; pierce with Deep roots]'
- text: '[oppose that one with Leaf shields]'
  means: ask
- text: 'Naming them all in one go:

    [Treant consequence: Split trunk]

    [Griffon Riders consequence: Torn wing]

    [Sage consequence: Withered hand]'
  means: '[consequence: Treant; Split trunk] [consequence: Griffon Riders; Torn wing] [consequence: Sage; Withered hand]'
- text: '"Late? A dwarf arrives when the contract says." [Sappers deploy to the Stones]'
  means: '[deploy: Dwarf Sappers -> Standing Stones]'
- text: '[oppose: Sage > Morgath : Mirror charm]'
  means: '[oppose: Sage -> Morgath the Pale; with Mirror charm]'
- text: '[unicorn trots to the stones and supports ilyrane, creates Healing glow]'
  means: '[move: Hope -> Standing Stones] [support: Hope -> Princess Ilyrane; creates Healing glow]'
  outcome: bounced
- text: '[Spend 1 refresh on Wall of thorns so Wardens 2 can oppose Reavers 2]'
  means: '[oppose: Glade Wardens 2 -> Orc Reavers 2; with Wall of thorns]'
- text: '[Sage calls lightning on the Wyvern, reroll if below 40 with Stormcaller]'
  means: '[attack: Sage -> Wyvern; reroll below 40 with Stormcaller]'
  outcome: bounced
- text: The Treant says a single word in the old tongue [translation would take until Thursday].
  means: ''
- text: '[treant is now Cracked to the heartwood] thats his consequence. [treant atacks troll]'
  means: '[consequence: Treant; Cracked to the heartwood] [attack: Treant -> Cave Troll]'
- text: '"Run home, little ones, and I shall forget your faces."


    [Ilyrane makes a social attack on the Goblins]'
  means: '[attack: Princess Ilyrane -> Goblin Bowmen; social]'
- text: '[Princess opposes both attacks on her, with Granite cover]'
  means: '[oppose: Princess Ilyrane -> Goblin Bowmen, Orc Reavers 3; with Granite cover]'
- text: '[Griffon Riders take a consequence] can''t think of a good name, ideas?'
  means: ask
- text: '[guard: Wardens 3, above 60, Leaf shields] [Wardens 3 attack the troll]'
  means: '[guard: Glade Wardens 3; above 60; with Leaf shields] [attack: Glade Wardens 3 -> Cave Troll]'
- text: '[All the Wardens pull back to the Moon Pool]'
  means: '[move: Glade Wardens 1-3 -> Moon Pool]'
- text: I thought about letting it stand, but no. [Against the Wyvern's sting the Griffon Riders oppose with Diving talons] and in case that fails [their consequence is Venom in the blood]
  means: '[oppose: Griffon Riders -> Wyvern; with Diving talons] [consequence: Griffon Riders; Venom in the blood]'
  outcome: bounced
- text: '[Griffons fly to Barrow Hill and dive on Morgath]'
  means: '[move: Griffon Riders -> Barrow Hill] [attack: Griffon Riders -> Morgath the Pale]'
- text: '[Oppose - Treant vs Cave Troll - Deep roots]

    [Oppose - Sage vs Morgath - Silver mist]'
  means: '[oppose: Treant -> Cave Troll; with Deep roots] [oppose: Sage -> Morgath the Pale; with Silver mist]'
- text: 'Quick question, when the result says `[consequence: Treant; your words]` do I have to do that before my moves?'
  means: ''
- text: '[Wardens 3 brace themselves, preparing Spears set]'
  means: '[prepare: Glade Wardens 3; creates Spears set]'
- text: '[for the sages consequence put Blinded by shadow]'
  means: '[consequence: Sage; Blinded by shadow]'
- text: '[Treant attacks the orcs, the hurt ones]'
  means: ask
- text: '[Wardens 1 blocks the 29 with leaf sheilds] [then attacks Reavers 1]'
  means: '[oppose: Glade Wardens 1 -> Orc Reavers 1; with Leaf shields] [attack: Glade Wardens 1 -> Orc Reavers 1]'
- text: '[Sage attacks Morgath] ...actually he''s too far off and I need cover more. [Sage instead attempts to create Rolling fog]'
  means: '[attempt: Sage; creates Rolling fog]'
- text: '[Treant will automatically oppose any hit above 70 with Bark like iron from now on]'
  means: '[guard: Treant; above 70; with Bark like iron]'
- text: Black arrows hiss among the stones [cue the sad flute music] and for a moment the whole wood holds its breath.
  means: ''
- text: '[Consequence for the Treant: Shattered bough] [Wardens 2 -> Heart Tree] [Wardens 3 attack Reavers 2]'
  means: '[consequence: Treant; Shattered bough] [move: Glade Wardens 2 -> Heart Tree] [attack: Glade Wardens 3 -> Orc Reavers 2]'
- text: The last of her kind must not die here. [Hope flees the battlefield for good]
  means: '[withdraw: Hope]'
- text: '[Ilyrane opposes with Mithril coat] only the one attack though, I''m saving refresh'
  means: ask
- text: '[The black shafts ring harmless from silver links as Ilyrane opposes the Goblin Bowmen with her Mithril coat] [She withdraws to the Heart Tree]'
  means: '[oppose: Princess Ilyrane -> Goblin Bowmen; with Mithril coat] [move: Princess Ilyrane -> Heart Tree]'
- text: '[griffons suffer Bleeding flank] [sage oppose morgath using mirror]'
  means: '[consequence: Griffon Riders; Bleeding flank] [oppose: Sage -> Morgath the Pale; with Mirror charm]'
