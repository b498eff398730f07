# Model-written and model-labelled.
battle:
  system: demifate
  title: Smoke over the Feather Grass
  players: [Oksana, Piers]
  order: [Oksana, Piers]
files:
  map.yaml:
    zones:
    - name: Wagon Ring
      aspects: [Chained wheels]
      next_to: [Feather Grass, Dry Gully]
    - name: Feather Grass
      aspects: [Tall as a rider, Tinder dry]
      next_to: [Burial Mound, Reed Crossing, Dry Gully]
    - name: Dry Gully
      aspects: [Out of sight]
      next_to: [Windmill, Reed Crossing]
    - name: Burial Mound
      aspects: [Seen for miles]
      next_to: [Crown Camp]
    - name: Reed Crossing
      aspects: [Sucking mud]
      next_to: [Crown Camp]
    - name: Windmill
      aspects: [Creaking sails]
      next_to: [Crown Camp]
    - name: Crown Camp
      aspects: [Silk pavilions]
  units/oksana.yaml:
    player: Oksana
    units:
    - name: Zaporozhian Riders
      count: 3
      at: Feather Grass
      aspects: [Born in the saddle, Long lances]
    - name: Otaman Danylo Sirko
      at: Wagon Ring
      aspects: [Voice like thunder, Damascus sabre]
    - name: Blind Ostap
      at: Wagon Ring
      aspects: [Songs of the old wars, Everyone trusts him]
    - name: Falconet
      at: Dry Gully
      aspects: [Chain shot, Stolen from the Sultan]
      range: 3
    - name: Hay Cart
      at: Wagon Ring
      aspects: [Sturdy oxen, Room for more]
    - name: Magpie
      at: Dry Gully
      aspects: [Horse thief, Never misses]
      consequences: [Saddle sore]
    - name: Boat Crew
      reserve: true
      aspects: [River pirates, Boarding axes]
  units/piers.yaml:
    player: Piers
    units:
    - name: Winged Hussars
      count: 2
      at: Burial Mound
      aspects: [Steel cuirasses, Terrible charge]
    - name: Hired Pikemen
      count: 2
      at: Reed Crossing
      aspects: [Hedge of points, Unpaid since Easter]
    - name: Colonel Potocki
      at: Burial Mound
      aspects: [Proud to a fault, Brace of pistols]
    - name: Dragoons
      at: Windmill
      aspects: [Wheellock carbines, Fight on foot]
    - name: Father Ignacy
      at: Reed Crossing
      aspects: [Silver tongue, Doubts the cause]
author: Oksana
posts:
- text: 'The grass hisses against their stirrups.


    [Riders 1 and 2 gallop up the Burial Mound and lance Hussars 1]'
  means: '[move: Zaporozhian Riders 1-2 -> Burial Mound] [attack: Zaporozhian Riders 1-2 -> Winged Hussars 1]'
- text: '[move; Sirko > Feather Grass] [attack; Falconet > Dragoons]'
  means: '[move: Otaman Danylo Sirko -> Feather Grass] [attack: Falconet -> Dragoons]'
- text: on the bus sorry [magpie sneaks over to the windmil] [falconet shoots pikmen 2]
  means: '[move: Magpie -> Windmill] [attack: Falconet -> Hired Pikemen 2]'
- text: '"Four months without a groat, lads, and you''d die for him?"

    [Ostap tries to talk Pikemen 1 into deserting]'
  means: '[attack: Blind Ostap -> Hired Pikemen 1; social]'
- text: '[The Hay Cart trundles out to the Dry Gully with Ostap riding in the back]'
  means: '[move: Hay Cart -> Dry Gully; carrying Blind Ostap]'
- text: Oars dip without a sound. [Bring the Boat Crew on at Reed Crossing]
  means: '[deploy: Boat Crew -> Reed Crossing]'
- text: '[Falconet fires on Hussars 2, using Chain shot to pierce] Let''s see how the feathers like that.'
  means: '[attack: Falconet -> Winged Hussars 2; pierce with Chain shot]'
- text: '[attack: Magpie -> Potocki, reroll under 40 w/ Never misses]'
  means: '[attack: Magpie -> Colonel Potocki; reroll below 40 with Never misses]'
- text: 'Lovely map! Orders tomorrow, my kid has a recital tonight. [ooc: can the falconet reach the camp from the gully?]'
  means: ''
- text: '[Riders 3 prepares: Lying in ambush] They pull their horses down into the grass and wait.'
  means: '[prepare: Zaporozhian Riders 3; creates Lying in ambush]'
- text: 'Ostap tunes the bandura and begins the one about the three brothers.

    [Ostap supports Sirko, giving him "Blood is up" for 2 rounds]'
  means: '[support: Blind Ostap -> Otaman Danylo Sirko; creates Blood is up; for 2 rounds]'
- text: '[Riders 1 charges the hussars] URRAH'
  means: ask
- text: '[Magpie takes a breather to shake off Saddle sore]'
  means: '[recover: Magpie; Saddle sore]'
  outcome: bounced
- text: '[Riders 2 to the Mound]


    Hm, no, that''s suicide against wings. [Riders 2 to Reed Crossing instead]'
  means: '[move: Zaporozhian Riders 2 -> Reed Crossing]'
- text: '[all three riders hit the colonel] cut off the head etc'
  means: '[attack: Zaporozhian Riders 1-3 -> Colonel Potocki]'
- text: '[attempt - Magpie - creates Cut picket lines]'
  means: '[attempt: Magpie; creates Cut picket lines]'
- text: Like a storm out of the south he comes. [Otaman Sirko, his forelock streaming, spurs out into the Feather Grass and hurls himself upon Colonel Potocki]
  means: '[move: Otaman Danylo Sirko -> Feather Grass] [attack: Otaman Danylo Sirko -> Colonel Potocki]'
- text: '[b]Chapter One[/b]


    Dawn finds the host still drunk. Somebody''s horse has eaten the letter to the King. [i]A good omen[/i], says Ostap.'
  means: ''
- text: '[Danylo -> gully]

    [Cart -> grass]

    [Riders 1-3 -> crossing]'
  means: '[move: Otaman Danylo Sirko -> Dry Gully] [move: Hay Cart -> Feather Grass] [move: Zaporozhian Riders 1-3 -> Reed Crossing]'
- text: '[I''d like the Falconet to put a ball into the Dragoons while Magpie slips down to the Reed Crossing]'
  means: '[attack: Falconet -> Dragoons] [move: Magpie -> Reed Crossing]'
  outcome: bounced
- text: '[riders 1 atack pike 1, riders 2 atack pike 2]'
  means: '[attack: Zaporozhian Riders 1 -> Hired Pikemen 1] [attack: Zaporozhian Riders 2 -> Hired Pikemen 2]'
- text: '[If the Dragoons come out of the mill Magpie shoots them, otherwise she goes for the priest or just hides]'
  means: ask
- text: '[Riders 3 attempt to fire the grass, creating Wall of smoke] The wind is in our favour, at least.'
  means: '[attempt: Zaporozhian Riders 3; creates Wall of smoke]'
  outcome: bounced
- text: '[Move Hay Cart to Feather Grass (carrying Sirko and Ostap)]'
  means: '[move: Hay Cart -> Feather Grass; carrying Otaman Danylo Sirko, Blind Ostap]'
- text: '"Is this what your Christ asked of you, priest?" [Social attack, Sirko vs Father Ignacy]'
  means: '[attack: Otaman Danylo Sirko -> Father Ignacy; social]'
- text: '[Magpie rides flat out for the Crown Camp] That''s her whole turn, I know.'
  means: '[move: Magpie -> Crown Camp]'
- text: '[Falconet attacks Potocki] [Riders 1 attacks Hussars 1]


    EDIT: saving the powder. [cancel the Falconet''s order]'
  means: '[attack: Zaporozhian Riders 1 -> Winged Hussars 1]'
- text: 'The Otaman''s reply, as the chronicle has it: "Tell your King he may kiss my [unprintable] and then my horse''s."'
  means: ''
- text: '[deploy boat crew dry gully] [falconet prepare Double charged]'
  means: '[deploy: Boat Crew -> Dry Gully] [prepare: Falconet; creates Double charged]'
- text: '[Support: Magpie => Falconet. Creates: Range called.] [Attack: Falconet => Hussars 1.]'
  means: '[support: Magpie -> Falconet; creates Range called] [attack: Falconet -> Winged Hussars 1]'
- text: '[Sirko moves up] Time the old man earned his mace.'
  means: ask
- text: The oxen have had enough of war already. [Hay Cart leaves the battle]
  means: '[withdraw: Hay Cart]'
- text: '[Pikemen 2 get a faceful of grapeshot from the Falconet]'
  means: '[attack: Falconet -> Hired Pikemen 2]'
  outcome: bounced
- text: '[Riders 1 stay where they are. Riders 2 and 3 swing round into the Dry Gully.]'
  means: '[move: Zaporozhian Riders 2-3 -> Dry Gully]'
- text: '[magpie goes to the mill n stabs the dragoons, if its below 30 reroll with horse thief]'
  means: '[move: Magpie -> Windmill] [attack: Magpie -> Dragoons; reroll below 30 with Horse thief]'
- text: 'Piers, the real hussars probably didn''t wear the wings in battle [1], but I won''t hold it against you.


    [1] Brzezinski, I think [citation needed]'
  means: ''
- text: '[Set a guard on Riders 1 for anything over 65, with Born in the saddle] [Riders 1 ride to the Burial Mound]'
  means: '[guard: Zaporozhian Riders 1; above 65; with Born in the saddle] [move: Zaporozhian Riders 1 -> Burial Mound]'
- text: '[Sirko gives a long speech] "Brothers! Is there powder yet in the flasks? Is the Cossack strength not spent?" (it goes on like this for an hour)'
  means: '[speech: Otaman Danylo Sirko]'
- text: '[one of my lot should go and take the windmill]'
  means: ask
- text: '[Riders 3 attack Hussars 2 - no wait, make that Father Ignacy] [Ostap shuffles along to the gully]'
  means: '[attack: Zaporozhian Riders 3 -> Father Ignacy] [move: Blind Ostap -> Dry Gully]'
