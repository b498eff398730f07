# Model-written and model-labelled.
battle:
  system: vaia
  title: The Well of Brass
  players: [Samira, Theo]
  order: [Theo, Samira]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - {at: K3, durability: 12}
    - {at: K4, durability: 12}
  units/samira.yaml:
    player: Samira
    effects:
    - name: Scimitar
      kind: melee
      damage: 1d8+2
      applies: {Bleed: 1}
    - {name: Horn Bow, kind: ranged, damage: 1d6+2}
    units:
    - name: Zahra the Smokeless
      at: D5
      hp: 40
      agility: 1
      awareness: 6
      effects:
      - {name: Cinder Bolt, kind: ranged, damage: 2d6}
      - name: Firestorm
        range: 9
        damage: 2d6
        cost: 3
        area: {type: impact, shape: sphere, reach: 1}
    - name: Old Harun
      at: C6
      hp: 28
      effects:
      - {name: Sweet Water, range: 7, heals: 2d4}
      - name: Seal of Solomon
        range: 8
        applies: {Stunned: 2}
    - name: Dune Rider
      count: 3
      at: E7
      hp: 26
      agility: 1
      effects: [Scimitar, Horn Bow]
    - name: Whisper
      at: F4
      hp: 22
      agility: 2
      effects:
      - name: Glass Knife
        kind: melee
        damage: 2d4
        applies: {Bleed: 2}
      - name: Mirage Veil
        range: 5
        grants: {evasion: 3, rounds: 2}
    - name: Noon
      at: F6
      hp: 55
      effects:
      - {name: Brazen Fist, kind: melee, damage: 2d8}
      - name: Sand Blast
        range: 7
        damage: 1d10
        area: {type: emanation, shape: line}
    - name: Roc
      reserve: true
      hp: 35
      effects:
      - {name: Talons, kind: melee, damage: 2d6}
  units/theo.yaml:
    player: Theo
    units:
    - name: Ghul
      count: 3
      at: I6
      hp: 20
      effects:
      - {name: Claws, kind: melee, damage: 1d6}
    - name: Vizier Malik
      at: L7
      hp: 30
      accuracy: 4
      effects:
      - {name: Evil Eye, kind: ranged, damage: 1d8}
    - name: Thirst
      at: I8
      hp: 45
      accuracy: 3
      effects:
      - {name: Parch, range: 6, damage: 1d8}
    - name: Lamp Thief
      at: H3
      hp: 12
      damage: 8
      effects:
      - {name: Dagger, kind: melee, damage: 1d4}
      - {name: Naphtha, mode: subject, range: 3, damage: 6}
    - name: Brass Scorpion
      at: J9
      hp: 40
      armour: 2
      effects:
      - {name: Sting, kind: melee, damage: 1d10}
before:
- {by: Theo, text: '[move: Ghul 1 -> G6] [attack: Ghul 1 -> Noon] [move: Ghul 2 -> F8] [attack: Ghul 2 -> Dune Rider 1] [attack: Vizier Malik -> Zahra the Smokeless] [attack: Thirst -> Dune Rider 2] [move:
    Lamp Thief -> G4] [attack: Lamp Thief -> Whisper; using Dagger] [attack: Lamp Thief -> Lamp Thief; using Naphtha] [end turn]'}
author: Samira
posts:
- text: '"Three hundred years in a jar, Malik, and this is your welcome?"


    [Zahra hurls a Cinder Bolt at the Vizier]'
  means: '[attack: Zahra the Smokeless -> Vizier Malik; using Cinder Bolt]'
- text: '[attack: Noon -> Ghul 1, Brazen Fist] [attack: Noon -> Ghul 1, Brazen Fist] two swings, 4 slots'
  means: '[attack: Noon -> Ghul 1; using Brazen Fist] [attack: Noon -> Ghul 1; using Brazen Fist]'
  outcome: bounced
- text: The wind bends close and tells the thief a secret. [Whisper executes the Lamp Thief]
  means: '[execute: Whisper -> Lamp Thief]'
- text: '[harun heals zahra w sweet water]'
  means: '[cast: Old Harun -> Zahra the Smokeless; using Sweet Water]'
- text: '[Riders 1 and 2 cut at Ghul 2 with their scimitars] [Rider 3 shoots Thirst with the bow]'
  means: '[attack: Dune Rider 1 -> Ghul 2; using Scimitar] [attack: Dune Rider 2 -> Ghul 2; using Scimitar] [attack: Dune Rider 3 -> Thirst; using Horn Bow]'
- text: The sky over the well turns the colour of a forge. [cast Firestorm on I7 with Zahra]
  means: '[cast: Zahra the Smokeless -> I7; using Firestorm]'
- text: '[ooc: lol did your thief just set himself on fire]'
  means: ''
- text: A shadow the size of a caravanserai slides across the sand. [The Roc lands at B3]
  means: '[deploy: Roc -> B3]'
- text: '[Whisper slips to G5 and stabs Ghul 1 with the glass knife]'
  means: '[move: Whisper -> G5] [attack: Whisper -> Ghul 1; using Glass Knife]'
- text: We need him able to talk, he knows where the lamp is. [Whisper knocks the thief out]
  means: '[knock out: Whisper -> Lamp Thief]'
- text: '[Move: Old Harun > D7] [Cast: Old Harun > Thirst; Seal of Solomon]'
  means: '[move: Old Harun -> D7] [cast: Old Harun -> Thirst; using Seal of Solomon]'
- text: '[Zahra uses her magic on the ghuls]'
  means: ask
- text: '[Noon opens his furnace mouth and sends a Sand Blast screaming through to Ghul 3]'
  means: '[attack: Noon -> Ghul 3; using Sand Blast]'
- text: '[rider 3 to g9, horn bow on the scorpian]'
  means: '[move: Dune Rider 3 -> G9] [attack: Dune Rider 3 -> Brass Scorpion; using Horn Bow]'
- text: The air wavers, and there is nobody there. [Whisper casts Mirage Veil on herself] [Whisper moves to E3]
  means: '[cast: Whisper -> Whisper; using Mirage Veil] [move: Whisper -> E3]'
- text: '[Zahra: Cinder Bolt at Thirst]


    hang on, he has 45 hp. [Forget that, Zahra Cinder Bolts Ghul 3 instead]'
  means: '[attack: Zahra the Smokeless -> Ghul 3; using Cinder Bolt]'
- text: '[All three Dune Riders fire their bows at Malik] Three strings, one sound.'
  means: '[attack: Dune Rider 1-3 -> Vizier Malik; using Horn Bow]'
- text: Harun settled on his mat. "It is related, O fortunate king [and here he coughed for some time], that this well was once sweet."
  means: ''
- text: '[use: Harun -> Rider 1 using Sweet Water] [use: Harun -> Rider 2 using Sweet Water]'
  means: '[cast: Old Harun -> Dune Rider 1; using Sweet Water] [cast: Old Harun -> Dune Rider 2; using Sweet Water]'
- text: '[Noon punches Ghul 1 and then strides to H5]'
  means: '[attack: Noon -> Ghul 1; using Brazen Fist] [move: Noon -> H5]'
  outcome: bounced
- text: Sun's in his eyes, as the GM said. [Dune Rider 2 attacks Ghul 3 using Horn Bow, accuracy -2]
  means: '[attack: Dune Rider 2 -> Ghul 3; using Horn Bow; accuracy -2]'
- text: '[Harun heals the wounded rider]'
  means: ask
- text: '[zahra flys to f2] [zahra firestorm vizier]'
  means: '[move: Zahra the Smokeless -> F2] [cast: Zahra the Smokeless -> Vizier Malik; using Firestorm]'
- text: '"By the Name cut upon the ring, be still!" [Old Harun lays the Seal upon Ghul 1]'
  means: '[cast: Old Harun -> Ghul 1; using Seal of Solomon]'
- text: '[Rider 1 slashes Ghul 2 twice with his scimitar]'
  means: '[attack: Dune Rider 1 -> Ghul 2; using Scimitar] [attack: Dune Rider 1 -> Ghul 2; using Scimitar]'
- text: '[deploy Roc; C9] [move Dune Rider 3; D8]'
  means: '[deploy: Roc -> C9] [move: Dune Rider 3 -> D8]'
- text: He is eighty-one and has done enough. [Harun withdraws from the fight]
  means: '[withdraw: Old Harun]'
- text: 'Map for anyone following along: [image to come, imgur is down] Still thinking about my turn.'
  means: ''
- text: '[Whisper veils Noon with Mirage] [Noon smashes the first ghul with his fist]'
  means: '[cast: Whisper -> Noon; using Mirage Veil] [attack: Noon -> Ghul 1; using Brazen Fist]'
- text: '[Noon moves to G8] [Zahra bolts Ghul 1]

    edit: [cancel Noon] he''d be leaving Zahra open'
  means: '[attack: Zahra the Smokeless -> Ghul 1; using Cinder Bolt]'
- text: '[Whisper deals with the Lamp Thief] kill or capture, haven''t made up my mind'
  means: ask
- text: '[Noon steps to G5 and finishes off the Lamp Thief for good (execute)]'
  means: '[move: Noon -> G5] [execute: Noon -> Lamp Thief]'
- text: '[Attack - Dune Rider 3 - Ghul 2 - using scimitar]

    [Move - Dune Rider 3 - C8] hit and run'
  means: '[attack: Dune Rider 3 -> Ghul 2; using Scimitar] [move: Dune Rider 3 -> C8]'
- text: '[With Cinder Bolt, Zahra the Smokeless scorches the Brass Scorpion, then drifts back to B5]'
  means: '[attack: Zahra the Smokeless -> Brass Scorpion; using Cinder Bolt] [move: Zahra the Smokeless -> B5]'
- text: I want that wall down before he hides behind it. [Zahra drops a firestorm on tile K4]
  means: '[cast: Zahra the Smokeless -> K4; using Firestorm]'
- text: 'Zahra touched the place where the Eye had struck her, and smiled.[1]


    [1] Never a good sign in an ifrita.'
  means: ''
- text: '[the riders gallop to H9]'
  means: '[move: Dune Rider 1-3 -> H9]'
- text: '[Bring in the Roc somewhere useful]'
  means: ask
- text: '[Harun drinks his own Sweet Water] yes I know he''s on full, it''s for flavour. [Rider 2 looses an arrow at Thirst]'
  means: '[cast: Old Harun -> Old Harun; using Sweet Water] [attack: Dune Rider 2 -> Thirst; using Horn Bow]'
- text: '[whisper go h5] [whisper knife ghul 3] [noon sandblast -> thirst]'
  means: '[move: Whisper -> H5] [attack: Whisper -> Ghul 3; using Glass Knife] [attack: Noon -> Thirst; using Sand Blast]'
