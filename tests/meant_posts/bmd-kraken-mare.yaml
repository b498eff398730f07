# Model-written and model-labelled.
battle:
  system: bmd
  title: The Shore of Kraken Mare
  players: [Wen, Hollis]
  order: [Wen, Hollis]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Tholin Dunes
      corners:
      - [4, 12]
      - [12, 16]
      accuracy: -1
    - name: Pump House
      corners:
      - [20, 12]
      - [24, 16]
      protection: 1
    - name: Beached Submarine
      centre: [33, 14]
      radius: 2.5
      protection: 1
    - name: Methane Shallows
      corners:
      - [14, 19]
      - [30, 21]
      toughness: -1
  units/hollis.yaml:
    player: Hollis
    weapons:
    - {name: Coil Carbine, accuracy: 0, coverage: 2, lethality: 3, range: 24}
    - {name: Oxygen Torch, accuracy: 1, coverage: 3, lethality: 4, range: 10}
    - {name: Harpoon Gun, accuracy: 1, coverage: 1, lethality: 6, range: 30}
    armour:
    - {name: Cryo suit, protection: 2}
    units:
    - name: Roughnecks
      count: 3
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Coil Carbine
      armour: Cryo suit
      speed: 8
      at:
      - [10, 9]
      - [18, 9]
      - [26, 9]
    - name: Deep Divers
      figures: 6
      accuracy: 4
      toughness: 4
      weapon: Oxygen Torch
      armour: Cryo suit
      speed: 8
      at: [30, 12]
    - name: Foreman Ibarra
      figures: 1
      accuracy: 5
      toughness: 4
      weapon: Coil Carbine
      armour: Cryo suit
      speed: 8
      at: [21, 8]
    - name: Night Shift
      figures: 10
      accuracy: 3
      toughness: 2
      weapon: Coil Carbine
      armour: Cryo suit
      speed: 8
      at: [14, 10]
    - name: Crab
      figures: 2
      accuracy: 4
      toughness: 5
      weapon: Harpoon Gun
      armour: Cryo suit
      speed: 6
      at: [35, 10]
    - name: Rescue Team
      figures: 5
      accuracy: 3
      toughness: 3
      weapon: Coil Carbine
      armour: Cryo suit
      speed: 8
      reserve: true
      at: [24, 2]
  units/wen.yaml:
    player: Wen
    weapons:
    - {name: Needler, accuracy: 0, coverage: 1, lethality: 2, range: 24}
    armour:
    - {name: Heated shell, protection: 2}
    units:
    - name: Concord Marines
      count: 3
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Needler
      armour: Heated shell
      speed: 8
      at:
      - [10, 23]
      - [20, 24]
      - [28, 25]
    - name: Skimmers
      figures: 4
      accuracy: 4
      toughness: 2
      weapon: Needler
      armour: Heated shell
      speed: 12
      at: [34, 27]
    - name: Commodore Liang
      figures: 1
      accuracy: 5
      toughness: 4
      weapon: Needler
      armour: Heated shell
      speed: 8
      at: [22, 26]
    - name: Bailiffs
      figures: 6
      accuracy: 3
      toughness: 4
      weapon: Needler
      armour: Heated shell
      speed: 8
      at: [16, 22]
before:
- {by: Wen, text: '[move: Skimmers -> 32, 18] [attack: Skimmers -> Roughnecks 3] [move: Bailiffs -> 15, 16] [attack: Bailiffs -> Night Shift] [move: Concord Marines 2 -> 21, 20] [attack: Concord Marines
    1 -> Roughnecks 1] [end turn]'}
author: Hollis
posts:
- text: Fat slow raindrops burst on their visors. [Roughnecks 1 slog into the Tholin Dunes and return fire on Marines 1]
  means: '[move: Roughnecks 1 -> Tholin Dunes] [attack: Roughnecks 1 -> Concord Marines 1]'
- text: '[move Roughnecks 2 -> (20,13)] [attack Roughnecks 2 -> Marines 2]'
  means: '[move: Roughnecks 2 -> 20, 13] [attack: Roughnecks 2 -> Concord Marines 2]'
- text: '[divers rush the skimers and assault them]'
  means: '[move: Deep Divers -> Skimmers] [attack: Deep Divers -> Skimmers; assault]'
- text: '[Crab puts a harpoon through Commodore Liang] Serve THAT eviction notice.'
  means: '[attack: Crab -> Commodore Liang]'
  outcome: bounced
- text: '[Ibarra swaps his carbine for the Harpoon Gun]'
  means: '[equip: Foreman Ibarra; Harpoon Gun]'
- text: The airlock cycles. [Rescue Team arrives at 20, 3]
  means: '[deploy: Rescue Team -> 20, 3]'
- text: '[Night Shift shoots Bailiffs, -1 accuracy for the haze]'
  means: '[attack: Night Shift -> Bailiffs; accuracy -1]'
- text: '[Roughnecks 2 open up on the marines]'
  means: ask
- text: '[every roughneck squad fires at the bailiffs]'
  means: '[attack: Roughnecks 1-3 -> Bailiffs]'
- text: '[radio static] "...say again, Shore Control, they have a WARRANT?" [more static]


    Actual turn to follow after dinner.'
  means: ''
- text: '[Foreman ducks into the pump house]'
  means: '[move: Foreman Ibarra -> Pump House]'
- text: '[Attack = Crab > Skimmers] [Move = Crab > 37,7] shoot and scoot'
  means: '[attack: Crab -> Skimmers] [move: Crab -> 37, 7]'
- text: '[night shift to 12 6] get them out of there lol'
  means: '[move: Night Shift -> 12, 6]'
- text: '[Roughnecks 3 target Marines 3]


    Actually the hover things scare me more. [Roughnecks 3 target the Skimmers instead]'
  means: '[attack: Roughnecks 3 -> Skimmers]'
- text: Under a sky the colour of old marmalade, [the Deep Divers lumber to the Beached Submarine, and from its shadow bathe the Skimmers in roaring flame].
  means: '[move: Deep Divers -> Beached Submarine] [attack: Deep Divers -> Skimmers]'
  outcome: bounced
- text: '[equip: Roughnecks 1, oxygen torch] [equip: Roughnecks 2, harpoon]'
  means: '[equip: Roughnecks 1; Oxygen Torch] [equip: Roughnecks 2; Harpoon Gun]'
- text: '[Ibarra and the Night Shift both shoot at Marines 2]'
  means: '[attack: Foreman Ibarra -> Concord Marines 2] [attack: Night Shift -> Concord Marines 2]'
- text: '[Crab scuttles over a bit to get a better angle]'
  means: ask
- text: '[Roughnecks 2 advance towards Liang as far as they can]'
  means: '[move: Roughnecks 2 -> Commodore Liang]'
- text: '[send in the rescue team]'
  means: '[deploy: Rescue Team]'
- text: '[Night Shift: close with the Bailiffs, then assault]

    [Crab: fire on Marines 3]'
  means: '[move: Night Shift -> Bailiffs] [attack: Night Shift -> Bailiffs; assault] [attack: Crab -> Concord Marines 3]'
- text: '[quote="Wen"][attack: Bailiffs -> Night Shift][/quote]

    Rude. They only just clocked on.'
  means: ''
- text: '[rougnecks 3 mvoe to 27,14 and shot marines 2]'
  means: '[move: Roughnecks 3 -> 27, 14] [attack: Roughnecks 3 -> Concord Marines 2]'
  outcome: bounced
- text: GM said in the OOC thread I get a bonus for the vapour cloud. [Divers torch the Skimmers with lethality +1]
  means: '[attack: Deep Divers -> Skimmers; lethality +1]'
- text: '"We''re not paid enough for this." [Withdraw the Night Shift from the battle]'
  means: '[withdraw: Night Shift]'
- text: '[Focus fire on the Skimmers: Crab, Divers, Roughnecks 3]'
  means: '[attack: Crab -> Skimmers] [attack: Deep Divers -> Skimmers] [attack: Roughnecks 3 -> Skimmers]'
- text: '[Roughnecks 1 grab a different gun] these carbines are useless'
  means: ask
- text: '[Ibarra moves to x=18 y=5] [Roughnecks 1 hold position]'
  means: '[move: Foreman Ibarra -> 18, 5]'
- text: '[Crab to the sub] [Ibarra attacks Bailiffs] hmm, wait, I want it further back than that. [scrap the Crab''s move]'
  means: '[attack: Foreman Ibarra -> Bailiffs]'
- text: '[Have the second Roughnecks squad take cover in the Pump House, please, and fire at the Commodore from there.]'
  means: '[move: Roughnecks 2 -> Pump House] [attack: Roughnecks 2 -> Commodore Liang]'
- text: '[SUIT LOG 04:12] [External temp -179 C] [Heater 61%]


    Ibarra watches the lights come in across the sea and says nothing at all.'
  means: ''
  outcome: bounced
- text: '[ATTACK: ROUGHNECKS 1 & 2 --> BAILIFFS; ACC +1]'
  means: '[attack: Roughnecks 1-2 -> Bailiffs; accuracy +1]'
- text: '[night shift break out the torches and head for the dunes]'
  means: '[equip: Night Shift; Oxygen Torch] [move: Night Shift -> Tholin Dunes]'
- text: '[Deploy - Rescue - 30/2] [Divers fall back to 29/7]'
  means: '[deploy: Rescue Team -> 30, 2] [move: Deep Divers -> 29, 7]'
- text: Ibarra keys the open channel. "Nobody else has to freeze today, Commodore." [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[shoot back at them!!]'
  means: ask
- text: '[Roughnecks 1 vs Marines 1, Roughnecks 2 vs Marines 2, Roughnecks 3 vs Marines 3] Keeping it simple.'
  means: '[attack: Roughnecks 1 -> Concord Marines 1] [attack: Roughnecks 2 -> Concord Marines 2] [attack: Roughnecks 3 -> Concord Marines 3]'
- text: 'Rules q before I commit [sorry, still new]: does standing in the Shallows hurt toughness for everyone or only me?'
  means: ''
- text: '[Ibarra takes a potshot at Liang before backing off to 21, 3]'
  means: '[attack: Foreman Ibarra -> Commodore Liang] [move: Foreman Ibarra -> 21, 3]'
- text: '[Divers to 28, 16... sorry, 28, 17] [The Crab stays put and nails the Bailiffs]'
  means: '[move: Deep Divers -> 28, 17] [attack: Crab -> Bailiffs]'
