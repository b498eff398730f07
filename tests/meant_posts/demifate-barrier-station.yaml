# Model-written and model-labelled.
battle:
  system: demifate
  title: Winter at Barrier Station
  players: [Ines, Rolf]
  order: [Rolf, Ines]
files:
  map.yaml:
    zones:
    - name: Main Hut
      aspects: [Barred shutters, Roaring stove]
      next_to: [Radio Shack, Kennels, Fuel Dump]
    - name: Radio Shack
      aspects: [Tangle of wires]
      next_to: [Ice Runway]
    - name: Kennels
      aspects: [Chain-link pens]
      next_to: [Pressure Ridge]
    - name: Fuel Dump
      aspects: [Stacked drums]
      next_to: [Ice Runway, Pressure Ridge]
    - name: Ice Runway
      aspects: [Whiteout]
      next_to: [Borehole]
    - name: Pressure Ridge
      aspects: [Hidden crevasses]
      next_to: [Borehole]
    - name: Borehole
      aspects: [Warm breath from below]
  units/ines.yaml:
    player: Ines
    units:
    - name: Drillers
      count: 3
      at: Fuel Dump
      armour: 20
      aspects: [Thick parkas, Thermite charges]
    - name: Doctor Halvorsen
      at: Main Hut
      damage: 0
      consequences: [Frostbitten fingers]
      aspects: [Rational to a fault, Flare pistol]
    - name: Cook
      at: Main Hut
      armour: 0
      aspects: [Meat cleaver, Too drunk to scare]
    - name: Sparks
      at: Radio Shack
      armour: 0
      aspects: [Quick on his feet, Can fix anything]
    - name: Dog Team
      at: Kennels
      armour: 30
      aspects: [Smell it coming, Pack instinct]
    - name: Snowcat
      at: Fuel Dump
      speed: 3
      aspects: [Steel cab, Blinding headlamps]
    - name: Pilot Okafor
      reserve: true
      aspects: [Service revolver, Nerves of ice]
  units/rolf.yaml:
    player: Rolf
    units:
    - name: Thawed Men
      count: 3
      at: Pressure Ridge
      aspects: [Feel no cold, Familiar faces]
    - name: Crawlers
      count: 2
      at: Ice Runway
      aspects: [Too many legs, Soft underbelly]
    - name: Shoggoth
      at: Pressure Ridge
      aspects: [Formless bulk, Fears fire]
    - name: Professor Lake
      at: Ice Runway
      aspects: [Not himself, Remembers his daughter]
    - name: Whisper
      at: Borehole
      aspects: [Voice in the static, No body to speak of]
before:
- {by: Rolf, text: '[move: Thawed Men 1 -> Kennels] [attack: Thawed Men 1 -> Dog Team] [attack: Thawed Men 2 -> Drillers 1] [attack: Thawed Men 3 -> Drillers 2] [attack: Crawlers 1 -> Sparks] [attack: Crawlers
    2 -> Sparks] [attack: Shoggoth -> Snowcat; creates Slimed tracks] [attack: Professor Lake -> Cook] [attack: Whisper -> Doctor Halvorsen; social] [end turn]'}
author: Ines
posts:
- text: Something with too many knees comes through the window, and Sparks is already under the bench. [Sparks opposes the Crawler's attack with Quick on his feet]
  means: '[oppose: Sparks -> Crawlers 1; with Quick on his feet]'
- text: '[consequence - Cook - Bitten hand] [consequence - Sparks - Gashed thigh] rough night'
  means: '[consequence: Cook; Bitten hand] [consequence: Sparks; Gashed thigh]'
- text: '[drillers 1 oppose the 94 w parkas]'
  means: '[oppose: Drillers 1 -> Thawed Men 2; with Thick parkas]'
- text: Lake's fingers leave five white marks that will not fade. [Cook takes the consequence "Marked by the cold"] He bellows and goes after it. [Cook moves to the Radio Shack and attacks Professor Lake]
  means: '[consequence: Cook; Marked by the cold] [move: Cook -> Radio Shack] [attack: Cook -> Professor Lake]'
- text: '[Put the Snowcat on guard against anything over 60, using Steel cab]'
  means: '[guard: Snowcat; above 60; with Steel cab]'
- text: '"Auditory hallucination," she says aloud. "Perfectly common in the polar night." [Halvorsen resists the Whisper, invoking Rational to a fault]'
  means: '[oppose: Doctor Halvorsen -> Whisper; with Rational to a fault]'
- text: '[Drillers 1-3 attack the Shoggoth] BURN IT'
  means: '[attack: Drillers 1-3 -> Shoggoth]'
- text: 'Radio log, 03:12: "Barrier calling McMurdo [unintelligible] they were dead when we dug them out [transmission ends]"'
  means: ''
- text: '[Oppose: Dogs > Thawed Men 1, Smell it coming]

    [Attack: Dogs > Thawed Men 1]'
  means: '[oppose: Dog Team -> Thawed Men 1; with Smell it coming] [attack: Dog Team -> Thawed Men 1]'
- text: '[Snowcat guns its engine and tries to get rid of Slimed tracks]'
  means: '[attempt: Snowcat; removes Slimed tracks]'
- text: '[sparks consequence is cracked ribs] [sparks runs to main hut]'
  means: '[consequence: Sparks; cracked ribs] [move: Sparks -> Main Hut]'
- text: '[I''ll spend a refresh to oppose that one]'
  means: ask
- text: She holds her hands to the stove until the feeling comes screaming back. [The Doctor recovers from her frostbitten fingers]
  means: '[recover: Doctor Halvorsen; Frostbitten fingers]'
- text: '[Drillers 2 use their Thick parkas to soak the hit] [Drillers 3 throw thermite at Thawed Men 3]'
  means: '[oppose: Drillers 2 -> Thawed Men 3; with Thick parkas] [attack: Drillers 3 -> Thawed Men 3]'
- text: Engines, out of the north, where no engines should be. [Okafor lands on the Ice Runway]
  means: '[deploy: Pilot Okafor -> Ice Runway]'
- text: '[Cook parries Lake with the cleaver]


    Actually it''s only a 37 and I want the refresh. [Cancel that, Cook just takes it. Consequence: Broken nose]'
  means: '[consequence: Cook; Broken nose]'
- text: '[guard Drillers 3 above 50 with Thick parkas] [Drillers 3 to the Main Hut]'
  means: '[guard: Drillers 3; above 50; with Thick parkas] [move: Drillers 3 -> Main Hut]'
- text: '[Snowcat drives Drillers 1 and 2 back to the hut] "Get in, get IN!"'
  means: '[move: Snowcat -> Main Hut; carrying Drillers 1-2]'
- text: 'Seven hits out of eight?? [ooc: do I have to name the consequences now or can it wait till I''ve decided about opposing]'
  means: ''
- text: The headlamps catch it full in what passes for its face, and the whole black mass flinches. [Against the Shoggoth's 54, the Snowcat invokes Blinding headlamps] [It then rams the Shoggoth, rerolling anything under 40 with Steel cab]
  means: '[oppose: Snowcat -> Shoggoth; with Blinding headlamps] [attack: Snowcat -> Shoggoth; reroll below 40 with Steel cab]'
- text: '[Doc pleads with Professor Lake to remember who he is - social attack] "Edmund. Think of Clara."'
  means: '[attack: Doctor Halvorsen -> Professor Lake; social]'
- text: '[Sparks is now Deaf in one ear, and Cook''s consequence is Shaking hands]'
  means: '[consequence: Sparks; Deaf in one ear] [consequence: Cook; Shaking hands]'
- text: '[dog team retreat to teh main hut] [cook prepares: Barricaded door]'
  means: '[move: Dog Team -> Main Hut] [prepare: Cook; creates Barricaded door]'
- text: '[Consequence: Bleeding badly]'
  means: ask
- text: '[oppose; Sparks; with Tangle of wires] [oppose; Cook; with Too drunk] keeping my last point back'
  means: '[oppose: Sparks -> Crawlers 1; with Tangle of wires] [oppose: Cook -> Professor Lake; with Too drunk to scare]'
- text: '[Halvorsen fires her flare at the Shoggoth and pierces with Fears fire]'
  means: '[attack: Doctor Halvorsen -> Shoggoth; pierce with Fears fire]'
- text: '[Name Sparks'' wound: Something under the skin]


    He doesn''t tell the others. [Sparks attempts to repair the transmitter, creates Mayday sent]'
  means: '[consequence: Sparks; Something under the skin] [attempt: Sparks; creates Mayday sent]'
  outcome: bounced
- text: '[i]The wind drops. That is somehow worse.[/i]


    Need to sleep on this one Rolf.'
  means: ''
- text: '[Whenever Halvorsen is hit for more than 70 she opposes with Rational to a fault]'
  means: '[guard: Doctor Halvorsen; above 70; with Rational to a fault]'
- text: I'm not letting you eat the dogs, Rolf. [Dog Team flees the battle for good]
  means: '[withdraw: Dog Team]'
- text: '[Drillers 1 defend vs Thawed 2 using Stacked drums, then move to the Ice Runway and attack Crawlers 2]'
  means: '[oppose: Drillers 1 -> Thawed Men 2; with Stacked drums] [move: Drillers 1 -> Ice Runway] [attack: Drillers 1 -> Crawlers 2]'
- text: '[Cook goes for the nearest monster]'
  means: ask
- text: '[Doctor supports Cook, giving him Shot of adrenaline for one round] [Cook attacks Thawed Men 1]'
  means: '[support: Doctor Halvorsen -> Cook; creates Shot of adrenaline; for 1 round] [attack: Cook -> Thawed Men 1]'
- text: '[the dogs fight off the 72 with pack instict] good boys'
  means: '[oppose: Dog Team -> Thawed Men 1; with Pack instinct]'
- text: '[Drillers 3 attack Crawlers 1] hmm no the big one''s the problem [Drillers 3 attack Shoggoth instead, creating On fire]'
  means: '[attack: Drillers 3 -> Shoggoth; creates On fire]'
- text: '[Cook suffers Dislocated shoulder] [Sparks dodges Crawlers 1 thanks to Quick on his feet] [deploy Pilot at Radio Shack]'
  means: '[consequence: Cook; Dislocated shoulder] [oppose: Sparks -> Crawlers 1; with Quick on his feet] [deploy: Pilot Okafor -> Radio Shack]'
- text: 'Halvorsen''s notebook, last legible page: "Specimen 3 has Petersen''s face [the rest is torn away]"'
  means: ''
- text: '[Drillers oppose]'
  means: ask
- text: Nobody is to be alone from now on. [Sparks and the Dog Team both fall back on the Main Hut]
  means: '[move: Sparks -> Main Hut] [move: Dog Team -> Main Hut]'
- text: '[Guard: Cook, >45, Roaring stove] [Cook consequence = Torn ear]'
  means: '[guard: Cook; above 45; with Roaring stove] [consequence: Cook; Torn ear]'
