# Model-written and model-labelled.
battle:
  system: bmd
  title: The Ice Giants of Station Nine
  players: [Ingrid, Theo]
  order: [Ingrid, Theo]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Pressure Ridge
      corners:
      - [8, 12]
      - [16, 14]
      protection: 1
    - name: Drill Rig
      centre: [22, 13]
      radius: 2
      accuracy: -1
    - name: Frozen Crawler
      centre: [30, 11]
      radius: 2
      protection: 1
    - name: Steam Vents
      centre: [18, 6]
      radius: 2
      accuracy: -2
  units/ingrid.yaml:
    player: Ingrid
    weapons:
    - {name: Coil Carbine, coverage: 2, lethality: 3, range: 24}
    - name: Thermal Lance
      coverage: 1
      lethality: 6
      range: 12
      keywords: [Brutal 0.5]
    - {name: Rocket Harpoon, coverage: 1, lethality: 5, range: 36}
    - {name: Mining Charges, coverage: 3, lethality: 4, range: 8}
    armour:
    - {name: Heated suit, protection: 2}
    units:
    - name: Ski Troopers
      count: 3
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Coil Carbine
      armour: Heated suit
      speed: 10
      at:
      - [12, 8]
      - [20, 8]
      - [27, 7]
    - name: Thaw
      figures: 5
      accuracy: 4
      toughness: 3
      weapon: Thermal Lance
      armour: Heated suit
      speed: 8
      at: [22, 11]
    - name: Sergeant Lindqvist
      figures: 1
      accuracy: 6
      toughness: 4
      weapon: Coil Carbine
      armour: Heated suit
      speed: 8
      at: [18, 9]
    - name: Whalers
      figures: 4
      accuracy: 5
      toughness: 2
      weapon: Rocket Harpoon
      armour: Heated suit
      speed: 6
      at: [20, 3]
    - name: Night Shift
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Mining Charges
      speed: 8
      at: [31, 12]
    - name: Orbital Marines
      reserve: true
      figures: 6
      accuracy: 5
      toughness: 3
      weapon: Coil Carbine
      armour: Heated suit
      speed: 8
      at: [6, 3]
    - name: Doctor Okafor
      reserve: true
      figures: 1
      accuracy: 3
      toughness: 2
      weapon: Thermal Lance
      speed: 8
      at: [24, 1]
  units/theo.yaml:
    player: Theo
    weapons:
    - {name: Thrown Boulder, coverage: 3, lethality: 4, range: 18}
    - {name: Claws, coverage: 2, lethality: 4, range: 2}
    armour:
    - {name: Rime hide, protection: 4}
    units:
    - name: Frost Giants
      count: 3
      figures: 3
      accuracy: 3
      toughness: 6
      weapon: Thrown Boulder
      armour: Rime hide
      speed: 10
      at:
      - [12, 21]
      - [22, 19]
      - [31, 18]
    - name: King Thrym
      figures: 1
      accuracy: 5
      toughness: 7
      weapon: Thrown Boulder
      armour: Rime hide
      speed: 10
      at: [22, 25]
    - name: Winter Wolves
      count: 2
      figures: 6
      accuracy: 4
      toughness: 2
      weapon: Claws
      speed: 12
      at:
      - [16, 16]
      - [27, 15]
    - name: Hail
      figures: 1
      accuracy: 4
      toughness: 6
      weapon: Thrown Boulder
      armour: Rime hide
      speed: 8
      at: [34, 23]
    - name: Glacier Mammoth
      figures: 1
      accuracy: 3
      toughness: 7
      weapon: Claws
      armour: Rime hide
      speed: 8
      at: [17, 23]
author: Ingrid
posts:
- text: 'The ridge they had been using as a landmark stood up.


    [Ski Troopers 1 glide up to the Pressure Ridge and open fire on Frost Giants 1]'
  means: '[move: Ski Troopers 1 -> Pressure Ridge] [attack: Ski Troopers 1 -> Frost Giants 1]'
- text: '[move; Ski 2 -> (22,12)] [attack; Ski 2 -> Giants 2]'
  means: '[move: Ski Troopers 2 -> 22, 12] [attack: Ski Troopers 2 -> Frost Giants 2]'
- text: thar she blows lol [whalers harpoon the mamoth]
  means: '[attack: Whalers -> Glacier Mammoth]'
- text: '[Thaw rush Frost Giants 2 and assault them]'
  means: '[move: Thaw -> Frost Giants 2] [attack: Thaw -> Frost Giants 2; assault]'
- text: '[STATION NINE LOG, DAY 412] Outside temperature minus 190. Seismic says footsteps. Seismic has been told to sober up. [SIGNAL LOST]'
  means: ''
- text: '[Lindqvist slings her carbine and picks up a Thermal Lance]'
  means: '[equip: Sergeant Lindqvist; Thermal Lance]'
- text: Three streaks of fire split the black sky. [Marines drop in at 8, 5]
  means: '[deploy: Orbital Marines -> 8, 5]'
- text: '[All the ski troopers concentrate fire on King Thrym]'
  means: '[attack: Ski Troopers 1-3 -> King Thrym]'
- text: '[Night Shift lob their charges at Wolves 2, then leg it back to 31,5]'
  means: '[attack: Night Shift -> Winter Wolves 2] [move: Night Shift -> 31, 5]'
- text: '[Whalers shoot one of the giant packs]'
  means: ask
- text: Shooting into the blizzard so I will take the penalty we talked about. [Ski Troopers 3 fire at Hail at -1 accuracy]
  means: '[attack: Ski Troopers 3 -> Hail; accuracy -1]'
- text: '[sarge moves to the steam vents n shoots wolves 1]'
  means: '[move: Sergeant Lindqvist -> Steam Vents] [attack: Sergeant Lindqvist -> Winter Wolves 1]'
  outcome: bounced
- text: '[Whalers attack Thrym]

    Hm, toughness 7. Forget that. [Whalers attack Winter Wolves 1 instead]'
  means: '[attack: Whalers -> Winter Wolves 1]'
- text: '[Equip: Ski Troopers 2 -> Rocket Harpoon]'
  means: '[equip: Ski Troopers 2; Rocket Harpoon]'
- text: 'They had come nine hundred million miles to dig, and they would not be moved by weather with a face.

    [The weary men of the Night Shift hurl themselves upon Frost Giants 3, closing to contact for an assault]'
  means: '[move: Night Shift -> Frost Giants 3] [attack: Night Shift -> Frost Giants 3; assault]'
- text: '[Ski 1 to 10,12 / Ski 2 to 19,12 / Ski 3 to the Crawler]'
  means: '[move: Ski Troopers 1 -> 10, 12] [move: Ski Troopers 2 -> 19, 12] [move: Ski Troopers 3 -> Frozen Crawler]'
- text: Quick question before I go [does the Drill Rig give its -1 if only half the squad is in it?]
  means: ''
- text: '[Dr Okafor comes out of reserve]'
  means: '[deploy: Doctor Okafor]'
- text: '[Thaw take cover in the Drill Rig. From there they burn Wolves 2.]'
  means: '[move: Thaw -> Drill Rig] [attack: Thaw -> Winter Wolves 2]'
- text: '[Ski Troopers 2 swap to a better gun]'
  means: ask
- text: '[attack: Whalers, Lindqvist => Glacier Mammoth]'
  means: '[attack: Whalers -> Glacier Mammoth] [attack: Sergeant Lindqvist -> Glacier Mammoth]'
- text: '[ski troopers 3 head towrds hail as far as they can get]'
  means: '[move: Ski Troopers 3 -> Hail]'
- text: '[Target Frost Giants 2 with Thaw, +1 lethality for the overcharged cells]'
  means: '[attack: Thaw -> Frost Giants 2; lethality +1]'
- text: '"We are not paid for this," said the foreman, correctly. [Night Shift withdraw from the battle]'
  means: '[withdraw: Night Shift]'
- text: '[Troopers 1 and 2 shoot at the first wolf pack]

    [Troopers 3 shoot at the second wolf pack]'
  means: '[attack: Ski Troopers 1-2 -> Winter Wolves 1] [attack: Ski Troopers 3 -> Winter Wolves 2]'
- text: '[Whalers reposition to x 16 y 4 and put a harpoon in the King]'
  means: '[move: Whalers -> 16, 4] [attack: Whalers -> King Thrym]'
  outcome: bounced
- text: '[b]Chapter One: The Long Cold[/b] Nobody at the station slept that night. [to be continued, kid just woke up]'
  means: ''
- text: '[deploy okafor 22 2] [move lindqvist 21 4]'
  means: '[deploy: Doctor Okafor -> 22, 2] [move: Sergeant Lindqvist -> 21, 4]'
- text: '[Ski Troopers 1 move to 12, 16, no wait, 12, 13] [they fire on the Mammoth]'
  means: '[move: Ski Troopers 1 -> 12, 13] [attack: Ski Troopers 1 -> Glacier Mammoth]'
- text: '[Lindqvist gets somewhere safe]'
  means: ask
- text: '[Give Night Shift the coil carbines, and move them into the Frozen Crawler]'
  means: '[equip: Night Shift; Coil Carbine] [move: Night Shift -> Frozen Crawler]'
- text: '[Whalers stay where they are and fire at Frost Giants #3]'
  means: '[attack: Whalers -> Frost Giants 3]'
- text: '[Ski 3 -> Wolves 2 (move)] [Ski 3 -> Wolves 2 (attack, assault)]'
  means: '[move: Ski Troopers 3 -> Winter Wolves 2] [attack: Ski Troopers 3 -> Winter Wolves 2; assault]'
- text: '[Thaw advance to 22, 16] [Whalers fire on Giants 1]


    Actually that leaves them hanging out in the open. [Scratch Thaw''s move]'
  means: '[attack: Whalers -> Frost Giants 1]'
- text: '[ooc: was going to have Thaw charge the king but I measured and it is 14 inches. rethinking, post tomorrow]'
  means: ''
- text: '[Sergeant Lindqvist draws a bead on Hail and squeezes the trigger; accuracy +1, coverage -1]'
  means: '[attack: Sergeant Lindqvist -> Hail; accuracy +1; coverage -1]'
- text: '[pull thaw back to the vents] [marines deploy at the ridge]'
  means: '[move: Thaw -> Steam Vents] [deploy: Orbital Marines -> Pressure Ridge]'
- text: '[Thaw attack either Giants 2 or Wolves 2, not sure which is smarter, thoughts?]'
  means: ask
- text: '[Skiers 2 shoot and scoot: fire at Giants 2, then back to 20,2]'
  means: '[attack: Ski Troopers 2 -> Frost Giants 2] [move: Ski Troopers 2 -> 20, 2]'
- text: Sorry Theo, work has exploded and I cannot keep this one going. The moon is yours. [I concede the battle]
  means: '[concede]'
