# Model-written and model-labelled.
battle:
  system: vaia
  title: Cutting Out the Santa Rosalia
  players: [Maeve, Rui]
  order: [Maeve, Rui]
files:
  map.yaml:
    grid: square
    size: [14, 10]
    walls:
    - {at: G1, durability: 12}
    - {at: G10, durability: 12}
  units/maeve.yaml:
    player: Maeve
    effects:
    - name: Cutlass
      kind: melee
      damage: 1d8+2
      applies: {Bleed: 1}
    - {name: Flintlock Pistol, range: 6, damage: 2d6}
    - {name: Musket, kind: ranged, damage: 1d10+2}
    units:
    - name: Lieutenant Harrow
      at: E5
      hp: 40
      agility: 1
      effects:
      - Cutlass
      - Flintlock Pistol
      - name: Rally
        mode: subject
        range: 6
        grants: {accuracy: 2, rounds: 2}
    - name: Bosun Tull
      at: E7
      hp: 48
      effects:
      - {name: Boarding Axe, kind: melee, damage: 2d6+2}
      - name: Belaying Pin
        kind: melee
        damage: 1d4
        applies: {Stunned: 2}
    - name: Marines
      count: 2
      at: C4
      hp: 28
      effects:
      - Musket
      - {name: Bayonet, kind: melee, damage: 1d8}
    - name: Cook
      at: D8
      hp: 30
      damage: 9
      effects:
      - {name: Cleaver, kind: melee, damage: 1d8+1}
      - name: Grenado
        range: 7
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
    - name: Surgeon Amory
      at: C7
      hp: 24
      damage: 4
      effects:
      - {name: Bandage, mode: subject, kind: adjacent, heals: 2d6}
      - Flintlock Pistol
    - name: Patch
      at: D2
      hp: 26
      agility: 2
      effects:
      - name: Blunderbuss
        range: 5
        damage: 2d4
        area: {type: impact, shape: line}
      - {name: Dirk, kind: melee, damage: 1d6}
      - name: Caltrops
        range: 5
        damage: 1d4
        area: {type: emanation, shape: specified, tiles: 3}
    - name: Topman Finn
      reserve: true
      hp: 22
      effects: [Cutlass]
  units/rui.yaml:
    player: Rui
    effects:
    - {name: Half Pike, reach: 2, damage: 1d8}
    - {name: Escopeta, kind: ranged, damage: 1d10}
    units:
    - name: Don Alvaro
      at: H5
      hp: 42
      effects:
      - {name: Toledo Rapier, kind: melee, damage: 2d6}
    - name: Deckhand 1
      at: F5
      hp: 18
      effects: [Half Pike]
    - name: Deckhand 2
      at: G8
      hp: 18
      effects: [Half Pike]
    - name: Deckhand 3
      at: G3
      hp: 18
      effects: [Half Pike]
    - name: Master Gunner
      at: J7
      hp: 30
      effects: [Escopeta]
    - name: Lookout
      at: F7
      hp: 14
      damage: 14
      effects: [Escopeta]
    - name: Padre Ignacio
      at: K4
      hp: 22
      effects:
      - {name: Blessing, mode: subject, range: 5, heals: 1d8}
author: Maeve
posts:
- text: '"Boarders away!" Harrow came over the rail with his hat gone and his blood up.

    [Harrow slashes Deckhand 1 with his cutlass]'
  means: '[attack: Lieutenant Harrow -> Deckhand 1; using Cutlass]'
- text: '[tull to f8] [tull axes deckhand 2]'
  means: '[move: Bosun Tull -> F8] [attack: Bosun Tull -> Deckhand 2; using Boarding Axe]'
- text: '[Both Marines fire their muskets at Don Alvaro]'
  means: '[attack: Marines 1-2 -> Don Alvaro; using Musket]'
- text: '"Supper''s ready, señores!" [Cook lobs a grenado at I6]'
  means: '[attack: Cook -> I6; using Grenado]'
- text: '[The surgeon bandages Cook] Hold still, you great pudding.'
  means: '[use: Surgeon Amory -> Cook; using Bandage]'
- text: '[attack: Patch -> Deckhand 3, using blunderbus]'
  means: '[attack: Patch -> Deckhand 3; using Blunderbuss]'
- text: '[OOC: remind me, is it 5 slots plus agility? and a pistol shot costs 2?]'
  means: ''
- text: We want him alive, he knows where the silver is. [Bosun knocks the Lookout out cold]
  means: '[knock out: Bosun Tull -> Lookout]'
- text: '[Harrow shoots the Don with his pistol, then cuts at Deckhand 1 with the cutlass]'
  means: '[attack: Lieutenant Harrow -> Don Alvaro; using Flintlock Pistol] [attack: Lieutenant Harrow -> Deckhand 1; using Cutlass]'
- text: '[Marine 1 shoots a deckhand]'
  means: ask
- text: '[move: Marines 2 - E4] [attack: Marines 2 - Deckhand 1 - Bayonet]'
  means: '[move: Marines 2 -> E4] [attack: Marines 2 -> Deckhand 1; using Bayonet]'
- text: '[Patch scatters caltrops over F2, F3 and F4] mind your feet'
  means: '[cast: Patch -> F2, F3, F4; using Caltrops]'
  outcome: bounced
- text: Finn drops out of the rigging with a knife in his teeth. [Finn comes in at B2]
  means: '[deploy: Topman Finn -> B2]'
- text: '[Lt Harrow uses Rally on Marines 1] [Marines 1 musket -> Master Gunner]'
  means: '[use: Lieutenant Harrow -> Marines 1; using Rally] [attack: Marines 1 -> Master Gunner; using Musket]'
- text: '[amory heals himself then backs off to b8]'
  means: '[use: Surgeon Amory -> Surgeon Amory; using Bandage] [move: Surgeon Amory -> B8]'
- text: No quarter was asked, and the bosun was in no mood to offer any. [Tull finishes off the lookout for good]
  means: '[execute: Bosun Tull -> Lookout]'
- text: The ship's bell clangs wildly. "¡A las armas!" [Spanish for "to arms", I hope, I used a dictionary]
  means: ''
- text: '[Harrow attacks Deckhand 1 twice with Cutlass]'
  means: '[attack: Lieutenant Harrow -> Deckhand 1; using Cutlass] [attack: Lieutenant Harrow -> Deckhand 1; using Cutlass]'
- text: '[Patch darts across to F3 and sticks his dirk in Deckhand 3]'
  means: '[move: Patch -> F3] [attack: Patch -> Deckhand 3; using Dirk]'
- text: '[Cook moves up the deck a ways]'
  means: ask
- text: 'It is dark and the deck is rolling, so as agreed: [Marines 2 fires musket at the padre, accuracy -2]'
  means: '[attack: Marines 2 -> Padre Ignacio; using Musket; accuracy -2]'
- text: '[Move Harrow E5 to G5] [Harrow: Cutlass on Alvaro] "Your sword, sir, or your life."'
  means: '[move: Lieutenant Harrow -> G5] [attack: Lieutenant Harrow -> Don Alvaro; using Cutlass]'
- text: '[cook throws grenade at the gunner]'
  means: '[attack: Cook -> Master Gunner; using Grenado]'
- text: '[Tull moves to F6] Hang on, that leaves the doctor wide open. [cancel Tull] [Tull moves to D7]'
  means: '[move: Bosun Tull -> F6] [cancel: Bosun Tull] [move: Bosun Tull -> D7]'
- text: '[Amory, who swore an oath once and regrets it, levels his flintlock at Deckhand 2 and pulls the trigger]'
  means: '[attack: Surgeon Amory -> Deckhand 2; using Flintlock Pistol]'
  outcome: bounced
- text: '[Marines 1 to D3, Marines 2 to D6, Cook to E9]'
  means: '[move: Marines 1 -> D3] [move: Marines 2 -> D6] [move: Cook -> E9]'
- text: Found a deck plan of a real 1790s packet if anyone wants it [link in the OOC thread]. Turn to follow.
  means: ''
- text: '[Tull steps to E6 and clubs Deckhand 1 with the belaying pin]'
  means: '[move: Bosun Tull -> E6] [attack: Bosun Tull -> Deckhand 1; using Belaying Pin]'
- text: '[use: Bandage; Amory -> Cook] [use: Grenado; Cook -> H8]'
  means: '[use: Surgeon Amory -> Cook; using Bandage] [use: Cook -> H8; using Grenado]'
  outcome: bounced
- text: '[Harrow does the same thing as in the last game, you know the one]'
  means: ask
- text: '[marine 1 fires on deckhand 3 w/ musket and moves to B3 to reload]'
  means: '[attack: Marines 1 -> Deckhand 3; using Musket] [move: Marines 1 -> B3]'
- text: '"Resolutes! To me!" [Harrow rallies the Bosun]'
  means: '[use: Lieutenant Harrow -> Bosun Tull; using Rally]'
- text: 'The cutter bumps softly against the hull below. [Edit: fixed the spelling of the ship, thanks Rui]'
  means: ''
- text: Amory has seen enough and goes back down into the cutter. [Amory leaves the fight]
  means: '[withdraw: Surgeon Amory]'
- text: '[Patch runs to F4, lets fly with the blunderbuss at Don Alvaro, and ducks back to E3]'
  means: '[move: Patch -> F4] [attack: Patch -> Don Alvaro; using Blunderbuss] [move: Patch -> E3]'
- text: '[Using the Cleaver, Cook attacks the Lookout after moving to E8]'
  means: '[move: Cook -> E8] [attack: Cook -> Lookout; using Cleaver]'
  outcome: bounced
- text: '[somebody deal with that gunner before he gets to the swivel]'
  means: ask
- text: '[deploy Topman Finn @ D10] [harow pistols the master guner]'
  means: '[deploy: Topman Finn -> D10] [attack: Lieutenant Harrow -> Master Gunner; using Flintlock Pistol]'
- text: 'The sergeant''s voice cuts through the smoke. "Present... fire!"

    [Marines 1 shoots Deckhand 3; Marines 2 shoots Deckhand 2. Muskets for both.]'
  means: '[attack: Marines 1 -> Deckhand 3; using Musket] [attack: Marines 2 -> Deckhand 2; using Musket]'
  outcome: bounced
- text: '[cast: Patch -> G2 G4 H3; Caltrops] [move: Patch -> C2]'
  means: '[cast: Patch -> G2, G4, H3; using Caltrops] [move: Patch -> C2]'
