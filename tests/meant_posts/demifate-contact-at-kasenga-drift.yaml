# Model-written and model-labelled.
battle:
  system: demifate
  title: Contact at Kasenga Drift
  players: [Ruan, Tess]
  order: [Ruan, Tess]
files:
  map.yaml:
    zones:
    - name: Airstrip
      aspects: [Fuel drums]
      next_to: [Tobacco Barns, Dirt Road]
    - name: Tobacco Barns
      aspects: [Thick brick walls]
      next_to: [Dirt Road, Maize Field]
    - name: Dirt Road
      aspects: [Choking dust]
      next_to: [Kasenga Drift, Maize Field]
    - name: Maize Field
      aspects: [Head-high stalks]
      next_to: [Granite Kopje, Kasenga Drift]
    - name: Kasenga Drift
      aspects: [Waist-deep water]
      next_to: [Mission School]
    - name: Granite Kopje
      aspects: [Boulders and caves]
      next_to: [Mission School]
    - name: Mission School
      aspects: [Tin roofs]
  units/tess.yaml:
    player: Tess
    units:
    - name: Stick
      count: 3
      at: Maize Field
      armour: 40
      aspects: [Bush camouflage, Snap shooting]
    - name: Sergeant Moyo
      at: Maize Field
      armour: 0
      aspects: [Old campaigner, Reads the ground]
    - name: Crocodile
      at: Dirt Road
      aspects: [Mine-proofed hull, Twin Brownings]
    - name: Alouette Gunship
      at: Dirt Road
      speed: 4
      armour: 0
      aspects: [Twenty mil cannon, Treetop flying]
    - name: Trackers
      at: Tobacco Barns
      armour: 0
      aspects: [Silent movers, Eye for spoor]
    - name: Doc Pretorius
      at: Tobacco Barns
      aspects: [Steady hands, Speaks the language]
    - name: Paras
      reserve: true
      aspects: [Third jump today, Fresh ammo]
  units/ruan.yaml:
    player: Ruan
    units:
    - name: Guerrillas
      count: 3
      at: Granite Kopje
      aspects: [Know the valley, Travelling light]
    - name: RPG Team
      at: Kasenga Drift
      aspects: [Rockets to spare, Patient ambushers]
    - name: Dushka
      at: Granite Kopje
      aspects: [Heavy machine gun, Sandbagged]
    - name: Mortar Section
      at: Mission School
      range: 4
      aspects: [Ranged in, Few bombs left]
    - name: Comrade Tuesday
      at: Kasenga Drift
      aspects: [Crack shot, Hero of the Zambara Front]
    - name: Commissar Banda
      at: Mission School
      aspects: [Fiery speaker, Trained abroad]
before:
- {by: Ruan, text: '[attack: Guerrillas 1 -> Stick 1] [attack: Guerrillas 2 -> Stick 2] [attack: Guerrillas 3 -> Stick 1] [attack: RPG Team -> Crocodile] [attack: Dushka -> Alouette Gunship] [attack: Mortar
    Section -> Trackers] [attack: Comrade Tuesday -> Sergeant Moyo] [prepare: Commissar Banda; creates Rallying cry] [end turn]'}
author: Tess
posts:
- text: 'The rocket goes in under the cab and the whole truck lifts. [oppose: Crocodile -> RPG Team, with Mine-proofed hull]'
  means: '[oppose: Crocodile -> RPG Team; with Mine-proofed hull]'
- text: Moyo sits down hard and looks at his sleeve. "Ah, no. This was a new shirt." [Moyo's consequence is Shot through the arm]
  means: '[consequence: Sergeant Moyo; Shot through the arm]'
- text: '[stick 1 opposes w bush camo] [stick 1 shoot back at guerillas 3]'
  means: '[oppose: Stick 1 -> Guerrillas 3; with Bush camouflage] [attack: Stick 1 -> Guerrillas 3]'
- text: '[Consequence - Alouette - Leaking hydraulics]

    [Consequence - Trackers - Ears ringing]

    [Consequence - Moyo - Grazed scalp]'
  means: '[consequence: Alouette Gunship; Leaking hydraulics] [consequence: Trackers; Ears ringing] [consequence: Sergeant Moyo; Grazed scalp]'
- text: Green tracer climbs lazily out of the rocks, and the pilot drops until the wheels are combing the msasa trees. [The gunship uses Treetop flying to oppose the Dushka's hit]
  means: '[oppose: Alouette Gunship -> Dushka; with Treetop flying]'
- text: '[oppose the 99 with mine proofed hull] not losing my truck on turn one'
  means: '[oppose: Crocodile -> RPG Team; with Mine-proofed hull]'
- text: '"Zero, this is One-One, contact, contact, wait out." [static] Will do the real post after work.'
  means: ''
- text: '[Trackers take the consequence "Shrapnel wounds"] [Doc supports the Trackers, creating Field dressings]'
  means: '[consequence: Trackers; Shrapnel wounds] [support: Doc Pretorius -> Trackers; creates Field dressings]'
- text: '[Drop the Paras on the Airstrip] The Dakota comes in at five hundred feet.'
  means: '[deploy: Paras -> Airstrip]'
- text: '[Stick 3 guards against anything over 50 using Bush camouflage]'
  means: '[guard: Stick 3; above 50; with Bush camouflage]'
- text: '[Sticks 1-3 skirmish up the kopje and attack the Dushka]'
  means: '[move: Stick 1-3 -> Granite Kopje] [attack: Stick 1-3 -> Dushka]'
  outcome: bounced
- text: '[I''ll oppose that one]'
  means: ask
- text: They were behind the barn wall before the second bomb landed. [Trackers oppose the mortar, invoking Thick brick walls] [then Trackers move to the maize]
  means: '[oppose: Trackers -> Mortar Section; with Thick brick walls] [move: Trackers -> Maize Field]'
- text: '[gunship consequnce: cracked canopy] [gunship atacks dushka, reroll below 35 with twenty mil]'
  means: '[consequence: Alouette Gunship; cracked canopy] [attack: Alouette Gunship -> Dushka; reroll below 35 with Twenty mil cannon]'
- text: '[Croc reverses to the Airstrip] [Stick 3 puts fire on Comrade Tuesday]'
  means: '[move: Crocodile -> Airstrip] [attack: Stick 3 -> Comrade Tuesday]'
- text: '[oppose: Sergeant Moyo -> Comrade Tuesday; with Old campaigner] Wait, it''s only a 39, I''d rather keep the point. [cancel that oppose] [consequence: Moyo; Cracked rib]'
  means: '[consequence: Sergeant Moyo; Cracked rib]'
- text: '[ooc: a NINETY-NINE. I want these dice inspected]'
  means: ''
- text: '[Stick 1 oppose the 86 and Stick 2 oppose the 51, both with Head-high stalks]'
  means: '[oppose: Stick 1 -> Guerrillas 3; with Head-high stalks] [oppose: Stick 2 -> Guerrillas 2; with Head-high stalks]'
  outcome: bounced
- text: Doc lifts the loudhailer and, in the valley's own tongue, names the boys' mothers one by one. [Pretorius tries to talk Guerrillas 1 into surrendering]
  means: '[attack: Doc Pretorius -> Guerrillas 1; social]'
- text: '[Name the Alouette''s damage: Tail rotor holed] She limps away trailing smoke. [Alouette flies back to the airstrip]'
  means: '[consequence: Alouette Gunship; Tail rotor holed] [move: Alouette Gunship -> Airstrip]'
  outcome: bounced
- text: '[attack Crocodile => RPG team; pierce w/ Brownings]'
  means: '[attack: Crocodile -> RPG Team; pierce with Twin Brownings]'
- text: '[consequence: Bleeding badly]'
  means: ask
- text: Nineteen years in the Zambara Rifles have taught him where a marksman would lie. [Sgt Moyo opposes Tuesday's shot with Reads the ground, then fires back at him]
  means: '[oppose: Sergeant Moyo -> Comrade Tuesday; with Reads the ground] [attack: Sergeant Moyo -> Comrade Tuesday]'
- text: '[guard: Crocodile, 40+ ... I mean above 40, with hull]'
  means: '[guard: Crocodile; above 40; with Mine-proofed hull]'
- text: '[trackers go to the maize field and attempt to find a way round, creates Game trail]'
  means: '[move: Trackers -> Maize Field] [attempt: Trackers; creates Game trail]'
- text: '[Stick 2 digs in - creates Shell scrapes] [Stick 1 pulls back to the barns]'
  means: '[prepare: Stick 2; creates Shell scrapes] [move: Stick 1 -> Tobacco Barns]'
- text: 'The communique that evening read: "Security forces made contact in the [REDACTED] area. Own casualties were light [sic]."'
  means: ''
- text: '[consequence: Trackers; Stunned by the blast] They shake it off soon enough. [Trackers recover from Stunned]'
  means: '[consequence: Trackers; Stunned by the blast] [recover: Trackers; Stunned by the blast]'
- text: '[Croc: oppose RPG (Choking dust)]

    [Gunship: oppose Dushka (Treetop flying)]

    [Moyo: consequence (Flesh wound)]'
  means: '[oppose: Crocodile -> RPG Team; with Choking dust] [oppose: Alouette Gunship -> Dushka; with Treetop flying] [consequence: Sergeant Moyo; Flesh wound]'
- text: '[chopper heads over to the kopje and strafes the mortars]'
  means: '[move: Alouette Gunship -> Granite Kopje] [attack: Alouette Gunship -> Mortar Section]'
  outcome: bounced
- text: '[Get the wounded out of there]'
  means: ask
- text: '[Stick 3 attack Guerrillas 2] no wait the rocket is the real threat [Stick 3 attack the RPG team instead]'
  means: '[attack: Stick 3 -> RPG Team]'
- text: '[spend 1 refresh so Stick 2 can oppose Guerrillas 2, aspect is Snap shooting]'
  means: '[oppose: Stick 2 -> Guerrillas 2; with Snap shooting]'
- text: 'Moyo pops a canister and lobs it at the rocks. [Support: Moyo -> Dushka. Creates Marked with smoke, 1 round] [Gunship hits the Dushka]'
  means: '[support: Sergeant Moyo -> Dushka; creates Marked with smoke; for 1 round] [attack: Alouette Gunship -> Dushka]'
- text: '[For the Trackers'' consequence let''s call it Radio smashed] and that''s their war over. [Trackers withdraw from the battle]'
  means: '[consequence: Trackers; Radio smashed] [withdraw: Trackers]'
- text: Ruan that ambush was filthy [in a good way]. Narration to follow once the kids are in bed.
  means: ''
- text: '[Crocodile drives to the barns with the Trackers and Doc waiting there, or maybe the drift, whichever is safer]'
  means: ask
- text: '[paras deploy at tobaco barns] [doc runs to the maize field]'
  means: '[deploy: Paras -> Tobacco Barns] [move: Doc Pretorius -> Maize Field]'
- text: '[oppose Stick 1 vs Guerrillas 3 with Snap shooting] [also set a guard on Moyo, above 30, Old campaigner]'
  means: '[oppose: Stick 1 -> Guerrillas 3; with Snap shooting] [guard: Sergeant Moyo; above 30; with Old campaigner]'
- text: 'The round takes the sergeant low in the thigh and he goes down among the stalks. [Sergeant Moyo suffers a Consequence: Can''t walk] His men answer for him. [All three sticks open up on Comrade Tuesday]'
  means: '[consequence: Sergeant Moyo; Can''t walk] [attack: Stick 1-3 -> Comrade Tuesday]'
