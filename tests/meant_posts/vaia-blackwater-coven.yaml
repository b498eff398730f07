# Model-written and model-labelled.
battle:
  system: vaia
  title: The Blackwater Coven
  players: [Hollis, Ben]
  order: [Ben, Hollis]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - {at: K3, durability: 10}
    - {at: K4, durability: 10}
  units/hollis.yaml:
    player: Hollis
    effects:
    - {name: Evil Eye, kind: ranged, damage: 1d8+2}
    - name: Bite
      kind: melee
      damage: 1d6+2
      applies: {Bleed: 1}
    units:
    - name: Granny Mossback
      at: C5
      hp: 34
      accuracy: 3
      agility: 0
      awareness: 6
      effects:
      - Evil Eye
      - name: Marsh Gas
        range: 9
        damage: 2d6
        area: {type: engulf, shape: sphere, reach: 1}
      - {name: Leech Poultice, range: 4, mode: subject, heals: 2d6}
    - name: Odile Thibodeaux
      at: D8
      hp: 30
      accuracy: 3
      agility: 1
      awareness: 5
      effects:
      - name: Pin Doll
        kind: ranged
        damage: 1d6
        applies: {Stunned: 1}
      - name: Strangling Roots
        range: 8
        damage: 1d8
        area: {type: emanation, shape: specified, tiles: 3}
      - name: Bark Skin
        range: 5
        mode: subject
        grants: {negates: 1, rounds: 2}
    - name: Rue
      at: F4
      hp: 28
      accuracy: 4
      agility: 2
      awareness: 4
      effects:
      - name: Sickle
        kind: melee
        damage: 2d6
        applies: {Bleed: 2}
      - {name: Hornet Jar, range: 6, damage: 1d6+1}
    - name: Old Snapper
      at: F7
      hp: 55
      accuracy: 3
      agility: 0
      awareness: 2
      armour: 2
      effects:
      - {name: Death Roll, kind: melee, damage: 3d6}
      - name: Tail Swipe
        kind: melee
        damage: 1d8
        applies: {Stunned: 1}
    - name: Bog Toad
      count: 3
      at: E6
      hp: 16
      accuracy: 2
      agility: 1
      awareness: 2
      effects: [Bite]
    - name: Wisp
      at: E2
      hp: 10
      accuracy: 3
      agility: 3
      awareness: 6
      effects:
      - {name: Foxfire, range: 7, damage: 1d6}
    - name: Drowned Man
      reserve: true
      at: B10
      hp: 30
      accuracy: 1
      agility: 0
      awareness: 0
      effects: [Bite]
  units/ben.yaml:
    player: Ben
    effects:
    - {name: Crossbow, kind: ranged, damage: 1d8}
    - {name: Pitchfork, kind: melee, damage: 1d6+1}
    units:
    - name: Witchfinder Crane
      at: J5
      hp: 40
      accuracy: 4
      agility: 1
      awareness: 6
      effects: [Crossbow]
    - name: Deacon Pruitt
      at: J8
      hp: 28
      accuracy: 2
      agility: 0
      awareness: 4
      effects:
      - {name: Holy Salt, range: 8, damage: 1d6}
    - name: Torchbearer
      count: 3
      at: I6
      hp: 18
      accuracy: 2
      agility: 0
      awareness: 2
      effects: [Pitchfork]
    - name: Bloodhound
      count: 2
      at: I3
      hp: 14
      accuracy: 3
      agility: 2
      awareness: 5
      effects:
      - {name: Fangs, kind: melee, damage: 1d6}
    - name: Guide
      at: G5
      hp: 12
      damage: 11
      accuracy: 2
      agility: 0
      awareness: 3
      effects:
      - Pitchfork
      - {name: Swamp Fever, mode: subject, damage: 2}
before:
- {by: Ben, text: '[move: Torchbearer 1 -> G7] [attack: Torchbearer 1 -> Old Snapper] [move: Torchbearer 2 -> F6] [attack: Torchbearer 2 -> Bog Toad 1] [move: Bloodhound 1 -> G3] [attack: Bloodhound 1 ->
    Rue] [attack: Witchfinder Crane -> Granny Mossback] [attack: Deacon Pruitt -> Odile Thibodeaux] [use: Guide -> itself; using Swamp Fever] [end turn]'}
author: Hollis
posts:
- text: '"I knew your mother, Josiah Crane, and she''d be ashamed."


    [Granny turns the Evil Eye on Crane]'
  means: '[attack: Granny Mossback -> Witchfinder Crane; using Evil Eye]'
- text: '[attack: Rue -> Bloodhound 1, using sickle]'
  means: '[attack: Rue -> Bloodhound 1; using Sickle]'
- text: '[snapper death rolls torchbearer 1] chomp'
  means: '[attack: Old Snapper -> Torchbearer 1; using Death Roll]'
- text: '[All three toads bite Torchbearer 2]'
  means: '[attack: Bog Toad 1-3 -> Torchbearer 2; using Bite]'
- text: The water begins to bubble, and there is a smell of bad eggs. [Granny Mossback casts Marsh Gas centred on J6]
  means: '[cast: Granny Mossback -> J6; using Marsh Gas]'
- text: He led them here for six dollars. [Rue executes the Guide]
  means: '[execute: Rue -> Guide]'
- text: '[Odile calls up Strangling Roots under I6, J5 and J8]'
  means: '[cast: Odile Thibodeaux -> I6, J5, J8; using Strangling Roots]'
- text: 'Ouch. Those dogs are faster than I thought. [note to self: never leave the apprentice out front] Turn coming after dinner.'
  means: ''
- text: '[wisp floats to g1 n zaps hound 2]'
  means: '[move: Wisp -> G1] [attack: Wisp -> Bloodhound 2; using Foxfire]'
- text: '[Granny uses Leech Poultice on herself, then hobbles to B4]'
  means: '[use: Granny Mossback -> Granny Mossback; using Leech Poultice] [move: Granny Mossback -> B4]'
- text: '[Odile casts a spell on the Deacon]'
  means: ask
- text: '[cast: Odile; Bark Skin -> Rue]'
  means: '[cast: Odile Thibodeaux -> Rue; using Bark Skin]'
- text: 'Something that used to be a ferryman sits up in the duckweed.

    [The Drowned Man rises at C10]'
  means: '[deploy: Drowned Man -> C10]'
- text: '[Rue kills the Guide]


    ...no, she''s fifteen, she wouldn''t. [Rue knocks the Guide out instead]'
  means: '[knock out: Rue -> Guide]'
- text: '[Move Toad 3 E6 -> H6] [Toad 3 attacks Torchbearer 3]'
  means: '[move: Bog Toad 3 -> H6] [attack: Bog Toad 3 -> Torchbearer 3; using Bite]'
- text: '[With a lover''s tenderness, Odile slides a needle into her Pin Doll, and names it Deacon Pruitt]'
  means: '[attack: Odile Thibodeaux -> Deacon Pruitt; using Pin Doll]'
- text: '[Old Snapper: Tail Swipe on Torchbearer 2, Death Roll on Torchbearer 1]'
  means: '[attack: Old Snapper -> Torchbearer 2; using Tail Swipe] [attack: Old Snapper -> Torchbearer 1; using Death Roll]'
- text: '[rue backs off to d3 and lobs the hornet jar at bloodhoud 1]'
  means: '[move: Rue -> D3] [attack: Rue -> Bloodhound 1; using Hornet Jar]'
- text: Granny hums the old song. [to the tune of Shady Grove] "Down, down, the lanterns go, down where the catfish feed."
  means: ''
- text: '[Granny hits Crane with Evil Eye twice]'
  means: '[attack: Granny Mossback -> Witchfinder Crane; using Evil Eye] [attack: Granny Mossback -> Witchfinder Crane; using Evil Eye]'
- text: '[a toad hops over to help Rue]'
  means: ask
- text: '[move: Odile - C9] [move: Wisp - D2] [move: Granny - B6]

    Giving ground for now.'
  means: '[move: Odile Thibodeaux -> C9] [move: Wisp -> D2] [move: Granny Mossback -> B6]'
- text: '"Hold still, child, they only take the bad blood." [Mossback heals Rue with the poultice]'
  means: '[use: Granny Mossback -> Rue; using Leech Poultice]'
- text: '[Wisp attacks Witchfinder Crane, accuracy -2 for the fog]'
  means: '[attack: Wisp -> Witchfinder Crane; using Foxfire; accuracy -2]'
- text: '[Toads 1 and 2 go for Torchbearer 2. Toad 3 hops back to D5.]'
  means: '[attack: Bog Toad 1-2 -> Torchbearer 2; using Bite] [move: Bog Toad 3 -> D5]'
- text: '[Snapper crawls to G6 and finishes off the Guide (execute)]'
  means: '[move: Old Snapper -> G6] [execute: Old Snapper -> Guide]'
- text: '[Odile pin doll > Crane] [Granny evil eye > Crane] [Wisp foxfire > Crane]

    focus fire lol'
  means: '[attack: Odile Thibodeaux -> Witchfinder Crane; using Pin Doll] [attack: Granny Mossback -> Witchfinder Crane; using Evil Eye] [attack: Wisp -> Witchfinder Crane; using Foxfire]'
- text: '[OOC - does Marsh Gas hurt my own toads if they''re next to it?]'
  means: ''
- text: '[Granny drops Marsh Gas on Torchbearer 2] oh hang on, the toads are right there. [Granny drops it on Deacon Pruitt instead]'
  means: '[cast: Granny Mossback -> Deacon Pruitt; using Marsh Gas]'
  outcome: bounced
- text: '[deploy drowned man b10] [odile barkskin on self]'
  means: '[deploy: Drowned Man -> B10] [cast: Odile Thibodeaux -> Odile Thibodeaux; using Bark Skin]'
- text: '[Rue slashes the dog if it''s still on her, if not she runs]'
  means: ask
- text: '[Rue opens Bloodhound 1''s throat with her Sickle, and slips away through the reeds to E3]'
  means: '[attack: Rue -> Bloodhound 1; using Sickle] [move: Rue -> E3]'
- text: The little light gutters and is gone. [Wisp leaves the battle]
  means: '[withdraw: Wisp]'
- text: '[Use Strangling Roots: Odile -> tiles G7, F6]'
  means: '[cast: Odile Thibodeaux -> G7, F6; using Strangling Roots]'
- text: '[Have the second toad jump to F5 and take a bite out of Torchbearer 2]'
  means: '[move: Bog Toad 2 -> F5] [attack: Bog Toad 2 -> Torchbearer 2; using Bite]'
- text: 'Crane''s warrant, nailed to a cypress: "all wiches [sic] of this parish to be taken quick or dead." Odile reads it twice and laughs.'
  means: ''
  outcome: bounced
- text: '[thibodeaux walks to e9, then sticks torchbearer 1 w the doll]'
  means: '[move: Odile Thibodeaux -> E9] [attack: Odile Thibodeaux -> Torchbearer 1; using Pin Doll]'
- text: '[Granny heals whoever needs it]'
  means: ask
- text: '[KO: Rue -> Guide] [Attack: Old Snapper -> Torchbearer 1 (Tail Swipe)]'
  means: '[knock out: Rue -> Guide] [attack: Old Snapper -> Torchbearer 1; using Tail Swipe]'
- text: '[Odile wraps Old Snapper in Bark Skin] [Snapper swims to H7] [Snapper grabs Torchbearer 3 in a Death Roll]'
  means: '[cast: Odile Thibodeaux -> Old Snapper; using Bark Skin] [move: Old Snapper -> H7] [attack: Old Snapper -> Torchbearer 3; using Death Roll]'
