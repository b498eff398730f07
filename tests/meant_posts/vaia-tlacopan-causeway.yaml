# Model-written and model-labelled.
battle:
  system: vaia
  title: The Tlacopan Causeway
  players: [Itzel, Rafa]
  order: [Rafa, Itzel]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls: [M1-M3]
  units/itzel.yaml:
    player: Itzel
    effects:
    - name: Macuahuitl
      kind: melee
      damage: 2d6+2
      applies: {Bleed: 2}
    - {name: Atlatl, kind: ranged, damage: 1d8+2}
    - {name: Sling, kind: ranged, damage: 1d6}
    units:
    - name: Jaguar Warriors
      count: 2
      at: E5
      hp: 40
      accuracy: 3
      agility: 2
      awareness: 2
      effects: [Macuahuitl]
    - name: Slingers
      count: 3
      at: C6
      hp: 22
      accuracy: 2
      agility: 1
      awareness: 2
      effects: [Sling]
    - name: Cuauhtemoc
      at: E7
      hp: 50
      damage: 10
      accuracy: 4
      agility: 2
      awareness: 4
      effects: [Macuahuitl, Atlatl]
    - name: Smoke
      at: C4
      hp: 26
      accuracy: 2
      agility: 1
      awareness: 5
      effects:
      - name: Sacred Fire
        range: 9
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - name: Black Mirror
        kind: ranged
        applies: {Stunned: 2}
      - name: Serpent Path
        damage: 1d6
        area: {type: emanation, shape: trail, length: 5}
    - name: Xochitl
      at: D7
      hp: 24
      accuracy: 3
      agility: 1
      awareness: 3
      effects:
      - {name: Maguey Balm, range: 4, heals: 2d6}
      - name: War Drum
        mode: subject
        grants: {accuracy: 2, rounds: 2}
      - {name: Blowgun, kind: ranged, damage: 1d4}
    - name: Eagle Knight
      reserve: true
      at: A6
      hp: 40
      accuracy: 3
      agility: 2
      awareness: 3
      effects: [Macuahuitl, Atlatl]
  units/rafa.yaml:
    player: Rafa
    effects:
    - {name: Toledo Sword, kind: melee, damage: 1d8+2}
    - {name: Arquebus, kind: ranged, damage: 2d6}
    units:
    - name: Rodeleros
      count: 2
      at: H5
      hp: 32
      accuracy: 3
      agility: 1
      awareness: 4
      armour: 1
      effects: [Toledo Sword]
    - name: Arquebusiers
      count: 2
      at: J4
      hp: 22
      accuracy: 2
      agility: 0
      awareness: 4
      effects: [Arquebus]
    - name: Pedro de Alvarado
      at: H7
      hp: 48
      accuracy: 4
      agility: 2
      awareness: 6
      armour: 2
      effects: [Toledo Sword]
    - name: Friar Olmedo
      at: K7
      hp: 20
      accuracy: 0
      agility: 0
      awareness: 4
      effects:
      - {name: Prayer, range: 5, heals: 1d6}
    - name: Mastiff
      at: G6
      hp: 18
      accuracy: 3
      agility: 3
      awareness: 4
      effects:
      - {name: Bite, damage: 1d6}
    - name: Page
      at: F6
      hp: 10
      accuracy: 0
      agility: 1
      awareness: 2
      effects:
      - {name: Dagger, damage: 1d4}
      - {name: Powder Keg, mode: subject, damage: 12}
before:
- {by: Rafa, text: '[move: Rodeleros 1 -> F5] [attack: Rodeleros 1 -> Jaguar Warriors 1] [move: Pedro de Alvarado -> F7] [attack: Pedro de Alvarado -> Cuauhtemoc] [attack: Arquebusiers 1 -> Jaguar Warriors
    2] [use: Page -> Page; using Powder Keg] [end turn]'}
author: Itzel
posts:
- text: 'The lake is black and the rain tastes of ash.

    [Cuauhtemoc roars his grandfather''s name and brings the macuahuitl crashing down on Alvarado.]'
  means: '[attack: Cuauhtemoc -> Pedro de Alvarado; using Macuahuitl]'
- text: '[Both Jaguar Warriors tear into Rodeleros 1, while the Slingers send a hail of river stones rattling down on the Mastiff.]'
  means: '[attack: Jaguar Warriors 1-2 -> Rodeleros 1; using Macuahuitl] [attack: Slingers 1-3 -> Mastiff; using Sling]'
- text: '[Smoke scatters copal on the wind and calls down Sacred Fire upon J4, where the gunners are fussing with their matches.]'
  means: '[cast: Smoke -> J4; using Sacred Fire]'
- text: '[Xochitl presses cool Maguey Balm into Cuauhtemoc''s wounds, then slips back to C8.]'
  means: '[use: Xochitl -> Cuauhtemoc; using Maguey Balm] [move: Xochitl -> C8]'
- text: The gods prefer them breathing. [Jaguar 1 knocks the Page senseless with the flat of his club.]
  means: '[knock out: Jaguar Warriors 1 -> Page]'
- text: '[jaguar 2 go g5 and hit rodelero 2] [slinger 1 shoot frair]'
  means: '[move: Jaguar Warriors 2 -> G5] [attack: Jaguar Warriors 2 -> Rodeleros 2; using Macuahuitl] [attack: Slingers 1 -> Friar Olmedo; using Sling]'
- text: Cuauhtemoc [kwow-TEH-mok, since Rafa asked] only stares at the man who ordered the massacre at the festival. No one moves.
  means: ''
- text: '[Cuauhtemoc springs back to D9, fits a dart to his atlatl and sends it whistling at Friar Olmedo.]'
  means: '[move: Cuauhtemoc -> D9] [attack: Cuauhtemoc -> Friar Olmedo; using Atlatl]'
- text: '[A war canoe grinds against the stones and the Eagle Knight leaps ashore at B9, feathers streaming.]'
  means: '[deploy: Eagle Knight -> B9]'
  outcome: bounced
- text: '[Smoke works his darkest magic upon the strangers.] Let them learn whose city this is.'
  means: ask
- text: '[Smoke turns the Black Mirror on Alvarado and shows him his own death, and Cuauhtemoc follows up by slashing him with the Macuahuitl.]'
  means: '[cast: Smoke -> Pedro de Alvarado; using Black Mirror] [attack: Cuauhtemoc -> Pedro de Alvarado; using Macuahuitl]'
- text: '[attack: Cuauhtemoc -> Arquebusiers 2 using Atlatl, accuracy -2]'
  means: '[attack: Cuauhtemoc -> Arquebusiers 2; using Atlatl; accuracy -2]'
- text: '[Without a flicker of pity, the second Jaguar Warrior executes the fallen Page.]'
  means: '[execute: Jaguar Warriors 2 -> Page]'
- text: '[Xochitl beats the War Drum for herself until her blood sings, and then puffs a blowgun dart at the Mastiff.]'
  means: '[use: Xochitl -> itself; using War Drum] [attack: Xochitl -> Mastiff; using Blowgun]'
- text: '[Slingers 1 and 2 splash through the shallows to D3 and pelt Arquebusiers 1 from there.]'
  means: '[move: Slingers 1-2 -> D3] [attack: Slingers 1-2 -> Arquebusiers 1; using Sling]'
- text: '[Jaguar Warriors 1 hacks at Rodeleros 1 twice, obsidian shattering on steel.]'
  means: '[attack: Jaguar Warriors 1 -> Rodeleros 1; using Macuahuitl] [attack: Jaguar Warriors 1 -> Rodeleros 1; using Macuahuitl]'
- text: '[ooc: did your page really just blow himself up? I need a turn to stop laughing]'
  means: ''
- text: '[Slinger 3 lets fly at the Friar.]

    Actually the guns worry me more. [Slinger 3 forgets the Friar and lets fly at Arquebusiers 2 instead.]'
  means: '[attack: Slingers 3 -> Arquebusiers 2; using Sling]'
  outcome: bounced
- text: '[Smoke hisses, and the Serpent Path slithers out across D4, E4, F4 and F5.]'
  means: '[cast: Smoke -> D4, E4, F4, F5; using Serpent Path]'
  outcome: bounced
- text: '[The Jaguars fall back a little way, snarling, towards the city.]'
  means: ask
- text: '[Low as a hunting cat, Jaguar 2 pads round to F8 and buries his blades in Pedro de Alvarado''s back.]'
  means: '[move: Jaguar Warriors 2 -> F8] [attack: Jaguar Warriors 2 -> Pedro de Alvarado; using Macuahuitl]'
  outcome: bounced
- text: '[cast; Smoke; Sacred Fire -> K7] [move; Smoke -> B3]'
  means: '[cast: Smoke -> K7; using Sacred Fire] [move: Smoke -> B3]'
- text: '[Xochitl hurries to D6 and heals the first Jaguar, singing softly of flowers.]'
  means: '[move: Xochitl -> D6] [use: Xochitl -> Jaguar Warriors 1; using Maguey Balm]'
- text: '[Cuauhtemoc finishes off the Page for good with one terrible stroke, then turns his macuahuitl on Alvarado.]'
  means: '[execute: Cuauhtemoc -> Page] [attack: Cuauhtemoc -> Pedro de Alvarado; using Macuahuitl]'
- text: '[The first Slinger whirls a stone at the Mastiff, the second at Rodeleros 2, and the third scampers off to B8.]'
  means: '[attack: Slingers 1 -> Mastiff; using Sling] [attack: Slingers 2 -> Rodeleros 2; using Sling] [move: Slingers 3 -> B8]'
  outcome: bounced
- text: '[Far behind them, the fires on the Great Temple gutter in the rain.] The Mexica wait for an omen.'
  means: ''
- text: '[cuahtemoc atlatl at mastif then move to d8]'
  means: '[attack: Cuauhtemoc -> Mastiff; using Atlatl] [move: Cuauhtemoc -> D8]'
- text: '[Someone must live to tell of this night, so Xochitl leaves the battle, and Smoke retreats to A4.]'
  means: '[withdraw: Xochitl] [move: Smoke -> A4]'
  outcome: bounced
- text: '[Xochitl tends to one of the wounded, whoever she feels has earned it.]'
  means: ask
- text: '[Smoke drifts forward to D3 like the thing he is named for and hurls Sacred Fire at Friar Olmedo.]'
  means: '[move: Smoke -> D3] [cast: Smoke -> Friar Olmedo; using Sacred Fire]'
- text: '[Alvarado gets a stone from each of the three Slingers, and a Blowgun dart from Xochitl into the bargain.]'
  means: '[attack: Slingers 1-3 -> Pedro de Alvarado; using Sling] [attack: Xochitl -> Pedro de Alvarado; using Blowgun]'
- text: '[Half blinded by the downpour (accuracy -1), Slingers 2 chances a shot at Arquebusiers 1.]'
  means: '[attack: Slingers 2 -> Arquebusiers 1; using Sling; accuracy -1]'
  outcome: bounced
- text: '[The conch sounds and the Eagle Knight joins the fight on A5, as Jaguar 1 swings at the Rodelero in front of him, number 1.]'
  means: '[deploy: Eagle Knight -> A5] [attack: Jaguar Warriors 1 -> Rodeleros 1; using Macuahuitl]'
  outcome: bounced
- text: '"You came for gold," says Smoke. "Then sink with it." [He says this in Nahuatl, so the effect is rather lost on them.]'
  means: ''
- text: '[Jaguar 2 bounds to G4.] [Smoke stuns Rodeleros 2 with the Mirror.]

    On second thoughts he''d be all alone out there. [Take back Jaguar 2''s orders.]'
  means: '[cast: Smoke -> Rodeleros 2; using Black Mirror]'
- text: '[With his Atlatl, Cuauhtemoc casts one dart at Arquebusiers 1 and another at Arquebusiers 2.]'
  means: '[attack: Cuauhtemoc -> Arquebusiers 1; using Atlatl] [attack: Cuauhtemoc -> Arquebusiers 2; using Atlatl]'
- text: '[Jaguar 1 strikes him down where he stands, and the other one too.]'
  means: ask
- text: '[Jaguar 2 takes the Page alive, knocking him out cold, and afterwards stalks back to D5.]'
  means: '[knock out: Jaguar Warriors 2 -> Page] [move: Jaguar Warriors 2 -> D5]'
- text: '[Move Slingers -> B5] [Xochitl: Balm on Cuauhtemoc]'
  means: '[move: Slingers 1-3 -> B5] [use: Xochitl -> Cuauhtemoc; using Maguey Balm]'
- text: '[Shoulder to shoulder, the two Jaguars wade to G5 and set upon the Mastiff before it can spring.]'
  means: '[move: Jaguar Warriors 1-2 -> G5] [attack: Jaguar Warriors 1-2 -> Mastiff; using Macuahuitl]'
