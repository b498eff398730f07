# Model-written and model-labelled.
battle:
  system: demifate
  title: The Train at San Lazaro
  players: [Ines, Walt]
  order: [Walt, Ines]
  rules: {armour: 'off', fail_below: 10, consequence_at: 10}
files:
  map.yaml:
    zones:
    - name: Dry Arroyo
      aspects: [Steep banks]
      next_to: [Cantina, Maguey Field]
    - name: Cantina
      aspects: [Thick adobe walls]
      next_to: [Plaza]
    - name: Maguey Field
      aspects: [Blowing dust]
      next_to: [Plaza, Rail Yard]
    - name: Plaza
      aspects: [No shade]
      next_to: [Bell Tower, Rail Yard]
    - name: Bell Tower
      aspects: [Commanding view]
    - name: Rail Yard
      aspects: [Rows of boxcars]
  units/ines.yaml:
    player: Ines
    units:
    - name: Dorado Riders
      count: 3
      at: Maguey Field
      aspects: [Born in the saddle, Villa's own]
    - name: Soldaderas
      at: Cantina
      aspects: [Seen worse than this, Crossed bandoliers]
    - name: Petra Herrera
      at: Cantina
      aspects: [Nerves of steel, Blows up bridges]
    - name: Doctor
      at: Dry Arroyo
      aspects: [Steady hands, Respected by both sides]
    - name: Yaqui Scouts
      at: Dry Arroyo
      aspects: [Desert craft, Patient marksmen]
    - name: Ford Truck
      at: Dry Arroyo
      aspects: [Boiler plate doors, Runs on mezcal]
    - name: Lucky
      at: Maguey Field
      aspects: [Charmed life, Sack of dynamite]
    - name: Miners
      reserve: true
      aspects: [Blasting powder, Old grudges]
  units/walt.yaml:
    player: Walt
    units:
    - name: Federal Infantry
      count: 3
      at: Plaza
      aspects: [Mauser rifles, Unwilling conscripts]
    - name: Hotchkiss Gun
      at: Bell Tower
      aspects: [Sweeping fire, Prone to jam]
    - name: Armoured Train
      at: Rail Yard
      aspects: [Naval gun, Stuck on its rails]
    - name: Colonel Barragan
      at: Rail Yard
      aspects: [Paris educated, Vain]
    - name: Rurales
      at: Rail Yard
      aspects: [Hard men, Silver braid]
before:
- {by: Walt, text: '[attack: Hotchkiss Gun -> Dorado Riders 1] [attack: Federal Infantry 1 -> Soldaderas] [attack: Federal Infantry 2 -> Petra Herrera] [attack: Armoured Train -> Ford Truck] [attack: Rurales
    -> Lucky] [support: Federal Infantry 3 -> Yaqui Scouts; creates Pinned down] [attack: Colonel Barragan -> Dorado Riders 1] [end turn]'}
author: Ines
posts:
- text: The bullet goes through his hat, as they generally do. [Lucky opposes the Rurales with Charmed life]
  means: '[oppose: Lucky -> Rurales; with Charmed life]'
- text: '[consequence: Soldaderas - Low on cartridges] They count what is left out on the bar.'
  means: '[consequence: Soldaderas; Low on cartridges]'
- text: '[dorados 1 oppose the 92 using born in the saddle] [dorados 2 and 3 charge into the plaza and attack infantry 1]'
  means: '[oppose: Dorado Riders 1 -> Colonel Barragan; with Born in the saddle] [move: Dorado Riders 2-3 -> Plaza] [attack: Dorado Riders 2-3 -> Federal Infantry 1]'
- text: Steam everywhere, and the driver swearing in two languages. [The truck takes the consequence "Holed radiator"]
  means: '[consequence: Ford Truck; Holed radiator]'
- text: '[Petra is now Grazed across the scalp] She wipes her eyes and reloads. [Petra shoots back at Federal Infantry 2]'
  means: '[consequence: Petra Herrera; Grazed across the scalp] [attack: Petra Herrera -> Federal Infantry 2]'
- text: '[Guard: Dorado Riders 2, above 60, with Villa''s own]'
  means: '[guard: Dorado Riders 2; above 60; with Villa''s own]'
- text: '[Yaquis try to shake off Pinned down] Belly to the sand, an inch at a time.'
  means: '[attempt: Yaqui Scouts; removes Pinned down]'
- text: '[ooc: six hits out of six?? I need a coffee before I answer all that]'
  means: ''
- text: '[Oppose Barragan''s attack on Riders 1, invoking Blowing dust] He can hardly see his own pistol in this.'
  means: '[oppose: Dorado Riders 1 -> Colonel Barragan; with Blowing dust]'
- text: '[Consequences for Dorados 1: Horses blown, and Sergeant dead]'
  means: '[consequence: Dorado Riders 1; Horses blown] [consequence: Dorado Riders 1; Sergeant dead]'
- text: '[Lucky runs into the rail yard and lobs dynamite at the train, rerolling anything under 40 with Sack of dynamite]'
  means: '[move: Lucky -> Rail Yard] [attack: Lucky -> Armoured Train; reroll below 40 with Sack of dynamite]'
- text: '[I''ll spend a refresh to oppose that]'
  means: ask
- text: '[The Soldaderas, who have Seen worse than this at Torreon and worse again at Zacatecas, stand their ground and oppose the federal volley]'
  means: '[oppose: Soldaderas -> Federal Infantry 1; with Seen worse than this]'
  outcome: bounced
- text: They come up out of the shafts black to the eyes. [Miners deploy in the arroyo]
  means: '[deploy: Miners -> Dry Arroyo]'
- text: '[lucky consequnce: shot in the leg] [doctor goes to maguey feild]'
  means: '[consequence: Lucky; shot in the leg] [move: Doctor -> Maguey Field]'
- text: '[oppose: Ford Truck > Train, with boiler plate] [Truck drives to the Cantina carrying the Doctor]'
  means: '[oppose: Ford Truck -> Armoured Train; with Boiler plate doors] [move: Ford Truck -> Cantina; carrying Doctor]'
- text: '"Muchachos! Who took you from your villages in chains? Was it us?"


    [Doctor appeals to Federal Infantry 3 to lay down their arms (social)]'
  means: '[attack: Doctor -> Federal Infantry 3; social]'
- text: '[From now on Petra opposes any hit over 70 with Nerves of steel]'
  means: '[guard: Petra Herrera; above 70; with Nerves of steel]'
- text: Somebody in the cantina has wound up the gramophone. [La Adelita plays, badly scratched] I'll do my replies tomorrow.
  means: ''
- text: '[Riders 1 oppose both the Hotchkiss and the Colonel with Born in the saddle]'
  means: '[oppose: Dorado Riders 1 -> Hotchkiss Gun; with Born in the saddle] [oppose: Dorado Riders 1 -> Colonel Barragan; with Born in the saddle]'
- text: '[Scouts snipe at the Hotchkiss] [Soldaderas prepare, creating Tables against the door]'
  means: '[attack: Yaqui Scouts -> Hotchkiss Gun] [prepare: Soldaderas; creates Tables against the door]'
- text: '[Lucky opposes with Blowing dust]


    no hang on, he''s literally called Lucky. [Lucky opposes with Charmed life instead]'
  means: '[oppose: Lucky -> Rurales; with Charmed life]'
- text: '[Dorados attack the infantry, you pick which]'
  means: ask
- text: '[Call Petra''s wound Broken wrist] [and the Soldaderas'' one Shaken]'
  means: '[consequence: Petra Herrera; Broken wrist] [consequence: Soldaderas; Shaken]'
  outcome: bounced
- text: '[Dorado 3 rides to Rail Yard] [Dorado 3 attacks Col. Barragan] Viva Villa!'
  means: '[move: Dorado Riders 3 -> Rail Yard] [attack: Dorado Riders 3 -> Colonel Barragan]'
- text: '[Petra uses the Thick adobe walls to defend against Infantry 2''s shot] Plaster rains into the glasses.'
  means: '[oppose: Petra Herrera -> Federal Infantry 2; with Thick adobe walls]'
- text: '[Doctor supports the Scouts, creates Bandaged and watered, 1 round]'
  means: '[support: Doctor -> Yaqui Scouts; creates Bandaged and watered; for 1 round]'
- text: '[Give the truck a consequence, something mechanical, I don''t know cars]'
  means: ask
- text: '[CONSEQUENCE FORD TRUCK = FLAT TYRE] [OPPOSE LUCKY VS RURALES WITH CHARMED LIFE] [SOLDADERAS FIRE ON INFANTRY 1]'
  means: '[consequence: Ford Truck; FLAT TYRE] [oppose: Lucky -> Rurales; with Charmed life] [attack: Soldaderas -> Federal Infantry 1]'
- text: They have done enough for one revolution. [Dorados 1 quit the battle] [Dorados 2 fall back to the Dry Arroyo]
  means: '[withdraw: Dorado Riders 1] [move: Dorado Riders 2 -> Dry Arroyo]'
- text: 'Walt, rules question. If I wrote `[oppose: Lucky; with Charmed life]` and rolled low, do I still lose the refresh? Not doing it yet.'
  means: ''
- text: '[set a guard on the yaquis for hits above 50, desert craft] [petra moves to plaza]'
  means: '[guard: Yaqui Scouts; above 50; with Desert craft] [move: Petra Herrera -> Plaza]'
- text: '[Petra attacks the Armoured Train, piercing with Blows up bridges] A train is only a bridge that moves.'
  means: '[attack: Petra Herrera -> Armoured Train; pierce with Blows up bridges]'
- text: No point opposing an 80. [Lucky takes the hit and suffers Cracked ribs] [He throws a stick at the Rurales]
  means: '[consequence: Lucky; Cracked ribs] [attack: Lucky -> Rurales]'
- text: '[Soldaderas to the Plaza] [Riders 2 attack the Rurales]


    Ugh, forgot about the machine gun. [Take back the Soldaderas'' move]'
  means: '[attack: Dorado Riders 2 -> Rurales]'
- text: '[Oppose the 19 with whatever aspect fits]'
  means: ask
- text: '[oppose; Dorado Riders 1; Hotchkiss; Villas own]

    [consequence; Dorado Riders 1; Scattered]'
  means: '[oppose: Dorado Riders 1 -> Hotchkiss Gun; with Villa''s own] [consequence: Dorado Riders 1; Scattered]'
- text: '[Riders 3 attempt to cut the line behind the train, creating Rails torn up]'
  means: '[attempt: Dorado Riders 3; creates Rails torn up]'
  outcome: bounced
- text: 'Telegram to Chihuahua: HEAVY FIRE AT SAN LAZARO [STOP] AWAIT INSTRUCTIONS [STOP]'
  means: ''
- text: '[truck and petra both oppose, truck with Boiler plate doors and petra with Nerves of steel]'
  means: '[oppose: Ford Truck -> Armoured Train; with Boiler plate doors] [oppose: Petra Herrera -> Federal Infantry 2; with Nerves of steel]'
  outcome: bounced
