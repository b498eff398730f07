like: demifate
cases:
  - name: a later action replaces one of another verb, and leaves the move
    play:
      - posts: [red: "[move: Rifles 1 -> Orchard] [attack: Rifles 1 -> Tank; rolled 40]", red: "[prepare: Rifles 1; creates Dug in] [end turn]"]
        together: true
        says: ["Replaced:** `[attack: Rifles 1 -> Tank; rolled 40]`", "No orders:** Rifles 2, Rifles 3 and Rifles 4."]
        expect: {units/Rifles 1/at: Orchard, units/Rifles 1/aspects/2: Dug in, units/Tank/armour: 100}
  - name: two actions in one post bounce, and either may be chosen
    play:
      - posts: [red: "[attack: Rifles 1 -> Tank; rolled 40] [prepare: Rifles 1; creates Dug in] [end turn]"]
        exit: 1
        says: ["`[attack: Rifles 1 -> Tank; rolled 40]` or `[prepare: Rifles 1; creates Dug in]`"]
      - posts: [red: "[attack: Rifles 1 -> Tank; rolled 40] [end turn]"]
        expect: {units/Tank/armour: 60, units/Rifles 1/aspects/#: 2}
  - name: the idle unit that is offered takes only the second order
    play:
      - posts: [red: "[attack: Rifles 1 -> Tank; rolled 40] [attack: Rifles 1 -> Tank; rolled 30] [end turn]"]
        exit: 1
        says: ["`[attack: Rifles 2 -> Tank; rolled 30]`"]
      - posts: [red: "[attack: Rifles 2 -> Tank; rolled 30] [end turn]"]
        expect: {units/Tank/armour: 30}
  - name: a hidden unit is never offered as the idle one
    files: {units/more.yaml: {player: Red, units: [{name: Rifles 5, hidden: true, at: Mill, aspects: [Sly, Few]}]}}
    play:
      - posts: [red: "[move: Rifles 1-4 -> Orchard] [move: Rifles 4 -> Ford] [end turn]"]
        never_says: [Rifles 5]
        expect: {units/Rifles 4/at: Ford}
  - name: a turn plays as soon as its last fault is mended
    play:
      - {posts: [red: "[move: Rifles 1 -> Ridge] [end turn]"], exit: 1}
      - {posts: [red: "[move: Rifles 1 -> Orchard]"], expect: {units/Rifles 1/at: Orchard, up: Blue}}
  - name: a fault is mended in its own post
    play:
      - posts: [red: "[attack: Rifles 1 -> Qqq] I mean [attack: Rifles 1 -> Tank; rolled 40] [end turn]"]
        expect: {units/Tank/armour: 60}
  - name: another move does not take the place of an unknown unit's before a bounce
    play:
      - {posts: [red: "[move: lads -> Orchard]", red: "[move: Rifles 1 -> Ford] [end turn]"], together: true, exit: 1}
  - name: a tag that a rule refuses for one unit is played for the others
    play:
      - {posts: [umpire: "[rule: Rifles 1; at Orchard]", red: "[move: Rifles 1-2 -> Ridge] [end turn]"], exit: 1}
      - {posts: [red: "[move: Rifles 2 -> Ford] [end turn]"], expect: {units/Rifles 1/at: Ridge, units/Rifles 2/at: Ford}}
  - name: an order that a correction makes wrong gets its own bounce
    play:
      - {posts: [red: "[move: Rifles 1 -> Qqq] [attack: Rifles 1 -> Tank; rolled 40] [end turn]"], exit: 1}
      - {posts: [red: "[move: Rifles 1 -> Ford] [end turn]"], exit: 1, says: ["[cancel: Rifles 1; move]"]}
      - {posts: [red: "[cancel: Rifles 1; move] [end turn]"], expect: {units/Rifles 1/at: Mill, units/Tank/armour: 60}}
  - name: a cancel for a unit with no order drops its last oppose
    play:
      - posts: [red: "[attack: Rifles 1 -> Tank; rolled 40] [attack: Rifles 2 -> Tank; rolled 30] [end turn]"]
      - posts:
          - blue: |
              [oppose: Tank -> Rifles 1; with Half blind; rolled 50] No: [cancel: Tank]
              [oppose: Tank -> Rifles 2; with Half blind; rolled 50]
        says: ["Cancelled for Tank:** `[oppose: Tank -> Rifles 1"]
        expect: {units/Tank/armour: 60, players/Blue/refresh_left: 2}
  - name: a deploy mends a move that was given to a reserve
    files: {units/more.yaml: {player: Red, units: [{name: Diver, reserve: true, aspects: [Wet, Cold]}]}}
    play:
      - {posts: [red: "[move: Diver -> Mill] [end turn]"], exit: 1}
      - {posts: [red: "[deploy: Diver -> Mill] [end turn]"], expect: {units/Diver/at: Mill}, never_says: [Void, Lapsed]}
  - name: a fault is not mended in its own post by an order that shares only a verb with it
    play:
      - {posts: [red: "[Rifles 1 use Line infantry against the Scouts attack] [Rifles 1 attack the Tank; rolled 9] [end turn]"], exit: 1}
  - name: a reroll that moves a Consequence to an earlier hit moves its name too
    play:
      - posts: [umpire: "[rule: Tank; armour 0]"]
      - posts:
          - red: "[attack: Rifles 1 -> Tank; rolled 10] [attack: Rifles 2-3 -> Tank; rolled 50] [end turn]"
      - posts: [blue: "[consequence: Tank; Dented] [consequence: Tank; Smoking]"]
      - posts: [red: "[reroll: Rifles 1; with Tank hunters; rolled 60]"]
        says: [Dented, Smoking]
        never_says: [to be named]
  - name: two hits of one size are told apart
    play:
      - posts: [red: "[attack: Rifles 1 -> Tank; rolled 40] [attack: Rifles 2 -> Tank; rolled 40] [end turn]"]
        says: [the 40 from Rifles 1, the 40 from Rifles 2]
  - name: a cancel for a unit with an order leaves its oppose
    play:
      - posts: [red: "[attack: Rifles 1 -> Tank; rolled 40] [end turn]"]
      - posts: [blue: "[move: Tank -> Ridge] [oppose: Tank; with Half blind; rolled 50] [cancel: Tank] [end turn]"]
        expect: {units/Tank/armour: 100, units/Tank/at: Ford}
  - name: a tag with no verb and an unknown unit is replaced by its correction, and has not lapsed
    play:
      - {posts: [red: "[stan to orchard] [end turn]"], exit: 1}
      - posts: [red: "[rifles 1 to orchard] [end turn]"]
        says: [Replaced]
        never_says: [Lapsed]
  - name: a cancel of the action leaves the move
    play:
      - posts: [red: "[move: Rifles 1 -> Orchard] [attack: Rifles 1 -> Tank] [cancel: Rifles 1; attack] [end turn]"]
        says: ["Cancelled for Rifles 1:** `[attack"]
        expect: {units/Rifles 1/at: Orchard, units/Tank/armour: 100}
  - name: a ride replaces the passenger's own move
    play:
      - posts: [red: "[move: Rifles 2 -> Ford]", red: "[move: Rifles 1 -> Orchard; carrying Rifles 2] [end turn]"]
        says: ["No orders:** Rifles 3 and Rifles 4."]
        expect: {units/Rifles 2/at: Orchard}
  - name: mending a fault does not give up an exception
    play:
      - {posts: [red: "[move: Rifles 1 -> Ridge; agreed] [attack: Rifles 2 -> Tonka] [end turn]"], exit: 1}
      - {posts: [red: "[attack: Rifles 2 -> Tank] [end turn]"], says: ["[agree: Rifles 1]"], expect: {up: Red}}
      - {posts: [red: "[end turn]"], says: [Nobody agreed], expect: {up: Blue, units/Rifles 1/at: Mill}}
  - name: a faulty answer is given up without the orders that wait
    play:
      - {posts: [blue: "[move: Tank -> Ridge] [oppose: Tank; with Half blind]"], exit: 1, says: ["[cancel; answers]"]}
      - {posts: [blue: "[cancel; answers]", red: "[end turn]", blue: "[end turn]"], expect: {units/Tank/at: Ridge}}
  - name: an answer to the same attack replaces the first, with or without the attacker's name
    battle: {rules: {refresh: 1}}
    play:
      - posts: [red: "[attack: Rifles 1 -> Tank; rolled 60] [end turn]"]
      - posts: [blue: "[oppose: Tank; with Half blind; rolled 1]", blue: "[oppose: Tank -> Rifles 1; with Sloped armour; rolled 50]"]
        together: true
        expect: {units/Tank/armour: 90}
  - name: an end of turn out of turn gets a reply
    play:
      - {posts: [blue: "[end turn]"], says: ["it is Red's turn", "[end turn; early]"], expect: {step: 1}}
  - name: unless it was private
    play:
      - {posts: [blue: "---\nprivate: true\n---\n[end turn]"], never_posts: [Blue]}
  - name: so does one in code
    play:
      - {posts: [red: "[move: Rifles 1 -> Orchard] `[end turn]`"], says: ["was in code, so it did not count"]}
  - name: and one after the battle
    play:
      - {posts: [blue: "[concede]", red: "[end turn]"], says: [no turn left to end]}
  - name: a stand-in is told that their second end of turn was too early
    battle: &three {players: [Red, Blue, Green], order: [Red, Blue, Green]}
    files: &green {units/green.yaml: {player: Green, units: [{name: Lancers, at: Ridge, aspects: [Fast, Proud]}]}}
    play:
      - posts: [red: "[stand in: Blue for Red]", blue: "[move: Rifles 1 -> Orchard] [end turn] [move: Tank -> Ridge] [end turn]"]
        says: ["**Blue**, you ended your turn before these dice"]
        expect: {up: Blue, units/Rifles 1/at: Orchard, units/Tank/at: Ford}
  - name: a unit whose order is secret looks idle
    files: {units/more.yaml: {player: Red, units: [{name: Spies, hidden: true, at: Mill, aspects: [Sly, Few]}]}}
    play:
      - posts: [red: "[move: Rifles 1-3 -> Orchard] [support: Rifles 4 -> Spies; creates Covered] [end turn]"]
        says: ["No orders:** Rifles 4."]
        never_says: [Spies]
  - name: the end waits for each player who was hit, in any order, and takes no orders
    battle: {<<: *three, victory: {rounds: 1, hold: [Mill]}, turn_hours: 24}
    files: *green
    play:
      - posts: [red: "[end turn]", blue: "[attack: Tank -> Rifles 1; rolled 60] [end turn]", green: "[attack: Lancers -> Tank; rolled 60] [end turn]"]
        says: ["The end waits for Red and Blue to answer, due"]
        expect: {over: false, up: Red}
      - posts: [blue: "[move: Scouts -> Mill] [attack: Tank -> Qqq] [end turn]"]
        says: [The last round has been played, "waits for Red to answer"]
        expect: {over: false, units/Scouts/at: Ford}
      - {posts: [green: "[end turn]"], says: [only waits for Red]}
      - {posts: [red: "[oppose: Rifles 1; with Line infantry; rolled 99]"], expect: {over: false}}
      - {posts: [red: "[end turn]"], says: [How it ended], expect: {over: true, winner: Red, round: 1}}
  - name: a last turn that hits nobody ends the battle at once
    battle: &short {victory: {rounds: 1, hold: [Mill]}}
    play:
      - {posts: [red: "[end turn]", blue: "[attack: Tank -> Rifles 1; rolled 3] [end turn]"], expect: {over: true}}
  - name: a reroll in the last answers must be seen
    battle: *short
    play:
      - posts: [red: "[end turn]", blue: &shot "[attack: Tank -> Rifles 1; rolled 40] [end turn]"]
      - posts: [blue: "[reroll: Tank; with Half blind; rolled 70]", red: "[end turn]"]
        together: true
        expect: {over: false}
      - {run: [resolve, --end-turn], expect: {over: true, units/Rifles 1/armour: 20}}
  - name: a battle that is lengthened while it waits goes on
    battle: *short
    play:
      - posts: [red: "[end turn]", blue: *shot]
      - write: {battle.yaml: {title: Cases, system: demifate, dice: typed, gm: Umpire, players: [Red, Blue], order: [Red, Blue], victory: {rounds: 2, hold: [Mill]}}}
        run: [resolve, --amend]
        expect: {round: 2, up: Red}
      - {posts: [red: "[move: Rifles 1 -> Orchard] [end turn]"], expect: {units/Rifles 1/at: Orchard}}
  - name: posts with different ids are never copies
    play:
      - {run: [add], stdin: "[quote=Red post_id=5][end turn] We hold the line, as our mothers held it, and theirs before them, and as our daughters will when we are long gone.[/quote]"}
      - {posts: [blue: "", blue: "[end turn]"]}
      - {run: [add], stdin: "[quote=Red post_id=9][end turn] We hold the line, as our mothers held it, and theirs before them, and as our daughters will when we are long gone.[/quote]"}
      - expect: {up: Blue, round: 2}
  - name: a quote of a reply is not listed as unread
    play:
      - {posts: [red: "[move: Rifles 1 -> Ford] [attack: Rifles 1 -> Tank] [end turn]"], exit: 1}
      - posts: [red: "[quote=Umpire]Drop one with [icode][cancel: Rifles 1; action][/icode].[/quote]\n> or `[cancel: Rifles 1; action]`\n\n[cancel: Rifles 1; move] [end turn]"]
        never_says: [Not read]
  - name: a later post that keeps a unit where it is cancels its move, and leaves its action
    play:
      - posts:
          - red: "[move: Rifles 1-2 -> Orchard] [attack: Rifles 1 -> Tank; rolled 40]"
          - red: "Hmm. [Rifles 1 stay at the Mill instead]"
          - red: "[end turn]"
        says: [Cancelled for Rifles 1]
        expect: {units/Rifles 1/at: Mill, units/Rifles 2/at: Orchard, units/Tank/armour: 60}
      - {run: [verify]}
  - name: so does a change of mind before the bracket, and the bracket's own order stands
    play:
      - posts:
          - red: "[move: Rifles 1 -> Orchard]"
          - red: "Changed my mind: [Rifles 1 stay put and attack the Tank, rolled 40] [end turn]"
        expect: {units/Rifles 1/at: Mill, units/Tank/armour: 60}
  - name: an order that is denied is cancelled, even one that has waited through a step
    play:
      - posts: [red: "[move: Rifles 1 -> Orchard] [attack: Rifles 1 -> Tank]", umpire: "[scene: Rain]"]
      - {posts: [red: "[Rifles 1 don't attack]", umpire: "[scene: Fog]"], never_says: [Not read]}
      - {posts: [red: "[end turn]"], expect: {units/Rifles 1/at: Orchard, units/Tank/armour: 100}}
      - {run: [verify]}
  - name: a unit that merely holds after an earlier post has moved it is asked about
    play:
      - posts: [red: "[move: Rifles 1 -> Orchard]", red: "[Rifles 1 hold] [end turn]"]
        exit: 1
        says: ["Try `[cancel: Rifles 1; move]`"]
      - {posts: [red: "[cancel: Rifles 1; move] [end turn]"], expect: {units/Rifles 1/at: Mill, up: Blue}}
  - name: with no move waiting, it is story
    play:
      - posts: [red: "[move: Rifles 1 -> Orchard] [end turn]", blue: "[end turn]", red: "[Rifles 1 hold] [end turn]"]
        never_says: [cancel]
        expect: {units/Rifles 1/at: Orchard, up: Blue, round: 2}
      - {run: [verify]}
  - name: a unit that is to do nothing loses both of its earlier orders
    play:
      - posts: [red: "[move: Rifles 1 -> Orchard] [attack: Rifles 1 -> Tank]", red: "[Rifles 1 does nothing] [end turn]"]
        expect: {units/Rifles 1/at: Mill, units/Tank/armour: 100, up: Blue}
  - name: a denial that names another target is asked about
    play:
      - posts: [red: "[attack: Rifles 1 -> Tank]", red: "[Rifles 1 don't attack the Scouts] [end turn]"]
        exit: 1
        says: ["Is that off?"]
