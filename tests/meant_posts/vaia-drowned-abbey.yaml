# Model-written and model-labelled.
battle:
  system: vaia
  title: The Drowned Abbey
  players: [Lanterns, Brine]
  order: [Lanterns, Brine]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls: [H1-H2, H11-H12]
  units/lanterns.yaml:
    player: Lanterns
    units:
    - name: Dame Isaude
      at: C6
      hp: 60
      accuracy: 3
      agility: 1
      awareness: 6
      armour: 2
      effects:
      - {name: Bastard Sword, kind: melee, damage: 2d6+2}
      - name: Shield Bash
        kind: melee
        damage: 1d4
        applies: {Stunned: 2}
    - name: Finch
      at: C3
      hp: 36
      accuracy: 4
      agility: 3
      awareness: 8
      effects:
      - {name: Hand Crossbow, kind: ranged, damage: 1d8+1}
      - name: Stiletto
        kind: melee
        damage: 1d6
        applies: {Bleed: 2}
    - name: Brother Tomás
      at: B7
      hp: 44
      accuracy: 2
      agility: 1
      awareness: 6
      effects:
      - {name: Mend Wounds, mode: subject, range: 6, heals: 2d6}
      - {name: Mace, kind: melee, damage: 1d8}
      - name: Blessing
        mode: subject
        range: 6
        grants: {accuracy: 2, rounds: 2}
    - name: Oriel the Grey
      at: B5
      hp: 30
      accuracy: 3
      agility: 1
      awareness: 7
      effects:
      - {name: Frost Bolt, kind: ranged, damage: 1d10}
      - name: Ball Lightning
        range: 10
        cost: 3
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
    - name: Biscuit
      at: C8
      hp: 24
      accuracy: 2
      agility: 3
      awareness: 8
      notes: A wolfhound.
      effects:
      - {name: Bite, kind: melee, damage: 1d6+1}
    - name: Captain Rook
      at: A6
      reserve: true
      hp: 48
      accuracy: 3
      agility: 2
      awareness: 5
      effects:
      - {name: Halberd, reach: 2, damage: 1d10+1}
  units/brine.yaml:
    player: Brine
    units:
    - name: Drowned Monk
      count: 3
      at: [H6, H8, J4]
      hp: 28
      accuracy: 2
      agility: 1
      awareness: 4
      effects:
      - {name: Boathook, kind: melee, damage: 1d8}
    - name: The Abbess
      at: K6
      hp: 64
      accuracy: 4
      agility: 1
      awareness: 7
      effects:
      - {name: Black Water, mode: subject, range: 10, damage: 9}
    - name: Bell Ringer
      at: J9
      hp: 50
      accuracy: 2
      agility: 0
      awareness: 3
      effects:
      - {name: Clapper, kind: melee, damage: 2d8}
    - name: Giant Eel
      at: G4
      hp: 20
      accuracy: 3
      agility: 2
      awareness: 4
      effects:
      - {name: Jaws, kind: melee, damage: 1d6}
before:
- {by: Lanterns, text: '[move: Dame Isaude -> E6] [move: Finch -> E3] [move: Biscuit -> E8] [move: Brother Tomás -> D7] [move: Oriel the Grey -> C5] [end turn]'}
- {by: Brine, text: '[move: Drowned Monk 1 -> F6] [attack: Drowned Monk 1 -> Dame Isaude] [move: Giant Eel -> F4] [attack: Giant Eel -> Finch] [attack: The Abbess
    -> Dame Isaude] [attack: The Abbess -> Biscuit] [end turn]'}
- {by: Lanterns, text: '[rule: Giant Eel; hp 0] [end turn]'}
- {by: Brine, text: '[move: Drowned Monk 2 -> G8] [end turn]'}
author: Lanterns
posts:
- text: '[Isaude: sword on Monk 1, x2]

    [Finch: execute Eel]'
  means: '[attack: Dame Isaude -> Drowned Monk 1; using Bastard Sword] [attack: Dame Isaude -> Drowned Monk 1; using Bastard Sword] [execute: Finch -> Giant Eel]'
- text: 'Oriel spoke the ninth name of winter, and the water on the flagstones remembered how to be still.


    [Oriel casts Frost Bolt at the Abbess]'
  means: '[cast: Oriel the Grey -> The Abbess; using Frost Bolt]'
- text: '[tomas heals biscuit] nobody hurts the dog'
  means: '[cast: Brother Tomás -> Biscuit; using Mend Wounds]'
- text: The dog is very angry now. [Biscuit go to F8 and bites the Drowned Monk 2]
  means: '[move: Biscuit -> F8] [attack: Biscuit -> Drowned Monk 2; using Bite]'
- text: '[Finch shoots the Abbess with the crossbow]


    No, sorry, finish what''s in front of you. [cancel Finch] [Finch executes the eel]'
  means: '[execute: Finch -> Giant Eel]'
- text: '[The bell tolls, though no hand is on the rope.]


    Isaude lowers her point and listens.'
  means: ''
- text: '[cast: Oriel -> J5; Ball Lightning] should catch both of them'
  means: '[cast: Oriel the Grey -> J5; using Ball Lightning]'
- text: '[Dame Isaude shield bashes Drowned Monk 1, then hits him with the bastard sword]'
  means: '[attack: Dame Isaude -> Drowned Monk 1; using Shield Bash] [attack: Dame Isaude -> Drowned Monk 1; using Bastard Sword]'
- text: '[Rook deploys B6]'
  means: '[deploy: Captain Rook -> B6]'
- text: '[oriel casts a spell on monk 2]'
  means: ask
- text: '"Rise, daughter, the tide has not had you yet." His thumb left a smear of oil and light upon her brow.


    [Brother Tomás lays Mend Wounds upon Dame Isaude] [and then Blessing on her as well]'
  means: '[cast: Brother Tomás -> Dame Isaude; using Mend Wounds] [cast: Brother Tomás -> Dame Isaude; using Blessing]'
- text: '[finch to f5, stab monk 1 w stiletto]'
  means: '[move: Finch -> F5] [attack: Finch -> Drowned Monk 1; using Stiletto]'
- text: I don't want kill the animal, it is only hungry. [Finch knocks out the Giant Eel]
  means: '[knock out: Finch -> Giant Eel]'
- text: '[Move: Biscuit F7]

    [Attack: Biscuit, Monk 1]

    [Attack: Biscuit, Monk 2]'
  means: '[move: Biscuit -> F7] [attack: Biscuit -> Drowned Monk 1] [attack: Biscuit -> Drowned Monk 2]'
- text: '[attack: Finch -> Bell Ringer; with Hand Crossbow] [move: Finch -> C2]'
  means: '[attack: Finch -> Bell Ringer; using Hand Crossbow] [move: Finch -> C2]'
- text: '[Tomás blesses himself] Lord knows he needs it.'
  means: '[cast: Brother Tomás -> Brother Tomás; using Blessing]'
- text: '[finch shoots a monk] whichever lol actually no tell me which is hurt'
  means: ask
- text: '[Oriel steps back to B5 and throws Ball Lightning at the Bell Ringer]'
  means: '[move: Oriel the Grey -> B5] [cast: Oriel the Grey -> Bell Ringer; using Ball Lightning]'
- text: '"Is it dead?" Finch prods the thing with a toe. [gags] "It smells dead."'
  means: ''
- text: '[Isaude attacks Monk 1 using Bastard Sword, +2 accuracy] (high ground on the altar steps, per GM)'
  means: '[attack: Dame Isaude -> Drowned Monk 1; using Bastard Sword; accuracy +2]'
- text: '[frost bolt from oriel at drowned monk 3] [frost bolt again same target]'
  means: '[cast: Oriel the Grey -> Drowned Monk 3; using Frost Bolt] [cast: Oriel the Grey -> Drowned Monk 3; using Frost Bolt]'
  outcome: bounced
- text: '[Brother Tomás walk to E7] [Brother Tomás attack with his Mace the Drowned Monk 1]'
  means: '[move: Brother Tomás -> E7] [attack: Brother Tomás -> Drowned Monk 1; using Mace]'
- text: There is a mercy in thin blades, her mother used to say. [Finch finishes off the Giant Eel] Then she was away among the pillars, a rumour in a wet cloak. [Finch slips to G3]
  means: '[execute: Finch -> Giant Eel] [move: Finch -> G3]'
- text: '[Biscuit moves to G7] hmm that''s right between them isn''t it. [Cancel that. Biscuit moves to C8 instead]'
  means: '[move: Biscuit -> C8]'
- text: '[Isaude D6]

    [Biscuit D8]

    [Finch D4]

    Tighten up.'
  means: '[move: Dame Isaude -> D6] [move: Biscuit -> D8] [move: Finch -> D4]'
- text: '[use: Tomás -> Finch; Blessing] [attack: Finch -> Abbess; crossbow]'
  means: '[use: Brother Tomás -> Finch; using Blessing] [attack: Finch -> The Abbess; using Hand Crossbow]'
  outcome: bounced
- text: '[Brother Tomás casts Mend Wounds] "Hold still, this will sting."'
  means: ask
- text: Boots on the stair, and a familiar cough. Late, as he had been to his own wedding. [Captain Rook enters the battle at A6]
  means: '[deploy: Captain Rook -> A6]'
- text: '[isaude slashes monk 1 three times with her sword] all in'
  means: '[attack: Dame Isaude -> Drowned Monk 1; using Bastard Sword] [attack: Dame Isaude -> Drowned Monk 1; using Bastard Sword] [attack: Dame Isaude -> Drowned Monk 1; using Bastard Sword]'
- text: '[Oriel the Grey use the Ball Lightning in the tile H8] I think it not touches my dog.'
  means: '[cast: Oriel the Grey -> H8; using Ball Lightning]'
- text: '[Finch crossbow > Monk 3]

    [Oriel frost > Monk 3]

    [Tomás mend > Isaude]'
  means: '[attack: Finch -> Drowned Monk 3; using Hand Crossbow] [cast: Oriel the Grey -> Drowned Monk 3; using Frost Bolt] [cast: Brother Tomás -> Dame Isaude; using Mend Wounds]'
- text: '[Translated from the Old Liturgy] "Sister, we did not come to take your house from you." Tomás waits for her answer with open hands.'
  means: ''
- text: '[move: Dame Isaude -> F7] [attack: Dame Isaude -> Drowned Monk 2; using Shield Bash] [attack: Dame Isaude -> Drowned Monk 1; using Bastard Sword]'
  means: '[move: Dame Isaude -> F7] [attack: Dame Isaude -> Drowned Monk 2; using Shield Bash] [attack: Dame Isaude -> Drowned Monk 1; using Bastard Sword]'
- text: '[biscut runs to i9 and bites bellringer]'
  means: '[move: Biscuit -> I9] [attack: Biscuit -> Bell Ringer]'
- text: '[Oriel gets out of the way] He has no wish to meet a boathook.'
  means: ask
- text: The quarrel left the string with a sound like a plucked nerve. [Finch fires her hand crossbow at the second Drowned Monk]
  means: '[attack: Finch -> Drowned Monk 2; using Hand Crossbow]'
- text: Biscuit's had enough, I'm not losing him. [Biscuit runs to A8 and withdraws]
  means: '[move: Biscuit -> A8] [withdraw: Biscuit]'
- text: '[Tomás: Mend Wounds on Isaude, Mend Wounds on Biscuit, move to C7]'
  means: '[cast: Brother Tomás -> Dame Isaude; using Mend Wounds] [cast: Brother Tomás -> Biscuit; using Mend Wounds] [move: Brother Tomás -> C7]'
- text: '[Oriel casts Frost Bolt on Drowned Monk 1] [Isaude holds her ground]'
  means: '[cast: Oriel the Grey -> Drowned Monk 1; using Frost Bolt]'
- text: '[i]Good boy,[/i] thinks Isaude. [move: Biscuit E8 -> E7] [Biscuit attacks Drowned Monk 1]'
  means: '[move: Biscuit -> E7] [attack: Biscuit -> Drowned Monk 1]'
