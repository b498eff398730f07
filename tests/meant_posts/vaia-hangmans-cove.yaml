# Model-written and model-labelled.
battle:
  system: vaia
  title: Hangman's Cove
  players: [Pip, Oren]
  order: [Pip, Oren]
files:
  map.yaml:
    grid: square
    size: [14, 12]
    walls:
    - H1-H2
    - {at: H11, durability: 12}
  units/pip.yaml:
    player: Pip
    effects:
    - name: Cutlass
      kind: melee
      damage: 1d8+2
      applies: {Bleed: 1}
    - {name: Flintlock Pistol, range: 6, damage: 2d6}
    units:
    - name: Captain Isadora Vane
      at: E6
      hp: 44
      accuracy: 3
      agility: 2
      awareness: 8
      effects: [Cutlass, Flintlock Pistol]
    - name: Deckhand
      count: 3
      at: E4
      hp: 20
      accuracy: 1
      agility: 1
      awareness: 4
      effects: [Cutlass]
    - name: Lucky
      at: C7
      hp: 24
      accuracy: 4
      agility: 2
      awareness: 7
      effects:
      - {name: Long Musket, kind: ranged, damage: 1d12+2}
    - name: Mama Brine
      at: D6
      hp: 28
      accuracy: 2
      agility: 1
      awareness: 6
      effects:
      - name: Drowning Curse
        range: 8
        damage: 1d6
        applies: {Stunned: 1}
      - {name: Healing Tide, mode: subject, range: 6, heals: 2d6}
      - name: Sea Mist
        mode: subject
        range: 6
        grants: {evasion: 2, rounds: 2}
      - name: Grasping Kelp
        range: 8
        damage: 1d6
        area: {type: aura, shape: specified, tiles: 3}
    - name: Powder Monkey
      at: D8
      hp: 16
      accuracy: 2
      agility: 3
      awareness: 5
      effects:
      - name: Grenado
        range: 7
        damage: 2d6
        area: {type: impact, shape: sphere, reach: 1}
      - {name: Sling, range: 7, damage: 1d4}
    - name: Big Tom
      at: F8
      hp: 50
      damage: 18
      accuracy: 2
      agility: 0
      awareness: 3
      effects:
      - {name: Boarding Axe, kind: melee, damage: 2d8}
      - {name: Blunderbuss, range: 4, damage: 3d4}
  units/oren.yaml:
    player: Oren
    effects:
    - {name: Sea Service Musket, kind: ranged, damage: 1d10}
    - {name: Sabre, kind: melee, damage: 1d8+1}
    units:
    - name: Marine
      count: 3
      at: I5
      hp: 22
      accuracy: 2
      agility: 1
      awareness: 4
      effects: [Sea Service Musket]
    - name: Lieutenant Harcourt
      at: H7
      hp: 36
      accuracy: 3
      agility: 2
      awareness: 6
      effects: [Sabre]
    - name: Bosun Grieve
      at: G8
      hp: 40
      accuracy: 2
      agility: 0
      awareness: 3
      effects: [Sabre]
    - name: Swivel Gunner
      at: K8
      hp: 20
      accuracy: 2
      agility: 0
      awareness: 4
      effects: [Sea Service Musket]
    - name: Turncoat Will
      at: F6
      hp: 12
      damage: 12
      accuracy: 1
      agility: 1
      awareness: 3
      effects: [Sabre]
author: Pip
posts:
- text: '"You sold my cove for a pardon, Will. Let''s see it stop this." [Vane executes Turncoat Will]'
  means: '[execute: Captain Isadora Vane -> Turncoat Will]'
- text: '[attack: Lucky -> Harcourt, using musket]'
  means: '[attack: Lucky -> Lieutenant Harcourt; using Long Musket]'
- text: '[big tom swings his axe at the bosun]'
  means: '[attack: Big Tom -> Bosun Grieve; using Boarding Axe]'
- text: The boy bites the fuse short, grinning with what teeth he has. [Powder Monkey lobs a grenado at I5]
  means: '[attack: Powder Monkey -> I5; using Grenado]'
- text: '[Mama Brine casts Healing Tide on Tom] "Hold still, you great baby."'
  means: '[cast: Mama Brine -> Big Tom; using Healing Tide]'
- text: '[Deckhands 1-3 run to H5 and attack Marine 1]'
  means: '[move: Deckhand 1-3 -> H5] [attack: Deckhand 1-3 -> Marine 1; using Cutlass]'
- text: Somewhere in the caves the crew strike up a song. [to the tune of Spanish Ladies] Farewell and adieu to you, King's bloody navy...
  means: ''
- text: '[Captain: move G6, cutlass Harcourt, cutlass Harcourt again]'
  means: '[move: Captain Isadora Vane -> G6] [attack: Captain Isadora Vane -> Lieutenant Harcourt; using Cutlass] [attack: Captain Isadora Vane -> Lieutenant Harcourt; using Cutlass]'
- text: '[lucky shoots swivel gunner twice]'
  means: '[attack: Lucky -> Swivel Gunner; using Long Musket] [attack: Lucky -> Swivel Gunner; using Long Musket]'
- text: '[cast - Mama Brine - Grasping Kelp - I5, H7, G8] The tideline heaves.'
  means: '[cast: Mama Brine -> I5, H7, G8; using Grasping Kelp]'
- text: '[Mama casts a spell on the lieutenant, or Tom, I dunno what''s best]'
  means: ask
- text: We want him alive for the trial. [Isadora knocks Will out with the pommel]
  means: '[knock out: Captain Isadora Vane -> Turncoat Will]'
- text: '[move: Monkey > e9] [use Sling on Grieve with Monkey]'
  means: '[move: Powder Monkey -> E9] [attack: Powder Monkey -> Bosun Grieve; using Sling]'
- text: She pours a cupful of the sea over her own grey head, and it does not fall but hangs about her. [Mama Brine wraps herself in Sea Mist]
  means: '[cast: Mama Brine -> Mama Brine; using Sea Mist]'
- text: '[Tom fires the blunderbuss at Harcourt] actually no, Grieve is right in his face. [Scratch that, Tom fires the blunderbuss at Grieve]'
  means: '[attack: Big Tom -> Bosun Grieve; using Blunderbuss]'
- text: '[Vane draws her pistol and shoots Marine 2, then steps back to D5]'
  means: '[attack: Captain Isadora Vane -> Marine 2; using Flintlock Pistol] [move: Captain Isadora Vane -> D5]'
- text: '[OOC: how many slots is it to move four tiles again? I keep losing the table]'
  means: ''
- text: '[deckhand 1 to f5] [deckhand 2 to g4] [deckhand 3 stays]'
  means: '[move: Deckhand 1 -> F5] [move: Deckhand 2 -> G4]'
- text: '[Attack: Lucky -> Marine 3; accuracy -2] sun''s in his eyes, per the GM'
  means: '[attack: Lucky -> Marine 3; using Long Musket; accuracy -2]'
- text: Harcourt's next command comes out as a mouthful of salt water. [Drowning Curse from Mama Brine onto the Lieutenant]
  means: '[cast: Mama Brine -> Lieutenant Harcourt; using Drowning Curse]'
- text: '[A deckhand goes over to help]'
  means: ask
- text: '[Big Tom walks to F7 and finishes off the Turncoat for good]'
  means: '[move: Big Tom -> F7] [execute: Big Tom -> Turncoat Will]'
- text: '[powder monky throws grenade at the swivel guner then legs it to b9]'
  means: '[attack: Powder Monkey -> Swivel Gunner; using Grenado] [move: Powder Monkey -> B9]'
- text: '[Lucky and the Captain both shoot Harcourt, musket and flintlock respectively]'
  means: '[attack: Lucky -> Lieutenant Harcourt; using Long Musket] [attack: Captain Isadora Vane -> Lieutenant Harcourt; using Flintlock Pistol]'
- text: '[Mama: Sea Mist -> Vane]

    [Mama: Healing Tide -> Big Tom]

    [Tom: Axe -> Bosun x2]'
  means: '[cast: Mama Brine -> Captain Isadora Vane; using Sea Mist] [cast: Mama Brine -> Big Tom; using Healing Tide] [attack: Big Tom -> Bosun Grieve; using Boarding Axe] [attack: Big Tom -> Bosun Grieve; using Boarding Axe]'
- text: Lucky [so called because he has only been hanged once] spits over his shoulder and waits for the Captain's word.
  means: ''
- text: '"Run, lad, and tell the ship." [Powder Monkey flees the battle]'
  means: '[withdraw: Powder Monkey]'
- text: '[move Lucky C7 -> B5] [Lucky takes a shot at the first marine]'
  means: '[move: Lucky -> B5] [attack: Lucky -> Marine 1; using Long Musket]'
- text: Over the rocks they come, howling like the damned. [All the deckhands charge to G5]
  means: '[move: Deckhand 1-3 -> G5]'
- text: '[Big Tom attacks] ARRRR'
  means: ask
- text: '[mama heals tom and then curses the bosun]'
  means: '[cast: Mama Brine -> Big Tom; using Healing Tide] [cast: Mama Brine -> Bosun Grieve; using Drowning Curse]'
- text: '[attack: Captain Vane -> Lt. Harcourt (Flintlock Pistol)] "Compliments of the Brethren."'
  means: '[attack: Captain Isadora Vane -> Lieutenant Harcourt; using Flintlock Pistol]'
- text: '[Deckhand 2 moves to F5 and KOs Will]'
  means: '[move: Deckhand 2 -> F5] [knock out: Deckhand 2 -> Turncoat Will]'
- text: '[Monkey grenado at G8] [Lucky fires at the Bosun] oh that would blow up Tom wouldn''t it. [cancel Monkey]'
  means: '[attack: Lucky -> Bosun Grieve; using Long Musket]'
- text: '[Edit: fixed the spelling of Harcourt in my intro, nothing else changed]'
  means: ''
- text: With a flourish that would shame a dancing master, [Captain Vane leaps to G7 and lays her cutlass across Bosun Grieve].
  means: '[move: Captain Isadora Vane -> G7] [attack: Captain Isadora Vane -> Bosun Grieve; using Cutlass]'
  outcome: bounced
- text: '[Brine moves to E7, kelp on I5 and K8]'
  means: '[move: Mama Brine -> E7] [cast: Mama Brine -> I5, K8; using Grasping Kelp]'
- text: '[Lucky finds a better spot]'
  means: ask
- text: '[deckhand 3 -> H4, slash marine 3] [monkey slings a stone at harcourt]'
  means: '[move: Deckhand 3 -> H4] [attack: Deckhand 3 -> Marine 3; using Cutlass] [attack: Powder Monkey -> Lieutenant Harcourt; using Sling]'
- text: '[Tom gives Grieve one with the axe and one with the blunderbuss, then backs up to E8]'
  means: '[attack: Big Tom -> Bosun Grieve; using Boarding Axe] [attack: Big Tom -> Bosun Grieve; using Blunderbuss] [move: Big Tom -> E8]'
