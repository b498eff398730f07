# Model-written and model-labelled.
battle:
  system: demifate
  title: The North Ramp
  players: [Colin, Heike]
  order: [Heike, Colin]
files:
  map.yaml:
    zones:
    - name: North Ramp
      aspects: [Burning wrecks]
      next_to: [Schoolhouse, Brigade HQ, Bridge Span]
    - name: Schoolhouse
      aspects: [Loopholed walls]
      next_to: [Market Square, Waterfront]
    - name: Brigade HQ
      aspects: [Deep cellars]
      next_to: [Market Square, Waterfront, Lower Road]
    - name: Bridge Span
      aspects: [No cover]
    - name: Market Square
      aspects: [Tram wires down]
      next_to: [Church]
    - name: Waterfront
      aspects: [River mist]
    - name: Church
      aspects: [Tall belfry]
    - name: Lower Road
      aspects: [Garden hedges]
  units/colin.yaml:
    player: Colin
    units:
    - name: Para Section
      count: 3
      at: Schoolhouse
      armour: 40
      aspects: [Red Devils, Gammon bombs]
    - name: Colonel Frost
      at: Brigade HQ
      aspects: [Hunting horn, Unflappable]
    - name: Major Digby
      at: North Ramp
      armour: 0
      aspects: [Carries an umbrella, Charmed life]
    - name: Six Pounder
      at: North Ramp
      armour: 0
      aspects: [Gun shield, Sabot rounds]
    - name: Royal Engineers
      at: Waterfront
      armour: 0
      aspects: [Flamethrower, Mouseholing]
    - name: Jeep
      at: Brigade HQ
      aspects: [Twin Vickers, Driven like a lunatic]
    - name: Padre
      at: Brigade HQ
      aspects: [Calm under fire, Speaks German]
    - name: Polish Platoon
      reserve: true
      aspects: [Late and angry, Rubber boats]
  units/heike.yaml:
    player: Heike
    units:
    - name: Panzergrenadiers
      count: 3
      at: Market Square
      aspects: [Street fighters, Stick grenades]
    - name: Tiger
      at: Bridge Span
      aspects: [Thick frontal plate, Blind in the streets]
    - name: Armoured Car
      at: Bridge Span
      aspects: [Autocannon, Thin tyres]
    - name: Hauptmann Graebner
      at: Bridge Span
      aspects: [Reckless, New medal]
    - name: Mortar Battery
      at: Church
      range: 4
      aspects: [Plunging fire, Plenty of bombs]
    - name: Sniper
      at: Church
      range: 4
      aspects: [Patient, Telescopic sight]
before:
- {by: Heike, text: '[attack: Tiger -> Six Pounder] [attack: Armoured Car -> Major Digby] [attack: Panzergrenadiers 1 -> Para Section 1] [attack: Panzergrenadiers 2 -> Para Section 2] [attack: Panzergrenadiers
    3 -> Para Section 2] [attack: Mortar Battery -> Royal Engineers; creates Pinned by mortars] [attack: Sniper -> Colonel Frost] [attack: Hauptmann Graebner -> Major Digby] [end turn]'}
author: Colin
posts:
- text: 'The shell skips off the cobbles and rings the gun like a dinner gong.

    [oppose: Six Pounder > Tiger, with Gun shield]'
  means: '[oppose: Six Pounder -> Tiger; with Gun shield]'
- text: '"Can''t possibly hit me, I''ve got a brolly." [Digby opposes Graebner''s attack using his umbrella]'
  means: '[oppose: Major Digby -> Hauptmann Graebner; with Carries an umbrella]'
- text: '[Engineers take the consequence Half buried] The boathouse roof comes down on the lot of them.'
  means: '[consequence: Royal Engineers; Half buried]'
- text: '[para 2 oppose the 84 w red devils] [para 3 shoot pzgrenadiers 3]'
  means: '[oppose: Para Section 2 -> Panzergrenadiers 3; with Red Devils] [attack: Para Section 3 -> Panzergrenadiers 3]'
  outcome: bounced
- text: '[Digby''s two consequences are "Shrapnel in the backside" and "Lost his bowler"]'
  means: '[consequence: Major Digby; Shrapnel in the backside] [consequence: Major Digby; Lost his bowler]'
- text: '[From now on Frost guards against anything over 60 with Unflappable]'
  means: '[guard: Colonel Frost; above 60; with Unflappable]'
- text: 'Sergeant Robson drags the layer out of the seat and takes it himself.

    [consequence - 6 pounder - Layer killed]

    [6 pounder fires at the Tiger, piercing with Sabot rounds]'
  means: '[consequence: Six Pounder; Layer killed] [attack: Six Pounder -> Tiger; pierce with Sabot rounds]'
- text: 'Eight shots and not one miss?? [ooc: I need to sleep on this, will do my opposes tomorrow]'
  means: ''
- text: '[The Engineers, having thoughtfully knocked through every party wall on the street, invoke Mouseholing against the mortar barrage]'
  means: '[oppose: Royal Engineers -> Mortar Battery; with Mouseholing]'
- text: '[Section 1 resists with Loopholed walls] [Section 1 then lobs gammon bombs at Panzergrenadiers 1]'
  means: '[oppose: Para Section 1 -> Panzergrenadiers 1; with Loopholed walls] [attack: Para Section 1 -> Panzergrenadiers 1]'
  outcome: bounced
- text: '[Jeep drives the Padre up to the North Ramp] Somebody has to fetch Digby.'
  means: '[move: Jeep -> North Ramp; carrying Padre]'
- text: '[Digby opposes with Charmed life] one of them anyway, you know what I mean'
  means: ask
- text: '[consequnce para 2: bren gunner down]'
  means: '[consequence: Para Section 2; bren gunner down]'
- text: '[Frost opposes the Sniper with Deep cellars]

    On reflection it''s only a 35 and I''ve three refresh to my name. [Scratch Frost''s oppose] [Engineers oppose the 91 with Mouseholing]'
  means: '[oppose: Royal Engineers -> Mortar Battery; with Mouseholing]'
- text: '[Engineers try to get rid of Pinned by mortars] Crawling, mostly.'
  means: '[attempt: Royal Engineers; removes Pinned by mortars]'
- text: '[guard Para Section 3, above 50, Loopholed walls] [move Frost to Schoolhouse]'
  means: '[guard: Para Section 3; above 50; with Loopholed walls] [move: Colonel Frost -> Schoolhouse]'
- text: Better late than never. [Polish Platoon turn up on the Lower Road]
  means: '[deploy: Polish Platoon -> Lower Road]'
- text: 'Signal to Division, 0940: "Still hold north end. Ammunition [word garbled]. Where is XXX Corps?" [no reply logged]'
  means: ''
- text: '[Spend a refresh on Burning wrecks so Digby can dodge the Armoured Car]'
  means: '[oppose: Major Digby -> Armoured Car; with Burning wrecks]'
- text: '[Padre calls on Graebner in German to stop the slaughter (social attack, reroll below 40 with Speaks German)]'
  means: '[attack: Padre -> Hauptmann Graebner; social; reroll below 40 with Speaks German]'
  outcome: bounced
- text: '[Para 2 opposes both attacks with Loopholed walls] Dutch brickwork, God bless it.'
  means: '[oppose: Para Section 2 -> Panzergrenadiers 2, Panzergrenadiers 3; with Loopholed walls]'
- text: '[all three para sections open up on the armored car]'
  means: '[attack: Para Section 1-3 -> Armoured Car]'
- text: 'Right, the butcher''s bill.

    [Six Pounder consequence: Wheel shot off]

    [Engineers consequence: Deafened]

    [Section 2 consequence: Down to five men]'
  means: '[consequence: Six Pounder; Wheel shot off] [consequence: Royal Engineers; Deafened] [consequence: Para Section 2; Down to five men]'
- text: '[Six Pounder opposes the Tiger with whichever aspect is best]'
  means: ask
- text: '[Digby strolls back to Brigade HQ, twirling his umbrella] [Jeep roars out to the ramp and hoses down Graebner]'
  means: '[move: Major Digby -> Brigade HQ] [move: Jeep -> North Ramp] [attack: Jeep -> Hauptmann Graebner]'
- text: '[oppose Six Pounder vs Tiger using Blind in the streets] he can''t see a thing out of that slit [attack Six Pounder vs Armoured Car]'
  means: '[oppose: Six Pounder -> Tiger; with Blind in the streets] [attack: Six Pounder -> Armoured Car]'
- text: The horn sounds over the rooftops. [Frost rallies Section 2, support, creating Waho Mohammed for one round]
  means: '[support: Colonel Frost -> Para Section 2; creates Waho Mohammed; for 1 round]'
- text: '[Frost looks at the hole in his beret, and asks his batman whether there is any tea] More when I''m home from work.'
  means: ''
- text: '[Call the Six Pounder''s damage Sights smashed] [Padre moves to the Waterfront]'
  means: '[consequence: Six Pounder; Sights smashed] [move: Padre -> Waterfront]'
  outcome: bounced
- text: '[section 3 barricade the stairs, prepare: Desks and blackboards]'
  means: '[prepare: Para Section 3; creates Desks and blackboards]'
- text: '[consequence: Badly shaken]'
  means: ask
- text: '[Oppose; Digby; the 92; Charmed life] [Oppose; Engineers; Mortars; River mist]'
  means: '[oppose: Major Digby -> Hauptmann Graebner; with Charmed life] [oppose: Royal Engineers -> Mortar Battery; with River mist]'
- text: '[Engineers sneak up to the Schoolhouse and flame the Tiger] no hang on, that plate. [Engineers flame the Armoured Car instead, same move]'
  means: '[move: Royal Engineers -> Schoolhouse] [attack: Royal Engineers -> Armoured Car]'
  outcome: bounced
- text: '[engineers consequence is Flamethrower leaking] [engineers spend their action recovering from it]'
  means: '[consequence: Royal Engineers; Flamethrower leaking] [recover: Royal Engineers; Flamethrower leaking]'
- text: '[quote]Hauptmann Graebner → Major Digby: 92, success[/quote]

    [insert unprintable word here]'
  means: ''
- text: '[Put a guard on the Six Pounder: hits above 45, Gun shield]'
  means: '[guard: Six Pounder; above 45; with Gun shield]'
- text: Someone must get word to Urquhart. [Jeep makes a run down the Lower Road and leaves the battle]
  means: '[move: Jeep -> Lower Road] [withdraw: Jeep]'
- text: '[Paras 1 & 3 counterattack into Market Square, both hitting Grenadiers 2] Fix bayonets.'
  means: '[move: Para Section 1, Para Section 3 -> Market Square] [attack: Para Section 1, Para Section 3 -> Panzergrenadiers 2]'
  outcome: bounced
- text: '[the paras fall back somewhere safer, unless the Tiger comes over]'
  means: ask
- text: '[Frost shrugs off the sniper''s shot with Unflappable] "Rather close." [Section 3 attacks the Sniper in the church]'
  means: '[oppose: Colonel Frost -> Sniper; with Unflappable] [attack: Para Section 3 -> Sniper]'
