# Model-written and model-labelled.
battle:
  system: demifate
  title: Sandstorm at Wadi Halim
  players:
  - Lutz
  - Joan
  order:
  - Lutz
  - Joan
files:
  map.yaml:
    zones:
    - name: Escarpment
      aspects:
      - High ground
      next_to:
      - Minefield
      - Dry Wadi
    - name: Minefield
      aspects:
      - Marked lanes
      next_to:
      - Airstrip
      - Oasis
    - name: Dry Wadi
      aspects:
      - Soft sand
      next_to:
      - Oasis
    - name: Oasis
      aspects:
      - Palm groves
      next_to:
      - Old Fort
      - Airstrip
    - name: Airstrip
      aspects:
      - Wrecked planes
      next_to:
      - Supply Dump
    - name: Old Fort
      aspects:
      - Mud brick walls
      next_to:
      - Supply Dump
    - name: Supply Dump
      aspects:
      - Stacked crates
  units/lutz.yaml:
    player: Lutz
    units:
    - name: Panzer
      aspects:
      - Face hardened steel
      - Good optics
      count: 2
      at: Minefield
    - name: Bersaglieri
      aspects:
      - Fast marchers
      - Plumed helmets
      at: Dry Wadi
    - name: Flak Gun
      aspects:
      - Long barrel
      - Exposed crew
      range: 3
      at: Escarpment
    - name: Armoured Car
      aspects:
      - Eight wheels
      - Radio
      at: Dry Wadi
  units/joan.yaml:
    player: Joan
    units:
    - name: Matilda
      aspects:
      - Thick hide
      - Two pounder
      at: Airstrip
    - name: Gurkhas
      aspects:
      - Kukris
      - Night fighters
      armour: 0
      at: Oasis
    - name: Aussie Platoon
      aspects:
      - Slit trenches
      - Bloody minded
      count: 2
      armour: 0
      at: Oasis
    - name: Bren Carrier
      aspects:
      - Nippy
      - Low profile
      at: Airstrip
    - name: Colonel Finch
      aspects:
      - Stiff upper lip
      - Field telephone
      at: Old Fort
    - name: 25 Pounders
      aspects:
      - Creeping barrage
      - Smoke shells
      range: 3
      at: Old Fort
    - name: Desert Patrol
      aspects:
      - Sun compass
      - Hit and run
      reserve: true
    - name: Free French
      aspects:
      - Defiant
      - Legion veterans
      reserve: true
before:
- by: Lutz
  text: '[attack: Panzer 1 -> Matilda] [attack: Panzer 2 -> Aussie Platoon 2] [attack: Bersaglieri -> Gurkhas] [attack: Flak Gun -> Bren Carrier] [attack: Armoured Car -> Aussie Platoon 1] [rule: 25 Pounders;
    consequence Jammed breech] [rule: Airstrip; aspect Burning fuel] [end turn]'
author: Joan
posts:
- text: '[Gurkhas oppose the Bersaglieri with kukris] Ayo Gorkhali!'
  means: '[oppose: Gurkhas -> Bersaglieri; with Kukris]'
- text: '[consequence aussies 1: Sand in everything] [consequence aussies 2: Sergeant down] [consequence gurkhas: Overrun]'
  means: '[consequence: Aussie Platoon 1; Sand in everything] [consequence: Aussie Platoon 2; Sergeant down] [consequence: Gurkhas; Overrun]'
- text: The shell rings off the turret. [Matilda opposes, thick hide]
  means: '[oppose: Matilda -> Panzer 1; with Thick hide]'
- text: '[both aussie platoons oppose with slit trenches]'
  means: '[oppose: Aussie Platoon 1 -> Armoured Car; with Slit trenches] [oppose: Aussie Platoon 2 -> Panzer 2; with Slit trenches]'
- text: '[25 pdrs recover jammed breech]'
  means: '[recover: 25 Pounders; Jammed breech]'
- text: five out of five?! [Lutz are your dice loaded]
  means: ''
- text: '[carrier dodges the flak gun''s shot using Nippy]'
  means: '[oppose: Bren Carrier -> Flak Gun; with Nippy]'
- text: '[Aussies take the consequence Shell shocked]'
  means: ask
  outcome: guessed
- text: '[Matilda fires on Panzer 1, reroll on less than 35 with two pounder]'
  means: '[attack: Matilda -> Panzer 1; reroll below 35 with Two pounder]'
- text: '[oppose the 99 w/ Palm Groves]'
  means: '[oppose: Gurkhas -> Bersaglieri; with Palm groves]'
- text: '[free french come on at the supply dump] [Finch goes to the dump to meet them]'
  means: '[deploy: Free French -> Supply Dump] [move: Colonel Finch -> Supply Dump]'
- text: '[Ghurkas suffer Heavy casualties as their consequence] but they aren''t done. [Ghurkas attack bersalieri]'
  means: '[consequence: Gurkhas; Heavy casualties] [attack: Gurkhas -> Bersaglieri]'
- text: '[guard Matilda over 65 with Thick Hide]'
  means: '[guard: Matilda; above 65; with Thick hide]'
- text: '[25 pounders shell the armored car]'
  means: '[attack: 25 Pounders -> Armoured Car]'
- text: '[Bren carrier attempts to get rid of Burning fuel] shovels out chaps'
  means: '[attempt: Bren Carrier; removes Burning fuel]'
- text: '[oppose the panzer]'
  means: ask
- text: '[Aussie 2 -> oppose -> Panzer 2 (Bloody minded)]'
  means: '[oppose: Aussie Platoon 2 -> Panzer 2; with Bloody minded]'
- text: Finch cranks the handle. [crackle] "Guns? Finch here." [Colonel supports 25 Pounders creating Ranged in]
  means: '[support: Colonel Finch -> 25 Pounders; creates Ranged in]'
- text: '[Aussie Platoon 1 consequence = Rattled] [Aussie Platoon 1 fall back to the fort]'
  means: '[consequence: Aussie Platoon 1; Rattled] [move: Aussie Platoon 1 -> Old Fort]'
- text: '[War diary, 14 June: visibility nil, tea likewise]'
  means: ''
- text: '[matilda attacks panzer 2] on second thoughts [matilda goes for the flak gun instead]'
  means: '[attack: Matilda -> Flak Gun]'
- text: '[Gurkhas: oppose with Night fighters] [Matilda: oppose with Thick hide] [Aussie 2: consequence Pinned]'
  means: '[oppose: Gurkhas -> Bersaglieri; with Night fighters] [oppose: Matilda -> Panzer 1; with Thick hide] [consequence: Aussie Platoon 2; Pinned]'
- text: '[deploy patrol to air strip]'
  means: '[deploy: Desert Patrol -> Airstrip]'
- text: '[The gunners clear their jammed breech]'
  means: '[recover: 25 Pounders; Jammed breech]'
  outcome: bounced
- text: '[attack: Matilda -> Panzer 1, pierce: Two pounder]'
  means: '[attack: Matilda -> Panzer 1; pierce with Two pounder]'
- text: '[reroll that]'
  means: ask
- text: '[call the Gurkhas consequence "Out of grenades"]'
  means: '[consequence: Gurkhas; Out of grenades]'
  outcome: bounced
- text: '[Aussies 1 and 2 fire at the Bersaglieri] [Bren carrier moves up to the oasis]'
  means: '[attack: Aussie Platoon 1-2 -> Bersaglieri] [move: Bren Carrier -> Oasis]'
- text: '[oppse Bren Carrier - Flak Gun - low profile]'
  means: '[oppose: Bren Carrier -> Flak Gun; with Low profile]'
- text: '[the carrier can live with 35, no oppose] rest of my answers after dinner'
  means: ''
- text: '[Finch calls on the Bersaglieri to surrender, social] "Be sensible, old boy."'
  means: '[attack: Colonel Finch -> Bersaglieri; social]'
- text: '[25 Pounders prepare a Smoke screen for 2 rounds]'
  means: '[prepare: 25 Pounders; creates Smoke screen; for 2 rounds]'
- text: '[Matilda uses Wrecked planes to oppose Panzer 1] hull down behind a Hurricane'
  means: '[oppose: Matilda -> Panzer 1; with Wrecked planes]'
- text: '[gurkhas creep into the wadi and knife the armoured car, reroll below 40 night fighters]'
  means: '[move: Gurkhas -> Dry Wadi] [attack: Gurkhas -> Armoured Car; reroll below 40 with Night fighters]'
- text: '[guard: Bren; 50+; with Nippy] as in above 50'
  means: '[guard: Bren Carrier; above 50; with Nippy]'
- text: '[Matilda shoots a tank]'
  means: ask
- text: '[platoon 2 consequence, Trench caved in] [platoon 1 opposes the car with bloody-minded]'
  means: '[consequence: Aussie Platoon 2; Trench caved in] [oppose: Aussie Platoon 1 -> Armoured Car; with Bloody minded]'
- text: Shall we call it a draw? [offer ceasefire]
  means: '[ceasefire]'
- text: '[Matilda and the carrier pull back to the Supply Dump]'
  means: '[move: Matilda -> Supply Dump] [move: Bren Carrier -> Supply Dump]'
- text: '[oppose: Gurkhas -> Bersaglieri; with Kukris; then attack them with the 25 pounders]'
  means: '[oppose: Gurkhas -> Bersaglieri; with Kukris] [attack: 25 Pounders -> Bersaglieri]'
