# Model-written and model-labelled.
battle:
  system: bmd
  title: Hill 314, April 1951
  players: [Colm, Wen]
  order: [Wen, Colm]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Summit
      centre: [22, 9]
      radius: 3
      protection: 1
    - name: Forward Trench
      corners:
      - [14, 13]
      - [22, 15]
      protection: 1
    - name: Rice Paddy
      corners:
      - [28, 16]
      - [36, 22]
      accuracy: 1
    - name: Shrine
      centre: [12, 9]
      radius: 2
      protection: 1
    - name: Pine Wood
      corners:
      - [26, 5]
      - [32, 11]
      accuracy: -1
  units/colm.yaml:
    player: Colm
    weapons:
    - {name: Lee-Enfield, coverage: 1, lethality: 4, range: 24}
    - {name: Sten Gun, coverage: 3, lethality: 2, range: 12}
    - {name: Mills Bombs, coverage: 4, lethality: 4, range: 6}
    - {name: Vickers MG, coverage: 4, lethality: 4, range: 36}
    - {name: Three-inch Mortar, accuracy: -1, coverage: 5, lethality: 4, range: 48}
    units:
    - name: Fusiliers
      count: 3
      figures: 10
      accuracy: 4
      toughness: 4
      weapon: Lee-Enfield
      speed: 8
      at:
      - [15, 14]
      - [21, 14]
      - [27, 12]
    - name: Captain Ashby
      figures: 4
      accuracy: 4
      toughness: 4
      weapon: Sten Gun
      speed: 8
      at: [22, 9]
    - name: Sergeant Pike
      figures: 5
      accuracy: 5
      toughness: 4
      weapon: Sten Gun
      speed: 8
      at: [16, 11]
    - name: Vickers Team
      figures: 3
      accuracy: 4
      toughness: 4
      weapon: Vickers MG
      speed: 5
      at: [24, 8]
    - name: Mortar Section
      figures: 4
      accuracy: 3
      toughness: 3
      weapon: Three-inch Mortar
      speed: 4
      at: [20, 3]
    - name: Cooks
      figures: 6
      accuracy: 2
      toughness: 3
      weapon: Lee-Enfield
      speed: 8
      at: [16, 5]
    - name: Centurion
      reserve: true
      figures: 1
      accuracy: 5
      toughness: 7
      weapon: {name: Twenty-pounder, coverage: 5, lethality: 7, range: 48}
      armour: {name: Hull, protection: 6}
      speed: 10
      at: [36, 1]
  units/wen.yaml:
    player: Wen
    weapons:
    - {name: Type 24 Rifle, coverage: 1, lethality: 3, range: 22}
    - {name: Burp Gun, coverage: 2, lethality: 2, range: 10}
    units:
    - name: Volunteers
      count: 4
      figures: 12
      accuracy: 3
      toughness: 3
      weapon: Type 24 Rifle
      speed: 8
      at:
      - [12, 26]
      - [20, 27]
      - [32, 26]
      - [26, 30]
    - name: Commissar Liu
      figures: 3
      accuracy: 3
      toughness: 3
      weapon: Burp Gun
      speed: 8
      at: [22, 30]
    - name: Grenadiers
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Burp Gun
      speed: 8
      at: [20, 22]
    - name: Maxim Crew
      figures: 3
      accuracy: 3
      toughness: 3
      weapon: {name: Maxim, coverage: 3, lethality: 3, range: 36}
      speed: 4
      at: [30, 30]
    - name: Bugler
      figures: 1
      accuracy: 2
      toughness: 2
      weapon: none
      speed: 8
      at: [16, 25]
before:
- {by: Wen, text: '[move: Volunteers 1 -> 13, 19] [attack: Volunteers 1 -> Fusiliers 1] [move: Grenadiers -> 21, 15.5] [attack: Grenadiers -> Fusiliers 2] [move: Volunteers 3 -> Rice Paddy] [attack: Maxim
    Crew -> Fusiliers 3] [move: Volunteers 2 -> 20, 21] [end turn]'}
author: Colm
posts:
- text: They're in the trench! "Fix swords!" [Fusiliers 2 assault the Grenadiers with the bayonet]
  means: '[attack: Fusiliers 2 -> Grenadiers; assault]'
- text: The water jacket is already steaming. [Vickers rakes Volunteers 3 in the paddy]
  means: '[attack: Vickers Team -> Volunteers 3]'
- text: '[fus 1 fall bak to the shrine] [fus 3 into the pines]'
  means: '[move: Fusiliers 1 -> Shrine] [move: Fusiliers 3 -> Pine Wood]'
  outcome: bounced
- text: '[Attack: Mortar Section -> Maxim Crew; Accuracy: -1] firing blind, so I''ll take the penalty'
  means: '[attack: Mortar Section -> Maxim Crew; accuracy -1]'
- text: Well that went about as well as it did historically [see Farrar-Hockley, ch. 2]. Thinking.
  means: ''
- text: '"With me, you idle men." [Pike charges the grenadiers and goes in hand to hand]'
  means: '[move: Sergeant Pike -> Grenadiers] [attack: Sergeant Pike -> Grenadiers; assault]'
  outcome: bounced
- text: Fifty tons of good news comes grinding up the track. [The Centurion rolls on at 34,2]
  means: '[deploy: Centurion -> 34, 2]'
- text: '[Fusiliers 1 break out the Mills bombs]'
  means: '[equip: Fusiliers 1; Mills Bombs]'
- text: '[Mortars hit the Volunteers] whichever, you know the ones I mean'
  means: ask
- text: Ladles down, rifles up. [Cooks go up to the summit and shoot at Volunteers 2]
  means: '[move: Cooks -> Summit] [attack: Cooks -> Volunteers 2]'
- text: '[Fusiliers 1 vs Volunteers 1]

    [Fusiliers 2 vs Grenadiers]

    [Fusiliers 3 vs Volunteers 3]'
  means: '[attack: Fusiliers 1 -> Volunteers 1] [attack: Fusiliers 2 -> Grenadiers] [attack: Fusiliers 3 -> Volunteers 3]'
- text: '"Will somebody kill that bloody bugle." [Fus 3 pick off the bugler]'
  means: '[attack: Fusiliers 3 -> Bugler]'
- text: '[Vickers fires on the Commissar]


    Edit - changed my mind, [Vickers fires on the Maxim instead]'
  means: '[attack: Vickers Team -> Maxim Crew]'
- text: '[move, Capt Ashby, Forward Trench] [attack, Capt Ashby, Grenadiers]'
  means: '[move: Captain Ashby -> Forward Trench] [attack: Captain Ashby -> Grenadiers]'
- text: '> [attack: Grenadiers -> Fusiliers 2]


    Did the trench get counted for this one? Not complaining, just checking before I post.'
  means: ''
- text: '[drop a mortar stonk on volunteers 4]'
  means: '[attack: Mortar Section -> Volunteers 4]'
- text: Under the dying flare the hillside seems to crawl. [What is left of Fusiliers 2 give the Grenadiers one last volley and scramble up to the Summit]
  means: '[attack: Fusiliers 2 -> Grenadiers] [move: Fusiliers 2 -> Summit]'
- text: '[equip: Cooks -> Stens] [move: Cooks -> 18 10]'
  means: '[equip: Cooks; Sten Gun] [move: Cooks -> 18, 10]'
- text: '[Every Fusilier section, rapid fire on Volunteers 2]'
  means: '[attack: Fusiliers 1-3 -> Volunteers 2]'
- text: '[Fusiliers 2 hold if they can, but retreat if it gets too hot]'
  means: ask
- text: '[sgt pike to 14,13 n shoot vols 1]'
  means: '[move: Sergeant Pike -> 14, 13] [attack: Sergeant Pike -> Volunteers 1]'
- text: Out of bombs, near enough, and no use to anyone dead. [Mortar Section withdraws from the battle]
  means: '[withdraw: Mortar Section]'
- text: '[Vickers + mortars on Volunteers 1] [Ashby stays put]'
  means: '[attack: Vickers Team -> Volunteers 1] [attack: Mortar Section -> Volunteers 1]'
  outcome: bounced
- text: '[bring the tank on] about time'
  means: '[deploy: Centurion]'
  outcome: bounced
- text: 'Ashby to Brigade: "Things are a bit sticky, sir." [long pause] Brigade, being American, assumes that all is well.'
  means: ''
- text: '[Fusiliers 3 close on the Grenadiers] [attack Fusiliers 3 -> Grenadiers (assault)]'
  means: '[move: Fusiliers 3 -> Grenadiers] [attack: Fusiliers 3 -> Grenadiers; assault]'
- text: '[The Vickers is lugged over to the Pine Wood, and from there engages Volunteers 3]'
  means: '[move: Vickers Team -> Pine Wood] [attack: Vickers Team -> Volunteers 3]'
- text: '[Cooks to the Shrine] [Pike to the Shrine] [actually forget the cooks, they stay where they are]'
  means: '[move: Sergeant Pike -> Shrine]'
  outcome: bounced
- text: '[Pike and Ashby spray the Grenadiers with their Stens]'
  means: '[attack: Sergeant Pike -> Grenadiers] [attack: Captain Ashby -> Grenadiers]'
- text: '[Send someone to plug the gap]'
  means: ask
- text: '[attack: Fusiliers 1 -> Volunteers 1; +1 accuracy for the flare]'
  means: '[attack: Fusiliers 1 -> Volunteers 1; accuracy +1]'
- text: Ashby looks at the ammunition state and then at his men. That's enough. Well played Wen. [We surrender]
  means: '[concede]'
  outcome: bounced
- text: '[fusileers 2,3 -> summit] [mortar -> 20,1]'
  means: '[move: Fusiliers 2-3 -> Summit] [move: Mortar Section -> 20, 1]'
  outcome: bounced
- text: '[Give Pike''s lot the Mills Bombs and move them into the trench]'
  means: '[equip: Sergeant Pike; Mills Bombs] [move: Sergeant Pike -> Forward Trench]'
- text: '~~[attack: Cooks -> Bugler]~~ ignore that, posted by accident. [ooc: real turn once the kids are in bed]'
  means: ''
- text: '[No. 3 section of the Fusiliers returns fire on the Maxim]'
  means: '[attack: Fusiliers 3 -> Maxim Crew]'
  outcome: bounced
- text: '[Mortar: target Liu. Vickers: target Volunteers 2. Cooks: move to 19,8.]'
  means: '[attack: Mortar Section -> Commissar Liu] [attack: Vickers Team -> Volunteers 2] [move: Cooks -> 19, 8]'
- text: '[Ashby moves to 25]'
  means: ask
- text: A man goes down the slope with a white vest on a rifle. There are wounded on both sides. [Propose a truce, call it a draw?]
  means: '[ceasefire]'
  outcome: bounced
- text: '[deploy centurion @ 38,3][fus2 melee grenadiers][vickers shoots vol 4]'
  means: '[deploy: Centurion -> 38, 3] [attack: Fusiliers 2 -> Grenadiers; assault] [attack: Vickers Team -> Volunteers 4]'
