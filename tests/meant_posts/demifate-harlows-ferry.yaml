# Model-written and model-labelled.
battle:
  system: demifate
  title: Harlow's Ferry, 1777
  players: [Abby, Desmond]
  order: [Abby, Desmond]
files:
  map.yaml:
    zones:
    - name: Meeting House
      aspects: [Tall steeple, Powder in the cellar]
      next_to: [Village Green, Burying Ground]
    - name: Village Green
      aspects: [No cover at all]
      next_to: [Stone Wall, Cornfield, Burying Ground]
    - name: Burying Ground
      aspects: [Slate headstones]
      next_to: [Cedar Swamp, Stone Wall]
    - name: Stone Wall
      aspects: [Chest high]
      next_to: [North Bridge, Cornfield]
    - name: Cornfield
      aspects: [Standing corn, Dry as tinder]
      next_to: [Harlow's Tavern]
    - name: Cedar Swamp
      aspects: [Morning fog]
      next_to: [North Bridge]
    - name: North Bridge
      aspects: [Barricade of carts]
      next_to: [Post Road, Harlow's Tavern]
    - name: Harlow's Tavern
      aspects: [Shuttered windows]
      next_to: [Post Road]
    - name: Post Road
      aspects: [Deep ruts]
  units/abby.yaml:
    player: Abby
    units:
    - name: Minutemen
      count: 3
      at: Village Green
      aspects: [Know every fence, Fighting for home]
    - name: Virginia Riflemen
      at: Burying Ground
      range: 3
      aspects: [Aim for the epaulettes, Slow to reload]
    - name: Captain Josiah Stone
      at: Village Green
      aspects: [Veteran of Louisbourg, Voice like a bull]
    - name: Patience
      at: Meeting House
      aspects: [Printer's daughter, Sharp tongue]
    - name: Brass Six-Pounder
      at: Village Green
      range: 3
      aspects: [Double canister, Dragged from Ticonderoga]
    - name: Hay Wagon
      at: Village Green
      speed: 3
      aspects: [Sturdy team, Looks harmless]
    - name: Light Horse
      reserve: true
      speed: 3
      aspects: [Hard riders, Sawmill sabres]
    - name: Marblehead Boatmen
      reserve: true
      aspects: [At home in the wet, Boarding pikes]
  units/desmond.yaml:
    player: Desmond
    units:
    - name: Redcoats
      count: 3
      at: North Bridge
      aspects: [Three rounds a minute, Cold steel]
    - name: Hessian Jaegers
      at: Cedar Swamp
      aspects: [Foresters, Far from home]
    - name: Major Percival Ashby
      at: North Bridge
      aspects: [Bought his commission, White charger]
    - name: Loyalist Volunteers
      at: Harlow's Tavern
      aspects: [Old grudges, Neighbours once]
    - name: Royal Howitzer
      at: Post Road
      range: 3
      aspects: [Bursting shells, Heavy limber]
    - name: Drummer
      at: North Bridge
      aspects: [Twelve years old, Keeps the step]
author: Abby
posts:
- text: 'The bell had not stopped ringing before the first company was across the grass.


    [Minutemen 1 run up to the stone wall and give Redcoats 1 a volley]'
  means: '[move: Minutemen 1 -> Stone Wall] [attack: Minutemen 1 -> Redcoats 1]'
- text: '[Move - Minutemen 2 > Cornfield] [Attack - Minutemen 2 > Loyalists]'
  means: '[move: Minutemen 2 -> Cornfield] [attack: Minutemen 2 -> Loyalist Volunteers]'
- text: on the bus sorry [riflemen pick off the majro, reroll under 40 w/ epaulettes]
  means: '[attack: Virginia Riflemen -> Major Percival Ashby; reroll below 40 with Aim for the epaulettes]'
- text: '"Stand your ground," Josiah said. "Don''t fire unless fired upon." [Yes I know, wrong captain, wrong year.] Orders after dinner.'
  means: ''
- text: '[All three companies of minutemen form up along the Stone Wall] [the six pounder opens up on Redcoats 2]'
  means: '[move: Minutemen 1-3 -> Stone Wall] [attack: Brass Six-Pounder -> Redcoats 2]'
  outcome: bounced
- text: 'Patience hitched up her skirts and ran, a fistful of broadsides under her arm.

    [Patience goes to the Green, then tries to shame the Loyalist Volunteers into going home (social attack)]'
  means: '[move: Patience -> Village Green] [attack: Patience -> Loyalist Volunteers; social]'
- text: '[Hay wagon takes Minutemen 2 and 3 up to the cornfield]'
  means: '[move: Hay Wagon -> Cornfield; carrying Minutemen 2-3]'
- text: Hoofbeats on the county road! [Light Horse arrive from reserve at the Meeting House]
  means: '[deploy: Light Horse -> Meeting House]'
- text: '[prepare: Virginia Riflemen, Rifles rested on the headstones]'
  means: '[prepare: Virginia Riflemen; creates Rifles rested on the headstones]'
- text: '[Minutemen 3 shoot at that company of redcoats I mentioned]'
  means: ask
- text: '[Capt. Stone supports Minutemen 1, giving them "Steady, lads" for 2 rounds]'
  means: '[support: Captain Josiah Stone -> Minutemen 1; creates Steady, lads; for 2 rounds]'
- text: '[six-pounder fires on the Drummer]


    ...no, he''s twelve, I can''t do it. [six-pounder fires on the Howitzer instead]'
  means: '[attack: Brass Six-Pounder -> Royal Howitzer]'
- text: '[minutemen 1 to the wall, 2 to the cornfeild, 3 to the burying ground]'
  means: '[move: Minutemen 1 -> Stone Wall] [move: Minutemen 2 -> Cornfield] [move: Minutemen 3 -> Burying Ground]'
  outcome: bounced
- text: Let tyrants tremble! [With a roar that shakes the crows from the steeple, the Brass Six-Pounder hurls its iron at Redcoats 3, piercing with Double canister]
  means: '[attack: Brass Six-Pounder -> Redcoats 3; pierce with Double canister]'
- text: '[attempt: Minutemen 2 -> North Bridge, create Gap in the barricade]'
  means: '[attempt: Minutemen 2 -> North Bridge; creates Gap in the barricade]'
- text: '[OOC: Desmond, are your Jaegers the rifle kind or the musket kind? Matters for how I write the opening]'
  means: ''
- text: '[The Virginians try to slip round through the trees to create On their flank]'
  means: '[attempt: Virginia Riflemen; creates On their flank]'
- text: 'Orders:

    [Josiah: advance to Stone Wall]

    [Minutemen 1 & 2: advance to Stone Wall, fire on Redcoats 1]

    [Riflemen: fire on Hessians]'
  means: '[move: Captain Josiah Stone -> Stone Wall] [move: Minutemen 1-2 -> Stone Wall] [attack: Minutemen 1-2 -> Redcoats 1] [attack: Virginia Riflemen -> Hessian Jaegers]'
- text: '[bring the boatmen on in the burying ground pls]'
  means: '[deploy: Marblehead Boatmen -> Burying Ground]'
- text: '[If the Jaegers come out of the swamp the Riflemen shoot them, otherwise they go for Ashby]'
  means: ask
- text: Stone climbs onto the horse trough and takes off his hat. [Captain Stone makes a long speech]
  means: '[speech: Captain Josiah Stone]'
- text: '[attack Redcoats 2 with Minutemen 2 and Minutemen 3]'
  means: '[attack: Minutemen 2-3 -> Redcoats 2]'
- text: This is no place for her, and someone has to warn Concord. [Patience leaves the battle] [Wagon heads back to the meeting house]
  means: '[withdraw: Patience] [move: Hay Wagon -> Meeting House]'
- text: '[Minutemen 3 fall back among the graves in the Burying Ground and get ready, creating Heads down]'
  means: '[move: Minutemen 3 -> Burying Ground] [prepare: Minutemen 3; creates Heads down]'
- text: '[move: Riflemen --> Swamp; attack: Riflemen --> Jagers]'
  means: '[move: Virginia Riflemen -> Cedar Swamp] [attack: Virginia Riflemen -> Hessian Jaegers]'
- text: 'From the diary of Patience Wheeler: "Ye Regulars came at dawn, about six hundred [the rest of this page is water-stained]"'
  means: ''
- text: '[Patience spots for the six pounder from the steeple, aspect: Range called]'
  means: '[support: Patience -> Brass Six-Pounder; creates Range called]'
- text: '[Minutemen 1 charge to North Bridge] [Minutemen 2 to Stone Wall]

    Edit: just reread Cold steel. [cancel Minutemen 1''s order]'
  means: '[move: Minutemen 2 -> Stone Wall]'
- text: '[guard: Captain Stone, anything above 70, with Veteran]'
  means: '[guard: Captain Josiah Stone; above 70; with Veteran of Louisbourg]'
- text: '[Send in the reserves]'
  means: ask
- text: '[cannon shoots redcoats 1] [minutmen 2 shoot redcoats 1 too]'
  means: '[attack: Brass Six-Pounder -> Redcoats 1] [attack: Minutemen 2 -> Redcoats 1]'
  outcome: bounced
- text: '"Ashby! Your king is three thousand miles off and I am right here!"

    [Josiah tries to talk Major Ashby into surrendering]'
  means: '[attack: Captain Josiah Stone -> Major Percival Ashby; social]'
- text: '[Minutemen 3 double-time it through the corn all the way to the Tavern]'
  means: '[move: Minutemen 3 -> Harlow''s Tavern]'
- text: '[Captain Stone rides the Hay Wagon to the Stone Wall] [Everyone else holds]'
  means: '[move: Hay Wagon -> Stone Wall; carrying Captain Josiah Stone]'
- text: Good luck Desmond! [tips tricorn] Real post coming once I have looked at the map properly.
  means: ''
- text: '[Minutemen 2 move into the Cornfield. They attempt to set it alight, creating Wall of smoke.]'
  means: '[move: Minutemen 2 -> Cornfield] [attempt: Minutemen 2; creates Wall of smoke]'
  outcome: bounced
- text: '[deploy light horse village green] [prepare six pounder creates Loaded with grape]'
  means: '[deploy: Light Horse -> Village Green] [prepare: Brass Six-Pounder; creates Loaded with grape]'
- text: '[Minutemen 1 move up a bit and do their thing]'
  means: ask
- text: '[I''d like the first company of Minutemen to fire at the Drummer, and if it''s under 30 reroll using Fighting for home]'
  means: '[attack: Minutemen 1 -> Drummer; reroll below 30 with Fighting for home]'
- text: Before anyone bleeds, a white shirt goes up on a hay fork. [I offer a ceasefire]
  means: '[ceasefire]'
