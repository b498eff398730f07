# Model-written and model-labelled.
battle:
  system: demifate
  title: Last Orders at the Night Market
  players: [Jo, Marek]
  order: [Marek, Jo]
files:
  map.yaml:
    zones:
    - name: Night Market
      aspects: [Crowded stalls]
      next_to: [Laundromat, Canal Bridge, Subway Entrance]
    - name: Laundromat
      aspects: [Warded threshold]
      next_to: [Back Alley]
    - name: Back Alley
      aspects: [Overflowing dumpsters]
      next_to: [Parking Garage, Subway Entrance]
    - name: Canal Bridge
      aspects: [Running water]
      next_to: [Parking Garage]
    - name: Subway Entrance
      aspects: [Flickering lights]
    - name: Parking Garage
      aspects: [Concrete pillars]
  units/jo.yaml:
    player: Jo
    units:
    - name: Hedge Witches
      count: 2
      at: Laundromat
      armour: 0
      aspects: [Salt circle, Kitchen hexes]
    - name: Detective Okafor
      at: Night Market
      armour: 0
      aspects: [Cold iron rounds, Seen it all before]
    - name: Father Dunne
      at: Night Market
      armour: 0
      aspects: [Unshakeable faith, Holy water]
    - name: Brick
      at: Canal Bridge
      aspects: [Clay body, Fists like anvils]
    - name: Lucky
      at: Back Alley
      consequences: [Twisted ankle]
      aspects: [Nine lives, Light fingers]
    - name: Black Cab
      at: Laundromat
      speed: 3
      aspects: [Knows every shortcut, Dented bodywork]
    - name: Gargoyle
      reserve: true
      aspects: [Stone wings, Death from above]
  units/marek.yaml:
    player: Marek
    units:
    - name: Ghouls
      count: 3
      at: Subway Entrance
      aspects: [Always hungry, Filthy claws]
    - name: Countess Varga
      at: Parking Garage
      aspects: [Mesmeric gaze, Old money]
    - name: Mister Frost
      at: Canal Bridge
      aspects: [Winter's hitman, Icy calm]
    - name: Barghest
      at: Back Alley
      aspects: [Omen of death, Iron jaws]
    - name: Banshee
      at: Parking Garage
      aspects: [Killing wail, Incorporeal]
before:
- {by: Marek, text: '[attack: Ghouls 1 -> Detective Okafor] [attack: Ghouls 2 -> Detective Okafor] [attack: Ghouls 3 -> Father Dunne] [attack: Mister Frost -> Brick] [attack: Barghest -> Lucky] [attack:
    Banshee -> Hedge Witches 1] [support: Countess Varga -> Brick; creates Entranced] [end turn]'}
author: Jo
posts:
- text: The scream hits the line on the lino and breaks. [Witch 1 opposes the Banshee with Salt circle]
  means: '[oppose: Hedge Witches 1 -> Banshee; with Salt circle]'
- text: Ouch. [consequence - Father Dunne - Clawed Forearm] [Dunne attacks Ghouls 3]
  means: '[consequence: Father Dunne; Clawed Forearm] [attack: Father Dunne -> Ghouls 3]'
- text: '[lucky uses nine lives to dodge the barghest] six left lol'
  means: '[oppose: Lucky -> Barghest; with Nine lives]'
- text: Okafor goes through a noodle stand backwards. [Okafor takes the consequences "Cracked Ribs" and "Blood in Her Eyes"]
  means: '[consequence: Detective Okafor; Cracked Ribs] [consequence: Detective Okafor; Blood in Her Eyes]'
- text: '[oppose: Okafor vs the 61, invoking Seen it all before] [consequence: Okafor, Bitten Hand]'
  means: '[oppose: Detective Okafor -> Ghouls 1; with Seen it all before] [consequence: Detective Okafor; Bitten Hand]'
- text: A ninety-five?! [screams into pillow] Give me a day to think about this.
  means: ''
- text: Not getting caught like that again. [Brick will guard against anything over 60 using Clay body] [Brick punches Mr Frost]
  means: '[guard: Brick; above 60; with Clay body] [attack: Brick -> Mister Frost]'
  outcome: bounced
- text: '[Father Dunne lifts his crucifix and, invoking his Unshakeable faith, resists the attack from Ghouls 3]'
  means: '[oppose: Father Dunne -> Ghouls 3; with Unshakeable faith]'
- text: Something unfolds from the cathedral roof. [Gargoyle swoops in from reserve onto the Canal Bridge]
  means: '[deploy: Gargoyle -> Canal Bridge]'
- text: '[Hedge Witches 1''s consequence is Burst Eardrums] [Witches 2 hex the Banshee right back]'
  means: '[consequence: Hedge Witches 1; Burst Eardrums] [attack: Hedge Witches 2 -> Banshee]'
- text: '[Okafor opposes one of the ghoul hits with something]'
  means: ask
- text: The golem shakes his great head. [Brick tries to snap out of Entranced]
  means: '[attempt: Brick; removes Entranced]'
- text: '[Okafor opposes both ghouls with Crowded stalls] Hard to bite someone with a rack of knockoff handbags in the way.'
  means: '[oppose: Detective Okafor -> Ghouls 1, Ghouls 2; with Crowded stalls]'
- text: '[lucky recovers from twisted ankel] [cab drives to the alley]'
  means: '[recover: Lucky; Twisted ankle] [move: Black Cab -> Back Alley]'
- text: '[Oppose Lucky -> Barghest w/ dumpsters] [Lucky legs it to the Laundromat]'
  means: '[oppose: Lucky -> Barghest; with Overflowing dumpsters] [move: Lucky -> Laundromat]'
- text: '"Hop in, ladies, meter is running." [The cab carries both witches to the Night Market]'
  means: '[move: Black Cab -> Night Market; carrying Hedge Witches 1-2]'
- text: '[ooc: if I oppose and it drops under 25 do I still have to name a consequence?]'
  means: ''
- text: '[dunne takes the hit, call it torn cassock] [witch 1 gets ringing ears as her consequence]'
  means: '[consequence: Father Dunne; torn cassock] [consequence: Hedge Witches 1; ringing ears]'
- text: She has had worse Tuesdays. [Okafor shoots Ghouls 2, piercing with her cold iron rounds]
  means: '[attack: Detective Okafor -> Ghouls 2; pierce with Cold iron rounds]'
- text: '[guard: Okafor, above 40, Seen it all before] [Okafor falls back to the laundromat]'
  means: '[guard: Detective Okafor; above 40; with Seen it all before] [move: Detective Okafor -> Laundromat]'
- text: '[the priest is hurt, you pick how] [he hits one of them back]'
  means: ask
- text: '[Witches 1 oppose with Kitchen hexes]

    Actually the ward makes far more sense. [Witches 1 oppose with Warded threshold instead]'
  means: '[oppose: Hedge Witches 1 -> Banshee; with Warded threshold]'
- text: '[Father Dunne walks down to the Subway Entrance and preaches at Ghouls 1 to lay down and rest, as a social attack]'
  means: '[move: Father Dunne -> Subway Entrance] [attack: Father Dunne -> Ghouls 1; social]'
- text: Rosemary, rust and a spit of gin. [Witch 2 buffs Okafor with Warding Charm for two rounds]
  means: '[support: Hedge Witches 2 -> Detective Okafor; creates Warding Charm; for 2 rounds]'
- text: '[Spending 1 refresh: Dunne opposes the 42 with Holy water] [Spending another: Lucky opposes the 79 with Nine lives]'
  means: '[oppose: Father Dunne -> Ghouls 3; with Holy water] [oppose: Lucky -> Barghest; with Nine lives]'
- text: Voicemail, 02:14. "Sarge, it is Okafor, I am at the market and there is [inaudible] everywhere, send [call ends]"
  means: ''
- text: '[Brick swings at Frost; reroll under 40 with fists like anvils]'
  means: '[attack: Brick -> Mister Frost; reroll below 40 with Fists like anvils]'
- text: The wail goes through her like wire through cheese. [The first Hedge Witch is left with the consequence Heard Her Own Death Foretold]
  means: '[consequence: Hedge Witches 1; Heard Her Own Death Foretold]'
- text: '[taxi to the back alley and rams the barghast] [deploy gargoyle parking garage]'
  means: '[move: Black Cab -> Back Alley] [attack: Black Cab -> Barghest] [deploy: Gargoyle -> Parking Garage]'
  outcome: bounced
- text: '[I spend a refresh to oppose]'
  means: ask
- text: 'Answers first:

    [Okafor: oppose Ghouls 2, Cold iron rounds]

    [Okafor: consequence, Mauled Shoulder]

    Then orders:

    [Okafor: attack Ghouls 1]

    [Brick: move Night Market]'
  means: '[oppose: Detective Okafor -> Ghouls 2; with Cold iron rounds] [consequence: Detective Okafor; Mauled Shoulder] [attack: Detective Okafor -> Ghouls 1] [move: Brick -> Night Market]'
- text: Lucky was only ever in this for the money. [Lucky slips away and leaves the fight for good]
  means: '[withdraw: Lucky]'
  outcome: bounced
- text: '[set a guard on Father Dunne for hits above 50, with faith] [Dunne suffers Deep Scratches]'
  means: '[guard: Father Dunne; above 50; with Unshakeable faith] [consequence: Father Dunne; Deep Scratches]'
- text: The dryers spin up all on their own. [Both Hedge Witches prepare Coven Chant]
  means: '[prepare: Hedge Witches 1-2; creates Coven Chant]'
- text: Brick just stands there, gazing at the Countess. [He is not very bright, bless him.] More tomorrow.
  means: ''
- text: '[opose witches 1 -> banshe with salt] [consequnce dunne; bad gash]'
  means: '[oppose: Hedge Witches 1 -> Banshee; with Salt circle] [consequence: Father Dunne; bad gash]'
- text: '[Brick goes to the garage] no wait, he would never leave Frost standing. [Cancel Brick] [Brick clobbers Mister Frost]'
  means: '[attack: Brick -> Mister Frost]'
- text: '[Witches 2 attack the Countess unless the Banshee moves first, in which case they run]'
  means: ask
- text: Jaws snap shut on an empty jacket. [Against the Barghest, Lucky calls on Light fingers to oppose] [Lucky then stabs the Barghest]
  means: '[oppose: Lucky -> Barghest; with Light fingers] [attack: Lucky -> Barghest]'
- text: '[Dunne and Okafor, back to back beneath the paper lanterns, both open up on Ghouls 3]'
  means: '[attack: Father Dunne -> Ghouls 3] [attack: Detective Okafor -> Ghouls 3]'
