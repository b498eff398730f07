# Model-written and model-labelled.
battle:
  system: vaia
  title: The Dry Reservoir
  players: [Marnie, Cole]
  order: [Cole, Marnie]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - H1-H2
    - {at: H3, durability: 12}
  units/marnie.yaml:
    player: Marnie
    effects:
    - {name: Pipe Rifle, kind: ranged, damage: 1d8+1}
    - name: Machete
      kind: melee
      damage: 1d6+2
      applies: {Bleed: 1}
    units:
    - name: Scavengers
      count: 3
      at: C5
      hp: 24
      agility: 1
      effects: [Pipe Rifle, Machete]
    - name: Juno Reyes
      at: E6
      hp: 40
      agility: 2
      accuracy: 2
      effects:
      - Machete
      - {name: Revolver, kind: ranged, damage: 2d6}
    - name: Doc Halloran
      at: D7
      hp: 26
      effects:
      - {name: First Aid, mode: subject, range: 3, heals: 2d6}
      - name: Adrenaline Shot
        mode: subject
        range: 3
        grants: {accuracy: 2, rounds: 2}
    - name: Match
      at: D9
      hp: 22
      agility: 1
      effects:
      - name: Molotov
        range: 8
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - name: Nail Traps
        range: 6
        damage: 1d6
        area: {type: emanation, shape: specified, tiles: 3}
    - name: Biscuit
      at: F8
      hp: 18
      agility: 3
      effects:
      - {name: Bite, kind: melee, damage: 1d6+1}
    - name: Tank
      at: F5
      hp: 55
      armour: 2
      effects:
      - {name: Sledgehammer, kind: melee, damage: 2d8}
      - name: Car Door
        mode: subject
        kind: melee
        grants: {negates: 1, rounds: 2}
    - name: Old Pruitt
      reserve: true
      hp: 20
      accuracy: 4
      effects:
      - {name: Hunting Rifle, range: 14, damage: 2d8}
  units/cole.yaml:
    player: Cole
    effects:
    - {name: Crossbow, kind: ranged, damage: 1d8}
    - {name: Claws, kind: melee, damage: 1d6}
    units:
    - name: Road Jackals
      count: 3
      at: L6
      hp: 22
      accuracy: 2
      effects: [Crossbow]
    - name: Ash Ghouls
      count: 2
      at: I7
      hp: 16
      damage: 4
      accuracy: 2
      effects: [Claws]
    - name: Warlord Grist
      at: K5
      hp: 50
      armour: 1
      effects:
      - {name: Chain Flail, reach: 2, damage: 2d6}
    - name: Preacher
      at: K9
      hp: 24
      effects: [Crossbow]
    - name: Tick
      at: G6
      hp: 10
      damage: 9
      effects:
      - Claws
      - {name: Bad Grenade, mode: subject, kind: melee, damage: 3}
before:
- {by: Cole, text: '[move: Ash Ghouls 1 -> G5] [attack: Ash Ghouls 1 -> Tank] [move: Ash Ghouls 2 -> G8] [attack: Ash Ghouls 2 -> Biscuit] [move: Road Jackals 1 -> J6] [attack: Road Jackals 1 -> Juno Reyes]
    [move: Road Jackals 2 -> J7] [attack: Road Jackals 2 -> Juno Reyes] [move: Tick -> F6] [attack: Tick -> Tick; using Bad Grenade] [end turn]'}
author: Marnie
posts:
- text: He spits on his palms. [Tank swings the sledgehammer at Ghouls 1]
  means: '[attack: Tank -> Ash Ghouls 1; using Sledgehammer]'
- text: '[attack: Juno -> Jackals 1, using Revolver] That is for the hole in my coat.'
  means: '[attack: Juno Reyes -> Road Jackals 1; using Revolver]'
- text: who's a good boy [biscuit bites ghoul 2]
  means: '[attack: Biscuit -> Ash Ghouls 2; using Bite]'
- text: '"Hold still, this is the last clean bandage in the state." [Doc patches up Juno with First Aid]'
  means: '[cast: Doc Halloran -> Juno Reyes; using First Aid]'
- text: The bottle turns end over end against a dead white sky. [Match lobs a Molotov at J6]
  means: '[cast: Match -> J6; using Molotov]'
- text: Tick blowing himself up is the funniest thing in this thread so far [no offence Cole]. Turn coming later.
  means: ''
- text: No speeches. [Juno executes Tick]
  means: '[execute: Juno Reyes -> Tick]'
- text: We need one who can talk. [Tank knocks Tick out]
  means: '[knock out: Tank -> Tick]'
- text: '[Scavs 1-3 fire their pipe rifles at Jackals 2] Two of the guns even go off first time.'
  means: '[attack: Scavengers 1-3 -> Road Jackals 2; using Pipe Rifle]'
- text: '[Scavengers 1 shoots a ghoul] Hate those things.'
  means: ask
- text: '[scavenger 2 move f4 then machete ghouls 1]'
  means: '[move: Scavengers 2 -> F4] [attack: Scavengers 2 -> Ash Ghouls 1; using Machete]'
- text: '[cast: Match -> H6, H7, H8 using Nail Traps] Come on over, boys.'
  means: '[cast: Match -> H6, H7, H8; using Nail Traps]'
- text: A glint on the rim of the dam. [Old Pruitt enters at A2]
  means: '[deploy: Old Pruitt -> A2]'
- text: '[Tank uses Car Door on himself] [Tank attacks Ghouls 1 w/ sledge]'
  means: '[cast: Tank -> Tank; using Car Door] [attack: Tank -> Ash Ghouls 1; using Sledgehammer]'
- text: Bang. Bang. [Juno shoots Grist twice with the revolver]
  means: '[attack: Juno Reyes -> Warlord Grist; using Revolver] [attack: Juno Reyes -> Warlord Grist; using Revolver]'
- text: '[move Doc to B7] He did not live this long by standing near the front.'
  means: '[move: Doc Halloran -> B7]'
- text: '[Day 412. Water: two cans. Rounds: nineteen.] Juno closed the notebook and wondered who would read it.'
  means: ''
- text: '[Halloran gives Tank an adrenaline shot] "This will either help or stop your heart."'
  means: '[cast: Doc Halloran -> Tank; using Adrenaline Shot]'
- text: '[Match throws molotov at Ghouls 2] WAIT the dog is next to it. Scratch that. [cancel Match] [Match throws molotov at the Preacher]'
  means: '[cast: Match -> Ash Ghouls 2; using Molotov] [cancel: Match] [cast: Match -> Preacher; using Molotov]'
- text: '[Biscuit races to J9 and sinks his teeth into the Preacher] Sermon over.'
  means: '[move: Biscuit -> J9] [attack: Biscuit -> Preacher; using Bite]'
- text: '[Match sets something on fire] dealers choice lol'
  means: ask
- text: '[attack: Scavengers 3 -> Warlord; Pipe Rifle; accuracy -2] Sun is in her eyes.'
  means: '[attack: Scavengers 3 -> Warlord Grist; using Pipe Rifle; accuracy -2]'
- text: 'Spreading out before they bring anything that explodes.

    [Scav 1 -> C3]

    [Scav 2 -> D5]

    [Scav 3 -> B6]'
  means: '[move: Scavengers 1 -> C3] [move: Scavengers 2 -> D5] [move: Scavengers 3 -> B6]'
- text: '[Reyes fires her revolver at Jackals 2 and backs off to C7]'
  means: '[attack: Juno Reyes -> Road Jackals 2; using Revolver] [move: Juno Reyes -> C7]'
- text: '[doc heal biscut] nobody hurts the dog'
  means: '[cast: Doc Halloran -> Biscuit; using First Aid]'
- text: '[knockout - Juno - Tick] The butt of the pistol comes down. She is not a killer, not today.'
  means: '[knock out: Juno Reyes -> Tick]'
- text: 'Rules check before I commit: would `[execute: Biscuit -> Tick]` even work, given that he is a dog?'
  means: ''
- text: '[Use Molotov: Match -> Jackals 1] [Match moves to C10] Light it, throw it, leg it.'
  means: '[cast: Match -> Road Jackals 1; using Molotov] [move: Match -> C10]'
- text: One for the little man, one for the monster. [Tank finishes Tick off for good, then hits Ghouls 1 with the Sledgehammer]
  means: '[execute: Tank -> Tick] [attack: Tank -> Ash Ghouls 1; using Sledgehammer]'
- text: '[Juno moves somewhere safer] She has soaked up enough bolts.'
  means: ask
- text: '[Scavengers 1 and 2 shoot Ghouls 2, Scavengers 3 shoots Ghouls 1] Rifles, obviously.'
  means: '[attack: Scavengers 1-2 -> Ash Ghouls 2; using Pipe Rifle] [attack: Scavengers 3 -> Ash Ghouls 1; using Pipe Rifle]'
- text: '[Juno steps up to F7] [she slashes at Ash Ghouls 2 with her machete] "Get off my dog."'
  means: '[move: Juno Reyes -> F7] [attack: Juno Reyes -> Ash Ghouls 2; using Machete]'
- text: Somebody has to warn the camp. [Scavengers 3 flees the battlefield]
  means: '[withdraw: Scavengers 3]'
- text: '[match scatters nail traps on i5, i6 and i7] hope you brought boots'
  means: '[cast: Match -> I5, I6, I7; using Nail Traps]'
- text: '[Doc: walk to E7, First Aid on Tank] Grumbling the whole way.'
  means: '[move: Doc Halloran -> E7] [cast: Doc Halloran -> Tank; using First Aid]'
- text: '[edit: fixed the spelling of Halloran in my last post, nothing else changed]'
  means: ''
- text: '[deploy Pruit B10] [Biscuit attack Ghouls 2] [Biscuit back to E9]'
  means: '[deploy: Old Pruitt -> B10] [attack: Biscuit -> Ash Ghouls 2; using Bite] [move: Biscuit -> E9]'
- text: With a bellow that shakes the rust from the sluice gates, [Tank lumbers across the cracked mud to I6 and brings his Sledgehammer down on Road Jackals 1].
  means: '[move: Tank -> I6] [attack: Tank -> Road Jackals 1; using Sledgehammer]'
- text: '[Juno spares Tick if he tells us where the water is, otherwise she kills him] Well, Cole? What does he say?'
  means: ask
- text: Real life has eaten me, sorry all. The reservoir is yours, Grist. [I concede]
  means: '[concede]'
