# Model-written and model-labelled.
battle:
  system: bmd
  title: The Box at Bir Tamar
  players: [Hal, Renate]
  order: [Renate, Hal]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Dry Wadi
      corners:
      - [8, 13]
      - [18, 15]
      accuracy: -1
    - name: Stone Sangar
      centre: [24, 14]
      radius: 2
      protection: 1
    - name: Burnt Lorry
      centre: [32, 14]
      radius: 1.5
      protection: 1
    - name: Cistern
      centre: [20, 7]
      radius: 2
      accuracy: -1
    - name: Kidney Ridge
      corners:
      - [18, 25]
      - [30, 28]
      protection: 1
  units/hal.yaml:
    player: Hal
    weapons:
    - {name: Lee-Enfield, coverage: 1, lethality: 4, range: 24}
    - {name: Tommy Gun, coverage: 2, lethality: 3, range: 14}
    - {name: Mills Bombs, coverage: 3, lethality: 4, range: 8}
    - {name: Belt-fed MG, coverage: 3, lethality: 4, range: 36}
    - {name: AP Shot, coverage: 1, lethality: 7, range: 36}
    units:
    - name: Durham Section
      count: 3
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Lee-Enfield
      speed: 8
      at:
      - [12, 10]
      - [17, 10]
      - [23, 10]
    - name: Gurkhas
      figures: 10
      accuracy: 4
      toughness: 4
      weapon: Tommy Gun
      speed: 10
      at: [28, 13]
    - name: Vickers Team
      figures: 4
      accuracy: 4
      toughness: 3
      weapon: Belt-fed MG
      speed: 4
      at: [20, 4]
    - name: Captain Ashby
      figures: 3
      accuracy: 4
      toughness: 3
      weapon: Tommy Gun
      speed: 8
      at: [22, 9]
    - name: Biscuit
      figures: 4
      accuracy: 4
      toughness: 5
      weapon: AP Shot
      speed: 14
      at: [34, 6]
    - name: Desert Patrol
      figures: 6
      accuracy: 4
      toughness: 3
      weapon: Belt-fed MG
      speed: 14
      reserve: true
      at: [44, 4]
  units/renate.yaml:
    player: Renate
    weapons:
    - {name: Mauser, coverage: 1, lethality: 3, range: 24}
    - {name: MG 34, coverage: 2, lethality: 4, range: 30}
    units:
    - name: Panzergrenadiers
      count: 3
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Mauser
      speed: 8
      at:
      - [13, 23]
      - [19, 23]
      - [25, 23]
    - name: Bersaglieri
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Mauser
      speed: 10
      at: [32, 26]
    - name: Spandau Nest
      figures: 4
      accuracy: 3
      toughness: 3
      weapon: MG 34
      speed: 4
      at: [22, 26]
    - name: Major Lenz
      figures: 3
      accuracy: 4
      toughness: 3
      weapon: Mauser
      speed: 8
      at: [27, 27]
    - name: Pioneers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Mauser
      speed: 8
      at: [23, 21]
    - name: Fox
      figures: 4
      accuracy: 3
      toughness: 5
      weapon: MG 34
      speed: 14
      at: [38, 22]
before:
- {by: Renate, text: '[move: Panzergrenadiers 1 -> 13, 17] [attack: Panzergrenadiers 1 -> Durham Section 1] [move: Bersaglieri -> 31, 19] [attack: Bersaglieri -> Gurkhas] [move: Pioneers -> 23, 17] [attack:
    Spandau Nest -> Durham Section 2] [end turn]'}
author: Hal
posts:
- text: '"Three hundred, rapid, in your own time." [Durham 1 return fire on Panzergrenadiers 1]'
  means: '[attack: Durham Section 1 -> Panzergrenadiers 1]'
- text: Ayo Gorkhali! [Gurkhas charge the Bersaglieri and assault them]
  means: '[move: Gurkhas -> Bersaglieri] [attack: Gurkhas -> Bersaglieri; assault]'
- text: '[move: Durham 3 - Stone Sangar] [attack: Durham 3 - Pioneers]'
  means: '[move: Durham Section 3 -> Stone Sangar] [attack: Durham Section 3 -> Pioneers]'
- text: '[vickers hoses down the spandau] payback for section 2'
  means: '[attack: Vickers Team -> Spandau Nest]'
- text: Biscuit coughs, lurches, and for once keeps going. [Biscuit drives to 38,14 and puts a round into Fox]
  means: '[move: Biscuit -> 38, 14] [attack: Biscuit -> Fox]'
- text: Twenty rifle dice and not a scratch, and then the MG does that [shakes fist]. Need to find my tape measure, back later.
  means: ''
- text: A plume of dust on the right flank. [Desert Patrol comes on at (44, 10)]
  means: '[deploy: Desert Patrol -> 44, 10]'
- text: '[Captain Ashby swaps to Mills bombs]'
  means: '[equip: Captain Ashby; Mills Bombs]'
- text: '[All three Durham sections open up on the Pioneers]'
  means: '[attack: Durham Section 1-3 -> Pioneers]'
- text: '[durham 2 fall back to the cistren] they''ve had enough for now'
  means: '[move: Durham Section 2 -> Cistern]'
- text: '[Durhams shoot the Germans]'
  means: ask
- text: '[attack: Vickers -> Major Lenz, accuracy -1] I''m giving myself the minus for heat haze.'
  means: '[attack: Vickers Team -> Major Lenz; accuracy -1]'
- text: '[Gurkhas fire at the Pioneers] No, the Italians are the real problem. [Gurkhas fire at the Bersaglieri instead]'
  means: '[attack: Gurkhas -> Bersaglieri]'
- text: '[With his pipe clamped unlit between his teeth, Captain Ashby strolls to the Sangar as though it were the pavilion at Lord''s]'
  means: '[move: Captain Ashby -> Stone Sangar]'
- text: '[Section 1 into the wadi, then shoot PzGren 1]'
  means: '[move: Durham Section 1 -> Dry Wadi] [attack: Durham Section 1 -> Panzergrenadiers 1]'
  outcome: bounced
- text: '[Move Biscuit 30 12]

    [Attack Biscuit Bersaglieri]

    [Move Vickers 20 7]'
  means: '[move: Biscuit -> 30, 12] [attack: Biscuit -> Bersaglieri] [move: Vickers Team -> 20, 7]'
- text: 'War diary, 0615: Shelling light. Tea [illegible]. Two ORs wounded in No. 2 Section.'
  means: ''
- text: Shoot and scoot. [Biscuit fires on Fox, then reverses to 30, 2]
  means: '[attack: Biscuit -> Fox] [move: Biscuit -> 30, 2]'
- text: '[ghurkas take cover at the burnt lorry and shoot bersagleri]'
  means: '[move: Gurkhas -> Burnt Lorry] [attack: Gurkhas -> Bersaglieri]'
- text: '[equip Durham Section 2 with Tommy Gun] [Durham Section 2 to 17,14]'
  means: '[equip: Durham Section 2; Tommy Gun] [move: Durham Section 2 -> 17, 14]'
- text: '[Biscuit repositions a bit]'
  means: ask
- text: '"Fix bayonets." [move: Durham 3 -> Pioneers] [assault: Durham 3 -> Pioneers]'
  means: '[move: Durham Section 3 -> Pioneers] [attack: Durham Section 3 -> Pioneers; assault]'
- text: '[Concentrate the Vickers and Durham 2 on Panzergrenadiers 2]'
  means: '[attack: Vickers Team -> Panzergrenadiers 2] [attack: Durham Section 2 -> Panzergrenadiers 2]'
- text: Brigade wants the tank back, God knows why. [Pull Biscuit off the table]
  means: '[withdraw: Biscuit]'
  outcome: bounced
- text: '[bring on the patrol] [ashby shoots pioneers]'
  means: '[deploy: Desert Patrol] [attack: Captain Ashby -> Pioneers]'
- text: '[Durham 1 -> 10,13] [Durham 2 -> 16,14] [Durham 3 -> 24,13] Whole line up a bit, no firing.'
  means: '[move: Durham Section 1 -> 10, 13] [move: Durham Section 2 -> 16, 14] [move: Durham Section 3 -> 24, 13]'
- text: '[ooc: Renate, is Fox the armoured car or the halftrack? Only matters for my write-up]'
  means: ''
- text: '[Gurkhas advance towards Major Lenz as far as they can get]'
  means: '[move: Gurkhas -> Major Lenz]'
- text: '[The old Vickers, its jacket steaming like a kettle, rakes the Bersaglieri from end to end]'
  means: '[attack: Vickers Team -> Bersaglieri]'
- text: '[Ashby to the cistern] [Durham 3 fires at grenadiers 3] on second thoughts he stays with the men, [cancel Ashby]'
  means: '[attack: Durham Section 3 -> Panzergrenadiers 3]'
- text: '[Vickers fires at whoever comes over the ridge next]'
  means: ask
- text: '[Biscuit engages Spandau Nest with +1 accuracy] as agreed, for standing still'
  means: '[attack: Biscuit -> Spandau Nest; accuracy +1]'
- text: The crate is levered open and passed down the line. [Issue Mills Bombs to Durham 1 and Durham 3]
  means: '[equip: Durham Section 1; Mills Bombs] [equip: Durham Section 3; Mills Bombs]'
- text: '[durham 1 rush panzergrenadiers 1, close assault] [durham 2 shoots pioners]'
  means: '[move: Durham Section 1 -> Panzergrenadiers 1] [attack: Durham Section 1 -> Panzergrenadiers 1; assault] [attack: Durham Section 2 -> Pioneers]'
- text: '[Target for the Gurkhas is Fox. Vickers holds its fire.]'
  means: '[attack: Gurkhas -> Fox]'
- text: Found a photo of my grandad's actual carrier at Gazala [see attached, second from left]. Turn to follow.
  means: ''
- text: '[deploy; Desert Patrol; 40, 2] [attack; Durham 3; Major Lenz]'
  means: '[deploy: Desert Patrol -> 40, 2] [attack: Durham Section 3 -> Major Lenz]'
- text: '[Give the Gurkhas a different weapon]'
  means: ask
- text: '[I''d like the captain to move to x 25, y 11 and have a go at the Pioneers from there, please]'
  means: '[move: Captain Ashby -> 25, 11] [attack: Captain Ashby -> Pioneers]'
- text: '[Biscuit to 36,12] sorry, misread the grid [Biscuit to 26,12] [and fire at the Pioneers]'
  means: '[move: Biscuit -> 26, 12] [attack: Biscuit -> Pioneers]'
