# Model-written and model-labelled.
battle:
  system: bmd
  title: The Bridge at Veldhoek
  players: [Hank, Ilse]
  order: [Ilse, Hank]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Hedgerow
      corners:
      - [6, 11]
      - [16, 13]
      accuracy: -1
    - name: Windmill
      centre: [22, 13]
      radius: 2
      protection: 1
    - name: Dairy Farm
      corners:
      - [29, 10]
      - [35, 14]
      protection: 1
    - name: Canal Bridge
      corners:
      - [22, 19]
      - [26, 23]
    - name: Pillbox
      centre: [30, 24]
      radius: 1.5
      protection: 2
  units/hank.yaml:
    player: Hank
    weapons:
    - {name: Garand, coverage: 1, lethality: 4, range: 24}
    - {name: Thompson, coverage: 2, lethality: 3, range: 14}
    - {name: Browning, coverage: 3, lethality: 4, range: 36}
    - name: Bazooka
      coverage: 1
      lethality: 7
      range: 18
      keywords: [Brutal 1]
    - {name: Satchel Charge, coverage: 3, lethality: 6, range: 4}
    - {name: Springfield, coverage: 1, lethality: 6, range: 40}
    units:
    - name: Paratroopers
      count: 3
      figures: 10
      accuracy: 4
      toughness: 3
      weapon: Garand
      speed: 10
      at:
      - [12, 7]
      - [21, 8]
      - [30, 7]
    - name: Pathfinders
      figures: 8
      accuracy: 5
      toughness: 3
      weapon: Thompson
      speed: 12
      at: [17, 14]
    - name: Weapons Platoon
      figures: 6
      accuracy: 4
      toughness: 3
      weapon: Browning
      speed: 6
      at: [23, 9]
    - name: Sergeant Kowalski
      figures: 3
      accuracy: 5
      toughness: 4
      weapon: Thompson
      speed: 10
      at: [27, 12]
    - name: Preacher
      figures: 1
      accuracy: 7
      toughness: 3
      weapon: Springfield
      speed: 10
      at: [18, 6]
    - name: Glider Infantry
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Garand
      speed: 10
      at: [6, 2]
      reserve: true
  units/ilse.yaml:
    player: Ilse
    weapons:
    - {name: Mauser, coverage: 1, lethality: 3, range: 24}
    - {name: MG42, coverage: 3, lethality: 4, range: 36}
    - {name: MP40, coverage: 2, lethality: 3, range: 14}
    units:
    - name: Grenadiers
      count: 3
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Mauser
      speed: 8
      at:
      - [14, 24]
      - [24, 26]
      - [33, 23]
    - name: Bridge Sentries
      figures: 6
      accuracy: 2
      toughness: 2
      weapon: Mauser
      speed: 8
      at: [24, 20]
    - name: Flak Crew
      figures: 5
      accuracy: 3
      toughness: 2
      weapon: MG42
      speed: 4
      at: [30, 24]
    - name: Major Reinhardt
      figures: 3
      accuracy: 4
      toughness: 3
      weapon: MP40
      speed: 8
      at: [26, 28]
    - name: Halftrack
      figures: 4
      accuracy: 3
      toughness: 6
      weapon: MG42
      armour: {name: Steel plate, protection: 3}
      speed: 14
      at: [38, 28]
before:
- {by: Ilse, text: '[move: Grenadiers 1 -> 15, 20] [attack: Grenadiers 1 -> Pathfinders] [attack: Bridge Sentries -> Paratroopers 2] [move: Halftrack -> 34, 19] [attack: Halftrack -> Paratroopers 3] [end
    turn]'}
author: Hank
posts:
- text: '"Off the road! Off the goddamn road!"

    [Paratroopers 1 dive into the Hedgerow and return fire at Grenadiers 1]'
  means: '[move: Paratroopers 1 -> Hedgerow] [attack: Paratroopers 1 -> Grenadiers 1]'
- text: '[move Paras 2 to 22,15] [attack Paras 2 > Sentries]'
  means: '[move: Paratroopers 2 -> 22, 15] [attack: Paratroopers 2 -> Bridge Sentries]'
- text: '"Blessed be the Lord my strength." [Preacher puts a round into Major Reinhardt]'
  means: '[attack: Preacher -> Major Reinhardt]'
- text: '[kowalski grabs the bazooka]'
  means: '[equip: Sergeant Kowalski; Bazooka]'
- text: '[Pathfinders charge Grenadiers 1 and assault them]'
  means: '[move: Pathfinders -> Grenadiers 1] [attack: Pathfinders -> Grenadiers 1; assault]'
- text: Ouch. That halftrack is going to be a problem. [sighs in 101st Airborne]
  means: ''
- text: '[Deploy: Glider Infantry at (8, 3)]'
  means: '[deploy: Glider Infantry -> 8, 3]'
- text: '[Weapons platoon sets up in the windmill, then hoses down the flak crew]'
  means: '[move: Weapons Platoon -> Windmill] [attack: Weapons Platoon -> Flak Crew]'
  outcome: bounced
- text: '[attack: Paratroopers 1 -> Grenadiers 1, -1 accuracy] (for the smoke we agreed on)'
  means: '[attack: Paratroopers 1 -> Grenadiers 1; accuracy -1]'
- text: '[Paratroopers 2 shoot the grenadiers]'
  means: ask
- text: '[para 3 into the dairy] [para 1 into the hedge]'
  means: '[move: Paratroopers 3 -> Dairy Farm] [move: Paratroopers 1 -> Hedgerow]'
- text: 'Every rifle on the south bank cracks at once.

    [Paratroopers 1, 2 and 3 concentrate fire on the Bridge Sentries]'
  means: '[attack: Paratroopers 1 -> Bridge Sentries] [attack: Paratroopers 2 -> Bridge Sentries] [attack: Paratroopers 3 -> Bridge Sentries]'
- text: '[Sgt Kowalski fires at the half-track then ducks into the farm]'
  means: '[attack: Sergeant Kowalski -> Halftrack] [move: Sergeant Kowalski -> Dairy Farm]'
- text: '[equip: Pathfinders -> Satchel Charge] [move: Pathfinders -> Canal Bridge]'
  means: '[equip: Pathfinders; Satchel Charge] [move: Pathfinders -> Canal Bridge]'
- text: '[preacher shoots flak crew] wait no the officer is in range isnt he [preacher shoots reinhart]'
  means: '[attack: Preacher -> Flak Crew] [attack: Preacher -> Major Reinhardt]'
- text: The Wacos come in low and silent over the polder, shedding wings on the fence posts. [The Glider Infantry arrive]
  means: '[deploy: Glider Infantry]'
- text: '[OOC - away for the weekend, I''ll move the paratroopers on Monday. Don''t wait up]'
  means: ''
- text: '[Paratroopers 2 advance toward the Flak Crew as far as they can]'
  means: '[move: Paratroopers 2 -> Flak Crew]'
- text: '[Move; Preacher; 14, 12] [Attack; Preacher; Grenadiers 2]'
  means: '[move: Preacher -> 14, 12] [attack: Preacher -> Grenadiers 2]'
- text: '[Pathfinders pull back a bit]'
  means: ask
- text: '[wepons platoon fire on halftrak]'
  means: '[attack: Weapons Platoon -> Halftrack]'
- text: 'Kowalski spits out the cigar. "You wanna live forever?"

    [Kowalski runs up to the Sentries] [He assaults the Sentries]'
  means: '[move: Sergeant Kowalski -> Bridge Sentries] [attack: Sergeant Kowalski -> Bridge Sentries; assault]'
- text: '[Paratroopers 3 swap their Garands for Bazookas and move to the Dairy Farm]'
  means: '[equip: Paratroopers 3; Bazooka] [move: Paratroopers 3 -> Dairy Farm]'
  outcome: bounced
- text: '[Pathfinders stay where they are and shoot Gren 1. Preacher shoots Gren 3.]'
  means: '[attack: Pathfinders -> Grenadiers 1] [attack: Preacher -> Grenadiers 3]'
- text: '[move: Paratroopers 1 -> x 10 y 15]'
  means: '[move: Paratroopers 1 -> 10, 15]'
- text: Your last post said the Major "lead [sic] from the rear", which is the most accurate thing in this thread so far.
  means: ''
- text: '[Have the Weapons Platoon and Preacher take out that Flak Crew]'
  means: '[attack: Weapons Platoon -> Flak Crew] [attack: Preacher -> Flak Crew]'
- text: They are too few now, and they have done what they were dropped to do. [Withdraw the Pathfinders from the battle]
  means: '[withdraw: Pathfinders]'
- text: '[Paras 2 -> Windmill] [Paras 2 -> attack Bridge Sentries]'
  means: '[move: Paratroopers 2 -> Windmill] [attack: Paratroopers 2 -> Bridge Sentries]'
- text: '[Preacher fires at whichever of them looks most dangerous]'
  means: ask
- text: '[attack: Weapons Platoon -> Grenadiers 2 with +1 coverage] since they''re bunched up on the road, GM okayed it'
  means: '[attack: Weapons Platoon -> Grenadiers 2; coverage +1]'
- text: '[Paratroopers 1 move to 16, 12]

    [Kowalski moves to the windmill]

    On second thoughts [cancel Kowalski], he''s fine where he is.'
  means: '[move: Paratroopers 1 -> 16, 12] [move: Sergeant Kowalski -> Windmill] [cancel: Sergeant Kowalski]'
- text: '[gliders land at 40 4] [paratroopers 3 shoot at grenadiers 3]'
  means: '[deploy: Glider Infantry -> 40, 4] [attack: Paratroopers 3 -> Grenadiers 3]'
- text: '[With tracer snapping overhead, the Pathfinders sprint for the Canal Bridge and empty their Thompsons into the Sentries]'
  means: '[move: Pathfinders -> Canal Bridge] [attack: Pathfinders -> Bridge Sentries]'
- text: '[b]D+1, 0540 hours[/b] Fog on the canal. Nobody has slept. (Just scene setting, still thinking about my turn.)'
  means: ''
- text: '[2nd Paratroopers open fire on Grenadiers #1]'
  means: '[attack: Paratroopers 2 -> Grenadiers 1]'
- text: A white pillowcase goes up on a rake. There are wounded from both sides lying on that road. [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[Paratroopers 1 switch weapons]'
  means: ask
- text: '[Weapons Platoon: move to 26, 12, attack Halftrack

    Preacher: move to Hedgerow, attack Grenadiers 1]'
  means: '[move: Weapons Platoon -> 26, 12] [attack: Weapons Platoon -> Halftrack] [move: Preacher -> Hedgerow] [attack: Preacher -> Grenadiers 1]'
- text: '[kowalski lights up the sentries] eat lead lol'
  means: '[attack: Sergeant Kowalski -> Bridge Sentries]'
