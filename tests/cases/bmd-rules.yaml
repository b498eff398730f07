# One case for each of BMD's rules, and for each of postkit's rulings. Faces are typed, so each outcome is known.
battle: {title: Rules, system: bmd, dice: typed, players: [Red, Blue], order: [Red, Blue]}
files:
  units/arms.yaml: |
    weapons:
      - {name: Carbine, accuracy: +0, coverage: 2, lethality: 3, range: 12"}
      - {name: Scoped, accuracy: +2, coverage: 1, lethality: 3, range: 24"}
      - {name: Rail gun, coverage: 1, lethality: 4, range: 18", keywords: [Brutal 0.5]}
    armour:
      - {name: Plate, protection: 3}
  units/red.yaml: |
    player: Red
    units:
      - {name: Squad, figures: 3, accuracy: 4, toughness: 2, weapon: Carbine, at: [0, 0], speed: 5}
      - {name: Marksmen, figures: 2, accuracy: 4, toughness: 2, weapon: Scoped, at: [2, 0]}
      - {name: Gunners, figures: 5, accuracy: 4, toughness: 2, weapon: Rail gun, at: [4, 0]}
      - {name: Relief, figures: 2, accuracy: 4, toughness: 2, weapon: Carbine, reserve: true}
  units/blue.yaml: |
    player: Blue
    units:
      - {name: Guards, figures: 4, accuracy: 3, toughness: 2, weapon: Carbine, armour: Plate, at: [0, 12]}
      - {name: Mob, figures: 3, leader: false, accuracy: 3, toughness: 0, weapon: Carbine, at: [3, 4]}
cases:
  # Tests and the three steps
  - name: a test succeeds on a total of 10 and fails on 9
    play:
      - posts: [red: "[attack: Squad -> Guards; rolled 6 5 5  7 6] [end turn]"]
        says: ["P3 +4, needing 6+: **6** 5 5 (typed) → 1 hit", "P2 +3, needing 7+: **7** 6 (typed) → 1 Damage"]
  - name: the weapon's Accuracy adds to the unit's
    play:
      - posts: [red: "[attack: Marksmen -> Guards; rolled 4 3  1] [end turn]"]
        says: ["P2 +6, needing 4+", 1 hit]
  - name: a 10 is no automatic success
    play:
      - posts: [red: "[attack: Squad -> Mob; accuracy -5; rolled 10 10 10] [end turn]"]
        says: ["P3 -1", "needing 11+", no hits]
  - name: a 1 is no automatic failure
    play:
      - posts: [red: "[attack: Squad -> Guards; accuracy +5; rolled 1 1 1  1 1 1 1 1 1] [end turn]"]
        says: ["P3 +9", 3 hits]
  - name: with no hit the attack ends, and Brutal adds nothing
    play:
      - posts: [red: "[attack: Gunners -> Mob; rolled 1 2 3 4 5] [end turn]"]
        says: [No casualties, no hits]
        never_says: [Lethality, Defense]
        expect: {units/Mob/figures: 3}
  - name: each hit brings its Coverage
    play:
      - posts: [red: "[attack: Squad -> Guards; rolled 6 7 1  1 1 1 1] [end turn]"]
        says: ["2 × Coverage 2 is P4 +3", "0 Damage"]
        never_says: [unused]
  - name: Damage short of a full Protection is lost, and is not kept for the next attack
    play:
      - posts:
          - red: |
              [attack: Squad -> Guards; rolled 6 1 1  7 7]
              [attack: Marksmen -> Guards; rolled 9 9  7 7] [end turn]
        says: [2 Damage on Protection 3 saturates no figure]
        never_says: [saturates 1]
        expect: {units/Guards/figures: 4}
  - name: a saturated figure falls only if it fails its Toughness roll
    play:
      - posts: [red: "[attack: Squad -> Guards; rolled 6 6 6  7 7 7 7 7 7  8 7] [end turn]"]
        says: ["saturates 2. P2 +2, needing 8+: **8** 7", 1 casualty for Guards]
        expect: {units/Guards/figures: 3, units/Guards/casualties: 1}
  - name: without armour Protection is 1, and no more figures are saturated than there are
    play:
      - posts: [red: "[attack: Squad -> Mob; rolled 6 6 6  7 7 7 7 7 7  10 10 1] [end turn]"]
        says: [6 Damage on Protection 1 saturates all 3. P3 +0]
        expect: {units/Mob/figures: 2}
  - name: the leader falls last
    battle: &anywhere {rules: {assault_range: none}}
    play:
      - run: [status]
        says: [3 + 1 leader]
      - posts: [red: "[attack: Squad -> Guards; assault; rolled 6 6 6  7 7 7 7 7 1  1 1 1] [end turn]"]
        says: ["| Guards | 1 leader | 3 |"]
        expect: {units/Guards/state: active}
  - name: a unit with no leader is shown by its figures alone
    play:
      - run: [status]
        says: ["| Mob | 3 | 0 |"]
  - name: at no figures a unit is out, and a later attack on it is void
    play:
      - posts:
          - red: |
              [attack: Squad -> Mob; rolled 6 6 1  7 7 7 1  1 1 1]
              [attack: Marksmen -> Mob] [end turn]
        says: ["Destroyed: Mob", Void, Mob is out]
        expect: {units/Mob/state: out, units/Mob/figures: 0, units/Mob/casualties: 3, up: Blue}
      - posts: [blue: "[attack: Mob -> Squad] [end turn]"]
        exit: 1
        says: ["posts/002-blue.md:1:", Mob is out]
  - name: the last unit's fall ends the battle at once
    play:
      - posts: [red: "[rule: Guards; out] [attack: Squad -> Mob; rolled 6 6 1  7 7 7 1  1 1 1] [end turn]"]
        says: [Red wins]
        expect: {over: true, winner: Red, up: null}
  - name: a unit rolls for its present figures
    play:
      - posts: [red: "[rule: Squad; figures 2] [attack: Squad -> Mob; rolled 1 1] [end turn]"]
        says: [P2 +4]

  # Modifiers
  - name: situational modifiers count and are shown
    play:
      - posts: [red: "[attack: Squad -> Guards; lethality +1; accuracy −1; rolled 7 6 1  6 5] [end turn]"]
        says: ["P3 +3 (situation -1)", "P2 +4 (situation +1)", 1 hit, 1 Damage]
  - name: an assault doubles the Damage rolled, and Brutal comes after
    battle: *anywhere
    play:
      - posts: [red: "[attack: Gunners -> Guards; assault; rolled 6 6 6 1 1  6 6 6  1 1] [end turn]"]
        says: [doubled by the assault to 6, "8 Damage (Brutal +2)"]
        expect: {units/Guards/figures: 2}

  # Keywords
  - name: keyword points are rounded down, and count once there is a hit even with no Damage rolled
    play:
      - run: [status]
        says: [Rail gun (Brutal 2)]
      - posts: [red: "[attack: Gunners -> Mob; rolled 6 1 1 1 1  1  1 1] [end turn]"]
        expect: {units/Mob/figures: 1}
  - name: keyword points shrink with the unit
    play:
      - posts: [red: "[rule: Gunners; figures 3] [attack: Gunners -> Mob; rolled 6 1 1  1  1] [end turn]"]
        says: [Brutal +1]
        expect: {units/Mob/figures: 2}
  - name: with keywords_shrink off they go by full strength
    battle: {rules: {keywords_shrink: false}}
    play:
      - posts: [red: "[rule: Gunners; figures 1] [attack: Gunners -> Mob; rolled 6  1  1 1] [end turn]"]
        says: [Brutal +2]
        expect: {units/Mob/figures: 1}
  - name: points suffer no float error
    files:
      units/more.yaml: |
        player: Red
        units:
          - {name: Host, figures: 100, accuracy: 0, toughness: 0, weapon: {COV: 1, LTH: 0, Special: Brutal 0.29}}
    play:
      - run: [status]
        says: [(Brutal 29)]
  - name: a table's keyword can add to each score
    battle:
      rules:
        keywords:
          Aimed: {adds: accuracy, per: unit}
          Spray: {adds: coverage}
          Hot: {adds: lethality, times: 2, per: unit}
          Heavy: {adds: damage, times: 3}
          Piercing: {adds: protection, times: -1, per: unit}
          Toxic: {adds: toughness, times: -1, per: unit}
    files:
      units/more.yaml: |
        player: Red
        units:
          - name: Testers
            figures: 2
            accuracy: 0
            toughness: 0
            weapon: {COV: 1, LTH: 0, keywords: [Aimed 2, Spray 0.5, Hot, Heavy 0.5, piercing, Toxic: 1]}
    play:
      - posts: [red: "[attack: Testers -> Guards; rolled 8 7  8 7  9 8] [end turn]"]
        says:
          - P2 +2 (Aimed +2)
          - Coverage 2 (Spray +1) is P2 +2 (Hot +2)
          - 4 Damage (Heavy +3) on Protection 2 (Piercing -1) saturates 2
          - P2 +1 (Toxic -1)
        expect: {units/Guards/figures: 3}
  - name: a keyword on armour goes by the target's figures, and does nothing when its wearer attacks
    battle: {rules: {keywords: {Shield wall: {adds: protection}}}}
    files:
      units/more.yaml: |
        player: Blue
        units:
          - name: Phalanx
            figures: 4
            accuracy: 4
            toughness: 0
            weapon: Carbine
            armour: {name: Shields, protection: 1, keywords: [Shield wall 0.5]}
            at: [1, 1]
    play:
      - posts:
          - red: |
              [attack: Squad -> Phalanx; rolled 6 6 1  7 7 7 1  1]
              [attack: Marksmen -> Phalanx; rolled 6 6  7 7  1] [end turn]
        says: [Protection 3 (Shield wall +2), Protection 2 (Shield wall +1)]
        expect: {units/Phalanx/figures: 2}
      - posts: [blue: "[attack: Phalanx -> Squad; rolled 6 1  7 1  1] [end turn]"]
        says: [on Protection 1 saturates 1]
  - name: Protection stops at 1, Coverage at 0 and Damage at 0
    battle:
      rules:
        keywords:
          Piercing: {adds: protection, times: -1, per: unit}
          Jammed: {adds: coverage, times: -1, per: unit}
          Weak: {adds: damage, times: -1, per: unit}
    files:
      units/more.yaml: |
        player: Red
        units:
          - {name: Drill, figures: 1, ACC: 9, toughness: 0, weapon: {COV: 1, LTH: 9, Special: Piercing 9}}
          - {name: Dud, figures: 1, ACC: 9, toughness: 0, weapon: {COV: 1, LTH: 9, Special: "Jammed 5, Weak 5"}}
    play:
      - posts: [red: "[attack: Drill, Dud -> Guards; rolled 1 1 1  1] [end turn]"]
        says: [Protection 1 (Piercing -9), Coverage 0 (Jammed -5) is P0, "Defense: 0 Damage (Weak -5)"]
        expect: {units/Guards/figures: 3}
  - name: a fraction of an amount is dropped, whatever its sign
    battle: {rules: {keywords: {Dazzle: {adds: accuracy, times: -0.5, per: unit}}}}
    files:
      units/more.yaml: |
        player: Blue
        units:
          - {name: Mirrors, figures: 1, ACC: 0, toughness: 0, weapon: none, armour: {PRT: 1, Special: Dazzle 3}}
    play:
      - posts: [red: "[attack: Squad -> Mirrors; rolled 1 1 1] [end turn]"]
        says: [P3 +3 (Dazzle -1)]
  - name: a table may define Brutal its own way
    battle: {rules: {keywords: {brutal: {adds: damage, times: 2}}}}
    play:
      - posts: [red: "[attack: Gunners -> Guards; rolled 6 1 1 1 1  1  1] [end turn]"]
        says: [4 Damage (brutal +4)]

  # Range and moves
  - name: Range is measured in a straight line, and its very end is within it
    play:
      - posts: [red: "[move: Squad -> 0.1, 0] [attack: Squad -> Guards] [end turn]"]
        exit: 1
        says: ["posts/001-red.md:1:", out of Range, '12.1"', 'reaches 12"']
      - write: {posts/001-red.md: "[attack: Squad -> Guards; rolled 1 1 1] [end turn]"}
        says: ['Carbine at 12"']
  - name: orders run in the order written, so a unit can shoot and then leave
    play:
      - posts: [red: "[attack: Squad -> Guards; rolled 1 1 1] [move: Squad -> -3, -4] [end turn]"]
        expect: {units/Squad/at: [-3, -4]}
  - name: a move after the attack does not help its Range
    play:
      - posts: [red: "[attack: Gunners -> Guards] [move: Marksmen -> 40, 0] [attack: Marksmen -> Mob] [end turn]"]
        exit: 1
        says: [Mob is out of Range]
  - name: a move beyond speed is an error, and one of exactly that far is not
    play:
      - posts: [red: "[move: Squad -> 3, 4.01] [end turn]"]
        exit: 1
        says: ["posts/001-red.md:1:", 'speed of 5"']
      - write: {posts/001-red.md: "[move: Squad -> 1.4, 4.8] [end turn]"}
        says: ['moved 5" to 1.4, 4.8']
        expect: {units/Squad/at: [1.4, 4.8]}
  - name: without speed a move is not checked
    play:
      - posts: [red: '[move: Marksmen -> (100", −2.50")] [end turn]']
        expect: {units/Marksmen/at: [100, -2.5]}
  - name: without a place Range is not checked, and the result says so
    play:
      - posts: [red: "[deploy: Relief; agreed] [attack: Relief -> Guards; rolled 1 1] [end turn]", blue: "[agree: Relief]"]
        says: [Range was not checked]
        expect: {units/Relief/at: null, units/Relief/state: active}
  - name: a move needs a point or a unit
    play:
      - posts: [red: "[move: Squad -> the hill] [move: Gunners -> 1, 2, 3] [move: Marksmen -> nan, 1] [end turn]"]
        exit: 1
        says: [no unit called the hill, "1, 2, 3 is not a point", "nan, 1"]
  - name: an early order that is out of Range holds nobody up, since the target may come closer
    play:
      - posts: [blue: "[attack: Guards -> Gunners; rolled 1 1 1 1]", red: "[move: Gunners -> 0, 6] [end turn]"]
        expect: {up: Blue}
      - posts: [blue: "[end turn]"]
        says: [Guards → Gunners]

  # A unit's turn
  - name: one move and one action
    play:
      - posts:
          - red: |
              [move: Squad -> 1, 0] [attack: Squad -> Mob]
              [move: Squad -> 2, 0]
              [equip: Squad; Scoped] [end turn]
        exit: 1
        says: ["001-red.md:3: Squad has one action"]
        never_says: ["001-red.md:2"]
      - posts: [red: "[equip: Squad; Scoped] [end turn]"]
        expect: {units/Squad/at: [2, 0], units/Squad/weapon: Scoped}
  - name: cancel frees both
    play:
      - posts: [red: "[move: Squad -> 1, 0] [attack: Squad -> Mob] [cancel: Squad] [move: Squad -> 2, 0] [end turn]"]
        expect: {units/Squad/at: [2, 0], units/Mob/figures: 3}
  - name: a new template weapon brings its scores and its keywords
    play:
      - posts: [red: "[equip: Squad; rail GUN] [end turn]"]
        says: [swapped the Carbine for the **Rail gun**, Rail gun (Brutal 1)]
        expect: {units/Squad/weapon: Rail gun}
      - posts: [blue: "[end turn]", red: "[attack: Squad -> Mob; rolled 6 1 1  6  1 1] [end turn]"]
        expect: {units/Mob/figures: 1}
  - name: an unknown weapon is an error with a suggestion
    play:
      - posts: [red: "[equip: Squad; Scopulate] [end turn]"]
        exit: 1
        says: ["posts/001-red.md:1:", Did you mean Scoped]
  - name: a unit can go back to a weapon of its own, and nobody else can take it
    files:
      units/more.yaml: |
        player: Red
        units: [{name: Hero, figures: 1, ACC: 5, toughness: 5, weapon: {name: Heirloom, COV: 1, LTH: 5}}]
    play:
      - posts: [red: "[equip: Hero; Carbine] [end turn]", blue: "[end turn]", red: "[equip: Hero, Squad; Heirloom] [end turn]"]
        exit: 1
        says: [no weapon called Heirloom]
      - write: {posts/003-red.md: "[equip: Hero; Heirloom] [end turn]"}
        expect: {units/Hero/weapon: Heirloom}
  - name: an unarmed unit cannot attack
    files:
      units/more.yaml: "{player: Red, units: [{name: Porters, figures: 4, ACC: 0, toughness: 0, weapon: none}]}"
    play:
      - posts: [red: "[attack: Porters -> Mob] [end turn]"]
        exit: 1
        says: [Porters has no weapon]
        expect: {units/Porters/weapon: null}
  - name: a unit cannot attack itself, a reserve, or on the turn that it deploys
    play:
      - posts: [red: "[attack: Squad -> Squad] [attack: Gunners -> Relief] [deploy: Relief -> 1, 1] [attack: Relief -> Mob]"]
        exit: 1
        says: [cannot attack itself, Relief is in reserve, whole turn]
  - name: firing on one's own side is a warning, and a unit that it destroys has its later orders void
    play:
      - posts: [red: "[attack: Squad -> Marksmen; rolled 6 1 1  7 7  1 1] [move: Marksmen -> 0, 1] [end turn]"]
        says: [own side, Void]
        expect: {units/Marksmen/state: out, units/Marksmen/at: [2, 0]}
  - name: a waiting order is void if its unit is destroyed first
    play:
      - posts: [blue: "[attack: Mob -> Squad]", red: "[attack: Squad -> Mob; rolled 6 6 1  7 7 7 1  1 1 1] [end turn]"]
      - posts: [blue: "[end turn]"]
        says: [Void, Mob is out]
        expect: {round: 2}

  # Dice
  - name: one list of faces serves a tag's units in turn, and postkit rolls what is missing
    play:
      - posts: [red: "[attack: Marksmen, Squad -> Guards; rolled 4 1  2  5] [end turn]"]
        says: ["**4** 1 (typed)", "7+: 2 (typed)", "6+: 5 (typed) and "]
  - name: a d10 has no 0 or 11
    play:
      - posts: [red: "[attack: Squad -> Mob; rolled 1 1 1 11] [attack: Gunners -> Mob; rolled 0] [end turn]"]
        exit: 1
        says: [no face 11, no face 0]
  - name: figures may be written as results show them, and a lone leader has no points to show
    files:
      units/blue.yaml: {player: Blue, units: [{name: Mob, figures: 1 + 1 leader, accuracy: 3, toughness: 0, weapon: Rail gun, at: [3, 4]}]}
    play:
      - posts: [red: "[attack: Squad -> Mob; rolled 6 1 1  7 1  1] [end turn]"]
        says: ["1 casualty for Mob", "That leaves **Mob** with 1 leader.", "| Rail gun |"]
        expect: {units/Mob/figures: 1, units/Mob/casualties: 1}
  - name: the limit on dice goes by the worst case
    files:
      units/more.yaml: |
        player: Red
        units: [{name: Horde, figures: 1000, ACC: -9, toughness: 0, weapon: {COV: 99, LTH: 0}}]
    play:
      - posts: [red: "[attack: Horde -> Mob] [end turn]"]
        exit: 1
        says: ["posts/001-red.md:1:", "limit of 100,000 dice"]
  - name: so does the limit on a whole step
    files:
      units/more.yaml: |
        player: Red
        units: [{name: Horde, count: 21, figures: 1000, ACC: -9, toughness: 0, weapon: {COV: 98, LTH: 0}}]
    play:
      - posts: [red: "[attack: Horde 1-21 -> Mob] [end turn]"]
        exit: 1
        says: ["limit of 2,000,000 dice"]

  # Rulings
  - name: a ruling sets figures, and casualties follow
    play:
      - posts: [red: "[rule: Guards; figures 1; because a mine]"]
        says: [figures 4 → **1**, a mine]
        expect: {units/Guards/figures: 1, units/Guards/casualties: 3, up: Red}
  - name: no figures is out, and figures bring a destroyed unit back
    play:
      - posts: [red: "[rule: Mob; figures 0]"]
        expect: {units/Mob/state: out}
      - posts: [red: "[rule: Mob; figures 2]"]
        expect: {units/Mob/state: active, units/Mob/figures: 2, units/Mob/casualties: 1}
  - name: figures do not bring back a unit that left in another way
    play:
      - posts: [red: "[rule: Mob; out]", red: "[rule: Mob; figures 2]"]
        expect: {units/Mob/state: out}
      - posts: [red: "[rule: Mob; active; at 7, 7]"]
        expect: {units/Mob/state: active, units/Mob/figures: 2, units/Mob/at: [7, 7]}
  - name: a ruling cannot pass full strength, or leave a unit active with no figures
    play:
      - posts: [red: "[rule: Mob; figures 0]", red: "[rule: Mob; active] [rule: Guards; figures 5]"]
        exit: 1
        says: [cannot be active with no figures, 4 figures at full strength]
  - name: a ruling changes a weapon at no cost
    play:
      - posts: [red: "[rule: Squad; weapon Scoped] [attack: Squad -> Mob; rolled 1 1 1] [end turn]"]
        says: [weapon Carbine → **Scoped**, P3 +6]

  # Amendments
  - name: an amendment keeps casualties through a new name and a new size
    play:
      - posts: [red: "[rule: Guards, Mob; figures 1]"]
      - write:
          units/blue.yaml: |
            player: Blue
            units:
              - {name: Wardens, was: Guards, figures: 9, accuracy: 3, toughness: 2, weapon: Scoped, at: [0, 12]}
              - {name: Mob, figures: 2, leader: false, accuracy: 3, toughness: 0, weapon: Carbine, at: [3, 4]}
        run: [resolve, --amend]
        says: [leaves **Wardens** with 6 figures, leaves **Mob** out of the battle]
        expect:
          units/Wardens/figures: 6
          units/Wardens/casualties: 3
          units/Wardens/weapon: Scoped
          units/Mob/state: out
  - name: a changed weapon is an amendment, and a unit keeps the one that it took up while it is listed
    play:
      - posts: [red: "[equip: Squad; Scoped] [end turn]"]
      - write:
          units/arms.yaml: |
            weapons:
              - {name: Carbine, coverage: 2, lethality: 3, range: 12}
              - {name: Scoped, accuracy: 3, coverage: 1, lethality: 3, range: 24}
              - {name: Rail gun, coverage: 1, lethality: 4, range: 18, keywords: [Brutal 0.50]}
            armour: [{name: Plate, protection: 3}]
        exit: 1
        says: [--amend]
      - run: [resolve, --amend]
        says: ["**Scoped** is now **3**, not 2"]
        never_says: [Rail gun]
        expect: {units/Squad/weapon: Scoped}
  - name: amendments to distances and equipment are sentences
    files:
      units/more.yaml: "{player: Red, units: [{name: Hero, figures: 1, ACC: 5, toughness: 5, speed: 4, armour: Plate, weapon: {COV: 1, LTH: 5}}]}"
    play:
      - write:
          units/more.yaml: "{player: Red, units: [{name: Hero, figures: 1, ACC: 6, toughness: 5, weapon: {COV: 2, LTH: 5, range: 3}}]}"
        run: [resolve, --amend]
        says:
          - The Accuracy of **Hero** is now **6**, not 5.
          - The Coverage of **Hero's weapon** is now **2**, not 1.
          - The Range of **Hero's weapon** is now **3"**.
          - The speed of **Hero** is now **unlimited**, not 4".
          - The sheet of **Hero** now has no armour.
  - name: a unit whose weapon is struck off goes back to its sheet's, and the result says so
    files:
      units/spare.yaml: "weapons: [{name: Pike, COV: 1, LTH: 1}]"
    play:
      - posts: [red: "[equip: Squad; Pike] [end turn]"]
      - write: {units/spare.yaml: null}
        run: [resolve, --amend]
        says: [leaves **Squad** with the Carbine]
        expect: {units/Squad/weapon: Carbine}
