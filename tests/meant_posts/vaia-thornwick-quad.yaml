# Model-written and model-labelled.
battle:
  system: vaia
  title: Trouble in the Thornwick Quad
  players: [Cal, Priya]
  order: [Cal, Priya]
files:
  map.yaml:
    grid: square
    size: [12, 10]
    walls: [K1-K2]
  units/cal.yaml:
    player: Cal
    effects:
    - {name: Stinging Jinx, kind: ranged, damage: 1d4}
    - {name: Claws, kind: melee, damage: 1d6}
    units:
    - name: Prefect
      count: 3
      at: H4
      hp: 24
      agility: 0
      awareness: 8
      effects: [Stinging Jinx]
    - name: Lucian Blackwood
      at: J6
      hp: 32
      agility: 1
      awareness: 9
      effects: [Stinging Jinx]
    - name: Gargoyle
      at: G7
      hp: 40
      armour: 2
      agility: 0
      awareness: 5
      effects: [Claws]
    - name: Matron
      at: J8
      hp: 28
      agility: 0
      awareness: 10
      effects: [Stinging Jinx]
    - name: Snitch
      at: E5
      hp: 12
      damage: 12
      agility: 1
      awareness: 7
      effects: [Stinging Jinx]
  units/priya.yaml:
    player: Priya
    effects:
    - {name: Spark, kind: ranged, damage: 1d6}
    units:
    - name: First Year
      count: 3
      at: C3
      hp: 16
      agility: 0
      awareness: 7
      effects: [Spark]
    - name: Imogen Thistle
      at: C5
      hp: 28
      accuracy: 3
      agility: 1
      awareness: 9
      effects:
      - {name: Frost Lance, kind: ranged, damage: 2d6}
      - name: Fireball
        range: 8
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
    - name: Professor Quill
      at: B7
      hp: 34
      accuracy: 4
      agility: 0
      awareness: 11
      effects:
      - {name: Chain Lightning, kind: ranged, damage: 2d8}
      - {name: Mending Charm, range: 8, mode: subject, heals: 2d6}
      - name: Mirror Ward
        range: 8
        mode: subject
        grants: {evasion: 3, rounds: 2}
    - name: Will
      at: D5
      hp: 30
      accuracy: 2
      agility: 2
      awareness: 8
      effects:
      - {name: Broom Handle, kind: melee, damage: 1d8}
      - name: Stink Bomb
        range: 6
        damage: 1d4
        applies: {Stunned: 1}
        area: {type: engulf, shape: sphere, reach: 1}
    - name: Moss
      at: D8
      hp: 26
      accuracy: 2
      agility: 0
      awareness: 8
      effects:
      - name: Thorn Whip
        reach: 3
        damage: 1d8
        applies: {Bleed: 1}
      - name: Creeping Ivy
        range: 8
        damage: 1d6
        area: {type: rising, shape: specified, tiles: 3}
    - name: Library Golem
      reserve: true
      at: A5
      hp: 45
      agility: 0
      awareness: 4
      effects:
      - {name: Heavy Tome, kind: melee, damage: 2d6}
before:
- {by: Cal, text: '[move: Prefect 1 -> G3] [attack: Prefect 1 -> First Year 1] [attack: Prefect 2 -> Imogen Thistle] [move: Prefect 3 -> H5] [attack: Prefect 3 -> Will] [attack: Lucian Blackwood -> Imogen
    Thistle] [move: Gargoyle -> E8] [attack: Gargoyle -> Moss] [end turn]'}
author: Priya
posts:
- text: '[imogen fireballs prefect 2] eat that'
  means: '[attack: Imogen Thistle -> Prefect 2; using Fireball]'
- text: '[will knocks out snitch] nobody likes u gerald'
  means: '[knock out: Will -> Snitch]'
- text: '[Quill: Chain Ltng > Lucian, Mend > FY1] 4 of 5 slots.'
  means: '[attack: Professor Quill -> Lucian Blackwood; using Chain Lightning] [cast: Professor Quill -> First Year 1; using Mending Charm]'
- text: '[moss whips the gargoyle then backs off to b8]'
  means: '[attack: Moss -> Gargoyle; using Thorn Whip] [move: Moss -> B8]'
- text: '[all the first years zap prefect 1]'
  means: '[attack: First Year 1-3 -> Prefect 1; using Spark]'
- text: nat 20 on an eleven year old [slow clap] proud of urself cal
  means: ''
- text: '[cast imogen frost lance -> lucian] [move imogen b4]'
  means: '[attack: Imogen Thistle -> Lucian Blackwood; using Frost Lance] [move: Imogen Thistle -> B4]'
- text: '[Will mv G5, broom vs Pref 3]'
  means: '[move: Will -> G5] [attack: Will -> Prefect 3; using Broom Handle]'
- text: '[imogen casts a spell at the matron]'
  means: ask
- text: '"Detention," sighed the Professor, "appears to have come to us." [Professor Quill weaves a Mirror Ward about Imogen, and then looses Chain Lightning upon the Gargoyle.]'
  means: '[cast: Professor Quill -> Imogen Thistle; using Mirror Ward] [attack: Professor Quill -> Gargoyle; using Chain Lightning]'
- text: '[golem wakes up, deploy on a6] shhhh'
  means: '[deploy: Library Golem -> A6]'
- text: '[will lobs a stinkbomb at h4]'
  means: '[cast: Will -> H4; using Stink Bomb]'
- text: '[Moss: Ivy on G3/H4/H5] One each, lands at upkeep.'
  means: '[cast: Moss -> G3, H4, H5; using Creeping Ivy]'
- text: '[prof heals imogen]'
  means: '[cast: Professor Quill -> Imogen Thistle; using Mending Charm]'
- text: '[first year 1 runs to a1] [first year 2 sparks prefect 2] [first year 3 sparks prefect 3]'
  means: '[move: First Year 1 -> A1] [attack: First Year 2 -> Prefect 2; using Spark] [attack: First Year 3 -> Prefect 3; using Spark]'
- text: '[Imogen Frost Lance x2 on Prefect 1]'
  means: '[attack: Imogen Thistle -> Prefect 1; using Frost Lance] [attack: Imogen Thistle -> Prefect 1; using Frost Lance]'
- text: '[ooc does fireball hit my own guys, will is kinda close]'
  means: ''
- text: '[imogen fireball on the gargoyle] oh wait moss is right there [cancel imogen] [imogen frost lance on the gargoyle]'
  means: '[attack: Imogen Thistle -> Gargoyle; using Frost Lance]'
- text: '[Will executes Snitch, then moves to E7 and brooms Gargoyle] 3+2+2, exactly 7.'
  means: '[execute: Will -> Snitch] [move: Will -> E7] [attack: Will -> Gargoyle; using Broom Handle]'
- text: '[first years shoot a prefect]'
  means: ask
- text: '[quill wards himself] [quill walk to a8]'
  means: '[cast: Professor Quill -> Professor Quill; using Mirror Ward] [move: Professor Quill -> A8]'
- text: '[attack: Moss -> Gargoyle, using thorn whip, +2 acc] flanking bonus per the GM'
  means: '[attack: Moss -> Gargoyle; using Thorn Whip; accuracy +2]'
- text: '[imogen steps to d4 n throws firebal at h5]'
  means: '[move: Imogen Thistle -> D4] [cast: Imogen Thistle -> H5; using Fireball]'
- text: '[FY 1-3 mv B2] [FY 2-3 Spark Pref 1]'
  means: '[move: First Year 1-3 -> B2] [attack: First Year 2-3 -> Prefect 1; using Spark]'
- text: '[first year 1 leaves the battle] off to the hospital wing crying'
  means: '[withdraw: First Year 1]'
- text: 'From the school rules, section 9: "No pupil shall duel in the Quad [except on Founder''s Day] without a master present." Just saying, I brought a master.'
  means: ''
- text: '[proffesor uses lightning on matron] [moss uses whip on gargoyl]'
  means: '[attack: Professor Quill -> Matron; using Chain Lightning] [attack: Moss -> Gargoyle; using Thorn Whip]'
- text: '[Will KOs Snitch] [Will SB @ Prefect 3] (SB = stink bomb)'
  means: '[knock out: Will -> Snitch] [attack: Will -> Prefect 3; using Stink Bomb]'
- text: '[quill heal the first year thats hurt]'
  means: '[cast: Professor Quill -> First Year 1; using Mending Charm]'
  outcome: bounced
- text: '[moss runs away from the gargoyle]'
  means: ask
- text: Frost crept up her wand and over her knuckles. She had waited three terms for this. [Imogen Thistle hurls a Frost Lance straight at Lucian Blackwood's smug face]
  means: '[attack: Imogen Thistle -> Lucian Blackwood; using Frost Lance]'
- text: '[move will f4] [will whack prefect 1 with broom] [move will e4]'
  means: '[move: Will -> F4] [attack: Will -> Prefect 1; using Broom Handle] [move: Will -> E4]'
- text: '[Focus Gargoyle: Imogen w/ Lance, Quill w/ Chain, Moss w/ Whip]'
  means: '[attack: Imogen Thistle -> Gargoyle; using Frost Lance] [attack: Professor Quill -> Gargoyle; using Chain Lightning] [attack: Moss -> Gargoyle; using Thorn Whip]'
  outcome: bounced
- text: '[moss grows ivy on e8 f8 and f7]'
  means: '[cast: Moss -> E8, F8, F7; using Creeping Ivy]'
- text: brb parents evening [the real kind] will post after
  means: ''
- text: '[first year 3 to d2, no wait d3, and shoot prefect 2]'
  means: '[move: First Year 3 -> D3] [attack: First Year 3 -> Prefect 2; using Spark]'
- text: '[Quill buffs Will w/ Mirror Ward] [Will to I6, melee Lucian]'
  means: '[cast: Professor Quill -> Will; using Mirror Ward] [move: Will -> I6] [attack: Will -> Lucian Blackwood; using Broom Handle]'
  outcome: bounced
- text: '[cast mirror ward]'
  means: ask
- text: '[thistle to c6] [moss to c7] [bring in library golem at b6] huddle up'
  means: '[move: Imogen Thistle -> C6] [move: Moss -> C7] [deploy: Library Golem -> B6]'
- text: '[Imogen AoE Fireball ctr G4] should clip all three prefects. [1st Year 2 atk Lucian]'
  means: '[cast: Imogen Thistle -> G4; using Fireball] [attack: First Year 2 -> Lucian Blackwood; using Spark]'
