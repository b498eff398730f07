# Action Slots, movement, walls, portals, Upkeep, rulings and amendments. The Mage has 7 slots.
battle: {title: Orders, system: vaia, dice: typed, players: [Red, Blue], order: [Red, Blue]}
files:
  map.yaml: &map
    grid: square
    size: [30, 20]
    walls: [C3, C4, {at: C5, durability: 10}, F7, G6]
    portals: [{between: [A1, Z9]}, {between: [A2, AD20], width: 0.5}]
  units/red.yaml:
    player: Red
    units:
      - &mage
        name: Mage
        accuracy: 3
        agility: 2
        awareness: 5
        hp: 40
        at: B4
        effects:
          - {name: Hail, mode: victims, kind: ranged, damage: 7}
          - {name: Jab, mode: victims, kind: adjacent, damage: 1, cost: 1}
          - {name: Cut, mode: subject, kind: ranged, applies: {Bleed: 5}}
          - {name: Gore, mode: subject, kind: ranged, applies: {haemorrhage: 2, Marked: 1}}
          - {name: Ram, kind: ranged, damage: 14, area: {type: impact, shape: line}}
          - {name: Rock, kind: ranged, damage: 30, area: {type: falling, shape: disk, reach: 0}}
          - {name: Tap, kind: ranged, damage: 4, area: {type: impact, shape: line}}
      - {name: Page, hp: 9, reserve: true, effects: [{name: Stone, mode: victims, kind: ranged, damage: 2}]}
  units/blue.yaml:
    player: Blue
    units:
      - &guard {name: Guard, hp: 30, armour: 2, at: D4}
      - &warden {name: Warden, hp: 30, at: Z9}
      - &b2 {name: B2, hp: 30, at: B8, effects: [{name: Spit, mode: victims, reach: 2, damage: 1}]}
cases:
  - name: one, two, three and four slots move one, three, five and eight tiles, and each further slot four more
    files:
      map.yaml: {size: [30, 20]}
      units/red.yaml: {player: Red, units: [{name: R, count: 9, agility: 7, hp: 1, at: A1}]}
    play:
      - posts:
          - red: >
              [move: R 1 -> B1] [move: R 2 -> C1] [move: R 3 -> D1] [move: R 4 -> F1] [move: R 5 -> G1]
              [move: R 6 -> I1] [move: R 7 -> J1] [move: R 8 -> M1] [move: R 9 -> N1] [end turn]
        says: ["1 tile, 1 slot", "2 tiles, 2 slots", "3 tiles, 2 slots", "5 tiles, 3 slots", "6 tiles, 4 slots",
               "8 tiles, 4 slots", "9 tiles, 5 slots", "12 tiles, 5 slots", "13 tiles, 6 slots"]
  - name: a character has five slots plus Agility, and an effect costs two
    play:
      - posts: [red: "[cast: Mage -> B2; using Hail]\n[cast: Mage -> B2; using Hail]\n[cast: Mage -> B2; using Hail]\n[move: Mage -> B6] [end turn]"]
        exit: 1
        says: ["posts/001-red.md:4:", 2 Action Slots, 1 of its 7]
      - write: {posts/001-red.md: "[cast: Mage -> B2; using Hail] [cast: Mage -> B2; using Hail] [cast: Mage -> B2; using Hail] [move: Mage -> B5] [end turn]"}
        expect: {units/B2/hp: 9, units/Mage/at: B5}
  - name: a move beyond any turn's slots is an error
    files: {map.yaml: {size: [100, 100]}}
    play:
      - posts: [red: "[move: Mage -> CV100] [end turn]"]
        exit: 1
        says: [98 tiles, 27 Action Slots]
  - name: orders run as written, so a unit may strike and then step away
    play:
      - posts: [red: "[move: Mage -> B7] [use: Mage -> B2; using Jab] [move: Mage -> A4] [end turn]"]
        expect: {units/B2/hp: 29, units/Mage/at: A4}
  - name: a move written later does not help
    play:
      - posts: [red: "[use: Mage -> B2; using Jab] [move: Mage -> B7] [end turn]"]
        exit: 1
        says: [4 tiles from Mage at B4]
  - name: a cancel gives the slots back
    play:
      - posts: [red: "[move: Mage -> B20] [cancel: Mage] [move: Mage -> A20] [end turn]"]
        expect: {units/Mage/at: A20}
  - name: a move goes round walls, and units may share a tile
    play:
      - posts: [red: "[move: Mage -> D4] [end turn]"]
        says: ["4 tiles, 3 slots"]
        expect: {units/Mage/at: D4, units/Guard/at: D4}
  - name: a diagonal step is one tile, and may pass between the corners of walls
    play:
      - posts: [red: "[rule: Mage; at F6] [rule: Guard; at G7] [use: Mage -> Guard; using Jab] [move: Mage -> G7] [end turn]"]
        says: ["1 tile, 1 slot"]
  - name: on hexes only six tiles are adjacent, and column B sits lower
    files: {map.yaml: {grid: hex, size: [30, 20]}}
    play:
      - posts: [red: "[move: Mage -> C5] [move: Mage -> D6] [end turn]"]
        says: ["B4 → C5 (1 tile", "C5 → D6 (2 tiles"]
  - name: a shot along the edge of two hexes is blocked only if both are walls
    files: {map.yaml: {grid: hex, size: [30, 20], walls: [C4]}}
    play:
      - posts: [red: "[cast: Mage -> Guard; using Hail] [end turn]"]
        expect: {units/Guard/hp: 25}
      - write: {map.yaml: {grid: hex, size: [30, 20], walls: [C4, C5]}}
        run: [resolve, --amend]
      - posts: [blue: "[end turn]", red: "[cast: Mage -> Guard; using Hail] [end turn]"]
        exit: 1
        says: [wall at C]
  - name: nobody moves, deploys or is ruled into a wall
    play:
      - posts: [red: "[move: Mage -> C4]\n[deploy: Page -> C3]\n[rule: Guard; at C5] [end turn]"]
        exit: 1
        says: ["md:1: C4 is a wall", "md:2: C3 is a wall", "md:3: C5 is a wall"]
  - name: a walled-in tile cannot be reached
    files: {map.yaml: {size: [30, 20], walls: [A2, B2, B1]}}
    play:
      - posts: [red: "[move: Mage -> A1] [end turn]"]
        exit: 1
        says: [no way from B4 to A1]
  - name: a tile off the map is an error
    play:
      - posts: [red: "[move: Mage -> A21]\n[cast: Mage -> AE1; using Ram]\n[move: Mage -> the well] [end turn]"]
        exit: 1
        says: ["md:1: A21 is off the map", "md:2: AE1 is off the map", "md:3: the well is not a tile"]
  - name: a wall blocks an effect on one unit, even a Subject
    play:
      - posts: [red: "[cast: Mage -> Guard; using Cut] [end turn]"]
        exit: 1
        says: [wall at C4]
  - name: orders are checked against the walls as they stood when the turn began
    play:
      - posts: [red: "[move: Mage -> B5] [cast: Mage -> D5; using Ram] [move: Mage -> C5] [end turn]"]
        exit: 1
        says: [C5 is a wall as this turn begins]
      - write: {posts/001-red.md: "[move: Mage -> B5] [cast: Mage -> D5; using Ram] [end turn]"}
        says: ["Wall at C5: durability 10 → **0**, broken"]
      - posts: [blue: "[end turn]", red: "[move: Mage -> C5] [end turn]"]
        expect: {units/Mage/at: C5}
  - name: the ends of a portal are adjacent for movement
    play:
      - posts: [red: "[move: Mage -> AA10] [end turn]"]
        says: ["by portal (5 tiles, 3 slots)"]
  - name: the ends of a portal are adjacent for effects, and Range runs on through it
    play:
      - posts: [red: "[cast: Mage -> Warden; using Hail] [move: Mage -> A1] [use: Mage -> Warden; using Jab] [end turn]"]
        expect: {units/Warden/hp: 22}
  - name: a portal narrower than a tile joins nothing
    play:
      - posts: [red: "[rule: Warden; at AD20] [move: Mage -> A2] [use: Mage -> Warden; using Jab] [end turn]"]
        exit: 1
        says: [Adjacent]
  - name: a unit's name wins over a tile's, and `tile` says the tile
    play:
      - posts: [red: "[rule: Guard; at B2] [cast: Mage -> b2; using Ram] [cast: Mage -> tile B2; using Tap] [end turn]"]
        expect: {units/B2/hp: 16, units/Guard/hp: 28}
  - name: "`using` may be left out only with one effect"
    play:
      - posts: [red: "[attack: Mage -> B2] [end turn]"]
        exit: 1
        says: [Say which effect]
      - write: {posts/001-red.md: "[deploy: Page -> A8; agreed] [attack: Page -> B2] [end turn]", posts/002-blue.md: "[agree: Page]"}
        expect: {units/B2/hp: 28}
  - name: nothing is guessed of an effect or a target
    play:
      - posts:
          - red: |
              [cast: Mage -> B2; using Hale]
              [cast: Mage -> Gordo; using Hail]
              [cast: Mage -> B7; using Hail]
              [cast: Mage -> B2, Guard; using Hail]
              [cast: Mage; using Hail]
              [cast: Mage -> B2; using Hail; centred]
              [cast: Mage -> Page; using Hail]
        exit: 1
        says: ["md:1: Mage has no effect called Hale. Did you mean Hail?", "md:2: There is no unit or place called Gordo. Did you mean Guard?",
               "md:3: Hail has no area", "md:4: Hail takes one target", "md:5: The arrow", "md:6: Only a cube", "md:7: Page is in reserve"]
  - name: an effect on one unit may name its tile, as things stand when the order's moment comes
    play:
      - posts: [red: "[rule: Guard; at B6] [cast: Mage -> B8; using Hail] [cast: Mage -> tile B6; using Hail] [end turn]"]
        says: [Mage → Guard]
        expect: {units/B2/hp: 23, units/Guard/hp: 25}
  - name: a tile does not say which of two units is meant, and a unit's name wins over a tile's
    play:
      - posts: [red: "[rule: Guard; at B8]\n[cast: Mage -> B8; using Hail]\n[cast: Mage -> tile B2; using Hail] [end turn]"]
        exit: 1
        says: ["md:2: Hail has no area, and Guard and B2 share B8", "md:3: Hail has no area, and nobody is on tile B2"]
  - name: an order at a tile is void once the unit there has fallen
    play:
      - posts: [red: "[rule: B2; hp 0] [execute: Mage -> B2] [cast: Mage -> B8; using Hail] [end turn]"]
        says: [nobody is on B8]
        expect: {units/B2/state: out}
  - name: the result tells a tile from a unit of the same name
    play:
      - posts: [red: "[cast: Mage -> tile B2; using Tap] [end turn]"]
        says: [Mage → tile B2]
  - name: a ruling may go over full HP, with a warning
    play:
      - posts: [red: "[rule: Guard; hp 200]"]
        says: [more than its full HP of 30]
        expect: {units/Guard/hp: 200}
  - name: a ruling sets a counter's total, so a sign is an error
    play:
      - posts: [red: "[rule: Guard; Marked +3]\n[rule: Guard; Bleed -1]"]
        exit: 1
        says: ["md:1: +3 has a sign", "md:2: -1 has a sign"]
  - name: walls may be written in runs, as the map key shows them
    files: {map.yaml: {size: [30, 20], walls: [E1–3, g2-G1, {at: H5-J5, durability: 4}]}}
    play:
      - run: [status]
        says: ["broken: E1–3, G1–2.", "durability 4: H5, I5, J5."]
  - name: the headline gives each unit's own damage, in the roster's order
    play:
      - posts: [red: "[rule: Guard; at B6] [cast: Mage -> B2; using Hail] [cast: Mage -> Guard; using Hail] [end turn]"]
        says: ["5 damage to Guard, 7 to B2."]
  - name: an early order out of Reach is only a warning, since the target may come closer
    play:
      - posts: [blue: "[attack: B2 -> Mage]", red: "[move: Mage -> B6] [end turn]"]
        expect: {up: Blue}
      - posts: [blue: "[end turn]"]
        expect: {units/Mage/hp: 39}
  - name: Bleed deals one for each counter through armour, then loses half, rounded down
    play:
      - posts: [red: "[rule: Guard; at A4] [cast: Mage -> Guard; using Cut] [end turn]"]
        expect: {units/Guard/hp: 30, units/Guard/conditions: {Bleed: 5}}
      - posts: [blue: "[end turn]"]
        says: ["Upkeep, round 1"]
        expect: {units/Guard/hp: 25, units/Guard/conditions: {Bleed: 3}}
      - posts: [red: "[rule: Guard; Bleed 1] [end turn]", blue: "[end turn]"]
        expect: {units/Guard/hp: 24, units/Guard/conditions: {Bleed: 1}}
  - name: Hemorrhage deals three for each and loses one, and other counters are kept
    play:
      - posts: [red: "[cast: Mage -> B2; using Gore] [end turn]", blue: "[end turn]"]
        expect: {units/B2/hp: 24, units/B2/conditions: {Hemorrhage: 1, Marked: 1}}
  - name: Bleed can leave a unit Vulnerable, and no counter removes it
    play:
      - posts: [red: "[rule: Guard, B2; hp 2; Bleed 4] [rule: B2; Hemorrhage 1] [end turn]", blue: "[end turn]"]
        expect: {units/Guard/vulnerable: true, units/B2/vulnerable: true}
  - name: Upkeep can end the battle
    play:
      - posts: [red: "[rule: Guard, Warden; out] [cast: Mage -> B2; using Rock] [end turn]", blue: "[end turn]"]
        expect: {over: true, winner: Red}
  - name: a ruling sets HP and counters
    play:
      - posts: [red: "[rule: Guard; hp 20; Bleed 2; Stunned 1, marked 3; because of the fall]"]
        says: [HP 30 → **20**, because of the fall]
        expect: {units/Guard/hp: 20, units/Guard/conditions: {Bleed: 2, Stunned: 1, Marked: 3}}
      - posts: [red: "[rule: Guard; bleed 0; STUNNED 0]"]
        expect: {units/Guard/conditions: {Marked: 3}}
  - name: a slip in a ruling does not become a counter
    play:
      - posts: [red: "[rule: Guard; Bleeeeed 2]\n[rule: Guard; armour 3]\n[rule: Guard; hpp 3]\n[rule: Guard; dazed]\n[rule: Guard; Dazed 0]"]
        exit: 1
        says: [Did you mean Bleed, cannot set `armour`, Did you mean hp, no clause `dazed`, no counter called Dazed]
  - name: an amendment keeps the damage that units and walls have taken
    play:
      - posts: [red: "[cast: Mage -> B2; using Hail] [move: Mage -> B5] [cast: Mage -> D5; using Tap] [end turn]"]
      - write:
          units/blue.yaml: {player: Blue, units: [*guard, *warden, {<<: *b2, hp: 5, negates: 2}]}
          map.yaml: {<<: *map, walls: [{at: C5, durability: 20}]}
        run: [resolve, --amend]
        says: ["no longer a wall at C3–4, F7, G6.", "a wall at C5, of durability 20.", "**B2** now has **5** HP"]
        expect: {units/B2/hp: 0, units/B2/negates: 2}
      - run: [status]
        says: ["Walls of durability 16: C5"]
      - write:
          units/blue.yaml: {player: Blue, units: [*guard, *warden, {<<: *b2, hp: 50}]}
        run: [resolve, --amend]
        expect: {units/B2/hp: 43, units/B2/negates: 0}
  - name: an amendment cannot wall a unit in its tile
    play:
      - posts: [red: "[move: Mage -> B5] [end turn]"]
      - write: {map.yaml: {<<: *map, walls: [B5]}}
        run: [resolve, --amend]
        exit: 1
        says: [Mage stands at B5]
  - name: initiative is d20 plus Awareness, and a hidden reserve has no part in it
    battle: {order: null}
    open: false
    files:
      units/red.yaml: {player: Red, units: [{name: Mage, hp: 1, at: A1}, {name: Seer, awareness: 20, hp: 1, reserve: true, hidden: true}]}
      units/blue.yaml: {player: Blue, units: [{name: Guard, hp: 1, at: A1}, {name: Owl, awareness: 20, hp: 1, at: A1}]}
    play:
      - says: [Owl rolled, "+20"]
        never_says: [Seer]
        expect: {order: [Blue, Red]}
  - name: without a map, the field is twenty open squares each way
    files: {map.yaml: null, units/blue.yaml: {player: Blue, units: [{name: Guard, hp: 1, at: T20}]}}
    play:
      - run: [status]
        says: [20 × 20 squares]
