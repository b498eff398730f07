# Model-written and model-labelled.
battle:
  system: demifate
  title: Kelp Harbour
  players: [Moira, Esteban]
  order: [Moira, Esteban]
files:
  map.yaml:
    zones:
    - name: Landing Beach
      aspects: [Loose shingle]
      next_to: [Sheep Pens, Peat Bog]
    - name: Sheep Pens
      aspects: [Low stone walls]
      next_to: [Gorse Line, Peat Bog]
    - name: Peat Bog
      aspects: [Sodden ground]
      next_to: [Gorse Line, Airstrip]
    - name: Gorse Line
      aspects: [Drifting smoke]
      next_to: [Schoolhouse, Airstrip]
    - name: Airstrip
      aspects: [No cover at all]
      next_to: [Schoolhouse]
    - name: Schoolhouse
      aspects: [Sandbagged windows]
  units/moira.yaml:
    player: Moira
    units:
    - name: Para Section
      count: 3
      at: Sheep Pens
      aspects: [Night fighters, Travelling light]
    - name: Major Tolhurst
      at: Sheep Pens
      aspects: [Speaks Spanish, Leads from the front]
    - name: Milan Team
      at: Peat Bog
      aspects: [Bunker busters, Few missiles]
    - name: Scimitar
      at: Landing Beach
      aspects: [Light on its tracks, Night sight]
    - name: Light Gun
      at: Landing Beach
      range: 4
      aspects: [Airburst shells, Slow to shift]
    - name: Corporal Frost
      at: Peat Bog
      range: 3
      aspects: [Patient marksman, Ghillie suit]
    - name: Gurkhas
      reserve: true
      aspects: [Fearsome reputation, Hill men]
  units/esteban.yaml:
    player: Esteban
    units:
    - name: Conscripts
      count: 3
      at: Gorse Line
      aspects: [Cold and hungry, Deep trenches]
    - name: Teniente Ibarra
      at: Schoolhouse
      aspects: [Proud, Cares for his men]
    - name: Oerlikon
      at: Airstrip
      aspects: [Twin barrels, Exposed crew]
    - name: Panhard
      at: Airstrip
      aspects: [Big gun, Road bound]
    - name: Bunker
      at: Gorse Line
      aspects: [Heavy machine gun, Turf roof]
author: Moira
posts:
- text: '[After six hours face down in freezing water, Corporal Frost finally takes his shot at Teniente Ibarra] The crack rolled away over the harbour.'
  means: '[attack: Corporal Frost -> Teniente Ibarra]'
- text: '[Scimitar came up from the Landing Beach once last night on a recce and went straight back] The crew are still picking kelp out of the tracks.'
  means: ''
- text: '"Gentlemen," said the Major. [long pause, wind rattling the corrugated iron] "It''s going to be a long night."'
  means: ''
- text: '[the Oerlikon rakes the Peat Bog with tracer, mostly for show]

    "They know we''re somewhere," Frost muttered.'
  means: ''
- text: '[Milan Team falls back to the Sheep Pens (I typed Landing Beach before the edit, ignore that)]'
  means: '[move: Milan Team -> Sheep Pens]'
  outcome: bounced
- text: '[paras 1 advnce to the gorse line but dont shoot yet]'
  means: '[move: Para Section 1 -> Gorse Line]'
- text: '[note to self: gurkhas in on round 3, NOT before]'
  means: ''
- text: '[Para Section 2 sit behind the wall and get a brew on] "Who''s had my Mars bar?"'
  means: ''
- text: '[Frost shoots the other one]'
  means: ask
- text: '[The last landing craft grinds ashore an hour late. Deploy the Gurkhas at Landing Beach.]'
  means: '[deploy: Gurkhas -> Landing Beach]'
- text: '["Fix bayonets," comes the whisper, and Para Section 3 moves into the Gorse Line and attacks Conscripts 1]'
  means: '[move: Para Section 3 -> Gorse Line] [attack: Para Section 3 -> Conscripts 1]'
- text: '[Para Section 1 attacks the Bunker while Para Section 2 holds its fire]'
  means: '[attack: Para Section 1 -> Bunker]'
- text: '[Frost keeps his head down, Milan saves its missiles, Light Gun fires on Conscripts 3]'
  means: '[attack: Light Gun -> Conscripts 3]'
  outcome: bounced
- text: '[Milan Team fires on the Panhard, because that 90mm will murder us at first light]'
  means: '[attack: Milan Team -> Panhard]'
  outcome: bounced
- text: '[Para Section 2 prepares, creating Dug in, since the mortars are bound to start soon]'
  means: '[prepare: Para Section 2; creates Dug in]'
  outcome: bounced
- text: '["Driver, advance!" The Scimitar moves to the Peat Bog]'
  means: '[move: Scimitar -> Peat Bog]'
  outcome: bounced
- text: nice map btw [my uncle drove a Scimitar down there, says it was the only thing that could cross a bog]
  means: ''
- text: '[Scimitar supports the Light Gun, creating Target spotted, so the gunners have something to aim at next turn]'
  means: '[support: Scimitar -> Light Gun; creates Target spotted]'
  outcome: bounced
- text: '[somebody put fire on that Oerlikon]'
  means: ask
- text: '[With the moon gone behind cloud at last, Para Section 1 attempts to create Gap in the minefield] On their bellies, prodding an inch at a time.'
  means: '[attempt: Para Section 1; creates Gap in the minefield]'
- text: '[Major Tolhurst goes to the Peat Bog as he can see damn all from behind that wall] "Signaller, with me."'
  means: '[move: Major Tolhurst -> Peat Bog]'
- text: '[If the Conscripts are asleep Para Section 1 sneaks into the Gorse Line, otherwise they open fire]'
  means: ask
- text: '[move: Scimitar -> Sheep Pens, the Light Gun stays where it is]'
  means: '[move: Scimitar -> Sheep Pens]'
- text: Boots thudded down the ramp at last. [Bring the Gurkhas on, on the flank]
  means: ask
- text: '"Take it out!" [Milan Team fires at either the Bunker or the Panhard]'
  means: ask
- text: '[one of the para sections moves up to the gorse line]'
  means: ask
- text: '[0340 hours, East Falkland. Sleet coming in off the sound.]

    Nobody had been dry since the landing craft.'
  means: ''
- text: '[scimitar moves up]'
  means: ask
- text: '[light gun wont be firing on the schoolhouse, there could be islanders in it]'
  means: ''
- text: '[Corporal Frost watches the Bunker through his scope and counts cigarette ends] Four, he reckoned. Five at most.'
  means: ''
  outcome: bounced
- text: '[para 3 move to peat bog, no sorry gorse line]'
  means: '[move: Para Section 3 -> Gorse Line]'
- text: '[light gun shells the oerlikon, gm shout if ive counted the range wrong]'
  means: '[attack: Light Gun -> Oerlikon]'
- text: '[attack: Milan Team -> Bunker; pierce with Bunker busters (first time using pierce, hope that''s how it''s done)]'
  means: '[attack: Milan Team -> Bunker; pierce with Bunker busters]'
  outcome: bounced
- text: 'He raised the loudhailer. [Tolhurst makes a social attack on Conscripts 1: "Muchachos, there is hot food over here and nobody needs to die"]'
  means: '[attack: Major Tolhurst -> Conscripts 1; social]'
- text: '[Para Sections 1 and 2 attack Conscripts 3 - make that Conscripts 2]'
  means: '[attack: Para Section 1 -> Conscripts 2] [attack: Para Section 2 -> Conscripts 2]'
- text: '[sorry for the wait all, youngest had an ear infection]'
  means: ''
- text: 'The lanyard went taut. [attack: Light Gun -> ]'
  means: ask
- text: Quick one before I commit. [Can the Milan Team hit the Panhard from where they are?]
  means: ''
- text: '[Frost attacks Oerlikon, reroll below 35 with Patient marksman. GM, no rush on the result, I''m away till Sunday]'
  means: '[attack: Corporal Frost -> Oerlikon; reroll below 35 with Patient marksman]'
- text: '[PART ONE: THE ATTACK ON THE GORSE LINE]


    The orders group had been short and nobody had liked it.'
  means: ''
