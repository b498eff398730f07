# Model-written and model-labelled.
battle:
  system: demifate
  title: Last Night at Marrow's Fair
  players: [Odette, Wes]
  order: [Wes, Odette]
files:
  map.yaml:
    zones:
    - name: Ticket Booth
      aspects: [Rusty turnstiles]
      next_to: [Midway, Car Park]
    - name: Car Park
      aspects: [Headlights on]
    - name: Midway
      aspects: [Shuttered stalls]
      next_to: [Carousel, Hall of Mirrors, Ferris Wheel]
    - name: Carousel
      aspects: [Maddening music]
      next_to: [Big Top, Ticket Booth]
    - name: Hall of Mirrors
      aspects: [False reflections]
      next_to: [Big Top]
    - name: Ferris Wheel
      aspects: [Creaking girders]
      next_to: [Big Top]
    - name: Big Top
      aspects: [Rotten canvas]
  units/odette.yaml:
    player: Odette
    units:
    - name: County Deputies
      count: 3
      at: Midway
      armour: 0
      aspects: [Rock salt shells, Safety in numbers]
    - name: Sister Agnes
      at: Ticket Booth
      armour: 0
      aspects: [Unshakeable faith, Silver rosary]
    - name: Professor Quill
      at: Ticket Booth
      armour: 0
      aspects: [There is a rational explanation, Flash camera]
    - name: Lucky
      at: Carousel
      armour: 0
      aspects: [Grew up a carny, Quick on his feet]
    - name: Tow Truck
      at: Ticket Booth
      armour: 40
      speed: 3
      aspects: [Cold iron hook, Built like a barn]
    - name: Bloodhounds
      reserve: true
      aspects: [Can smell the dead, Loud as sin]
  units/wes.yaml:
    player: Wes
    units:
    - name: Hollow Clowns
      count: 3
      at: Carousel
      aspects: [Too many teeth, Never stop laughing]
    - name: Ringmaster
      at: Big Top
      aspects: [Voice like honey, Whip of shadows]
    - name: Madame Zora
      at: Hall of Mirrors
      aspects: [Knows how you die, Marked cards]
    - name: Strongman
      at: Midway
      aspects: [Stitched together, Slow witted]
    - name: Knife Thrower
      at: Ferris Wheel
      aspects: [Blindfolded, Never runs out]
    - name: Fire Eater
      at: Midway
      aspects: [Green flame, Soaked in kerosene]
before:
- {by: Wes, text: '[attack: Hollow Clowns 1 -> County Deputies 1] [attack: Hollow Clowns 2 -> Lucky] [attack: Hollow Clowns 3 -> Lucky] [attack: Ringmaster -> Sister Agnes; social] [attack: Madame Zora
    -> Professor Quill] [attack: Strongman -> Tow Truck] [attack: Knife Thrower -> County Deputies 2] [support: Fire Eater -> County Deputies 3; creates Coats on fire] [end turn]'}
author: Odette
posts:
- text: 'Lucky''s been dodging drunks on this ride since he was six. [oppose: Lucky > Clowns 2, with Quick on his feet]'
  means: '[oppose: Lucky -> Hollow Clowns 2; with Quick on his feet]'
- text: The knife goes in up to the painted handle. [Deputies 2 take the consequence "Knife in the thigh"]
  means: '[consequence: County Deputies 2; Knife in the thigh]'
- text: '"You have no voice I am bound to hear." [Sister Agnes resists the Ringmaster through her Unshakeable faith]'
  means: '[oppose: Sister Agnes -> Ringmaster; with Unshakeable faith]'
- text: '[luckys consequences are bitten hand and cracked ribs] ouch. [lucky runs for the ticket booth]'
  means: '[consequence: Lucky; bitten hand] [consequence: Lucky; cracked ribs] [move: Lucky -> Ticket Booth]'
- text: '[Guard - Lucky - above 50 - with Grew up a carny] not losing him on turn one'
  means: '[guard: Lucky; above 50; with Grew up a carny]'
- text: '"Cold reading, madam, and not even good cold reading." [The Professor spends a refresh to oppose Zora, invoking rational explanation]


    Then he raises the camera. [Quill attacks Zora]'
  means: '[oppose: Professor Quill -> Madame Zora; with There is a rational explanation] [attack: Professor Quill -> Madame Zora]'
- text: '[consequence: Agnes, Crisis of Faith]

    [consequence: Quill, Has Seen His Own Grave]

    [consequence: Deputies 2, Bleeding Badly]'
  means: '[consequence: Sister Agnes; Crisis of Faith] [consequence: Professor Quill; Has Seen His Own Grave] [consequence: County Deputies 2; Bleeding Badly]'
- text: '[truck shrugs off the strongman w/ built like a barn] [truck drives to midway and rams him]'
  means: '[oppose: Tow Truck -> Strongman; with Built like a barn] [move: Tow Truck -> Midway] [attack: Tow Truck -> Strongman]'
  outcome: bounced
- text: '[From now on Deputies 1 oppose anything over 70 using Safety in numbers]'
  means: '[guard: County Deputies 1; above 70; with Safety in numbers]'
- text: '[Lucky opposes the 91 with carny] [and the 58 too, with quick feet] Two refresh, I know, I know.'
  means: '[oppose: Lucky -> Hollow Clowns 2; with Grew up a carny] [oppose: Lucky -> Hollow Clowns 3; with Quick on his feet]'
- text: The card she turns has his face on it. [Let it be written that Professor Quill now bears the Consequence Hair Turned White]
  means: '[consequence: Professor Quill; Hair Turned White]'
- text: '[Deputies 2 duck behind the Shuttered stalls to oppose the knife thrower] [Deputies 1 and 3 blast the Fire Eater]'
  means: '[oppose: County Deputies 2 -> Knife Thrower; with Shuttered stalls] [attack: County Deputies 1 -> Fire Eater] [attack: County Deputies 3 -> Fire Eater]'
- text: '[Agnes opposes with Silver rosary]


    Actually no, it''s only a 43, I''ll save the point. [Agnes doesn''t oppose after all, she takes the consequence Shaken]'
  means: '[consequence: Sister Agnes; Shaken]'
- text: '[opose quill vs madam zora with flash camra]'
  means: '[oppose: Professor Quill -> Madame Zora; with Flash camera]'
- text: '[Consequence for Deputies 2: Pinned to a Stall] [Deputies 2 return fire at the Knife Thrower]'
  means: '[consequence: County Deputies 2; Pinned to a Stall] [attack: County Deputies 2 -> Knife Thrower]'
- text: '[guard: Tow Truck, over 40, Built like a barn] [guard: Sister Agnes, over 60, Silver rosary]'
  means: '[guard: Tow Truck; above 40; with Built like a barn] [guard: Sister Agnes; above 60; with Silver rosary]'
- text: He knew her name from before the convent. [Call Agnes's social damage "Old Sins Remembered"] She walks on anyway. [Agnes goes to the Carousel and attacks Clowns 3]
  means: '[consequence: Sister Agnes; Old Sins Remembered] [move: Sister Agnes -> Carousel] [attack: Sister Agnes -> Hollow Clowns 3]'
  outcome: bounced
- text: '[Invoke Quick on his feet so Lucky can dodge Hollow Clowns 3''s attack] [Lucky consequence: Chunk Out of Shoulder]'
  means: '[oppose: Lucky -> Hollow Clowns 3; with Quick on his feet] [consequence: Lucky; Chunk Out of Shoulder]'
- text: '[Quill is left with Shaking Hands as his consequence] A nip from the flask should help. [Quill recovers from Shaking Hands]'
  means: '[consequence: Professor Quill; Shaking Hands] [recover: Professor Quill; Shaking Hands]'
- text: '[Oppose: Deputies 2 -> Knife Thrower; using his own Blindfolded against him]

    [Oppose: Truck -> Strongman; using Slow witted]'
  means: '[oppose: County Deputies 2 -> Knife Thrower; with Blindfolded] [oppose: Tow Truck -> Strongman; with Slow witted]'
- text: Stop, drop and roll, boys! [Deputies 3 try to get rid of Coats on fire]
  means: '[attempt: County Deputies 3; removes Coats on fire]'
- text: The kennel van finally turns up. [Bloodhounds deploy in the car park]
  means: '[deploy: Bloodhounds -> Car Park]'
- text: '[The Tow Truck barrels over to the Carousel with Sister Agnes and the Prof on board] Hang on, Lucky!'
  means: '[move: Tow Truck -> Carousel; carrying Sister Agnes, Professor Quill]'
- text: '[deps 1 shoot strongman, reroll if under 40 w rock salt]'
  means: '[attack: County Deputies 1 -> Strongman; reroll below 40 with Rock salt shells]'
- text: '"Bruno, it''s me. You used to carry me on your shoulders." [Lucky makes a social attack on the Strongman]'
  means: '[attack: Lucky -> Strongman; social]'
- text: '[Agnes blesses Deputies 1, creating Holy Buckshot for one round] [Quill prepares: Fresh Flashbulb]'
  means: '[support: Sister Agnes -> County Deputies 1; creates Holy Buckshot; for 1 round] [prepare: Professor Quill; creates Fresh Flashbulb]'
- text: '[Deputies 1 head into the Hall of Mirrors] nope, I''ve seen that film. [Deputies 1 make for the Ferris Wheel instead and shoot the Knife Thrower]'
  means: '[move: County Deputies 1 -> Ferris Wheel] [attack: County Deputies 1 -> Knife Thrower]'
- text: '[Attack: Tow Truck - Clowns 1 - pierce using Cold iron hook]'
  means: '[attack: Tow Truck -> Hollow Clowns 1; pierce with Cold iron hook]'
- text: Eleven dollars an hour doesn't cover this. [Deputies 3 flee the battle for good] [the other two deputy teams fall back to the booth]
  means: '[withdraw: County Deputies 3] [move: County Deputies 1 -> Ticket Booth] [move: County Deputies 2 -> Ticket Booth]'
  outcome: bounced
- text: He crawls under the platform with a pocketknife. [Lucky attempts to create Jammed Gears on the Carousel]
  means: '[attempt: Lucky -> Carousel; creates Jammed Gears]'
- text: '[Through smoke and the reek of burnt sugar, the County Deputies, every last one of them, empty their shotguns into the Strongman]'
  means: '[attack: County Deputies 1-3 -> Strongman]'
  outcome: bounced
- text: '[prof -> midway] [agnes -> midway] [truck -> ferris]'
  means: '[move: Professor Quill -> Midway] [move: Sister Agnes -> Midway] [move: Tow Truck -> Ferris Wheel]'
- text: '[screams internally] A NINETY-ONE, Wes? I need to think about this.'
  means: ''
- text: '[ooc: if Lucky opposes the 91 and wins, does he only name one consequence?]'
  means: ''
- text: 'Dispatch tape, 11:52 pm: "Unit two, we got [inaudible] all over the midway, they''re [static] laughing, Carol."'
  means: ''
- text: '[Content warning: clowns, teeth] Write-up coming this weekend, sorry for the wait all.'
  means: ''
- text: '[Lucky opposes one of those hits with Quick on his feet]'
  means: ask
- text: '[consequence: Twisted Ankle] Seems fair.'
  means: ask
- text: '[Deputies 1 shoot a clown]'
  means: ask
- text: '[Put Agnes on guard against the big hits]'
  means: ask
