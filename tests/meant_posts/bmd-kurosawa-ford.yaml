# Model-written and model-labelled.
battle:
  system: bmd
  title: The Ford at Kurosawa Mura
  players: [Aiko, Bram]
  order: [Aiko, Bram]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Bamboo Grove
      corners:
      - [4, 11]
      - [10, 15]
      accuracy: -1
    - name: Shrine
      centre: [22, 13]
      radius: 2
      protection: 1
    - name: Rice Paddy
      corners:
      - [30, 11]
      - [36, 15]
      accuracy: -1
  units/aiko.yaml:
    player: Aiko
    weapons:
    - {name: Matchlock, coverage: 1, lethality: 5, range: 24}
    - {name: Yumi, coverage: 2, lethality: 2, range: 30}
    - {name: Yari, coverage: 1, lethality: 3, range: 3}
    - {name: Katana, coverage: 2, lethality: 4, range: 2}
    units:
    - name: Teppo
      count: 3
      figures: 10
      accuracy: 3
      toughness: 2
      weapon: Matchlock
      speed: 8
      at:
      - [10, 8]
      - [18, 8]
      - [28, 8]
    - name: Archers
      figures: 8
      accuracy: 4
      toughness: 2
      weapon: Yumi
      speed: 8
      at: [22, 6]
    - name: Spears
      figures: 12
      accuracy: 3
      toughness: 3
      weapon: Yari
      speed: 8
      at: [32, 12]
    - name: Lord Masanori
      figures: 4
      accuracy: 5
      toughness: 4
      weapon: Katana
      speed: 12
      at: [20, 10]
    - name: Red Horse
      figures: 6
      accuracy: 4
      toughness: 3
      weapon: Yari
      speed: 16
      at: [38, 8]
    - name: Shinobi
      figures: 4
      accuracy: 5
      toughness: 2
      weapon: Katana
      speed: 10
      reserve: true
      at: [4, 4]
  units/bram.yaml:
    player: Bram
    weapons:
    - {name: Naginata, coverage: 2, lethality: 3, range: 2}
    - {name: Hankyu, coverage: 1, lethality: 2, range: 20}
    units:
    - name: Peasants
      count: 3
      figures: 14
      accuracy: 1
      toughness: 1
      weapon: Hankyu
      speed: 8
      at:
      - [12, 20]
      - [22, 20]
      - [32, 19]
    - name: Warrior Monks
      figures: 10
      accuracy: 4
      toughness: 3
      weapon: Naginata
      speed: 8
      at: [24, 18]
    - name: Ronin
      figures: 6
      accuracy: 4
      toughness: 3
      weapon: Naginata
      speed: 8
      at: [37, 17]
    - name: Abbot Kensho
      figures: 3
      accuracy: 3
      toughness: 3
      weapon: Naginata
      speed: 8
      at: [22, 25]
author: Aiko
posts:
- text: '[to do: measure Spears to Ronin, reread assault rules, buy milk]'
  means: ''
  outcome: bounced
- text: '"Loose!" [Archers shoot]'
  means: ask
- text: The war fan dropped. [Kill the Abbot]
  means: ask
- text: '[Lord Masanori will not attack Abbot Kensho. The old man taught him his letters.]'
  means: ''
- text: '[spears move to 30, 16 and dont attack]'
  means: '[move: Spears -> 30, 16]'
- text: '[Archers attack the Ronin. No, scratch that, Peasants 2]'
  means: '[attack: Archers -> Peasants 2]'
- text: '[Teppo 1 go into the Bamboo Grove to get some cover from the arrows]'
  means: '[move: Teppo 1 -> Bamboo Grove]'
- text: '[The rain has ruined their powder, so Teppo 1 switch to Yari] Their officer weeps openly.'
  means: '[equip: Teppo 1; Yari]'
- text: '[Red Horse ride round the flank a bit]'
  means: ask
- text: '[Peasants 1 shake their sickles and shout insults at Teppo 1] The gunners pretend not to hear.'
  means: ''
- text: '[Red Horse charged the Ronin at this very ford last spring and lost half their number] They have not forgotten.'
  means: ''
- text: '[The Warrior Monks advance on the Shrine in my lord''s dreams every night, chanting] He has stopped sleeping.'
  means: ''
- text: History nerd moment [massed matchlocks firing on cavalry at Nagashino is mostly a later legend, apparently]
  means: ''
- text: '[Masanori stays on his camp stool while all three Teppo fire at the Monks]'
  means: '[attack: Teppo 1 -> Warrior Monks] [attack: Teppo 2 -> Warrior Monks] [attack: Teppo 3 -> Warrior Monks]'
- text: '[The Shinobi are still off the table, eating rice balls in a ditch]'
  means: ''
- text: '[Archers shoot the Warrior Monks, as they''re the only real threat in the centre]'
  means: '[attack: Archers -> Warrior Monks]'
- text: '[Spears charge the Ronin if they come any closer, else hold]'
  means: ask
- text: '[teppo 3 shoot those guys over there]'
  means: ask
- text: '[Teppo 2 shoot at Abbot Kensho, their captain bawling "A bag of silver for the bald one!"]'
  means: '[attack: Teppo 2 -> Abbot Kensho]'
- text: '[Teppo 3 attack Ronin, accuracy -1, because we agreed the rain gets in the matchcord]'
  means: '[attack: Teppo 3 -> Ronin; accuracy -1]'
- text: '[Teppo 1 fire on Peasants 1; Teppo 2 and 3 keep their powder dry]'
  means: '[attack: Teppo 1 -> Peasants 1]'
  outcome: bounced
- text: '[teppo 2 fire at the nearest peasants or the monks whichever is better]'
  means: ask
- text: '[teppo 2 move to 18,12 sorry 16,12]'
  means: '[move: Teppo 2 -> 16, 12]'
- text: '[attack: Teppo 3 -> Peasants 3, I make it about 12 inches but please check me GM]'
  means: '[attack: Teppo 3 -> Peasants 3]'
- text: '[Nobody saw them leave the castle and nobody sees them arrive. Shinobi deploy at 5, 12]'
  means: '[deploy: Shinobi -> 5, 12]'
- text: '[Red Horse withdraw from the battle, their captain having been bribed the night before] Yes, really. It''s for the campaign plot.'
  means: '[withdraw: Red Horse]'
- text: '["Let the gods see where I stand." Lord Masanori moves to the Shrine]'
  means: '[move: Lord Masanori -> Shrine]'
- text: '[Archers stand with bows unstrung, watching Peasants 2 across the water]'
  means: ''
- text: '[a conch sounds somewhere behind the hill; crows go up]'
  means: ''
- text: '[move: Lord Masanori -> 22, ]'
  means: ask
- text: '[red horse to 42, 18. gm can you put the new positions on the map pic when you get a sec]'
  means: '[move: Red Horse -> 42, 18]'
- text: '[Archers move to 24, 9 and shoot Peasants 3, Spears hold the paddy]'
  means: '[move: Archers -> 24, 9] [attack: Archers -> Peasants 3]'
- text: '[Ninth month, third year of Tensho. Mist on the river.]

    The banners hung wet and would not stir.'
  means: ''
- text: '[do the teppo get a penalty for shooting out of the rice paddy or only into it]'
  means: ''
  outcome: bounced
- text: '[Red Horse equip Yumi (I think they''re allowed, it''s on my weapon list)]'
  means: '[equip: Red Horse; Yumi]'
- text: '[As the sun burns through the mist and the drums begin, Red Horse ride up to the Ronin and assault them]'
  means: '[move: Red Horse -> Ronin] [attack: Red Horse -> Ronin; assault]'
- text: '[good luck Bram! go easy, I''ve only ever played 40k]'
  means: ''
- text: '["Points low, walk, do not run" spears close on peasants 3]'
  means: '[move: Spears -> Peasants 3]'
- text: '[Teppo 1, I mean Teppo 2, fires on Peasants 2] Smoke rolls over the ford.'
  means: '[attack: Teppo 2 -> Peasants 2]'
- text: '[One unit of Teppo swaps to bows]'
  means: ask
