# Model-written and model-labelled.
battle:
  system: bmd
  title: Perihelion Lockout
  players: [Sunil, Hattie]
  order: [Hattie, Sunil]
files:
  map.yaml:
    size: [36, 30]
    terrain:
    - name: Slag Berm
      corners:
      - [6, 10]
      - [12, 12]
      protection: 1
    - name: Geyser Vent
      centre: [18, 13]
      radius: 2
      accuracy: -1
    - name: Algae Dome
      centre: [26, 11]
      radius: 2.5
      accuracy: -1
    - name: Landing Pad
      corners:
      - [14, 22]
      - [22, 27]
      accuracy: 1
  units/sunil.yaml:
    player: Sunil
    weapons:
    - {name: Rivet Gun, coverage: 2, lethality: 3, range: 20}
    - name: Thermal Lance
      coverage: 1
      lethality: 7
      range: 8
      keywords: [Brutal 0.5]
    - {name: Survey Laser, accuracy: 1, coverage: 1, lethality: 5, range: 32}
    - {name: Blasting Charges, coverage: 4, lethality: 4, range: 6}
    armour:
    - {name: Vac suit, protection: 2}
    units:
    - name: Ice Miners
      count: 3
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Rivet Gun
      armour: Vac suit
      speed: 8
      at:
      - [9, 6]
      - [16, 7]
      - [23, 6]
    - name: Night Shift
      figures: 8
      accuracy: 4
      toughness: 4
      weapon: Thermal Lance
      armour: Vac suit
      speed: 8
      at: [18, 12]
    - name: Foreman Adeyemi
      figures: 3
      accuracy: 5
      toughness: 4
      weapon: Rivet Gun
      armour: Vac suit
      speed: 8
      at: [14, 5]
    - name: Prospectors
      figures: 5
      accuracy: 5
      toughness: 2
      weapon: Survey Laser
      armour: Vac suit
      speed: 10
      at: [29, 5]
    - name: Mole
      figures: 4
      accuracy: 3
      toughness: 6
      weapon: Thermal Lance
      armour: Vac suit
      speed: 7
      at: [25, 12]
    - name: Greenhouse Volunteers
      figures: 8
      accuracy: 2
      toughness: 2
      weapon: Rivet Gun
      speed: 8
      reserve: true
      at: [30, 1]
  units/hattie.yaml:
    player: Hattie
    weapons:
    - {name: Flechette Carbine, coverage: 1, lethality: 3, range: 22}
    armour:
    - {name: Riot shell, protection: 3}
    units:
    - name: Company Security
      count: 3
      figures: 8
      accuracy: 4
      toughness: 3
      weapon: Flechette Carbine
      armour: Riot shell
      speed: 6
      at:
      - [10, 22]
      - [17, 23]
      - [24, 22]
    - name: Bailiffs
      figures: 6
      accuracy: 4
      toughness: 4
      weapon: Flechette Carbine
      armour: Riot shell
      speed: 6
      at: [18, 20]
    - name: Auditor Voss
      figures: 2
      accuracy: 5
      toughness: 3
      weapon: Flechette Carbine
      armour: Riot shell
      speed: 6
      at: [19, 24]
    - name: Hounds
      figures: 6
      accuracy: 3
      toughness: 2
      weapon: Flechette Carbine
      speed: 10
      at: [28, 22]
before:
- {by: Hattie, text: '[move: Bailiffs -> 18, 16] [attack: Bailiffs -> Night Shift] [move: Hounds -> 27, 16] [attack: Hounds -> Ice Miners 3] [move: Company Security 1 -> 10, 18] [attack: Company Security
    1 -> Ice Miners 1] [end turn]'}
author: Sunil
posts:
- text: They came out of the steam with the lances already lit. [Night Shift charge the Bailiffs and assault them]
  means: '[move: Night Shift -> Bailiffs] [attack: Night Shift -> Bailiffs; assault]'
- text: '[move Miners 1 > Slag Berm] [attack Miners 1 > Security 1]'
  means: '[move: Ice Miners 1 -> Slag Berm] [attack: Ice Miners 1 -> Company Security 1]'
- text: '[prospecters snipe voss]'
  means: '[attack: Prospectors -> Auditor Voss]'
- text: '"Rivets won''t do it. Open the red locker." [Miners 2 swap to the blasting charges]'
  means: '[equip: Ice Miners 2; Blasting Charges]'
- text: The gardeners have finally finished voting. [Volunteers come on at 28,2]
  means: '[deploy: Greenhouse Volunteers -> 28, 2]'
- text: Every helmet radio on the comet crackles at once. [THIS STOPPAGE IS A BREACH OF YOUR OXYGEN AGREEMENT] Adeyemi turns the volume down.
  means: ''
  outcome: bounced
- text: '[All the Ice Miners pour rivets into the Bailiffs]'
  means: '[attack: Ice Miners 1-3 -> Bailiffs]'
- text: '[Adeyemi bounds over to (11, 10), then fires at Company Security 1]'
  means: '[move: Foreman Adeyemi -> 11, 10] [attack: Foreman Adeyemi -> Company Security 1]'
- text: '[Attack: Prospectors -> Hounds, -1 accuracy] (for the sun in their eyes, like we agreed)'
  means: '[attack: Prospectors -> Hounds; accuracy -1]'
- text: '[miners 3 shoot security]'
  means: ask
- text: Forty tonnes of tunnelling rig lurches round. [The Mole grinds toward the Hounds] [Mole attacks Hounds; assault!]
  means: '[move: Mole -> Hounds] [attack: Mole -> Hounds; assault]'
- text: '[Miners 2 fire on Security 2] wait no they''re miles off. [Miners 2 fire on the Bailiffs]'
  means: '[attack: Ice Miners 2 -> Bailiffs]'
- text: Shoot and scoot. [Night Shift burns the Bailiffs, then falls back to 18, 6]
  means: '[attack: Night Shift -> Bailiffs] [move: Night Shift -> 18, 6]'
- text: '[miners 3 into the dome] [miners 2 into the vent] thats it for me'
  means: '[move: Ice Miners 3 -> Algae Dome] [move: Ice Miners 2 -> Geyser Vent]'
- text: '[equip - Foreman - survey laser]'
  means: '[equip: Foreman Adeyemi; Survey Laser]'
- text: 'Overhead the tail unfurled, ten million kilometres of silver, and not one of them looked up.


    [Kneeling in the ancient frost, the Prospectors turn their lasers upon Company Security 3]'
  means: '[attack: Prospectors -> Company Security 3]'
- text: '[OOC - ouch. Are the Hounds robots or actual dogs in spacesuits? It matters to me]'
  means: ''
- text: '[Miners 3 and the Mole both shoot the Hounds. Miners 1 returns fire at Security 1.]'
  means: '[attack: Ice Miners 3 -> Hounds] [attack: Mole -> Hounds] [attack: Ice Miners 1 -> Company Security 1]'
- text: '[move: Prospectors -> x33 y11] [attack: Prospectors -> the Auditor]'
  means: '[move: Prospectors -> 33, 11] [attack: Prospectors -> Auditor Voss]'
- text: We need bodies. [deploy the greenhouse volunteers]
  means: '[deploy: Greenhouse Volunteers]'
- text: '[Night Shift get into cover somewhere further back]'
  means: ask
- text: '[nightshift atk baliffs] [foreman atk baliffs]'
  means: '[attack: Night Shift -> Bailiffs] [attack: Foreman Adeyemi -> Bailiffs]'
- text: '[Have Ice Miners #2 advance to 15,13 and open up on Security #2]'
  means: '[move: Ice Miners 2 -> 15, 13] [attack: Ice Miners 2 -> Company Security 2]'
- text: Somebody has to get the claim maps out. [Withdraw the Prospectors from the battle]
  means: '[withdraw: Prospectors]'
- text: '[Mole moves to 21,12] [Miners 1 move to the berm] Hang on, the dome would be empty. [Scrap the Mole''s order]'
  means: '[move: Ice Miners 1 -> Slag Berm]'
- text: '[Miners 1 drop their rivet guns and pick up Thermal Lances, and move to 9, 12]'
  means: '[equip: Ice Miners 1; Thermal Lance] [move: Ice Miners 1 -> 9, 12]'
- text: 'From the strike bulletin: "We was [sic] promised water shares and we will have them." Sitting tight this round.'
  means: ''
- text: '[Night Shift: move 18,15 / assault Bailiffs]'
  means: '[move: Night Shift -> 18, 15] [attack: Night Shift -> Bailiffs; assault]'
- text: Bad dogs. [Focus fire on the Hounds with Miners 2, Miners 3 and the Prospectors]
  means: '[attack: Ice Miners 2 -> Hounds] [attack: Ice Miners 3 -> Hounds] [attack: Prospectors -> Hounds]'
- text: '[Miners 2 switch weapons]'
  means: ask
- text: '[attack: Mole --> Hounds; lethality +1;] GM said I get the bonus for the drill head'
  means: '[attack: Mole -> Hounds; lethality +1]'
- text: '[adeyemi runs over to miners 1]'
  means: '[move: Foreman Adeyemi -> Ice Miners 1]'
- text: Adeyemi keys the open channel. "Nobody else has to lose air today, Voss." [I offer a ceasefire]
  means: '[ceasefire]'
- text: '[Miners 3 relocate to 27, 9 (make that 26, 10) and shoot Security 3]'
  means: '[move: Ice Miners 3 -> 26, 10] [attack: Ice Miners 3 -> Company Security 3]'
- text: '[Shift log, day 212] Sun is a hand wide now. The ground has started to hiss. [End of log]'
  means: ''
- text: '[Miners 1 vs Security 1]

    [Miners 2 vs Bailiffs]

    [Miners 3 vs Hounds]

    pew pew'
  means: '[attack: Ice Miners 1 -> Company Security 1] [attack: Ice Miners 2 -> Bailiffs] [attack: Ice Miners 3 -> Hounds]'
- text: '[Give the Night Shift the charges] [Prospectors move up to Algae Dome]'
  means: '[equip: Night Shift; Blasting Charges] [move: Prospectors -> Algae Dome]'
- text: '[Somebody shoot that auditor]'
  means: ask
- text: '[The Mole stays where it is and lances the Hounds]'
  means: '[attack: Mole -> Hounds]'
- text: '[reinforcements: Greenhouse Volunteers @ 12,1] [Foreman takes a potshot at sec 1]'
  means: '[deploy: Greenhouse Volunteers -> 12, 1] [attack: Foreman Adeyemi -> Company Security 1]'
