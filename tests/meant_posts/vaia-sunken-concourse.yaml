# Model-written and model-labelled.
battle:
  system: vaia
  title: The Sunken Concourse
  players: [Yuki, Dom]
  order: [Yuki, Dom]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - {at: H2, durability: 12}
    - H10-H11
  units/yuki.yaml:
    player: Yuki
    effects:
    - name: Speargun
      kind: ranged
      damage: 1d8+2
      applies: {Bleed: 1}
    - {name: Gutting Knife, kind: melee, damage: 1d6+1}
    units:
    - name: Salvage Divers
      count: 3
      at: D4
      hp: 24
      accuracy: 2
      agility: 1
      awareness: 4
      effects: [Speargun, Gutting Knife]
    - name: Marisol Teng
      at: E6
      hp: 40
      accuracy: 3
      agility: 2
      awareness: 6
      effects:
      - {name: Boathook, reach: 2, damage: 2d6}
      - {name: Flare Pistol, kind: ranged, damage: 1d10}
    - name: Anchor
      at: F7
      hp: 60
      damage: 15
      accuracy: 2
      agility: 0
      awareness: 2
      effects:
      - {name: Pile Driver, kind: melee, damage: 3d6}
      - name: Brace
        mode: subject
        grants: {negates: 1, rounds: 2}
    - name: Doctor Okafor
      at: D7
      hp: 26
      damage: 6
      accuracy: 1
      agility: 1
      awareness: 5
      effects:
      - {name: Sealant Foam, mode: subject, range: 5, heals: 2d6}
      - name: Sedative Dart
        kind: ranged
        damage: 1d4
        applies: {Stunned: 1}
    - name: Static
      at: C6
      hp: 22
      accuracy: 3
      agility: 1
      awareness: 5
      effects:
      - name: Depth Charge
        range: 10
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - name: Live Cable
        range: 10
        damage: 1d8
        area: {type: emanation, shape: specified, tiles: 3}
    - name: Otter Drone
      reserve: true
      at: B9
      hp: 14
      accuracy: 2
      agility: 3
      awareness: 6
      effects:
      - {name: Cutting Torch, kind: melee, damage: 1d8}
  units/dom.yaml:
    player: Dom
    effects:
    - {name: Flechette Rifle, kind: ranged, damage: 1d8}
    - {name: Shock Baton, kind: melee, damage: 1d6+2}
    units:
    - name: Levee Guards
      count: 3
      at: J5
      hp: 22
      accuracy: 2
      agility: 1
      awareness: 3
      effects: [Flechette Rifle]
    - name: Commissioner Vale
      at: L7
      hp: 34
      accuracy: 3
      agility: 1
      awareness: 5
      effects: [Flechette Rifle]
    - name: Lamprey
      at: G7
      hp: 45
      accuracy: 3
      agility: 2
      awareness: 3
      effects: [Shock Baton]
    - name: Bailiff
      at: F5
      hp: 20
      damage: 20
      accuracy: 1
      agility: 0
      awareness: 2
      effects: [Shock Baton]
    - name: Gun Skiff
      at: K9
      hp: 40
      accuracy: 2
      agility: 0
      awareness: 2
      effects: [Flechette Rifle]
author: Yuki
posts:
- text: Forty floors of drowned offices below, and the thing still found them. [Anchor smashes Lamprey with the Pile Driver]
  means: '[attack: Anchor -> Lamprey; using Pile Driver]'
- text: '[attack: Divers 1 -> Guards 1, using speargun] [attack: Divers 2 -> Guards 2, using speargun]'
  means: '[attack: Salvage Divers 1 -> Levee Guards 1; using Speargun] [attack: Salvage Divers 2 -> Levee Guards 2; using Speargun]'
- text: '[static lobs a depth charge at j5] all three on one tile, thanks dom'
  means: '[cast: Static -> J5; using Depth Charge]'
- text: '"Hold still, this stings." [Doc Okafor patches up Anchor with Sealant Foam]'
  means: '[cast: Doctor Okafor -> Anchor; using Sealant Foam]'
- text: He evicted her mother at high tide. [Marisol finishes off the Bailiff for good]
  means: '[execute: Marisol Teng -> Bailiff]'
- text: We need him talking. [Marisol knocks the Bailiff out cold]
  means: '[knock out: Marisol Teng -> Bailiff]'
- text: The PA still works, somehow. "[crackle] ...the 8:15 to Harbour East is delayed... [crackle]" Orders after dinner.
  means: ''
- text: '[Divers 3 swim to F6 and knife Lamprey]'
  means: '[move: Salvage Divers 3 -> F6] [attack: Salvage Divers 3 -> Lamprey; using Gutting Knife]'
- text: '[Otter Drone surfaces at C9]'
  means: '[deploy: Otter Drone -> C9]'
- text: '[cast Static: Live Cable on G7, J5, K9]'
  means: '[cast: Static -> G7, J5, K9; using Live Cable]'
- text: '[Marisol uses her thing on the guard]'
  means: ask
- text: '[anchor braces himself] [then pile drives lampray]'
  means: '[cast: Anchor -> Anchor; using Brace] [attack: Anchor -> Lamprey; using Pile Driver]'
- text: '[Marisol Teng, last daughter of the ferry clans, raises her flare pistol and sends a red star screaming at Commissioner Vale]'
  means: '[attack: Marisol Teng -> Commissioner Vale; using Flare Pistol]'
- text: '[All divers fire spearguns at the skiff]'
  means: '[attack: Salvage Divers 1-3 -> Gun Skiff; using Speargun]'
- text: '[Static depth charges Lamprey] oh wait that catches Anchor. [No, throw it at the Gun Skiff instead]'
  means: '[cast: Static -> Gun Skiff; using Depth Charge]'
- text: '[move Okafor C8] [Okafor darts Lamprey]'
  means: '[move: Doctor Okafor -> C8] [attack: Doctor Okafor -> Lamprey; using Sedative Dart]'
- text: '[Marisol hits Lamprey twice with the boathook]'
  means: '[attack: Marisol Teng -> Lamprey; using Boathook] [attack: Marisol Teng -> Lamprey; using Boathook]'
- text: '[ooc: can you stand on the same tile as an enemy in this system? skimmed the rules and couldn''t tell]'
  means: ''
- text: '[Divers 1 -> E3; Divers 2 -> E5; Divers 3 -> C3] Spreading out before he does to me what I want to do to him.'
  means: '[move: Salvage Divers 1 -> E3] [move: Salvage Divers 2 -> E5] [move: Salvage Divers 3 -> C3]'
- text: Physician, etc. [the doctor foams herself]
  means: '[cast: Doctor Okafor -> Doctor Okafor; using Sealant Foam]'
- text: '[Static backs off somewhere safe]'
  means: ask
- text: '[Attack - Divers 2 - Vale - Speargun - accuracy -2] Minus two for shooting through the waterfall.'
  means: '[attack: Salvage Divers 2 -> Commissioner Vale; using Speargun; accuracy -2]'
- text: '[divers 1 go e4 then excecute bailiff]'
  means: '[move: Salvage Divers 1 -> E4] [execute: Salvage Divers 1 -> Bailiff]'
- text: 'Right, the plan.


    1. [Okafor: Sedative Dart on Lamprey]

    2. [Anchor: Pile Driver on Lamprey]

    3. [Teng: Boathook on Lamprey, then back to D6]'
  means: '[attack: Doctor Okafor -> Lamprey; using Sedative Dart] [attack: Anchor -> Lamprey; using Pile Driver] [attack: Marisol Teng -> Lamprey; using Boathook] [move: Marisol Teng -> D6]'
- text: His tank gauge is in the red. [Divers 3 withdraws from the fight]
  means: '[withdraw: Salvage Divers 3]'
- text: '[Use Static''s depth charge to blow the wall at H2]'
  means: '[cast: Static -> H2; using Depth Charge]'
- text: 'Updated Marisol''s backstory in the character thread [warning: long], none of it changes her stats.'
  means: ''
- text: '[Anchor wades over to G6 and KOs the Bailiff]'
  means: '[move: Anchor -> G6] [knock out: Anchor -> Bailiff]'
- text: '[marisol to f8] [marisol flare guards 3] [send in the otter at b9]'
  means: '[move: Marisol Teng -> F8] [attack: Marisol Teng -> Levee Guards 3; using Flare Pistol] [deploy: Otter Drone -> B9]'
- text: '[execute: Marisol -> Bailiff] ...no. She isn''t that person yet. [cancel that] [Marisol just knocks him out]'
  means: '[knock out: Marisol Teng -> Bailiff]'
  outcome: bounced
- text: '[Deal with the Bailiff]'
  means: ask
- text: The water hums. [Static drops the live cable across J5 and K9]
  means: '[cast: Static -> J5, K9; using Live Cable]'
  outcome: bounced
- text: '[Divers 1 and 2 each put a spear into the Commissioner, while Divers 3 moves to D2]'
  means: '[attack: Salvage Divers 1-2 -> Commissioner Vale; using Speargun] [move: Salvage Divers 3 -> D2]'
- text: '[use: Brace, Anchor -> Marisol] He puts himself between her and the rifles.'
  means: '[cast: Anchor -> Marisol Teng; using Brace]'
- text: '[okafor heals anchor and then runs to b7]'
  means: '[cast: Doctor Okafor -> Anchor; using Sealant Foam] [move: Doctor Okafor -> B7]'
- text: '[Soundtrack for this scene: anything with rain in it] Sorry for the wait Dom, work''s been mad.'
  means: ''
- text: '[From the top of the dead escalator Static shuffles to D5, giggles, and pitches a Depth Charge down among Levee Guards 2]'
  means: '[move: Static -> D5] [cast: Static -> Levee Guards 2; using Depth Charge]'
- text: '[One of the divers should probably shoot Vale or the skiff]'
  means: ask
- text: '[Marisol moves to G4] typo, [G5 I mean] [she fires the flare pistol at the Skiff]'
  means: '[move: Marisol Teng -> G5] [attack: Marisol Teng -> Gun Skiff; using Flare Pistol]'
- text: '[Lamprey gets a speargun bolt from Divers 3 and a sedative from the Doctor]'
  means: '[attack: Salvage Divers 3 -> Lamprey; using Speargun] [attack: Doctor Okafor -> Lamprey; using Sedative Dart]'
