# Model-written and model-labelled.
battle:
  system: bmd
  title: The Drowned Cathedral
  players: &id001 [Moth, Imre]
  order: *id001
files:
  map.yaml:
    size: [40, 32]
    terrain:
    - name: Fallen Bell
      centre: [13, 13]
      radius: 2
      accuracy: -1
    - name: Nave
      centre: [21, 13]
      radius: 2
      accuracy: -1
    - name: Crypt Stairs
      centre: [25, 7]
      radius: 2
      protection: 1
    - name: Font
      centre: [8, 4]
      radius: 2
      accuracy: -1
  units/moth.yaml:
    player: Moth
    weapons:
    - {name: Bone Flute, coverage: 1, lethality: 2, range: 20}
    units:
    - name: Red Choir
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Bone Flute
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [12, 22]
    - name: Black Choir
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Bone Flute
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [22, 22]
    - name: Penitents
      figures: 12
      accuracy: 3
      toughness: 3
      weapon: Bone Flute
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [30, 19]
    - name: Deacon Vašek
      figures: 3
      accuracy: 3
      toughness: 3
      weapon: Bone Flute
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [18, 27]
    - name: Crawlers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Bone Flute
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [6, 18]
  units/imre.yaml:
    player: Imre
    weapons:
    - {name: Coil Carbine, coverage: 2, lethality: 3, range: 24}
    - {name: Arc Maul, coverage: 2, lethality: 6, range: 8}
    - {name: Gauss Rifle, coverage: 1, lethality: 6, range: 40}
    - {name: Flamer, coverage: 5, lethality: 2, range: 10}
    units:
    - name: First Lance
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Coil Carbine
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [12, 8]
    - name: Second Lance
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Coil Carbine
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [20, 8]
    - name: Wardens
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Arc Maul
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [29, 11]
    - name: Long Guns
      figures: 4
      accuracy: 3
      toughness: 3
      weapon: Gauss Rifle
      armour: {name: Field plate, protection: 3}
      speed: 4
      at: [16, 3]
    - name: Outriders
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Coil Carbine
      armour: {name: Field plate, protection: 3}
      speed: 10
      at: [5, 9]
    - name: Honour Guard
      figures: 5
      accuracy: 3
      toughness: 3
      weapon: Arc Maul
      armour: {name: Field plate, protection: 3}
      speed: 6
      reserve: true
    - name: Drop Team
      figures: 5
      accuracy: 3
      toughness: 3
      weapon: Coil Carbine
      armour: {name: Field plate, protection: 3}
      speed: 6
      reserve: true
before:
- {by: Moth, text: '[move: Penitents -> 30, 15] [attack: Red Choir -> First Lance] [attack: Penitents -> Wardens] [move: Crawlers -> 6, 16] [end turn]'}
author: Imre
posts:
- text: '[Wardens close with Penitents, assault]'
  means: '[move: Wardens -> Penitents] [attack: Wardens -> Penitents; assault]'
- text: Far back among the pews, four shots rang as one. [The Long Guns take aim at Deacon Vašek and fire]
  means: '[attack: Long Guns -> Deacon Vašek]'
- text: '[1st lance shoot red choir]'
  means: '[attack: First Lance -> Red Choir]'
- text: '[Second Lance move until the Nave, then it attacks Black Choir]'
  means: '[move: Second Lance -> Nave] [attack: Second Lance -> Black Choir]'
- text: '[Outriders attack Crawlers] or wait, flamers! [Outriders equip Flamer instead]'
  means: '[equip: Outriders; Flamer]'
- text: '[move: First Lance -> Fallen Bell; attack: First Lance -> Red Choir]'
  means: '[move: First Lance -> Fallen Bell] [attack: First Lance -> Red Choir]'
- text: '[Second Lance fires on the choir]'
  means: ask
- text: '[Drop Team in at 34, 8]'
  means: '[deploy: Drop Team -> 34, 8]'
- text: '[The singing stops] Imre had thought nothing could be worse than the singing.'
  means: ''
- text: '[outriders 2 the font]'
  means: '[move: Outriders -> Font]'
  outcome: bounced
- text: '[The two Lances attack the Penitents]'
  means: '[attack: First Lance -> Penitents] [attack: Second Lance -> Penitents]'
- text: '[attack: Long Guns -> Black Choir (accuracy +1)]'
  means: '[attack: Long Guns -> Black Choir; accuracy +1]'
- text: '[Wardens back to Crypt Stairs. Long Guns on Penitents.]'
  means: '[move: Wardens -> Crypt Stairs] [attack: Long Guns -> Penitents]'
- text: '[Wading through black water, the Honour Guard takes the field at 18, 2]'
  means: '[deploy: Honour Guard -> 18, 2]'
- text: '[long guns shoot vasek]'
  means: '[attack: Long Guns -> Deacon Vašek]'
- text: '[Outriders go near to the Crawlers and make assault on them]'
  means: '[move: Outriders -> Crawlers] [attack: Outriders -> Crawlers; assault]'
- text: '[First Lance shoots Crawlers] [Second Lance shoots Red Choir] swap those: [First Lance shoots Red Choir] [Second Lance shoots Crawlers]'
  means: '[attack: First Lance -> Red Choir] [attack: Second Lance -> Crawlers]'
- text: '[equip: Wardens, Coil Carbine]'
  means: '[equip: Wardens; Coil Carbine]'
- text: '[Lance to the Bell]'
  means: ask
- text: '[Outriders: shoot Crawlers, fall back to 3,3]'
  means: '[attack: Outriders -> Crawlers] [move: Outriders -> 3, 3]'
- text: '"For the drowned!" [The Wardens lay into the Penitents with their arc mauls]'
  means: '[attack: Wardens -> Penitents]'
- text: '[2nd lance 22,11]'
  means: '[move: Second Lance -> 22, 11]'
- text: '[I put Honor Guard in position 20, 3]'
  means: '[deploy: Honour Guard -> 20, 3]'
- text: '[Long Guns move to 16, 6] nah [Long Guns don''t move] [Long Guns fire at Red Choir]'
  means: '[attack: Long Guns -> Red Choir]'
- text: '[Attack: Outriders => Crawlers; -1 lethality]'
  means: '[attack: Outriders -> Crawlers; lethality -1]'
- text: '[Focus Penitents: Wardens, Second Lance, Long Guns]'
  means: '[attack: Wardens -> Penitents] [attack: Second Lance -> Penitents] [attack: Long Guns -> Penitents]'
- text: '[vox: ...all lances, report... ] Only dripping answered.'
  means: ''
- text: '[wardens switch weapons]'
  means: ask
- text: '[First Lance take the Flamer]'
  means: '[equip: First Lance; Flamer]'
- text: '[Drop Team deploys at 10,2] no sorry other flank [Drop Team deploys at 32,2]'
  means: '[deploy: Drop Team -> 32, 2]'
- text: '[move: Second Lance -> (17.5, 10)]'
  means: '[move: Second Lance -> 17.5, 10]'
- text: '[First Lance hold. Second Lance fire Black Choir.]'
  means: '[attack: Second Lance -> Black Choir]'
- text: '[First Lance pushes on towards the Red Choir, firing at them as it goes]'
  means: '[move: First Lance -> Red Choir] [attack: First Lance -> Red Choir]'
- text: '[wardens shoot penitants]'
  means: '[attack: Wardens -> Penitents]'
- text: '[Outriders make retreat a little]'
  means: ask
- text: '[Outriders withdraw from the battle]'
  means: '[withdraw: Outriders]'
- text: '[deploy Honour Guard: 14,2] [deploy Drop Team: 24,2]'
  means: '[deploy: Honour Guard -> 14, 2] [deploy: Drop Team -> 24, 2]'
- text: '[Long Guns vs Crawlers, acc -2]'
  means: '[attack: Long Guns -> Crawlers; accuracy -2]'
- text: '[Second Lance takes cover in the Nave] [a gargoyle crashes down behind them]'
  means: '[move: Second Lance -> Nave]'
- text: '[shoot black choir with long guns and first lance]'
  means: '[attack: Long Guns -> Black Choir] [attack: First Lance -> Black Choir]'
