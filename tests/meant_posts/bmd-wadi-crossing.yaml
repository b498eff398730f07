# Model-written and model-labelled.
battle:
  system: bmd
  title: Wadi Crossing 1991
  players: [Walt, Samir]
  order: [Samir, Walt]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Sand Berm
      corners:
      - [12, 12]
      - [22, 14]
      protection: 1
    - name: Pump House
      centre: [26, 14]
      radius: 2
      protection: 1
    - name: Burning Well
      centre: [9, 15]
      radius: 2.5
      accuracy: -2
    - name: Dry Wadi
      corners:
      - [14, 4]
      - [26, 6]
      accuracy: -1
    - name: Trench Line
      corners:
      - [12, 21]
      - [26, 23]
      protection: 1
  units/walt.yaml:
    player: Walt
    weapons:
    - {name: M16, coverage: 2, lethality: 3, range: 24}
    - {name: M60, coverage: 4, lethality: 3, range: 30}
    - name: TOW Missile
      coverage: 2
      lethality: 7
      range: 40
      keywords: [Brutal 1]
    - {name: AT4, coverage: 1, lethality: 6, range: 14}
    - {name: Frag Grenades, coverage: 3, lethality: 4, range: 6}
    armour:
    - {name: Flak vest, protection: 2}
    units:
    - name: Marines
      count: 3
      figures: 12
      accuracy: 4
      toughness: 3
      weapon: M16
      armour: Flak vest
      speed: 10
      at:
      - [14, 10]
      - [18, 10]
      - [22, 10]
    - name: Humvee
      count: 2
      figures: 3
      accuracy: 4
      toughness: 4
      weapon: TOW Missile
      armour: Flak vest
      speed: 18
      at:
      - [10, 5]
      - [28, 6]
    - name: Gunny Ramirez
      figures: 4
      accuracy: 5
      toughness: 4
      weapon: M60
      armour: Flak vest
      speed: 10
      at: [19, 8]
    - name: Saber
      figures: 6
      accuracy: 5
      toughness: 3
      weapon: M16
      armour: Flak vest
      speed: 12
      at: [28, 12]
    - name: Combat Engineers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: M16
      armour: Flak vest
      speed: 10
      at: [11, 11]
    - name: Desert Rats
      reserve: true
      figures: 8
      accuracy: 4
      toughness: 3
      weapon: M16
      armour: Flak vest
      speed: 10
      at: [4, 2]
  units/samir.yaml:
    player: Samir
    weapons:
    - {name: AKM, coverage: 1, lethality: 3, range: 20}
    - {name: Tank Gun, coverage: 2, lethality: 6, range: 36}
    units:
    - name: Conscripts
      count: 3
      figures: 10
      accuracy: 1
      toughness: 2
      weapon: AKM
      speed: 8
      at:
      - [13, 22]
      - [18, 22]
      - [24, 22]
    - name: Republican Guard
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: AKM
      speed: 10
      at: [27, 24]
    - name: T-72
      figures: 3
      accuracy: 2
      toughness: 6
      weapon: Tank Gun
      armour: {name: Hull, protection: 4}
      speed: 12
      at: [20, 28]
    - name: Major Haddad
      figures: 3
      accuracy: 3
      toughness: 3
      weapon: AKM
      speed: 8
      at: [17, 26]
    - name: Lookouts
      figures: 4
      accuracy: 2
      toughness: 2
      weapon: AKM
      speed: 8
      at: [8, 19]
before:
- {by: Samir, text: '[move: Republican Guard -> 27, 18] [attack: Republican Guard -> Marines 3] [attack: Conscripts 1 -> Marines 1] [attack: T-72 -> Marines 2] [attack: Lookouts -> Combat Engineers] [end
    turn]'}
author: Walt
posts:
- text: '"Target, tank, eleven o''clock!" [Both Humvees put a TOW into the T-72]'
  means: '[attack: Humvee 1-2 -> T-72]'
  outcome: bounced
- text: '[move Marines 1: 14,17] [attack Marines 1: Conscripts 1]'
  means: '[move: Marines 1 -> 14, 17] [attack: Marines 1 -> Conscripts 1]'
  outcome: bounced
- text: '[gunny gets up on the berm n hoses conscripts 2]'
  means: '[move: Gunny Ramirez -> Sand Berm] [attack: Gunny Ramirez -> Conscripts 2]'
- text: Fix bayonets. [Saber charges the Republican Guard and assaults them]
  means: '[move: Saber -> Republican Guard] [attack: Saber -> Republican Guard; assault]'
- text: '[Marines 2 switch to the AT4]'
  means: '[equip: Marines 2; AT4]'
- text: The Brits finally found the map. [Desert Rats arrive at 6, 3]
  means: '[deploy: Desert Rats -> 6, 3]'
  outcome: bounced
- text: '"Any station, this is Saber, we are taking fire from [static] say again [static]" Nobody answered.'
  means: ''
- text: '[Attack: Engineers --> Lookouts, accuracy -1] (the minus is for the smoke, like we agreed)'
  means: '[attack: Combat Engineers -> Lookouts; accuracy -1]'
- text: '[Marines 3 return fire on the Guard, then pull back into the wadi]'
  means: '[attack: Marines 3 -> Republican Guard] [move: Marines 3 -> Dry Wadi]'
- text: '[humvee moves up a bit]'
  means: ask
- text: '[Humvee 1 engages the Major] wait no that''s a waste of a missile [Humvee 1 engages the tank instead]'
  means: '[attack: Humvee 1 -> T-72]'
  outcome: bounced
- text: '[Beneath a noon sky black as midnight, the Engineers slog forward to the Burning Well and pour their fire into the wretched Lookouts.]'
  means: '[move: Combat Engineers -> Burning Well] [attack: Combat Engineers -> Lookouts]'
- text: '[marines 1,2,3 all advnace to sand berm]'
  means: '[move: Marines 1-3 -> Sand Berm]'
- text: '[Humvee 2 drives to (36, 16)] [Humvee 2 shoots T72] Flank shot, baby.'
  means: '[move: Humvee 2 -> 36, 16] [attack: Humvee 2 -> T-72]'
- text: '[equip - Saber - grenades] [move - Saber - Pump House]'
  means: '[equip: Saber; Frag Grenades] [move: Saber -> Pump House]'
- text: '[OOC: my uncle drove one of these in ''91, says the heater only worked in August. No orders from me this round.]'
  means: ''
- text: '[Concentrate fire on the Republican Guard: Marines 2, Marines 3 and Ramirez]'
  means: '[attack: Marines 2 -> Republican Guard] [attack: Marines 3 -> Republican Guard] [attack: Gunny Ramirez -> Republican Guard]'
- text: '[Have the second squad of Marines close in on Conscripts 2, no shooting yet]'
  means: '[move: Marines 2 -> Conscripts 2]'
- text: '[deploy the rats]'
  means: '[deploy: Desert Rats]'
- text: '[Engineers swap weapons]'
  means: ask
- text: They've done their bit. [Pull the Engineers out of the battle entirely] [Marines 1 light up the lookouts]
  means: '[withdraw: Combat Engineers] [attack: Marines 1 -> Lookouts]'
- text: '[Saber -> Rep Guard; move] [Saber -> Rep Guard; attack; assault; +1 lethality]'
  means: '[move: Saber -> Republican Guard] [attack: Saber -> Republican Guard; assault; lethality +1]'
- text: '[Marines 1 vs Conscripts 1]

    [Marines 2 vs Conscripts 2]

    [Marines 3 vs Conscripts 3]

    Nice and simple.'
  means: '[attack: Marines 1 -> Conscripts 1] [attack: Marines 2 -> Conscripts 2] [attack: Marines 3 -> Conscripts 3]'
- text: '[Gunny moves to 20, 15] [Gunny attacks Haddad] Ugh, that leaves him in the open. [Cancel Gunny''s move, keep the attack]'
  means: '[attack: Gunny Ramirez -> Major Haddad]'
  outcome: bounced
- text: 'Word comes down from Riyadh: the hundred hours are up. [Walt offers a ceasefire]'
  means: '[ceasefire]'
- text: '[hummer 1 relocate to x 4 y 14]'
  means: '[move: Humvee 1 -> 4, 14]'
- text: '[Marines 3 take cover in the Pump House and open up on the Guard from there at +1 accuracy]'
  means: '[move: Marines 3 -> Pump House] [attack: Marines 3 -> Republican Guard; accuracy +1]'
- text: Three dice for a tank and it STILL hits like that? [throws helmet] I'll sit this one out and sulk.
  means: ''
- text: '[Give the Engineers the M60] [Saber stay where they are]'
  means: '[equip: Combat Engineers; M60]'
  outcome: bounced
- text: '[Somebody take out that tank]'
  means: ask
- text: '[attack: Gunny Ramirez -> Conscripts 3; coverage +1 [attack: Humvee 2 -> Republican Guard]'
  means: '[attack: Gunny Ramirez -> Conscripts 3; coverage +1] [attack: Humvee 2 -> Republican Guard]'
  outcome: bounced
- text: '[Marines 1 leapfrog to 12, 16, actually make it 13, 16, and shoot at the Lookouts]'
  means: '[move: Marines 1 -> 13, 16] [attack: Marines 1 -> Lookouts]'
- text: '[sabre fires on the iraqi guard then bugs out to 32,5]'
  means: '[attack: Saber -> Republican Guard] [move: Saber -> 32, 5]'
- text: '"Frag out!" [Engineers rush the Lookouts, close assault]'
  means: '[move: Combat Engineers -> Lookouts] [attack: Combat Engineers -> Lookouts; assault]'
- text: '[Humvees 1 and 2 regroup in the Dry Wadi; Desert Rats come on at 10,2]'
  means: '[move: Humvee 1-2 -> Dry Wadi] [deploy: Desert Rats -> 10, 2]'
- text: 'From the battalion log: "0640, contact north of phase line [REDACTED]. Awaiting instructions." [More tomorrow, kid''s got a fever]'
  means: ''
- text: '[Major Haddad is the target for Humvee 2. Humvee 1 takes the T-72.]'
  means: '[attack: Humvee 2 -> Major Haddad] [attack: Humvee 1 -> T-72]'
  outcome: bounced
- text: '[Marines 2 go for the berm or the pump house, GM''s pick, whichever has better cover]'
  means: ask
- text: Real life has eaten me, sorry Samir. Good game. [I concede the battle]
  means: '[concede]'
- text: '[MARINES 3 BREAK OUT THE AT4S] [RAMIREZ SUPPRESSING FIRE ON REPUBLICAN GUARD]'
  means: '[equip: Marines 3; AT4] [attack: Gunny Ramirez -> Republican Guard]'
  outcome: bounced
