# Model-written and model-labelled.
battle:
  system: demifate
  title: The Night of the Colonels
  players: [Imre, Talia]
  order: [Imre, Talia]
files:
  map.yaml:
    zones:
    - name: Parliament
      aspects: [Marble columns]
      next_to: [Republic Square, Embassy Row]
    - name: Republic Square
      aspects: [Overturned buses]
      next_to: [TV Station, Liberty Bridge, Embassy Row]
    - name: TV Station
      aspects: [Live on air]
      next_to: [Liberty Bridge, Ring Road]
    - name: Embassy Row
      aspects: [Foreign cameras]
      next_to: [Airport]
    - name: Liberty Bridge
      aspects: [No cover]
      next_to: [Ring Road]
    - name: Ring Road
      aspects: [Abandoned cars]
      next_to: [Airport]
    - name: Airport
      aspects: [Floodlit runway]
  units/talia.yaml:
    player: Talia
    units:
    - name: Riot Police
      count: 3
      at: Republic Square
      armour: 0
      aspects: [Shield wall, Tear gas]
    - name: Minister Adela Voss
      at: Parliament
      aspects: [Lawful authority, Knows everyone's secrets]
    - name: Sergeant Okoro
      at: TV Station
      armour: 0
      aspects: [Kevlar vest, Last rocket launcher]
      consequences: [Ringing ears]
    - name: Anchor
      at: TV Station
      aspects: [Most trusted face in the country, Never off script]
    - name: Limousine
      at: Parliament
      aspects: [Bulletproof glass, Diplomatic plates]
    - name: Crowd
      at: Republic Square
      aspects: [Ten thousand phones, Nothing left to lose]
    - name: Naval Cadets
      reserve: true
      aspects: [Young and loyal, Parade rifles]
  units/imre.yaml:
    player: Imre
    units:
    - name: Paratroopers
      count: 3
      at: Liberty Bridge
      aspects: [Night vision, Told it was a drill]
    - name: General Maro
      at: Ring Road
      aspects: [Man of destiny, Chest of medals]
    - name: Tank
      at: Liberty Bridge
      aspects: [Reactive armour, Blind up close]
    - name: Gunship
      at: Ring Road
      aspects: [Searchlight, Door gun]
    - name: Sniper
      at: Embassy Row
      aspects: [Rooftop nest, Patient]
before:
- {by: Imre, text: '[attack: Paratroopers 1 -> Riot Police 1] [attack: Tank -> Riot Police 1] [attack: Paratroopers 2 -> Riot Police 2] [attack: Gunship -> Sergeant Okoro] [attack: Sniper -> Minister Adela
    Voss] [attack: Paratroopers 3 -> Crowd] [support: General Maro -> Anchor; creates Signal jammed] [end turn]'}
author: Talia
posts:
- text: They lock shields behind the number 12 bus. [Police 1 oppose the Tank with Shield wall]
  means: '[oppose: Riot Police 1 -> Tank; with Shield wall]'
- text: '[consequence - Okoro - Shrapnel in the thigh] "It''s nothing. Keep broadcasting."'
  means: '[consequence: Sergeant Okoro; Shrapnel in the thigh]'
- text: '[okoros vest takes it, opposing the gunship w kevlar vest] [okoro fires at gunship]'
  means: '[oppose: Sergeant Okoro -> Gunship; with Kevlar vest] [attack: Sergeant Okoro -> Gunship]'
- text: '[Riot Police 1 take the consequences "Line broken" and "Captain down"] Ouch.'
  means: '[consequence: Riot Police 1; Line broken] [consequence: Riot Police 1; Captain down]'
- text: 'Would he really shoot the elected government? His finger hesitates.

    [Voss invokes Lawful authority against the Sniper''s shot]

    [Limo drives to Republic Square with Voss aboard]'
  means: '[oppose: Minister Adela Voss -> Sniper; with Lawful authority] [move: Limousine -> Republic Square; carrying Minister Adela Voss]'
- text: '[guard Police 2, over 50, Shield wall] not getting caught like that twice'
  means: '[guard: Riot Police 2; above 50; with Shield wall]'
- text: '[Police 1 will contest the 84 using Overturned buses] [Police 2 and 3 attack Paras 1]'
  means: '[oppose: Riot Police 1 -> Tank; with Overturned buses] [attack: Riot Police 2-3 -> Paratroopers 1]'
- text: '[Okoro is now Bleeding badly] He slides down the studio wall, leaving a smear across the weather map.'
  means: '[consequence: Sergeant Okoro; Bleeding badly]'
- text: '[Oppose: Riot Police 1 > Paratroopers 1, Tear gas] [Oppose: Riot Police 1 > Tank, Shield wall]'
  means: '[oppose: Riot Police 1 -> Paratroopers 1; with Tear gas] [oppose: Riot Police 1 -> Tank; with Shield wall]'
- text: '[spend a refresh to oppose that one]'
  means: ask
- text: '[The Minister flings herself behind the Marble columns to oppose the Sniper] Chips of stone in her hair, she is already dialling.'
  means: '[oppose: Minister Adela Voss -> Sniper; with Marble columns]'
- text: '[police 1 consequnce: scattered] [police 1 consequnce: out of gas] [police 1 fall back to parliment]'
  means: '[consequence: Riot Police 1; scattered] [consequence: Riot Police 1; out of gas] [move: Riot Police 1 -> Parliament]'
- text: '[BREAKING NEWS] Gunfire reported in the capital. Citizens are urged to remain indoors. [Swan Lake plays]


    Proper reply tonight.'
  means: ''
- text: '[From now on Voss automatically opposes any hit above 60 with Lawful authority] [Cadets deploy to Parliament]'
  means: '[guard: Minister Adela Voss; above 60; with Lawful authority] [deploy: Naval Cadets -> Parliament]'
- text: '[Okoro opposes with Kevlar vest]

    [Anchor tries to get rid of Signal jammed]'
  means: '[oppose: Sergeant Okoro -> Gunship; with Kevlar vest] [attempt: Anchor; removes Signal jammed]'
- text: I'll eat the 39. [Name the Sergeant's consequence Broken collarbone] [He shoots at the Tank, piercing with Last rocket launcher]
  means: '[consequence: Sergeant Okoro; Broken collarbone] [attack: Sergeant Okoro -> Tank; pierce with Last rocket launcher]'
- text: '[Police 1 oppose the Tank with Tear gas... no, that''s daft against a tank, use its own Blind up close]'
  means: '[oppose: Riot Police 1 -> Tank; with Blind up close]'
- text: '[Riot Police 1 defend against both attacks with Shield wall] That''s 2 refresh, I know.'
  means: '[oppose: Riot Police 1 -> Paratroopers 1; with Shield wall] [oppose: Riot Police 1 -> Tank; with Shield wall]'
- text: '[Okoro takes a consequence, you pick something nasty]'
  means: ask
- text: These boys never signed up to shoot policemen. [police 1 resist the paras 1 attack, invoking Told it was a drill] [crowd marches onto the bridge]
  means: '[oppose: Riot Police 1 -> Paratroopers 1; with Told it was a drill] [move: Crowd -> Liberty Bridge]'
- text: '[Consequence for Okoro: Concussed]

    [Guard: Okoro above 25 with Kevlar]'
  means: '[consequence: Sergeant Okoro; Concussed] [guard: Sergeant Okoro; above 25; with Kevlar vest]'
- text: '[opose sniper with adela, knows everyones secrets] she knows his mum lol'
  means: '[oppose: Minister Adela Voss -> Sniper; with Knows everyone''s secrets]'
- text: '[quote]Tank → Riot Police 1: 84, success[/quote]

    Of course it is. [screams into pillow]'
  means: ''
- text: '[The shell leaves Riot Police 1 with the consequence Shell-shocked] [Police 3 dig in, creating Barricade]'
  means: '[consequence: Riot Police 1; Shell-shocked] [prepare: Riot Police 3; creates Barricade]'
- text: '[Keep the Crowd on guard against anything 70+... I mean above 70, using Ten thousand phones]'
  means: '[guard: Crowd; above 70; with Ten thousand phones]'
  outcome: bounced
- text: '"General, I have the Zurich statements in front of me." [Voss makes a social attack on Maro, rerolling below 35 with Knows everyone''s secrets]'
  means: '[attack: Minister Adela Voss -> General Maro; social; reroll below 35 with Knows everyone''s secrets]'
- text: '[The Crowd surges onto Liberty Bridge and pleads with Paratroopers 3 to lay down their arms]'
  means: '[move: Crowd -> Liberty Bridge] [attack: Crowd -> Paratroopers 3; social]'
- text: '[Police 2 attack the paratroopers]'
  means: ask
- text: '[move limo embassy row] [attack police 3 sniper]'
  means: '[move: Limousine -> Embassy Row] [attack: Riot Police 3 -> Sniper]'
- text: '"Good evening. The government has not fallen." [Anchor backs up the Crowd with the aspect The whole country is watching, for 2 rounds]'
  means: '[support: Anchor -> Crowd; creates The whole country is watching; for 2 rounds]'
- text: '[Okoro recovers from ringing ears] [the naval cadets show up at the tv station]'
  means: '[recover: Sergeant Okoro; Ringing ears] [deploy: Naval Cadets -> TV Station]'
- text: '[ooc: if I oppose the 84 and win, do I still have to name both consequences?]'
  means: ''
- text: They have done all that anyone could ask. [Pull Riot Police 1 out of the battle altogether] [Police 2 gas Paratroopers 2]
  means: '[withdraw: Riot Police 1] [attack: Riot Police 2 -> Paratroopers 2]'
- text: '[Crowd to TV Station] [Police 3 to the Bridge]


    On reflection I can''t leave the square empty. [Forget the Police 3 move]'
  means: '[move: Crowd -> TV Station]'
- text: '[Attempt: Crowd, to create Streets blocked (reroll <30 with Nothing left to lose)]'
  means: '[attempt: Crowd; creates Streets blocked; reroll below 30 with Nothing left to lose]'
- text: '[get the minister out of there]'
  means: ask
- text: '[Sergeant Okoro limps out to the Ring Road and sends his last rocket up at the Gunship]'
  means: '[move: Sergeant Okoro -> Ring Road] [attack: Sergeant Okoro -> Gunship]'
  outcome: bounced
- text: 'From the inquiry transcript, eleven years on: "I told [name redacted] that they [the paratroopers] would never open fire. I was wrong."'
  means: ''
- text: '[Limousine floors it to the Airport, carrying the Minister]'
  means: '[move: Limousine -> Airport; carrying Minister Adela Voss]'
- text: '[tank gets attacked by police 2 + police 3] [anchor prepares Backup transmitter]'
  means: '[attack: Riot Police 2-3 -> Tank] [prepare: Anchor; creates Backup transmitter]'
