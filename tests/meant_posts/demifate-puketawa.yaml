# Model-written and model-labelled.
battle:
  system: demifate
  title: The Pa at Puketawa
  players: [Moana, Alec]
  order: [Moana, Alec]
files:
  map.yaml:
    zones:
    - name: Puketawa Pa
      aspects: [Double palisade, Shellproof bunkers]
      next_to: [Rifle Pits, Kumara Gardens, Dense Bush]
    - name: Rifle Pits
      aspects: [Hidden under fern]
      next_to: [Kumara Gardens, Fern Ridge, Raupo Swamp]
    - name: Kumara Gardens
      aspects: [Low stone walls]
      next_to: [Mission Station, River Landing]
    - name: Dense Bush
      aspects: [Tangled supplejack]
      next_to: [Fern Ridge]
    - name: Fern Ridge
      aspects: [Commanding view]
      next_to: [Mission Station]
    - name: Raupo Swamp
      aspects: [Waist-deep mud]
      next_to: [River Landing]
    - name: River Landing
      aspects: [Strong current]
      next_to: [Mission Station]
    - name: Mission Station
      aspects: [Peach orchard]
  units/moana.yaml:
    player: Moana
    units:
    - name: Toa
      count: 3
      at: Rifle Pits
      aspects: [Double-barrelled shotguns, Know every track]
    - name: Hemi Te Rangi
      at: Puketawa Pa
      aspects: [Great orator, Master of earthworks]
    - name: Ahumai
      at: Kumara Gardens
      aspects: [Dead shot, Never gives way]
    - name: Old Thunder
      at: Puketawa Pa
      range: 3
      aspects: [Salvaged carronade, Loaded with scrap iron]
    - name: War Canoe
      at: Raupo Swamp
      speed: 3
      aspects: [Forty paddles, Shallow draught]
    - name: Runner
      at: Dense Bush
      speed: 3
      aspects: [Light on his feet, Sharp eyes]
    - name: Coast Allies
      reserve: true
      aspects: [Fresh to the fight, Old scores]
  units/alec.yaml:
    player: Alec
    units:
    - name: Redcoats
      count: 3
      at: Mission Station
      aspects: [Enfield rifles, Parade-ground drill]
    - name: Forest Rangers
      at: Fern Ridge
      aspects: [Carbines and revolvers, Bush craft]
    - name: Colonel Ashby
      at: Mission Station
      aspects: [Wants a knighthood, Crimea veteran]
    - name: Armstrong Gun
      at: Mission Station
      range: 3
      aspects: [Breech loader, Heavy to haul]
    - name: Naval Brigade
      at: River Landing
      aspects: [Cutlasses, Storming ladders]
    - name: Pioneer
      at: River Landing
      aspects: [Iron paddle steamer, Twin turrets]
author: Moana
posts:
- text: 'The conch sounds before the mist has lifted off the flats.


    [attack: Toa 1 -> Forest Rangers] [move: Toa 2 -> Kumara Gardens] [prepare: Old Thunder; creates Double charged]'
  means: '[attack: Toa 1 -> Forest Rangers] [move: Toa 2 -> Kumara Gardens] [prepare: Old Thunder; creates Double charged]'
- text: Ahumai rests the barrel on the wall and looks for gold braid. [Ahumai takes a shot at the colonel]
  means: '[attack: Ahumai -> Colonel Ashby]'
- text: on the bus sorry [toa 1 and 2 shoot the rangers] [toa 3 to the swamp]
  means: '[attack: Toa 1 -> Forest Rangers] [attack: Toa 2 -> Forest Rangers] [move: Toa 3 -> Raupo Swamp]'
- text: '[Move - Hemi > Rifle Pits]

    [Attack - Old Thunder > Pioneer]'
  means: '[move: Hemi Te Rangi -> Rifle Pits] [attack: Old Thunder -> Pioneer]'
- text: They have marched all night along the beaches, and they are not too late. [The Coast Allies arrive at the pa]
  means: '[deploy: Coast Allies -> Puketawa Pa]'
- text: 'Kia ora Alec, good luck. [ooc: I''m at my sister''s until Thursday so replies may be slow] Nobody in the pits so much as coughs.'
  means: ''
- text: '[Toa 3 climb onto Fern Ridge and give the Forest Rangers both barrels]'
  means: '[move: Toa 3 -> Fern Ridge] [attack: Toa 3 -> Forest Rangers]'
- text: 'The old gun came off a wrecked whaler and has been sulking ever since. [attack: Old Thunder -> Armstrong Gun, reroll under 35 using scrap iron]'
  means: '[attack: Old Thunder -> Armstrong Gun; reroll below 35 with Loaded with scrap iron]'
- text: Hemi mounts the parapet. "Friends of the Queen's ships, whose land are you dying for?" [Hemi tries to talk the Naval Brigade into going home, social attack]
  means: '[attack: Hemi Te Rangi -> Naval Brigade; social]'
- text: '[canoe paddles down to the landing carrying nobody] just want a look at that steamer'
  means: '[move: War Canoe -> River Landing]'
- text: '[Open fire on the redcoats!]'
  means: ask
- text: The boy goes through the supplejack like an eel. [Runner attempts to sneak round behind them, creating "Eyes on their camp"]
  means: '[attempt: Runner; creates Eyes on their camp]'
- text: '[all three Toa prepare: Heads down] Let them waste their shells.'
  means: '[prepare: Toa 1; creates Heads down] [prepare: Toa 2; creates Heads down] [prepare: Toa 3; creates Heads down]'
- text: '[Ahumai fires at Redcoats 1] hmm no, the gun is the real problem. [Ahumai fires at the Armstrong instead]'
  means: '[attack: Ahumai -> Armstrong Gun]'
- text: '[support: Runner => Old Thunder, creates Range called, 1 round]

    [attack: Old Thunder => Redcoats 2]'
  means: '[support: Runner -> Old Thunder; creates Range called; for 1 round] [attack: Old Thunder -> Redcoats 2]'
- text: '[ahumia falls back to the pa] [runer goes there too]'
  means: '[move: Ahumai -> Puketawa Pa] [move: Runner -> Puketawa Pa]'
- text: 'From the Southern Cross, 14 March: "The natives at Pooketawa [sic] are not expected to hold out above an hour." We shall see. I''m holding this turn.'
  means: ''
- text: Smoke hangs in the still air like a feather cloak. [With a roar that shakes the very palisade, Old Thunder hurls its bellyful of nails at the steamer Pioneer]
  means: '[attack: Old Thunder -> Pioneer]'
- text: 'Orders:

    [Toa 1: move Gardens, attack Naval Brigade]

    [Toa 2: attack Rangers]

    [Toa 3: hold]'
  means: '[move: Toa 1 -> Kumara Gardens] [attack: Toa 1 -> Naval Brigade] [attack: Toa 2 -> Forest Rangers]'
- text: '[Send the runner down to the kumara gardens] He has a message for Ahumai and it isn''t a polite one.'
  means: '[move: Runner -> Kumara Gardens]'
- text: '[Toa 2 wade into the swamp, or up the ridge if that''s closer to his guns, whichever works best]'
  means: ask
- text: '[attack Ahumai -> Naval Brigade; pierce w/ Dead shot]'
  means: '[attack: Ahumai -> Naval Brigade; pierce with Dead shot]'
- text: He walks the line, showing the young men where to thicken the flax screens. [Hemi supports Toa 1, giving them Flax padding]
  means: '[support: Hemi Te Rangi -> Toa 1; creates Flax padding]'
- text: '[deploy allies dense bush] [thunder shoots redcoats 3]'
  means: '[deploy: Coast Allies -> Dense Bush] [attack: Old Thunder -> Redcoats 3]'
- text: I can see that Armstrong lining up on her already. [guard Ahumai above 60 with Never gives way] [Ahumai shoots at Redcoats 2]
  means: '[guard: Ahumai; above 60; with Never gives way] [attack: Ahumai -> Redcoats 2]'
- text: '[Toa 1-3 move to Fern Ridge] [Hemi moves to the Rifle Pits]


    EDIT: that leaves the pits way too empty. [cancel Toa 3]'
  means: '[move: Toa 1 -> Fern Ridge] [move: Toa 2 -> Fern Ridge] [move: Hemi Te Rangi -> Rifle Pits]'
- text: '"Ka whawhai tonu matou!" [We will fight on!] The cry goes from trench to trench, but no one fires yet.'
  means: ''
- text: Forty paddles bite as one. [The war canoe sweeps down to River Landing and rams the Pioneer]
  means: '[move: War Canoe -> River Landing] [attack: War Canoe -> Pioneer]'
- text: '[Forest Rangers get a volley from Toa 1 and Toa 3] Serves them right for standing on the skyline.'
  means: '[attack: Toa 1 -> Forest Rangers] [attack: Toa 3 -> Forest Rangers]'
- text: '[Hemi Te Rangi gives a long speech] He names every ancestor buried on this hill, and it takes most of the morning.'
  means: '[speech: Hemi Te Rangi]'
- text: '[one of the toa groups goes to help Ahumai in the gardens]'
  means: ask
- text: Someone has to carry word to the King's people. [Runner leaves the battle] [Ahumai pulls back into the Rifle Pits]
  means: '[withdraw: Runner] [move: Ahumai -> Rifle Pits]'
- text: '[attempt: Toa 2, creates False retreat, reroll below 25 w Know every track]'
  means: '[attempt: Toa 2; creates False retreat; reroll below 25 with Know every track]'
- text: '[toa2 atack rangers][canoe atack naval brigde]'
  means: '[attack: Toa 2 -> Forest Rangers] [attack: War Canoe -> Naval Brigade]'
- text: '[Ahumai stays behind the wall and gets ready, creates Steady aim]. Meanwhile [Hemi comes down to the Gardens].'
  means: '[prepare: Ahumai; creates Steady aim] [move: Hemi Te Rangi -> Kumara Gardens]'
- text: '[b]Dawn, the first day[/b]


    The defenders sing their morning hymn and wait. [i]Let them come to us.[/i]'
  means: ''
- text: '[Old Thunder targets the Rangers, hoping to set the Fern alight (creates Fern alight)]'
  means: '[attack: Old Thunder -> Forest Rangers; creates Fern alight]'
  outcome: bounced
- text: '[I''d like the first and second Toa to advance into the Kumara Gardens and then both fire on Redcoats 1 please]'
  means: '[move: Toa 1 -> Kumara Gardens] [move: Toa 2 -> Kumara Gardens] [attack: Toa 1 -> Redcoats 1] [attack: Toa 2 -> Redcoats 1]'
- text: Time for my surprise. [Runner heads over there and does what we talked about]
  means: ask
- text: '[move: Toa 3 -> Raupo Swamp] wait, mud. scratch that. [move toa 3 -> pa] [Ahumai vs Ashby, reroll anything below 40 with Dead shot]'
  means: '[move: Toa 3 -> Puketawa Pa] [attack: Ahumai -> Colonel Ashby; reroll below 40 with Dead shot]'
