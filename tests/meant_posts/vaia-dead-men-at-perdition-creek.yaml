# Model-written and model-labelled.
battle:
  system: vaia
  title: Dead Men at Perdition Creek
  players:
  - Mort
  - Cassie
  order:
  - Mort
  - Cassie
files:
  map.yaml:
    grid: square
    size:
    - 15
    - 10
  units/mort.yaml:
    player: Mort
    units:
    - name: Ghoul
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Claws
        kind: melee
        damage: 1d8+2
      at:
      - F4
      - G8
      - I2
      count: 3
    - name: Hanging Judge
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Gavel Curse
        kind: ranged
        damage: 1d8+1
      at: K5
    - name: Black Bart
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Derringer
        kind: ranged
        damage: 1d8+1
      at: H5
    - name: Undertaker
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Shovel
        kind: melee
        damage: 1d8+2
      at: E7
  units/cassie.yaml:
    player: Cassie
    units:
    - name: Sheriff Boone
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Revolver
        kind: ranged
        damage: 1d8+1
      - name: Bowie Knife
        kind: melee
        damage: 1d8+2
      at: E5
    - name: Sister Inés
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Lay On Hands
        mode: subject
        range: 7
        heals: 2d6
      - name: Blessing
        mode: subject
        range: 6
        grants:
          evasion: 2
          rounds: 2
      - name: Holy Light
        kind: ranged
        damage: 1d8+1
      at: B5
    - name: Deputy
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Winchester
        kind: ranged
        damage: 1d8+1
      at:
      - D3
      - C8
      count: 2
    - name: Dusty Pete
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Dynamite
        range: 10
        damage: 2d6
        area:
          type: impact
          shape: sphere
          reach: 1
      - name: Pickaxe
        kind: melee
        damage: 1d8+2
      at: C4
    - name: Bear
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Sledgehammer
        kind: melee
        damage: 1d8+2
      at: F8
    - name: Clementine
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Scattergun
        kind: ranged
        damage: 1d8+1
      - name: Hatpin
        kind: melee
        damage: 1d8+2
      at: D6
    - name: The Kid
      hp: 42
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Slingshot
        kind: ranged
        damage: 1d8+1
      reserve: true
before:
- by: Mort
  text: '[attack: Ghoul 1 -> Sheriff Boone] [attack: Ghoul 2 -> Bear] [rule: Undertaker; hp 0] [rule: Sheriff Boone; damage 9] [rule: Bear; damage 12] [end turn]'
author: Cassie
posts:
- text: '"Court''s adjourned."

    [Boone shoots the Judge with his revolver]'
  means: '[attack: Sheriff Boone -> Hanging Judge; using Revolver]'
- text: '[ines lays hands on the sheriff]'
  means: '[cast: Sister Inés -> Sheriff Boone; using Lay On Hands]'
- text: '[Bear smashes ghoul 2]'
  means: '[attack: Bear -> Ghoul 2]'
- text: FIRE IN THE HOLE [pete throws dynamite at J5]
  means: '[cast: Dusty Pete -> J5; using Dynamite]'
- text: '[both deputies fire at black bart]'
  means: '[attack: Deputy 1 -> Black Bart] [attack: Deputy 2 -> Black Bart]'
- text: '[Clem executes the undertaker] he can measure himself'
  means: '[execute: Clementine -> Undertaker]'
- text: '[attack Sheriff -> Ghoul 1, bowie] [move Sheriff -> D5]'
  means: '[attack: Sheriff Boone -> Ghoul 1; using Bowie Knife] [move: Sheriff Boone -> D5]'
- text: '[a tumbleweed rolls past]


    bump, I haven''t forgotten, just busy'
  means: ''
- text: '[Deputy 1 shoots the ghoul]'
  means: ask
- text: '[The Kid turns up at A3] "Ma said I could!"'
  means: '[deploy: The Kid -> A3]'
- text: '[cast: Sister Ines -> Bear; blesing]'
  means: '[cast: Sister Inés -> Bear; using Blessing]'
- text: '[clementine to e6, scattergun on bart]'
  means: '[move: Clementine -> E6] [attack: Clementine -> Black Bart; using Scattergun]'
- text: '[Dusty runs up to E3 and swings his pickaxe at Ghoul 1]'
  means: '[move: Dusty Pete -> E3] [attack: Dusty Pete -> Ghoul 1; using Pickaxe]'
- text: '[Boone fans the revolver at Bart, two shots]'
  means: '[attack: Sheriff Boone -> Black Bart; using Revolver] [attack: Sheriff Boone -> Black Bart; using Revolver]'
  outcome: bounced
- text: 'We want him for questioning. [knockout: Bear - Undertaker]'
  means: '[knock out: Bear -> Undertaker]'
- text: '[Sister heals him]'
  means: ask
- text: '[dep 1 move E2] [dep 1 shoot ghoul 3]'
  means: '[move: Deputy 1 -> E2] [attack: Deputy 1 -> Ghoul 3]'
- text: She raises the cross and the street turns white. [Inés casts Holy Light at the Hanging Judge] [Amen.]
  means: '[cast: Sister Inés -> Hanging Judge; using Holy Light]'
- text: '[ATTACK: DEPUTY 2 => GHOUL 2; ACCURACY -1]'
  means: '[attack: Deputy 2 -> Ghoul 2; accuracy -1]'
- text: '[Pete dynamites Ghoul 1]

    WAIT that hits boone. [cancel pete] [Pete dynamites Ghoul 3]'
  means: '[cast: Dusty Pete -> Ghoul 3; using Dynamite]'
- text: '[Sister blesses herself and moves to A6]'
  means: '[cast: Sister Inés -> Sister Inés; using Blessing] [move: Sister Inés -> A6]'
- text: '[ooc: would dynamite at G5 catch the sheriff? not an order just checking]'
  means: ''
- text: '[Bear hits Ghoul 2 with the sledge, then backs up to D8]'
  means: '[attack: Bear -> Ghoul 2; using Sledgehammer] [move: Bear -> D8]'
- text: '[use Lay on hands: Ines -> Bear]'
  means: '[cast: Sister Inés -> Bear; using Lay On Hands]'
- text: '[sherif stabs ghoul 1 with the knife]'
  means: '[attack: Sheriff Boone -> Ghoul 1; using Bowie Knife]'
- text: '[Pete throws dynamite over there by the bad guys]'
  means: ask
- text: '[Deputy 1 -> D2] [Deputy 2 -> C7] [Pete -> B3] spreading out'
  means: '[move: Deputy 1 -> D2] [move: Deputy 2 -> C7] [move: Dusty Pete -> B3]'
- text: 'A lady is never unarmed.

    [Clementine moves to F5 and jabs Ghoul 1 with her hat pin]'
  means: '[move: Clementine -> F5] [attack: Clementine -> Ghoul 1; using Hatpin]'
- text: '[deploy kid, b9] [deputy 2 winchester at the judge]'
  means: '[deploy: The Kid -> B9] [attack: Deputy 2 -> Hanging Judge; using Winchester]'
- text: '[Ines heals Boone and then Bear]'
  means: '[cast: Sister Inés -> Sheriff Boone; using Lay On Hands] [cast: Sister Inés -> Bear; using Lay On Hands]'
- text: Bear grunts. [Bear only ever grunts.] The others wait for the Sheriff's word. Orders in next post.
  means: ''
  outcome: bounced
- text: '[Attack: Clementine -> Ghoul #2 (Scattergun)]'
  means: '[attack: Clementine -> Ghoul 2; using Scattergun]'
- text: '[bear kills the undertaker (execute) then attacks ghoul 2]'
  means: '[execute: Bear -> Undertaker] [attack: Bear -> Ghoul 2]'
- text: '[Boone backs off a couple of squares]'
  means: ask
- text: '[shoot Black Bart with Deputy 1] [shoot Ghoul 2 with Deputy 2]'
  means: '[attack: Deputy 1 -> Black Bart] [attack: Deputy 2 -> Ghoul 2]'
- text: '[move Boone from E5 to D4; attack Ghoul 1 using Revolver]'
  means: '[move: Sheriff Boone -> D4] [attack: Sheriff Boone -> Ghoul 1; using Revolver]'
- text: '[cast dusty pete i5 dynamit]'
  means: '[cast: Dusty Pete -> I5; using Dynamite]'
- text: 'Well shoot [pardon my French], that stung.

    [Sheriff stays put and puts a revolver bullet in Ghoul 3]'
  means: '[attack: Sheriff Boone -> Ghoul 3; using Revolver]'
- text: '[Deputy 2 walks over to D7 and knocks the Undertaker out cold]'
  means: '[move: Deputy 2 -> D7] [knock out: Deputy 2 -> Undertaker]'
- text: '[Inés: Blessing → Boone]

    [Clem: Scattergun → Ghoul 1]

    [Bear: Sledgehammer → Ghoul 2]'
  means: '[cast: Sister Inés -> Sheriff Boone; using Blessing] [attack: Clementine -> Ghoul 1; using Scattergun] [attack: Bear -> Ghoul 2; using Sledgehammer]'
