# Model-written and model-labelled.
battle:
  system: demifate
  title: The Calving Winds
  players: [Wynn, Petra]
  order: [Petra, Wynn]
files:
  map.yaml:
    zones:
    - name: Nursery Cloud
      aspects: [Thick white fog]
      next_to: [Krill Drift, Great Updraft, Floating Reef]
    - name: Krill Drift
      aspects: [Glowing swarms]
      next_to: [Great Updraft, Thunderhead]
    - name: Floating Reef
      aspects: [Tumbling pumice]
      next_to: [Great Updraft, Mooring Spire]
    - name: Great Updraft
      aspects: [Violent gusts]
      next_to: [Thunderhead, Mooring Spire]
    - name: Thunderhead
      aspects: [Lightning]
      next_to: [Mooring Spire]
    - name: Mooring Spire
      aspects: [Oil smoke]
  units/wynn.yaml:
    player: Wynn
    units:
    - name: Grandmother
      at: Great Updraft
      aspects: [Barnacled hide, Tail like a hurricane]
    - name: Young Bulls
      count: 2
      at: Krill Drift
      armour: 0
      aspects: [Thick blubber, Headstrong]
    - name: Kite Riders
      count: 3
      at: Floating Reef
      armour: 0
      aspects: [Turn on a wingtip, Rope knives]
    - name: Singer Oluwa
      at: Nursery Cloud
      armour: 0
      aspects: [Voice of the pod, Reads the wind]
    - name: Patch
      at: Great Updraft
      armour: 0
      consequences: [Trailing a harpoon line]
      aspects: [Old scars, Hates ships]
    - name: Storm Petrels
      reserve: true
      aspects: [A thousand beaks, Out of nowhere]
  units/petra.yaml:
    player: Petra
    units:
    - name: Prosperity
      at: Mooring Spire
      aspects: [Factory airship, Steam cannon]
    - name: Harpoon Skiffs
      count: 3
      at: Thunderhead
      aspects: [Barbed irons, Flimsy gasbags]
    - name: Captain Strake
      at: Mooring Spire
      aspects: [Deep in debt, Long rifle]
    - name: Net Barge
      at: Great Updraft
      aspects: [Weighted nets, Slow]
    - name: Flensers
      count: 2
      at: Floating Reef
      aspects: [Hooks and spades, Paid by the barrel]
before:
- {by: Petra, text: '[attack: Prosperity -> Grandmother] [attack: Harpoon Skiffs 1 -> Young Bulls 1] [attack: Harpoon Skiffs 2 -> Young Bulls 2] [attack: Harpoon Skiffs 3 -> Grandmother] [attack: Captain
    Strake -> Singer Oluwa] [attack: Net Barge -> Patch] [attack: Flensers 1 -> Kite Riders 1] [attack: Flensers 2 -> Kite Riders 2] [end turn]'}
author: Wynn
posts:
- text: 'She was old when the first balloon went up, and she has been shot at by better.


    [Grandmother opposes the Prosperity''s attack with her Barnacled hide]'
  means: '[oppose: Grandmother -> Prosperity; with Barnacled hide]'
- text: 'The spade goes clean through the silk. [Kite Riders 1 consequence: Torn Sail]'
  means: '[consequence: Kite Riders 1; Torn Sail]'
- text: '[bulls 2 opose w thick blubber] [bulls 1 ram skiff 1]'
  means: '[oppose: Young Bulls 2 -> Harpoon Skiffs 2; with Thick blubber] [attack: Young Bulls 1 -> Harpoon Skiffs 1]'
- text: One slow sweep of the flukes. [Grandmother smashes the Net Barge, piercing with Tail like a hurricane]
  means: '[attack: Grandmother -> Net Barge; pierce with Tail like a hurricane]'
- text: 'Saving my refresh, so I''ll eat all three.

    [Consequence - Bulls 2 - Iron in the Flank]

    [Consequence - Riders 1 - Cut Lines]

    [Consequence - Riders 2 - Spinning Out]'
  means: '[consequence: Young Bulls 2; Iron in the Flank] [consequence: Kite Riders 1; Cut Lines] [consequence: Kite Riders 2; Spinning Out]'
- text: '[ooc: a 92 on your very first roll. Petra I am reporting you to the whale authorities]'
  means: ''
- text: '[Riders 2 try to dodge the 82 using Turn on a wingtip]'
  means: '[oppose: Kite Riders 2 -> Flensers 2; with Turn on a wingtip]'
- text: The net falls short, and Patch rolls until the old rope frays. [Patch shakes off Trailing a harpoon line]
  means: '[recover: Patch; Trailing a harpoon line]'
- text: Not risking her again. [From now on Oluwa opposes any hit over 50 with Reads the wind]
  means: '[guard: Singer Oluwa; above 50; with Reads the wind]'
- text: '[I oppose that one]'
  means: ask
- text: '[Young Bulls 2 take the consequence "Leaking Gas" and flee to the Nursery Cloud]'
  means: '[consequence: Young Bulls 2; Leaking Gas] [move: Young Bulls 2 -> Nursery Cloud]'
- text: The sky goes dark and loud. [Petrels swoop in from reserve at the Krill Drift]
  means: '[deploy: Storm Petrels -> Krill Drift]'
- text: '[oppose: Grandmother > the 92, with barnacles] [oppose: Grandmother > the 38, with barnacles]'
  means: '[oppose: Grandmother -> Prosperity; with Barnacled hide] [oppose: Grandmother -> Harpoon Skiffs 3; with Barnacled hide]'
- text: 'The rifle ball goes wide. Oluwa does not so much as blink; she only changes key.


    [Oluwa sings the grief of the pod at Captain Strake, a social attack to make him turn for home]'
  means: '[attack: Singer Oluwa -> Captain Strake; social]'
- text: '[Riders 1 parry Flensers 1 with their Rope knives] [Riders 3 dive on Flensers 1]'
  means: '[oppose: Kite Riders 1 -> Flensers 1; with Rope knives] [attack: Kite Riders 3 -> Flensers 1]'
- text: '[riders 2 are now Tangled in the Rigging, thats their consequence]'
  means: '[consequence: Kite Riders 2; Tangled in the Rigging]'
- text: 'Grandmother makes a sound too low to hear. [translated from Whale: "I remember your father''s ship. It was chewy."]'
  means: ''
- text: '[Bulls 1 and 2 barrel into the Thunderhead and both go for Skiff 2]'
  means: '[move: Young Bulls 1-2 -> Thunderhead] [attack: Young Bulls 1-2 -> Harpoon Skiffs 2]'
- text: '[Bulls 2 oppose with Headstrong] hm, that makes no sense against a harpoon. [Bulls 2 oppose with Thick blubber instead]'
  means: '[oppose: Young Bulls 2 -> Harpoon Skiffs 2; with Thick blubber]'
- text: '[Guard: Patch, above 40, Old scars] [Patch attacks the barge]'
  means: '[guard: Patch; above 40; with Old scars] [attack: Patch -> Net Barge]'
- text: '[The riders take a consequence, you pick what]'
  means: ask
- text: '[Oluwa supports Grandmother with a song, creates Ancient Fury, lasts 2 rounds] [Grandmother -> attack Prosperity]'
  means: '[support: Singer Oluwa -> Grandmother; creates Ancient Fury; for 2 rounds] [attack: Grandmother -> Prosperity]'
- text: '[Spend 1 refresh: Kite Riders 2 invoke Tumbling pumice to oppose Flensers 2]'
  means: '[oppose: Kite Riders 2 -> Flensers 2; with Tumbling pumice]'
- text: '[patch goes to mooring spire and headbuts the prosperity, reroll if under 30 with hates ships]'
  means: '[move: Patch -> Mooring Spire] [attack: Patch -> Prosperity; reroll below 30 with Hates ships]'
- text: 'Red mist trails behind the yearling like a banner, and the hooks have found the riders too.


    [For the second bull the wound is Bleeding Blowhole] [Riders 1 suffer Broken Spar]'
  means: '[consequence: Young Bulls 2; Bleeding Blowhole] [consequence: Kite Riders 1; Broken Spar]'
- text: '[Riders 3 attempt to climb above the fight, creating Sun at Our Backs]'
  means: '[attempt: Kite Riders 3; creates Sun at Our Backs]'
- text: Away at my sister's till Sunday, will do my replies then. [sent from my phone]
  means: ''
- text: '[Grandmother resists Skiff 3''s harpoon with Barnacled hide, then retreats into the Nursery Cloud]'
  means: '[oppose: Grandmother -> Harpoon Skiffs 3; with Barnacled hide] [move: Grandmother -> Nursery Cloud]'
- text: '[Kite Riders 1 & 2 both oppose, with Turn on a Wingtip]'
  means: '[oppose: Kite Riders 1 -> Flensers 1; with Turn on a wingtip] [oppose: Kite Riders 2 -> Flensers 2; with Turn on a wingtip]'
- text: '[Grandmother carries Oluwa somewhere safer]'
  means: ask
- text: '[Bulls 1 get ready: Head Down] [Oluwa drifts over to the reef]'
  means: '[prepare: Young Bulls 1; creates Head Down] [move: Singer Oluwa -> Floating Reef]'
- text: '[consequence: Kite Riders 2 -> Lost the Wingleader] [attack: Kite Riders 1-3 -> Flenser 2]'
  means: '[consequence: Kite Riders 2; Lost the Wingleader] [attack: Kite Riders 1-3 -> Flensers 2]'
- text: He has given enough. [Patch quits the field]
  means: '[withdraw: Patch]'
- text: '[put grandmother on guard above 25 using barnacled hide pls]'
  means: '[guard: Grandmother; above 25; with Barnacled hide]'
- text: 'The cannon shell bursts on her back and the whole pod cries out. [Music: Sigur Ros, anything slow] More when I have had a think.'
  means: ''
- text: '[Patch attacks Strake] Actually no, the barge is right there. [Patch attacks the Net Barge, creates Holed Envelope]'
  means: '[attack: Patch -> Net Barge; creates Holed Envelope]'
- text: 'Replies: [Riders 2 oppose (Rope knives)] [Riders 1 accept the hit, call it Gashed Arm]

    Orders: [Riders 3 fly to the Updraft and attack the Barge]'
  means: '[oppose: Kite Riders 2 -> Flensers 2; with Rope knives] [consequence: Kite Riders 1; Gashed Arm] [move: Kite Riders 3 -> Great Updraft] [attack: Kite Riders 3 -> Net Barge]'
- text: '[Bulls 1 attack one of the boats]'
  means: ask
- text: '[The harpoon from Skiffs 2 sinks into a yard of fat: Young Bulls 2 oppose it with Thick blubber]'
  means: '[oppose: Young Bulls 2 -> Harpoon Skiffs 2; with Thick blubber]'
- text: Get off the rocks! [All Kite Riders pull back to the nursery] [deploy petrels, floating reef]
  means: '[move: Kite Riders 1-3 -> Nursery Cloud] [deploy: Storm Petrels -> Floating Reef]'
