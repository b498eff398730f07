# Model-written and model-labelled.
battle:
  system: vaia
  title: The Burning of Silverbough
  players: [Maud, Teo]
  order: [Maud, Teo]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - {at: G2, durability: 12}
    - G11-G12
  units/maud.yaml:
    player: Maud
    effects:
    - {name: Yew Bow, kind: ranged, damage: 1d8+2}
    - name: Leaf Blade
      kind: melee
      damage: 1d8+3
      applies: {Bleed: 1}
    units:
    - name: Glade Wardens
      count: 3
      at: C5
      hp: 24
      accuracy: 3
      agility: 1
      awareness: 7
      effects: [Yew Bow, Leaf Blade]
    - name: Queen Ilsevel
      at: B7
      hp: 32
      accuracy: 4
      agility: 1
      awareness: 9
      effects:
      - {name: Moon Lance, kind: ranged, damage: 2d8}
      - name: Starfall
        range: 10
        damage: 2d6
        area: {type: falling, shape: disk, reach: 1}
      - name: Silver Ward
        mode: subject
        range: 6
        grants: {negates: 1, rounds: 2}
    - name: Thaelion
      at: F6
      hp: 40
      accuracy: 4
      agility: 2
      awareness: 6
      effects:
      - Leaf Blade
      - name: Whirling Cut
        damage: 2d6
        area: {type: emanation, shape: sphere, reach: 1}
    - name: Willow
      at: D8
      hp: 22
      damage: 4
      accuracy: 2
      agility: 1
      awareness: 8
      effects:
      - {name: Mending Song, mode: subject, range: 6, heals: 2d6}
      - name: Bramble Snare
        range: 8
        damage: 1d6
        applies: {Stunned: 1}
        area: {type: aura, shape: specified, tiles: 3}
    - name: White Hart
      at: E9
      hp: 36
      damage: 9
      accuracy: 2
      agility: 3
      awareness: 5
      effects:
      - {name: Antlers, kind: melee, damage: 2d6+2}
    - name: Old Oak
      reserve: true
      hp: 70
      accuracy: 1
      agility: 0
      awareness: 2
      effects:
      - {name: Crushing Bough, reach: 2, damage: 3d6}
  units/teo.yaml:
    player: Teo
    effects:
    - {name: Black Glaive, kind: melee, damage: 1d10+2}
    - {name: Hand Crossbow, kind: ranged, damage: 1d6+2}
    units:
    - name: Ash Reavers
      count: 3
      at: I6
      hp: 22
      accuracy: 3
      agility: 1
      awareness: 5
      effects: [Black Glaive]
    - name: Dusk Stalkers
      count: 2
      at: J9
      hp: 18
      accuracy: 4
      agility: 2
      awareness: 6
      effects: [Hand Crossbow]
    - name: Prince Morvaeth
      at: K6
      hp: 44
      accuracy: 5
      agility: 2
      awareness: 6
      effects: [Black Glaive]
    - name: Spite
      at: G6
      hp: 20
      accuracy: 4
      agility: 3
      awareness: 5
      effects: [Black Glaive]
    - name: Cinder Witch
      at: J3
      hp: 20
      accuracy: 3
      agility: 0
      awareness: 7
      effects:
      - {name: Ember, kind: ranged, damage: 2d6}
author: Maud
posts:
- text: '"You were my sister''s pupil once." [Thaelion slashes at Spite with his leaf blade]'
  means: '[attack: Thaelion -> Spite; using Leaf Blade]'
- text: '[attack: Wardens 1-3 > Cinder Witch, using bow]'
  means: '[attack: Glade Wardens 1-3 -> Cinder Witch; using Yew Bow]'
- text: '[willow heals the hart] poor thing'
  means: '[cast: Willow -> White Hart; using Mending Song]'
- text: '[The Queen lifts her pale hands to a sky older than grief, and calls down Starfall upon I6.]'
  means: '[cast: Queen Ilsevel -> I6; using Starfall]'
- text: '[Hart bounds to i9 and gores Stalker 1]'
  means: '[move: White Hart -> I9] [attack: White Hart -> Dusk Stalkers 1; using Antlers]'
- text: The ground heaves. What they took for a tree opens its eyes. [Old Oak enters the battle at B3]
  means: '[deploy: Old Oak -> B3]'
- text: '"Auta i lome," whispers Ilsevel. [Elvish: the night is passing] More tomorrow, the baby is up.'
  means: ''
- text: '[cast Bramble Snare: Willow -> H5, H6, H7]'
  means: '[cast: Willow -> H5, H6, H7; using Bramble Snare]'
- text: '[warden 1 to d3] [warden 2 to d6] [warden 3 stays put and shoots reaver 2]'
  means: '[move: Glade Wardens 1 -> D3] [move: Glade Wardens 2 -> D6] [attack: Glade Wardens 3 -> Ash Reavers 2; using Yew Bow]'
- text: '[Ilsevel puts Silver Ward on herself, then moon lances the Prince]'
  means: '[cast: Queen Ilsevel -> Queen Ilsevel; using Silver Ward] [attack: Queen Ilsevel -> Prince Morvaeth; using Moon Lance]'
- text: '[The Queen casts a spell at the Witch]'
  means: ask
- text: No mercy for kinslayers. [Thaelion hits Spite twice with Leaf Blade]
  means: '[attack: Thaelion -> Spite; using Leaf Blade] [attack: Thaelion -> Spite; using Leaf Blade]'
- text: '[Move Willow D8 -> C9] [Use: Mending Song, Willow on self]'
  means: '[move: Willow -> C9] [cast: Willow -> Willow; using Mending Song]'
- text: '[Wardens 2 shoots Morvaeth] ...ugh, his evasion. [Scratch that, Wardens 2 shoots the witch]'
  means: '[attack: Glade Wardens 2 -> Cinder Witch; using Yew Bow]'
- text: '[ilsevl moon lance on spite, +2 accuracy] for the high branch, gm okayed it'
  means: '[attack: Queen Ilsevel -> Spite; using Moon Lance; accuracy +2]'
- text: '[Thaelion slips past to H6 and cuts Reaver 3 with the blade, then steps back to H7]'
  means: '[move: Thaelion -> H6] [attack: Thaelion -> Ash Reavers 3; using Leaf Blade] [move: Thaelion -> H7]'
- text: '[OOC - Teo, does Starfall land before or after your Reavers move? Trying to get my head round Upkeep]'
  means: ''
- text: Three strings sing as one. [The Glade Wardens each put an arrow into Spite.]
  means: '[attack: Glade Wardens 1-3 -> Spite; using Yew Bow]'
  outcome: bounced
- text: '[move; White Hart; G7] [attack; White Hart; Spite]'
  means: '[move: White Hart -> G7] [attack: White Hart -> Spite; using Antlers]'
- text: '[Queen shields Thaelion with the ward] [Willow sings her mending song over the White Hart]'
  means: '[cast: Queen Ilsevel -> Thaelion; using Silver Ward] [cast: Willow -> White Hart; using Mending Song]'
  outcome: bounced
- text: '[Wardens spread out a bit]'
  means: ask
- text: '[deploy oak a6] [queen a7] hiding behind grandad'
  means: '[deploy: Old Oak -> A6] [move: Queen Ilsevel -> A7]'
- text: '[Thorns burst from the loam at Willow''s word: Bramble Snare on squares I6 and J9.]'
  means: '[cast: Willow -> I6, J9; using Bramble Snare]'
- text: '[Warden 1 runs up to F5, draws his Leaf Blade and stabs Spite]'
  means: '[move: Glade Wardens 1 -> F5] [attack: Glade Wardens 1 -> Spite; using Leaf Blade]'
- text: '[Thaelion uses Whirling Cut on his own square] [Hart to F10]'
  means: '[cast: Thaelion -> F6; using Whirling Cut] [move: White Hart -> F10]'
  outcome: bounced
- text: 'For anyone just joining: Thaelion [40 HP] is the one out in front, and the Hart [27/36] got singed in the prologue.'
  means: ''
- text: '[Attack: Glade Warden 3 -> Dusk Stalker 2 (Yew Bow)] [Move: Glade Warden 3 -> B4]'
  means: '[attack: Glade Wardens 3 -> Dusk Stalkers 2; using Yew Bow] [move: Glade Wardens 3 -> B4]'
- text: '[Hart moves to H9] [Willow moves to E7] No, the stag would just get shot. [cancel hart]'
  means: '[move: Willow -> E7]'
- text: '[drop starfall on the prince with ilsevel]'
  means: '[cast: Queen Ilsevel -> Prince Morvaeth; using Starfall]'
- text: '[Warden 2 shoots one of the elves on the right]'
  means: ask
- text: '[Wardens 1 & 2 loose at Reavers 1. Ilsevel follows up on the same target with Moon Lance.]'
  means: '[attack: Glade Wardens 1-2 -> Ash Reavers 1; using Yew Bow] [attack: Queen Ilsevel -> Ash Reavers 1; using Moon Lance]'
- text: It has carried the luck of the forest for nine hundred years and she will not spend it here. [The White Hart flees the battlefield]
  means: '[withdraw: White Hart]'
- text: '[thael attaks spite w leaf blade n retreats to d6]'
  means: '[attack: Thaelion -> Spite; using Leaf Blade] [move: Thaelion -> D6]'
- text: '[Warden 3 takes a shot at the Cinder Witch, who gets +2 evasion from the smoke]'
  means: '[attack: Glade Wardens 3 -> Cinder Witch; using Yew Bow; evasion +2]'
  outcome: bounced
- text: '[b]Canto the First[/b] In which the Queen walks to the edge of her wood and looks upon her son. [to be continued]'
  means: ''
- text: '[Willow: Mending Song -> Hart, Mending Song -> Willow]'
  means: '[cast: Willow -> White Hart; using Mending Song] [cast: Willow -> Willow; using Mending Song]'
- text: '[Soft as falling leaves, all three Wardens steal forward to E4 and bend their bows against Prince Morvaeth.]'
  means: '[move: Glade Wardens 1-3 -> E4] [attack: Glade Wardens 1-3 -> Prince Morvaeth; using Yew Bow]'
- text: '[If Spite goes down Thaelion should push on, otherwise maybe pull him back?]'
  means: ask
- text: '[Ilsevel steps to C7 (not C8, typo in my notes) and hurls a Moon Lance at the first Stalker]'
  means: '[move: Queen Ilsevel -> C7] [attack: Queen Ilsevel -> Dusk Stalkers 1; using Moon Lance]'
- text: '[Spite gets an arrow from Warden 1 and a sword cut (Leaf Blade) from Thaelion]'
  means: '[attack: Glade Wardens 1 -> Spite; using Yew Bow] [attack: Thaelion -> Spite; using Leaf Blade]'
  outcome: bounced
