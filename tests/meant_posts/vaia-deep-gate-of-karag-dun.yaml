# Model-written and model-labelled.
battle:
  system: vaia
  title: The Deep Gate of Karag Dun
  players: [Maren, Col]
  order: [Col, Maren]
files:
  map.yaml:
    grid: square
    size: [14, 10]
    walls: [G1-G2, G9-G10]
  units/maren.yaml:
    player: Maren
    effects:
    - {name: Axe, kind: melee, damage: 1d8+2}
    - {name: Crossbow, kind: ranged, damage: 1d8+1}
    - {name: Warhammer, kind: melee, damage: 2d6+2}
    - {name: Mending Rune, range: 5, mode: subject, heals: 2d6}
    - {name: Forge Fire, range: 7, damage: 2d6}
    - name: Blasting Keg
      range: 6
      damage: 2d6
      area: {type: impact, shape: sphere, reach: 1}
    units:
    - name: Ironbeards
      count: 3
      at: E5
      hp: 34
      accuracy: 2
      agility: 0
      awareness: 6
      effects: [Axe]
    - name: Thane Borrin
      at: E6
      hp: 52
      accuracy: 4
      agility: 1
      awareness: 7
      effects: [Warhammer]
    - name: Helga Runehand
      at: C5
      hp: 30
      accuracy: 3
      agility: 1
      awareness: 9
      effects: [Mending Rune, Forge Fire]
    - name: Flint
      at: D3
      hp: 28
      accuracy: 4
      agility: 2
      awareness: 8
      effects: [Crossbow, Axe]
    - name: Sapper
      at: D8
      hp: 26
      accuracy: 2
      agility: 1
      awareness: 6
      effects: [Blasting Keg]
  units/col.yaml:
    player: Col
    effects:
    - {name: Rusty Spear, kind: melee, damage: 1d6+1}
    - {name: Shortbow, kind: ranged, damage: 1d6+1}
    - {name: Club, kind: melee, damage: 2d8}
    - {name: Hex, range: 9, damage: 1d8}
    units:
    - name: Goblins
      count: 3
      at: I5
      hp: 16
      accuracy: 2
      agility: 2
      awareness: 5
      effects: [Rusty Spear, Shortbow]
    - name: Cave Troll
      at: H6
      hp: 60
      accuracy: 3
      agility: 0
      awareness: 3
      effects: [Club]
    - name: Shaman Nix
      at: K5
      hp: 22
      accuracy: 4
      agility: 1
      awareness: 8
      effects: [Hex]
    - name: King Grubnash
      at: L6
      hp: 44
      accuracy: 4
      agility: 1
      awareness: 7
      effects: [Club]
    - name: Whisper
      at: I8
      hp: 20
      accuracy: 5
      agility: 3
      awareness: 8
      effects: [Shortbow]
before:
- {by: Col, text: '[move: Cave Troll -> F6] [attack: Cave Troll -> Thane Borrin] [move: Goblins 1 -> F4] [attack: Goblins 1 -> Ironbeards 1; using Rusty Spear] [attack: Whisper -> Sapper] [attack: Shaman
    Nix -> Flint] [end turn]'}
author: Maren
posts:
- text: '[Helga uses Mending Rune on Borrin or Forge Fire on the Troll, GM''s pick]'
  means: ask
- text: '[Helga casts Lightning Bolt on Shaman Nix]'
  means: ask
- text: '[Horn call from the upper gallery: goblins at the gate! goblins at the gate!]'
  means: ''
- text: '[If the troll goes down, Borrin executes it]'
  means: ask
- text: '[The Cave Troll lumbered up to F6 and swung at Borrin] Dust sifts from the roof.'
  means: ''
- text: '[ironbeards 6 move to F5]'
  means: ask
- text: '[torches gutter; Goblins 2 and Goblins 3 jeer from the dark]'
  means: ''
  outcome: bounced
- text: '[the sapper gets somewhere safer]'
  means: ask
- text: '[Gimrod attacks Goblins 1]'
  means: ask
- text: '[Ironbeards 1, Ironbeards 2 and Dwalin attack Goblins 1]'
  means: ask
- text: '[Part II: Drums Beneath the Deep Gate]'
  means: ''
- text: '[Thane Borrin glares at King Grubnash across the hall]'
  means: ''
- text: '[Flint shoots Whisper or Shaman Nix with the Crossbow]'
  means: ask
- text: '[Flint once shot a bat off a stalactite at ninety paces, or so he says]'
  means: ''
- text: '[Helga is not casting Forge Fire this round, she needs a breather]'
  means: ''
- text: '[the Sapper hums an old mining song] It has forty verses.'
  means: ''
- text: '[Is an axe any use against a troll, I wonder. Grandfather thought not]'
  means: ''
- text: '[my last game the sapper blew up half my own side, good times]'
  means: ''
  outcome: bounced
- text: '"Fire in the hole!" [sapper throws the keg]'
  means: ask
- text: '[Grubnash will probably hide at L6 all battle, the coward]'
  means: ''
- text: '[lol Col I knew the troll was coming, you always lead with the troll]'
  means: ''
  outcome: bounced
- text: '[one of the Ironbeards attacks the Cave Troll]'
  means: ask
- text: '[does Blasting Keg hit my own dwarves too if it lands on F6?]'
  means: ''
- text: '[Helga heals whoever needs it]'
  means: ask
- text: '[Shaman Nix is chanting something nasty at Flint again]'
  means: ''
- text: '[Ironbeards 3 moves to F5 or F7]'
  means: ask
- text: '[move: Flint -> H]'
  means: ask
- text: '[Helga, under her breath, in Khuzdul] "Stone keep us."'
  means: ''
  outcome: bounced
- text: '[Flint puts a bolt in one of the goblins]'
  means: ask
- text: '"There is no honour in it." [Borrin would never execute a fallen goblin]'
  means: ''
- text: '[attack: Thane Borrin ->]'
  means: ask
- text: '[GM, how many slots would it take Flint to walk to H3?]'
  means: ''
- text: '[Thane Borrin sorts things out]'
  means: ask
- text: '[Ironbeards 3 eyes the Cave Troll nervously]'
  means: ''
- text: '[note for later - Whisper at I8 has the best accuracy of the lot]'
  means: ''
- text: '[ironbeards 2 scratches his beard and waits]'
  means: ''
- text: '[Sapper lobs Blasting Keg at I5, provided it won''t catch any of ours]'
  means: ask
- text: '[flint shoots the warg]'
  means: ask
- text: Khazad! [kill the troll]
  means: ask
- text: '[cast: Helga Runehand -> ; using Forge Fire]'
  means: ask
