# Model-written and model-labelled.
battle:
  system: vaia
  title: Mutiny on the Heron
  players: &id001 [Bosun, Ottilie]
  order: *id001
files:
  map.yaml:
    grid: square
    size: [14, 10]
  units/bosun.yaml:
    player: Bosun
    units:
    - name: Mutineer A
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Belaying Pin, kind: melee, damage: 1d8+2}
      at: G3
    - name: Mutineer B
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Boat Hook, kind: melee, damage: 1d8+2}
      at: G6
    - name: First Mate Crowe
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Blunderbuss, kind: ranged, damage: 1d8+1}
      - {name: Hanger, kind: melee, damage: 1d8+2}
      at: I5
    - name: Cook
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Cleaver, kind: melee, damage: 1d8+2}
      at: E8
    - name: Sea Witch
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Brine Lash, kind: ranged, damage: 1d8+1}
      at: K3
  units/ottilie.yaml:
    player: Ottilie
    units:
    - name: Captain Reyes
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Rapier, kind: melee, damage: 1d8+2}
      - {name: Pistol, kind: ranged, damage: 1d8+1}
      at: E4
    - name: Marine
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Musket, kind: ranged, damage: 1d8+1}
      - {name: Bayonet, kind: melee, damage: 1d8+2}
      count: 2
      at: [D5, D2]
    - name: Dr. Lefèvre
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Bandage, mode: subject, range: 6, heals: 2d6}
      - name: Acid Flask
        range: 9
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      at: B5
    - name: Little John
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Anchor Swing, kind: melee, damage: 1d8+2}
      at: D7
    - name: Zéphyr
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Lightning Bolt, kind: ranged, damage: 1d8+1}
      - name: Squall
        range: 9
        damage: 2d6
        area: {type: emanation, shape: sphere, reach: 1}
      - name: Wind Wall
        mode: subject
        range: 5
        grants: {evasion: 2, rounds: 2}
      at: B3
    - name: Cabin Boy
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - {name: Pocket Knife, kind: melee, damage: 1d8+2}
      reserve: true
before:
- {by: Bosun, text: '[move: Mutineer A -> F4] [attack: Mutineer A -> Captain Reyes] [attack: First Mate Crowe -> Marine 1; using Blunderbuss] [attack: Cook -> Little
    John] [rule: Cook; hp 0] [rule: Captain Reyes; damage 9] [end turn]'}
author: Ottilie
posts:
- text: '[Reyes rapier Mutineer A]'
  means: '[attack: Captain Reyes -> Mutineer A; using Rapier]'
- text: '"You were like a son to me, Crowe." [The Captain levels her pistol at First Mate Crowe and fires]'
  means: '[attack: Captain Reyes -> First Mate Crowe; using Pistol]'
- text: '[marine 2 musket on sea witch]'
  means: '[attack: Marine 2 -> Sea Witch; using Musket]'
- text: '[The doctor Lefèvre put a Bandage to Captain Reyes]'
  means: '[cast: Dr. Lefèvre -> Captain Reyes; using Bandage]'
- text: '[Little John executes the Cook] ...who''d make dinner though. [Change that to knock out]'
  means: '[knock out: Little John -> Cook]'
  outcome: bounced
- text: '[cast: Zephyr -> J4, using Squall]'
  means: '[cast: Zéphyr -> J4; using Squall]'
- text: '[Marine 1 shoots the mutineer]'
  means: ask
- text: '[Both Marines: muskets on Crowe]'
  means: '[attack: Marine 1 -> First Mate Crowe; using Musket] [attack: Marine 2 -> First Mate Crowe; using Musket]'
- text: '[The deck heels; a loose shot rolls the length of the scuppers]'
  means: ''
- text: '[john to f6 and smash mutineer b]'
  means: '[move: Little John -> F6] [attack: Little John -> Mutineer B]'
- text: '[Zéphyr launch the Lightning Bolt against Sea Witch]'
  means: '[attack: Zéphyr -> Sea Witch; using Lightning Bolt]'
- text: '[knockout: Little John -> Cook]'
  means: '[knock out: Little John -> Cook]'
- text: '[Cabin Boy on at A6]'
  means: '[deploy: Cabin Boy -> A6]'
- text: '"Forgive me, it is for science." [Dr. Lefèvre lobs an Acid Flask at Mutineer B]'
  means: '[cast: Dr. Lefèvre -> Mutineer B; using Acid Flask]'
- text: '[zephyr wind wall on the captain]'
  means: '[cast: Zéphyr -> Captain Reyes; using Wind Wall]'
- text: '[Marine 1 go in E5 and attack Mutineer A with the bayonet]'
  means: '[move: Marine 1 -> E5] [attack: Marine 1 -> Mutineer A; using Bayonet]'
- text: '[Reyes moves to C4] no, she stands her ground [scrap that move] [Reyes stabs Mutineer A with her rapier]'
  means: '[attack: Captain Reyes -> Mutineer A; using Rapier]'
- text: '[attack: Marine 2 -> Mutineer B; weapon: Musket]'
  means: '[attack: Marine 2 -> Mutineer B; using Musket]'
- text: '[Doc patches up the wounded]'
  means: ask
- text: '[Reyes: Rapier on A twice, step to D4]'
  means: '[attack: Captain Reyes -> Mutineer A; using Rapier] [attack: Captain Reyes -> Mutineer A; using Rapier] [move: Captain Reyes -> D4]'
  outcome: bounced
- text: '[With one enormous fist, Little John knocks the Cook unconscious]'
  means: '[knock out: Little John -> Cook]'
- text: '[lefevre bandage marine 1]'
  means: '[cast: Dr. Lefèvre -> Marine 1; using Bandage]'
- text: '[Zéphyr protects himself with Wind Wall]'
  means: '[cast: Zéphyr -> Zéphyr; using Wind Wall]'
- text: '[Zephyr Lightning Bolt on Crowe] hmm [no, on Mutineer B]'
  means: '[attack: Zéphyr -> Mutineer B; using Lightning Bolt]'
- text: '[move: Marine 1, Marine 2 -> C4]'
  means: '[move: Marine 1 -> C4] [move: Marine 2 -> C4]'
- text: '[Acid Flask H5]'
  means: '[cast: Dr. Lefèvre -> H5; using Acid Flask]'
- text: '[Ship''s log, four bells] Wind freshening. Crew disagreeable.'
  means: ''
- text: '[marine go to e3]'
  means: ask
  outcome: guessed
- text: '[Little John kills the Cook (execute)]'
  means: '[execute: Little John -> Cook]'
- text: '[Marine 2 to E2] [Marine 2 fires musket at Sea Witch] oh and [Cabin Boy deploys at B7]'
  means: '[move: Marine 2 -> E2] [attack: Marine 2 -> Sea Witch; using Musket] [deploy: Cabin Boy -> B7]'
- text: '[attack: Captain Reyes -> Sea Witch; using Pistol, evasion +2]'
  means: '[attack: Captain Reyes -> Sea Witch; using Pistol; evasion +2]'
- text: '[John F7] [Doc C5]'
  means: '[move: Little John -> F7] [move: Dr. Lefèvre -> C5]'
  outcome: bounced
- text: The rigging begins to howl. [Zéphyr calls down a Squall on the Sea Witch, then ducks away to A2]
  means: '[cast: Zéphyr -> Sea Witch; using Squall] [move: Zéphyr -> A2]'
- text: '[capt shoots mutineer b]'
  means: '[attack: Captain Reyes -> Mutineer B; using Pistol]'
- text: '[Zéphyr does his magic on the enemies]'
  means: ask
- text: '[Marine 1 holds fire] [Marine 2 shoots Crowe]'
  means: '[attack: Marine 2 -> First Mate Crowe; using Musket]'
- text: '[use Bandage: Dr Lefevre -> self]'
  means: '[cast: Dr. Lefèvre -> Dr. Lefèvre; using Bandage]'
- text: '[Marine 1 musket Mutineer B. Zéphyr bolt same target.]'
  means: '[attack: Marine 1 -> Mutineer B; using Musket] [attack: Zéphyr -> Mutineer B; using Lightning Bolt]'
- text: '[Little John lumbers over to F5, swinging the anchor at Mutineer A]'
  means: '[move: Little John -> F5] [attack: Little John -> Mutineer A]'
- text: '[reyes pistol the first mate then run to c3]'
  means: '[attack: Captain Reyes -> First Mate Crowe; using Pistol] [move: Captain Reyes -> C3]'
