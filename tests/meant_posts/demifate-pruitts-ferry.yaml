# Model-written and model-labelled.
battle:
  system: demifate
  title: Pruitt's Ferry, 1863
  players: [Harriet, Beau]
  order: [Harriet, Beau]
files:
  map.yaml:
    zones:
    - name: Turnpike
      aspects: [Hard macadam]
      next_to: [Cornfield, Meeting House, Signal Knob]
    - name: Signal Knob
      aspects: [Commanding view]
      next_to: [Cornfield]
    - name: Meeting House
      aspects: [Thick brick walls]
      next_to: [Cornfield, Sunken Lane]
    - name: Cornfield
      aspects: [Head-high corn]
      next_to: [Sunken Lane, Railroad Cut]
    - name: Sunken Lane
      aspects: [Fence rail breastworks]
      next_to: [Ferry Landing, Railroad Cut]
    - name: Railroad Cut
      aspects: [Steep banks, Felled timber]
      next_to: [Ferry Landing]
    - name: Ferry Landing
      aspects: [Stacked cotton bales]
  units/harriet.yaml:
    player: Harriet
    units:
    - name: Ohio Volunteers
      count: 3
      at: Turnpike
      aspects: [Springfield rifles, Stubborn farm boys]
    - name: Parrott Battery
      at: Signal Knob
      range: 3
      aspects: [Rifled barrels, Double canister]
    - name: Colonel Amos Whitlock
      at: Meeting House
      aspects: [Courtroom voice, West Point man]
    - name: Sharpshooters
      at: Meeting House
      range: 3
      aspects: [Telescopic sights, Green coats]
      damage: 100
      consequences: [Short of cartridges]
    - name: Supply Wagon
      at: Turnpike
      speed: 3
      aspects: [Six mule team, Crates of hardtack]
    - name: Chaplain Hope
      at: Turnpike
      aspects: [Fire and brimstone, Knows every man by name]
    - name: Michigan Cavalry
      reserve: true
      speed: 3
      aspects: [Spencer repeaters, Fresh horses]
  units/beau.yaml:
    player: Beau
    units:
    - name: Georgia Infantry
      count: 3
      at: Sunken Lane
      aspects: [Rebel yell, Barefoot and hungry]
    - name: Napoleon Gun
      at: Railroad Cut
      aspects: [Twelve pounder, Faulty fuses]
    - name: Major Lucius Early
      at: Sunken Lane
      aspects: [Prickly honour, Plumed hat]
    - name: Home Guard
      at: Cornfield
      aspects: [Old men and boys, Know the country]
    - name: Partisan Rangers
      at: Ferry Landing
      speed: 3
      aspects: [Revolvers, Hit and run]
author: Harriet
posts:
- text: The bugle sounded a little after five, and the regiment stepped off into the wet corn. [Ohio Volunteers 1 and 2 advance into the Cornfield and give the Home Guard a volley]
  means: '[move: Ohio Volunteers 1-2 -> Cornfield] [attack: Ohio Volunteers 1-2 -> Home Guard]'
- text: '[support: Whitlock > Parrott Battery, creates Ranges called] [attack: Parrott Battery > Napoleon Gun]'
  means: '[support: Colonel Amos Whitlock -> Parrott Battery; creates Ranges called] [attack: Parrott Battery -> Napoleon Gun]'
- text: on my lunch break so short one [wagon takes ohio 3 up to the meeting house] [sharpshooters shoot major early]
  means: '[move: Supply Wagon -> Meeting House; carrying Ohio Volunteers 3] [attack: Sharpshooters -> Major Lucius Early]'
- text: '"Go home to your wives, gentlemen. There is corn to get in, and nobody here wants to shoot a grandfather." [The Colonel tries to talk the Home Guard into laying down their arms]'
  means: '[attack: Colonel Amos Whitlock -> Home Guard; social]'
- text: A boy comes panting up with a box on each shoulder. [The Sharpshooters refill their pouches and recover from Short of cartridges]
  means: '[recover: Sharpshooters; Short of cartridges]'
- text: '[Parrott Battery fires on the Napoleon, using Rifled barrels to pierce]'
  means: '[attack: Parrott Battery -> Napoleon Gun; pierce with Rifled barrels]'
- text: 'Good luck Beau! My great-great-uncle was in the 23rd Ohio so this one is personal. [ooc: orders tonight once the kids are in bed]'
  means: ''
- text: '[Prepare - Ohio Volunteers 1-3 - Bayonets fixed] The rattle of steel runs down the line.'
  means: '[prepare: Ohio Volunteers 1-3; creates Bayonets fixed]'
- text: Berdan's men were deer hunters before they were soldiers. [Sharpshooters try to slip up into the belfry unnoticed, creating Hidden in the belfry]
  means: '[attempt: Sharpshooters; creates Hidden in the belfry]'
- text: '[Chaplain Hope prays with Ohio 1, giving them the aspect "Right with God" for 2 rounds]'
  means: '[support: Chaplain Hope -> Ohio Volunteers 1; creates Right with God; for 2 rounds]'
  outcome: bounced
- text: Dust on the pike, and a guidon above it. [The Michigan Cavalry ride in from reserve at the Turnpike]
  means: '[deploy: Michigan Cavalry -> Turnpike]'
- text: '[the battery opens up on the Georgians] Let them have it boys, that one company with the flag'
  means: ask
- text: '[attack: Sharpshooters -> Georgia Infantry 2, reroll if under 40 w/ Telescopic sights]'
  means: '[attack: Sharpshooters -> Georgia Infantry 2; reroll below 40 with Telescopic sights]'
- text: I know what's coming from that gun. [If the Sharpshooters get hit for more than 50 they oppose with Thick brick walls] [Parrott shells Georgia 1]
  means: '[guard: Sharpshooters; above 50; with Thick brick walls] [attack: Parrott Battery -> Georgia Infantry 1]'
  outcome: bounced
- text: '[Ohio 2 moves to the Cornfield] Hm, no, that''s right under his cannon. [Ohio 2 goes to Signal Knob instead and digs in, creates Rifle pits]'
  means: '[move: Ohio Volunteers 2 -> Signal Knob] [prepare: Ohio Volunteers 2; creates Rifle pits]'
- text: '[move: Supply Wagon -> Cornfield carrying Chaplain Hope] [attack: Chaplain Hope -> Home Guard (social)] "Repent, ye sons of Belial!"'
  means: '[move: Supply Wagon -> Cornfield; carrying Chaplain Hope] [attack: Chaplain Hope -> Home Guard; social]'
- text: '[sharpshooters recover] [volunters 1 atack home gaurd]'
  means: '[recover: Sharpshooters; Short of cartridges] [attack: Ohio Volunteers 1 -> Home Guard]'
- text: Dearest Martha, we are drawn up before a place called Prewitts [sic] Ferry and the men are in good sperits. I will write more when [the rest is torn away]
  means: ''
- text: 'With all the deliberation of a man laying out a tennis lawn, the lieutenant has the trails shifted and the long shells brought up. [The Parrott Battery spends its turn preparing: Percussion shell loaded]'
  means: '[prepare: Parrott Battery; creates Percussion shell loaded]'
  outcome: bounced
- text: '[Whitlock supports the Sharpshooters by spotting through his field glass (creates Targets marked)] [Sharpshooters pick off the crew of the Napoleon Gun, piercing with Telescopic sights]'
  means: '[support: Colonel Amos Whitlock -> Sharpshooters; creates Targets marked] [attack: Sharpshooters -> Napoleon Gun; pierce with Telescopic sights]'
- text: '[attempt: Ohio Volunteers 3 -> Cornfield. creates Corn set alight. reroll below 25 with Stubborn farm boys]'
  means: '[attempt: Ohio Volunteers 3 -> Cornfield; creates Corn set alight; reroll below 25 with Stubborn farm boys]'
- text: '[All three Ohio companies march to the Meeting House] and there they wait for the mist to lift.'
  means: '[move: Ohio Volunteers 1-3 -> Meeting House]'
- text: '[Wagon picks up a couple of the infantry companies and takes them forward]'
  means: ask
- text: They had shared a room at the Academy. Whitlock cups his hands. "Lucius! You know how this ends!" [Amos makes a social attack on Major Early, and rerolls anything below 35 with Courtroom voice]
  means: '[attack: Colonel Amos Whitlock -> Major Lucius Early; social; reroll below 35 with Courtroom voice]'
- text: '[guard Parrott Battery above 65 with Commanding view] [guard Ohio 1 above 80 with Stubborn farm boys] sitting tight this round'
  means: '[guard: Parrott Battery; above 65; with Commanding view] [guard: Ohio Volunteers 1; above 80; with Stubborn farm boys]'
- text: '[Ohio Volunteers 1 climb aboard the Supply Wagon, which hauls them to Signal Knob]'
  means: '[move: Supply Wagon -> Signal Knob; carrying Ohio Volunteers 1]'
- text: '[parrot lays smoke on the sunken lane as support, creates Blinded by smoke, 1 round]'
  means: '[support: Parrott Battery -> Sunken Lane; creates Blinded by smoke; for 1 round]'
- text: 'Rules question before I start: does [pierce] cost refresh even if the shot misses? Not ordering anything yet.'
  means: ''
- text: '[Ohio 1 fires at Home Guard] [Ohio 2 fires at Home Guard] [Ohio 3 fires at Georgia 3] EDIT: sorry, [cancel Ohio 3''s attack], I want them back.'
  means: '[attack: Ohio Volunteers 1 -> Home Guard] [attack: Ohio Volunteers 2 -> Home Guard]'
- text: It is a long chance, but the Colonel has a county map and a contraband for a guide. [Whitlock attempts to find a way round their flank; creates Hidden cow path]
  means: '[attempt: Colonel Amos Whitlock; creates Hidden cow path]'
- text: '[ATTACK: PARROTT BATTERY --> HOME GUARD; PIERCE: DOUBLE CANISTER] Sorry grandpa.'
  means: '[attack: Parrott Battery -> Home Guard; pierce with Double canister]'
- text: '[Chaplain supports them, creates Steady nerves]'
  means: ask
- text: '[The wagon rolls up to the Meeting House and supports the Sharpshooters with Fresh ammunition] [Sharpshooters shake off being short of cartridges]'
  means: '[move: Supply Wagon -> Meeting House] [support: Supply Wagon -> Sharpshooters; creates Fresh ammunition] [recover: Sharpshooters; Short of cartridges]'
- text: '[ohio 3 get ready, new aspect Loaded and primed] [deploy cav to turnpike]'
  means: '[prepare: Ohio Volunteers 3; creates Loaded and primed] [deploy: Michigan Cavalry -> Turnpike]'
- text: Bareheaded, Bible aloft, the Reverend walks alone between the rows. [Hope walks into the Cornfield and preaches at the Home Guard until they are ashamed to fight - social attack, pierce with Fire and brimstone]
  means: '[move: Chaplain Hope -> Cornfield] [attack: Chaplain Hope -> Home Guard; social; pierce with Fire and brimstone]'
- text: The band strikes up [Battle Cry of Freedom, badly] and the whole brigade stands and watches the sun come up. No moves from me this turn.
  means: ''
- text: '[Ohio 1 charges the Sunken Lane if Beau''s gun looks like it''s unloaded, otherwise whatever seems safest]'
  means: ask
- text: '[move: Ohio 1 to Cornfield; attack: Ohio 1 at Georgia Infantry 1] [support: Colonel to Ohio 1; creates Led from the front]'
  means: '[move: Ohio Volunteers 1 -> Cornfield] [attack: Ohio Volunteers 1 -> Georgia Infantry 1] [support: Colonel Amos Whitlock -> Ohio Volunteers 1; creates Led from the front]'
- text: '"Double quick!" [Have the second Ohio company run all the way to the Railroad Cut] [The Parrotts cover them by firing on the Napoleon Gun]'
  means: '[move: Ohio Volunteers 2 -> Railroad Cut] [attack: Parrott Battery -> Napoleon Gun]'
- text: '[Sharpshooters knock loopholes in the wall to prepare a Loopholed position] [Put Whitlock on guard against hits over 60, invoking West Point man]'
  means: '[prepare: Sharpshooters; creates Loopholed position] [guard: Colonel Amos Whitlock; above 60; with West Point man]'
  outcome: bounced
