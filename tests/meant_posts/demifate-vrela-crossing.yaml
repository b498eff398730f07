# Model-written and model-labelled.
battle:
  system: demifate
  title: Vrela Crossing
  players: [Ingrid, Davor]
  order: [Davor, Ingrid]
files:
  map.yaml:
    zones:
    - name: UN Compound
      aspects: [Hesco walls]
      next_to: [Schoolhouse, Checkpoint]
    - name: Schoolhouse
      aspects: [Deep cellar]
      next_to: [Checkpoint, Plum Orchard]
    - name: Checkpoint
      aspects: [Sandbags, Floodlit]
      next_to: [Bailey Bridge, Petrol Station]
    - name: Petrol Station
      aspects: [Burnt-out buses]
      next_to: [Bailey Bridge]
    - name: Plum Orchard
      aspects: [Morning fog]
      next_to: [Bailey Bridge, Cemetery]
    - name: Bailey Bridge
      aspects: [Mines on the deck]
      next_to: [Sawmill]
    - name: Cemetery
      aspects: [Overlooks the town]
      next_to: [Sawmill]
    - name: Sawmill
      aspects: [Timber stacks]
  units/ingrid.yaml:
    player: Ingrid
    units:
    - name: Danish Section
      count: 3
      at: Checkpoint
      armour: 10
      aspects: [Flak jackets, Well drilled]
    - name: Warrior
      at: Petrol Station
      aspects: [Applique armour, Rarden cannon]
    - name: Major Lindqvist
      at: Schoolhouse
      armour: 0
      aspects: [Blue beret, Nerves of ice]
    - name: Amra
      at: Schoolhouse
      aspects: [Interpreter, Grew up here]
    - name: Aid Truck
      at: Petrol Station
      armour: 0
      aspects: [Sacks of flour, Mad driver]
    - name: Sappers
      at: Checkpoint
      aspects: [Mine detectors, Steady hands]
    - name: Leopard
      reserve: true
      aspects: [Thermal sights, Painted white]
  units/davor.yaml:
    player: Davor
    units:
    - name: Militia
      count: 3
      at: Bailey Bridge
      aspects: [Full of brandy, Know the ground]
    - name: Sniper
      at: Plum Orchard
      aspects: [Hunting rifle, Patient]
    - name: Mortar
      at: Cemetery
      range: 4
      aspects: [Pre-registered, Old ammunition]
    - name: Commander Vuk
      at: Bailey Bridge
      aspects: [Loud bully, Loves a camera]
    - name: Flak Wagon
      at: Sawmill
      aspects: [Twin autocannon, Rusty]
before:
- {by: Davor, text: '[attack: Militia 1 -> Danish Section 1] [attack: Militia 2 -> Danish Section 2] [attack: Militia 3 -> Aid Truck] [attack: Sniper -> Major Lindqvist] [attack: Mortar -> Danish Section
    1] [attack: Flak Wagon -> Warrior] [attack: Commander Vuk -> Amra; social] [end turn]'}
author: Ingrid
posts:
- text: 'The rounds thump into kevlar and Jensen sits down hard, swearing.


    [Danish 2 opposes Militia 2 with Flak jackets]'
  means: '[oppose: Danish Section 2 -> Militia 2; with Flak jackets]'
- text: '[consequence: Aid Truck, Radiator holed] [consequence: Lindqvist, Glass in his face] [consequence: Section 1, Ears ringing]'
  means: '[consequence: Aid Truck; Radiator holed] [consequence: Major Lindqvist; Glass in his face] [consequence: Danish Section 1; Ears ringing]'
- text: '"Incoming!" They have practised this every morning since March. [Section 1 oppose the mortar using Well drilled] [Section 3 returns fire on Militia 1]'
  means: '[oppose: Danish Section 1 -> Mortar; with Well drilled] [attack: Danish Section 3 -> Militia 1]'
- text: '[truck takes the consequence shredded tyres] [warior shoots the flak wagon]'
  means: '[consequence: Aid Truck; shredded tyres] [attack: Warrior -> Flak Wagon]'
- text: The window goes. The Major finishes his sentence, and his coffee. [The Major invokes Nerves of ice against the sniper's shot]
  means: '[oppose: Major Lindqvist -> Sniper; with Nerves of ice]'
- text: '[Oppose - Aid Truck vs Militia 3 - Mad driver]


    Des throws it into reverse without taking the cigarette out of his mouth.'
  means: '[oppose: Aid Truck -> Militia 3; with Mad driver]'
- text: '[guard: Warrior above 50 with Applique] [Warrior moves up to the bridge]'
  means: '[guard: Warrior; above 50; with Applique armour] [move: Warrior -> Bailey Bridge]'
- text: '"I sat behind you in school, Vuk. You cried at the nativity play."

    [Amra resists with Grew up here] [Amra makes a social attack on Vuk]'
  means: '[oppose: Amra -> Commander Vuk; with Grew up here] [attack: Amra -> Commander Vuk; social]'
- text: Ouch. Seven out of seven?? [glares at the dice bot] Real post tomorrow.
  means: ''
- text: '[Danes 1 are now Pinned behind the sandbags, that''s their consequence]'
  means: '[consequence: Danish Section 1; Pinned behind the sandbags]'
- text: '[oppose the 68 on Danish 1 with Sandbags] [oppose the 79 on Danish 2 with Sandbags] keeping one refresh back'
  means: '[oppose: Danish Section 1 -> Militia 1; with Sandbags] [oppose: Danish Section 2 -> Militia 2; with Sandbags]'
- text: Not spending anything on these. [Lindqvist's consequence is "Grazed scalp"]. [Leopard rolls in at the UN Compound]
  means: '[consequence: Major Lindqvist; Grazed scalp] [deploy: Leopard -> UN Compound]'
- text: '[Danish 1 opposes] not having that'
  means: ask
- text: '[From now on Section 3 opposes any hit over 65 using their flak jackets]'
  means: '[guard: Danish Section 3; above 65; with Flak jackets]'
- text: Sparks, noise, and a lot of scratched white paint. [Warrior shrugs off the Flak Wagon with its applique armor] [then it fires back at the Flak Wagon, pierce with Rarden]
  means: '[oppose: Warrior -> Flak Wagon; with Applique armour] [attack: Warrior -> Flak Wagon; pierce with Rarden cannon]'
- text: '[aid truck oppose w/ mad driver] wait no the flour is funnier [scratch that, aid truck opposes with sacks of flour]'
  means: '[oppose: Aid Truck -> Militia 3; with Sacks of flour]'
- text: '[Consequence for Danish Section 1: Corporal Holm wounded]

    [Consequence for the truck: Leaking diesel]

    [Truck falls back to the Checkpoint]'
  means: '[consequence: Danish Section 1; Corporal Holm wounded] [consequence: Aid Truck; Leaking diesel] [move: Aid Truck -> Checkpoint]'
- text: '[oppose: Major -> Sniper; Deep cellar] Amra hauls him down the steps by his belt.'
  means: '[oppose: Major Lindqvist -> Sniper; with Deep cellar]'
- text: '[Danish 2 defend against that 79, invoking Well Drilled, and then shoot back at Militia 2]'
  means: '[oppose: Danish Section 2 -> Militia 2; with Well drilled] [attack: Danish Section 2 -> Militia 2]'
- text: '[name consequence Lindqvist = Radio smashed] [guard Lindqvist >40 Blue beret]'
  means: '[consequence: Major Lindqvist; Radio smashed] [guard: Major Lindqvist; above 40; with Blue beret]'
- text: 'SITREP 0615. Under effective fire from [REDACTED] irregulars. Request air. Reply from Zagreb: [static]'
  means: ''
- text: '[Alas for the poor Aid Truck, which suffers the consequence Windscreen shot out] and the flour drifts over the forecourt like the first snow.'
  means: '[consequence: Aid Truck; Windscreen shot out]'
- text: '[sappers put a guard up at 70 with steady hands] [section 1 consequnce: shell shocked]'
  means: '[guard: Sappers; above 70; with Steady hands] [consequence: Danish Section 1; shell shocked]'
- text: '[consequence: Badly shaken] I think that''s fair after all that.'
  means: ask
- text: On their knees, an inch at a time. [Sappers crawl onto the Bailey Bridge and attempt to lift the mines, creating Cleared lane]
  means: '[move: Sappers -> Bailey Bridge] [attempt: Sappers; creates Cleared lane]'
- text: Right, that meets the rules of engagement. [All three Danish sections open up on Militia 3]
  means: '[attack: Danish Section 1-3 -> Militia 3]'
- text: '[Warrior attack Mortar; reroll <30 Rarden cannon] [Amra -> UN Compound]'
  means: '[attack: Warrior -> Mortar; reroll below 30 with Rarden cannon] [move: Amra -> UN Compound]'
- text: He walks out into the road with his hands open. [Lindqvist goes to the checkpoint and tries to persuade Commander Vuk to stand down]
  means: '[move: Major Lindqvist -> Checkpoint] [attack: Major Lindqvist -> Commander Vuk; social]'
- text: '[get the aid truck off the map, withdrawing it] no point losing it'
  means: '[withdraw: Aid Truck]'
- text: '[Danish 3 prepares, creating Overwatch] [Amra helps the Major: creates Knows who to call]'
  means: '[prepare: Danish Section 3; creates Overwatch] [support: Amra -> Major Lindqvist; creates Knows who to call]'
- text: '[ooc: does opposing the mortar get rid of the consequence if I roll high enough? want to know before I spend anything]'
  means: ''
- text: Battalion finally says yes. Sixty tonnes of it. [deploy Leopard @ Checkpoint]
  means: '[deploy: Leopard -> Checkpoint]'
- text: '[Section 2 sweep into the plum orchard by way of the schoolhouse] somebody has to find that rifle'
  means: '[move: Danish Section 2 -> Plum Orchard]'
- text: '[Everyone who can should do something about the shooting]'
  means: ask
- text: '[Warrior fires on Vuk]


    On reflection, shooting the man I have to negotiate with is a bad look. [Warrior targets Militia 1 rather than Vuk]'
  means: '[attack: Warrior -> Militia 1]'
- text: '[Attack: Section 3 => Sniper] [Attempt: Amra, creates Back channel to the mayor]'
  means: '[attack: Danish Section 3 -> Sniper] [attempt: Amra; creates Back channel to the mayor]'
- text: '[Pull Danish 1 and 2 back to the compound, Warrior takes their place at the Checkpoint]'
  means: '[move: Danish Section 1-2 -> UN Compound] [move: Warrior -> Checkpoint]'
- text: The radio operator said only, "They are firing on us [sic] with their own humanitarian fuel." Nobody at the checkpoint laughed.
  means: ''
- text: '[Warrior either rams the bridge or covers the truck, whichever makes more sense]'
  means: ask
- text: Smoke grenades cough from the turret. [warrior supports the truck with Smoke for 1 round]
  means: '[support: Warrior -> Aid Truck; creates Smoke; for 1 round]'
