# Model-written and model-labelled.
battle:
  system: vaia
  title: The Toll at Grimmel Bridge
  players: [Ysolde, Bram]
  order: [Ysolde, Bram]
files:
  map.yaml:
    grid: square
    size: [14, 10]
    walls:
    - H1-H3
    - H8-H10
    - {at: H4, durability: 12}
  units/ysolde.yaml:
    player: Ysolde
    effects:
    - {name: Crossbow, kind: ranged, damage: 1d8+1}
    - name: Headbutt
      kind: melee
      damage: 2d6
      applies: {Stunned: 1}
    units:
    - name: Caravan Guard
      count: 3
      at: E6
      hp: 24
      agility: 1
      effects:
      - Crossbow
      - {name: Boar Spear, reach: 2, damage: 1d10}
    - name: Dame Ottilie
      at: F5
      hp: 44
      agility: 1
      armour: 2
      effects:
      - {name: Longsword, damage: 2d6+2}
      - name: Shield Bash
        damage: 1d4
        applies: {Stunned: 2}
    - name: Gruff
      at: F6
      hp: 36
      agility: 2
      effects: [Headbutt]
    - name: Ember
      at: D4
      hp: 20
      agility: 1
      effects:
      - name: Fireball
        range: 9
        damage: 3d6
        cost: 3
        area: {type: impact, shape: sphere, reach: 1}
      - {name: Sunbeam, kind: ranged, damage: 2d8}
      - name: Caltrop Rain
        range: 9
        damage: 1d6
        area: {type: falling, shape: specified, tiles: 3}
    - name: Brother Anselm
      at: D6
      hp: 26
      effects:
      - {name: Mend Wounds, range: 5, heals: 2d6}
      - name: Blessing
        range: 5
        grants: {accuracy: 2, rounds: 2}
      - name: Holy Circle
        damage: 1d4
        area:
          type: aura
          shape: cube
          size: [3, 3, 1]
    - name: Penny
      at: F7
      hp: 18
      agility: 3
      effects:
      - name: Dagger
        damage: 1d6+2
        applies: {Bleed: 2}
      - {name: Sling, kind: ranged, damage: 1d6}
    - name: Huntsman Roe
      at: A5
      hp: 24
      reserve: true
      effects: [Crossbow]
  units/bram.yaml:
    player: Bram
    units:
    - name: Old Mossback
      at: H5
      hp: 90
      weakness: {Scorching: 2}
      effects:
      - {name: Tree Trunk, reach: 2, damage: 3d6}
    - name: Troll Whelp
      count: 3
      at: I6
      hp: 22
      effects:
      - {name: Claws, damage: 1d8}
    - name: Toll Keeper
      at: G7
      hp: 12
      damage: 12
      effects:
      - {name: Cudgel, damage: 1d6}
    - name: River Hag
      at: K5
      hp: 30
      effects:
      - {name: Drowning Curse, kind: ranged, damage: 2d6}
    - name: Boulder
      at: J7
      hp: 50
      effects:
      - {name: Thrown Rock, kind: ranged, damage: 2d8}
author: Ysolde
posts:
- text: '"We paid on Tuesday," said Dame Ottilie, and drew.

    [Ottilie steps to G5 and swings her longsword at Mossback]'
  means: '[move: Dame Ottilie -> G5] [attack: Dame Ottilie -> Old Mossback; using Longsword]'
- text: '[cast: Ember -> J6 using Fireball]'
  means: '[cast: Ember -> J6; using Fireball]'
- text: trip trap trip trap [gruff g6 then headbuts whelp 1] wait thats 2 away. [gruff goes to h6 not g6, then headbutts whelp 1]
  means: '[move: Gruff -> H6] [attack: Gruff -> Troll Whelp 1; using Headbutt]'
  outcome: bounced
- text: '[Guards 1-3 loose crossbows at Old Mossback]'
  means: '[attack: Caravan Guard 1-3 -> Old Mossback; using Crossbow]'
- text: '[Anselm blesses Ottilie] "Go with God, and aim for the knees."'
  means: '[cast: Brother Anselm -> Dame Ottilie; using Blessing]'
- text: We'll want him to tell us where the strongbox is. [Penny knocks the Toll Keeper out cold]
  means: '[knock out: Penny -> Toll Keeper]'
- text: 'The sign reads [TOLL: ONE GOAT OR NEAREST OFFER]. Everybody turns slowly to look at Gruff.'
  means: ''
- text: '[move Penny - E8] [attack Penny - Boulder - Sling]'
  means: '[move: Penny -> E8] [attack: Penny -> Boulder; using Sling]'
- text: '[Gathering the last gold of the evening between her palms, Ember lets a Sunbeam fall upon Old Mossback] Let us see if the stories about daylight are true.'
  means: '[cast: Ember -> Old Mossback; using Sunbeam]'
- text: '[Ember casts a spell at the hag]'
  means: ask
- text: '[guard 2 moves to g6 and jabs whelp 3 w/ spear]'
  means: '[move: Caravan Guard 2 -> G6] [attack: Caravan Guard 2 -> Troll Whelp 3; using Boar Spear]'
- text: '[Ember: Caltrop Rain on H6, H7 and I7]'
  means: '[cast: Ember -> H6, H7, I7; using Caltrop Rain]'
- text: A horn in the alders. [Huntsman Roe arrives at B3]
  means: '[deploy: Huntsman Roe -> B3]'
- text: '[Ottilie executes the Keeper]... no, she''s too far, and too well bred. [Cancel Ottilie] [Penny executes the Keeper]'
  means: '[execute: Penny -> Toll Keeper]'
- text: '[Anselm uses Mend Wounds on himself] (old blister)'
  means: '[cast: Brother Anselm -> Brother Anselm; using Mend Wounds]'
- text: '[Dame Ottilie -> G5] [shield bash Mossback] [then back to F5]'
  means: '[move: Dame Ottilie -> G5] [attack: Dame Ottilie -> Old Mossback; using Shield Bash] [move: Dame Ottilie -> F5]'
- text: '[attack: Guard 1 -> River Hag; crossbow; accuracy -2] she''s half under water so I took the penalty'
  means: '[attack: Caravan Guard 1 -> River Hag; using Crossbow; accuracy -2]'
- text: '[ooc - Bram, do your trolls regenerate? I can''t see it on the sheet] [shrugs]'
  means: ''
- text: '[penny slings two stones at welp 2, so thats 2 attacks]'
  means: '[attack: Penny -> Troll Whelp 2; using Sling] [attack: Penny -> Troll Whelp 2; using Sling]'
  outcome: bounced
- text: '[Brother Anselm walks to B8 and casts Holy Circle centered on himself]'
  means: '[move: Brother Anselm -> B8] [cast: Brother Anselm; using Holy Circle; centred]'
- text: 'Spreading out before that rock comes over.

    [Guard 1 to E4, Guard 2 to E8, Guard 3 to D7]'
  means: '[move: Caravan Guard 1 -> E4] [move: Caravan Guard 2 -> E8] [move: Caravan Guard 3 -> D7]'
- text: '[Gruff gets a bit closer to the bridge, wherever''s safe]'
  means: ask
- text: '[Ember fireballs the River Hag, then retreats to C3]'
  means: '[cast: Ember -> River Hag; using Fireball] [move: Ember -> C3]'
- text: '[Gruff trots up to G5 and rams Old Mossback] Third time this family has had to do this.'
  means: '[move: Gruff -> G5] [attack: Gruff -> Old Mossback; using Headbutt]'
- text: '[use: Blessing, Anselm -> Penny] [attack: Penny -> Mossback, with Sling]'
  means: '[cast: Brother Anselm -> Penny; using Blessing] [attack: Penny -> Old Mossback; using Sling]'
  outcome: bounced
- text: '[Guard 3 puts a crossbow bolt into Boulder] [Guard 2 likewise]'
  means: '[attack: Caravan Guard 3 -> Boulder; using Crossbow] [attack: Caravan Guard 2 -> Boulder; using Crossbow]'
  outcome: bounced
- text: '[KO: Gruff -> Toll Keeper]'
  means: '[knock out: Gruff -> Toll Keeper]'
- text: Ottilie folds her arms and waits for the troll to finish counting.[1] [spoiler]He never gets past four.[/spoiler]
  means: ''
- text: '[Penny darts to H7, stabs Whelp 1 with her dagger, and skips back to F8]'
  means: '[move: Penny -> H7] [attack: Penny -> Troll Whelp 1; using Dagger] [move: Penny -> F8]'
- text: '[anslem heal gruff] [otillie move g6]'
  means: '[cast: Brother Anselm -> Gruff; using Mend Wounds] [move: Dame Ottilie -> G6]'
- text: '[Ember throws Fireball at the wall on H4] If we can''t use the gate we''ll make our own.'
  means: '[cast: Ember -> H4; using Fireball]'
- text: '[Penny deals with the Toll Keeper, dead or alive, haven''t decided]'
  means: ask
- text: '"I was hired to guard turnips," says the third man, and legs it. [Caravan Guard 3 leaves the battle]'
  means: '[withdraw: Caravan Guard 3]'
- text: '[Sunbeam from Ember at Whelp 2] [Sunbeam from Ember at Whelp 3]'
  means: '[cast: Ember -> Troll Whelp 2; using Sunbeam] [cast: Ember -> Troll Whelp 3; using Sunbeam]'
- text: '[Move: Ottilie, G6.] [Attack: Ottilie, Old Mossback, Longsword.] [Move: Anselm, E5.]'
  means: '[move: Dame Ottilie -> G6] [attack: Dame Ottilie -> Old Mossback; using Longsword] [move: Brother Anselm -> E5]'
- text: 'Penny bit the coin and grinned. [Note to self: she still owes Anselm three shillings] Nothing from me this round.'
  means: ''
- text: '[Guard 1 finishes off the Toll Keeper with an execution] No refunds.'
  means: '[execute: Caravan Guard 1 -> Toll Keeper]'
- text: '[One of the guards shoots a whelp]'
  means: ask
- text: '[Ember sunbeams Boulder - sorry, I mean the Hag] [bring Roe in on A7]'
  means: '[cast: Ember -> River Hag; using Sunbeam] [deploy: Huntsman Roe -> A7]'
- text: Looked at Mossback's HP again. Fine. FINE. We'll pay the toll. [we concede]
  means: '[concede]'
