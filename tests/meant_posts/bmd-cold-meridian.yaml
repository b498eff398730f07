# Model-written and model-labelled.
battle:
  system: bmd
  title: Boarding the Cold Meridian
  players: [Priya, Dov]
  order: [Dov, Priya]
files:
  map.yaml:
    size: [40, 24]
    terrain:
    - name: Airlock
      corners:
      - [2, 9]
      - [6, 15]
      protection: 1
    - name: Cargo Stacks
      corners:
      - [11, 4]
      - [15, 8]
      accuracy: -1
    - name: Mess Hall
      corners:
      - [11, 15]
      - [15, 19]
      accuracy: -1
    - name: Junction
      centre: [16, 12]
      radius: 1.5
      protection: 1
    - name: Reactor
      centre: [26, 6]
      radius: 2.5
      protection: 1
    - name: Bridge
      corners:
      - [27, 12]
      - [33, 18]
      protection: 1
  units/priya.yaml:
    player: Priya
    weapons:
    - {name: Flechette Carbine, accuracy: 0, coverage: 2, lethality: 3, range: 24}
    - name: Plasma Cutter
      accuracy: 0
      coverage: 1
      lethality: 6
      range: 8
      keywords: [Brutal 0.5]
    - {name: Scattergun, accuracy: 1, coverage: 3, lethality: 2, range: 12}
    - {name: Rail Rifle, accuracy: 1, coverage: 1, lethality: 6, range: 36}
    armour:
    - {name: Vac plate, protection: 3}
    units:
    - name: Void Marines
      count: 3
      figures: 8
      accuracy: 4
      toughness: 3
      weapon: Flechette Carbine
      armour: Vac plate
      speed: 8
      at:
      - [10, 8]
      - [10, 12]
      - [10, 16]
    - name: Hammer
      figures: 5
      accuracy: 4
      toughness: 4
      weapon: Plasma Cutter
      armour: Vac plate
      speed: 8
      at: [14, 11]
    - name: Lieutenant Saar
      figures: 3
      accuracy: 5
      toughness: 3
      weapon: Flechette Carbine
      armour: Vac plate
      speed: 8
      at: [8, 12]
    - name: Ghost
      figures: 2
      accuracy: 6
      toughness: 2
      weapon: Rail Rifle
      armour: Vac plate
      speed: 8
      at: [7, 16]
    - name: Combat Engineers
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Scattergun
      armour: Vac plate
      speed: 8
      at: [13, 7]
    - name: Second Wave
      figures: 10
      accuracy: 3
      toughness: 2
      weapon: Flechette Carbine
      armour: Vac plate
      speed: 8
      at: [3, 12]
      reserve: true
  units/dov.yaml:
    player: Dov
    weapons:
    - {name: Sidearm, accuracy: 0, coverage: 1, lethality: 2, range: 16}
    - {name: Pulse Gun, accuracy: 0, coverage: 2, lethality: 3, range: 24}
    armour:
    - {name: Ship suit, protection: 2}
    units:
    - name: Deckhands
      count: 3
      figures: 10
      accuracy: 2
      toughness: 2
      weapon: Sidearm
      armour: Ship suit
      speed: 6
      at:
      - [21, 7]
      - [23, 12]
      - [21, 17]
    - name: Sentry Drones
      count: 2
      figures: 4
      accuracy: 3
      toughness: 3
      weapon: Pulse Gun
      armour: Ship suit
      speed: 8
      at:
      - [20, 10]
      - [24, 15]
    - name: Captain Ilyin
      figures: 4
      accuracy: 4
      toughness: 3
      weapon: Sidearm
      armour: Ship suit
      speed: 6
      at: [29, 15]
    - name: Security
      figures: 8
      accuracy: 4
      toughness: 3
      weapon: Pulse Gun
      armour: Ship suit
      speed: 6
      at: [24, 11]
    - name: Loader Mech
      figures: 2
      accuracy: 3
      toughness: 6
      weapon: Pulse Gun
      armour: Ship suit
      speed: 6
      at: [25, 6]
before:
- {by: Dov, text: '[move: Security -> 19, 12] [attack: Security -> Void Marines 2] [move: Deckhands 1 -> 18, 7] [attack: Deckhands 1 -> Combat Engineers] [attack: Sentry Drones 1 -> Void Marines 1] [end
    turn]'}
author: Priya
posts:
- text: '"Contact front!" [Void Marines 2 return fire on Security]'
  means: '[attack: Void Marines 2 -> Security]'
- text: '[move: Hammer > Security] [attack: Hammer > Security, assault]'
  means: '[move: Hammer -> Security] [attack: Hammer -> Security; assault]'
- text: '[marines 3 into the mess hall then shoot deckhands 3]'
  means: '[move: Void Marines 3 -> Mess Hall] [attack: Void Marines 3 -> Deckhands 3]'
- text: One breath out. The hull stops ticking. [Ghost puts a round through Captain Ilyin]
  means: '[attack: Ghost -> Captain Ilyin]'
  outcome: bounced
- text: '[Engineers swap to plasma cutters] we''ll need them for the blast door'
  means: '[equip: Combat Engineers; Plasma Cutter]'
- text: '[SHIP AI: HULL BREACH ON DECK FOUR. PLEASE REMAIN CALM.]


    Saar shoots the speaker off the wall. Real turn coming tonight.'
  means: ''
  outcome: bounced
- text: The second pod bites into the hull with a clang. [Bring on Second Wave at 4,11]
  means: '[deploy: Second Wave -> 4, 11]'
- text: '[Saar moves up to (13, 13) and fires at Drones 1]'
  means: '[move: Lieutenant Saar -> 13, 13] [attack: Lieutenant Saar -> Sentry Drones 1]'
- text: '[Marines 1-3 all light up Security]'
  means: '[attack: Void Marines 1-3 -> Security]'
- text: '[Ghost takes out a drone]'
  means: ask
- text: '[enginers shoot deckhands 1 then fall back to 8,6]'
  means: '[attack: Combat Engineers -> Deckhands 1] [move: Combat Engineers -> 8, 6]'
- text: The corridor's full of smoke so I'll take the penalty. [Marines 1 attack Loader Mech at -1 accuracy]
  means: '[attack: Void Marines 1 -> Loader Mech; accuracy -1]'
- text: Five cutters kindle in the dark, five small blue suns. [Hammer thunders down the corridor into Deckhands 1 and assaults them]
  means: '[move: Hammer -> Deckhands 1] [attack: Hammer -> Deckhands 1; assault]'
- text: '[Ghost shoots the Mech]


    wait, toughness 6? forget that. [Ghost shoots Sentry Drones 2]'
  means: '[attack: Ghost -> Sentry Drones 2]'
- text: '[Move Marines 1 to the Cargo Stacks; Marines 2 to the Junction; Marines 3 to the Mess Hall]'
  means: '[move: Void Marines 1 -> Cargo Stacks] [move: Void Marines 2 -> Junction] [move: Void Marines 3 -> Mess Hall]'
- text: '[equip Lt Saar: Rail Rifle]'
  means: '[equip: Lieutenant Saar; Rail Rifle]'
- text: 'ouch. [ooc: does Protection from the Junction stack with my vac plate? asking before I move Hammer]'
  means: ''
- text: '[deploy second wave in the airlock] [ghost -> 9,20]'
  means: '[deploy: Second Wave -> Airlock] [move: Ghost -> 9, 20]'
- text: '"Keep their heads down!" [Saar and Ghost fire on Deckhands 2, while the Engineers head for the Junction]'
  means: '[attack: Lieutenant Saar -> Deckhands 2] [attack: Ghost -> Deckhands 2] [move: Combat Engineers -> Junction]'
- text: '[Hammer moves up a bit and gets ready]'
  means: ask
- text: '[Attack; Void Marines 3 --> Sentry Drones 2; lethality +1] (AP rounds, as agreed with the GM)'
  means: '[attack: Void Marines 3 -> Sentry Drones 2; lethality +1]'
- text: They've done their job and they're low on air. [Withdraw the Engineers from the battle]
  means: '[withdraw: Combat Engineers]'
- text: '[Marines 2 advance toward Deckhands 2] no shooting this turn'
  means: '[move: Void Marines 2 -> Deckhands 2]'
- text: '[2nd wave comes in] finally lol'
  means: '[deploy: Second Wave]'
- text: '[Hammer takes cover in the Junction and burns down Drones 1 from there]'
  means: '[move: Hammer -> Junction] [attack: Hammer -> Sentry Drones 1]'
- text: 'After-action log, Lt. Saar: "We were told the crew were unarmed [sic]. We were told a lot of things." [static]'
  means: ''
- text: '[Marines 1 sling their carbines and break out the scatterguns, then move to 14, 9]'
  means: '[equip: Void Marines 1; Scattergun] [move: Void Marines 1 -> 14, 9]'
- text: '[Ghost: target Security. Saar: target Security. Hammer: hold.]'
  means: '[attack: Ghost -> Security] [attack: Lieutenant Saar -> Security]'
- text: '[Saar goes to the Airlock] [Marines 3 fire at the captain] Hmm, on reflection she''d never run. [scratch Saar''s move]'
  means: '[attack: Void Marines 3 -> Captain Ilyin]'
- text: '[Marines 2 shoot either Security or the Mech, whichever you think is better]'
  means: ask
- text: '[Combat Engineers charge Deckhands 1, close assault] Wrenches out, boys'
  means: '[move: Combat Engineers -> Deckhands 1] [attack: Combat Engineers -> Deckhands 1; assault]'
- text: Saar keys the open channel. "Ilyin, the reactor's going critical and neither of us wants that." [propose ceasefire]
  means: '[ceasefire]'
- text: '[vm 1 and vm 3 fire at securty]'
  means: '[attack: Void Marines 1 -> Security] [attack: Void Marines 3 -> Security]'
- text: '[I''d like Ghost to reposition to x12 y19 and snipe the Loader Mech please]'
  means: '[move: Ghost -> 12, 19] [attack: Ghost -> Loader Mech]'
- text: 'Here''s the deck plan I''ve been using: [url=https://example.org/meridian.png]map[/url]. Dov, your Security squad is a menace.'
  means: ''
- text: '[Deckhands 3 get hosed by Marines 3]

    [Deckhands 1 get hosed by Marines 1]'
  means: '[attack: Void Marines 3 -> Deckhands 3] [attack: Void Marines 1 -> Deckhands 1]'
- text: '[Give Hammer the Scattergun] [Lieutenant follows Hammer]'
  means: '[equip: Hammer; Scattergun] [move: Lieutenant Saar -> Hammer]'
- text: '[Engineers switch weapons]'
  means: ask
- text: I can't see a way through that corridor and real life has got busy. [I concede], well played Dov.
  means: '[concede]'
- text: Boots ring on the grating. [The first squad of Marines pushes on to 15, 5, pouring flechettes into the Loader Mech] [end my turn]
  means: '[move: Void Marines 1 -> 15, 5] [attack: Void Marines 1 -> Loader Mech]'
