# Model-written and model-labelled.
battle:
  system: demifate
  title: Cropley Bridge 1644
  players: [Hester, Col]
  order: [Hester, Col]
files:
  map.yaml:
    zones:
    - name: Windmill Hill
      aspects: [Commanding view]
      next_to: [Sunken Lane, Barley Field]
    - name: Sunken Lane
      aspects: [Thick hedgerows]
      next_to: [Barley Field, Churchyard, Cropley Bridge]
    - name: Barley Field
      aspects: [Good going for horses]
      next_to: [Cropley Bridge, Water Meadow]
    - name: Churchyard
      aspects: [Stout stone wall]
      next_to: [Cropley Bridge]
    - name: Cropley Bridge
      aspects: [Barricaded with carts, Narrow]
      next_to: [Manor House]
    - name: Water Meadow
      aspects: [Boggy ground]
      next_to: [Manor House]
    - name: Manor House
      aspects: [Loopholed walls]
  units/hester.yaml:
    player: Hester
    units:
    - name: Greycoat Musketeers
      count: 3
      at: Sunken Lane
      aspects: [Fire by salvee, Psalm singers]
    - name: London Pikes
      at: Barley Field
      aspects: [Sixteen feet of ash, Stubborn apprentices]
    - name: Ironsides
      at: Barley Field
      aspects: [Knee to knee, God is our strength]
    - name: Colonel Josiah Ward
      at: Windmill Hill
      aspects: [Veteran of the Dutch wars, Plain speaker]
    - name: Sweet Lips
      at: Windmill Hill
      range: 3
      aspects: [Demi-culverin, Slow to load]
    - name: Preacher Makepeace
      at: Sunken Lane
      aspects: [Hellfire sermons, Knows every sinner]
    - name: Baggage Wagon
      at: Sunken Lane
      aspects: [Spare powder, Damp match]
    - name: Forlorn Hope
      reserve: true
      aspects: [Volunteers all, Petards]
  units/col.yaml:
    player: Col
    units:
    - name: Cornish Foot
      count: 2
      at: Cropley Bridge
      aspects: [One and all, Short of powder]
    - name: Cavaliers
      count: 2
      at: Water Meadow
      aspects: [Headlong charge, Easily distracted by loot]
    - name: Sir Ralph Digby
      at: Manor House
      aspects: [Vain and brave, Deep in debt]
    - name: Clubmen
      at: Churchyard
      aspects: [Pressed farmers, Want to go home]
    - name: Saker
      at: Manor House
      aspects: [Light gun, French gunner]
author: Hester
posts:
- text: 'The drums beat at first light and the smell of burning match drifts along the hedge.


    [Move: Ironsides > Water Meadow] [Attack: Ironsides > Cavaliers 1]'
  means: '[move: Ironsides -> Water Meadow] [attack: Ironsides -> Cavaliers 1]'
- text: '"Aim at their shoelaces, lads!" [All three musketeer companies give fire at Cornish Foot 1]'
  means: '[attack: Greycoat Musketeers 1-3 -> Cornish Foot 1]'
- text: on the bus sorry. [pikes to the brige] [sweet lips shoots the saker]
  means: '[move: London Pikes -> Cropley Bridge] [attack: Sweet Lips -> Saker]'
  outcome: bounced
- text: 'Makepeace climbs on a stile, Bible aloft. "Who is minding your harvest, neighbours? Is it the King?"


    [The Preacher tries to talk the Clubmen into going home]'
  means: '[attack: Preacher Makepeace -> Clubmen; social]'
- text: '[prepare - Greycoats 2 - creates Lining the hedge]'
  means: '[prepare: Greycoat Musketeers 2; creates Lining the hedge]'
- text: Forty men step out of the ranks, none of them married. [Bring the Forlorn Hope on at Windmill Hill]
  means: '[deploy: Forlorn Hope -> Windmill Hill]'
- text: 'Good luck Col! [OOC: first game for me, shout if I muck anything up] Orders after dinner.'
  means: ''
- text: '[Ironsides trot into the meadow and fall upon the second troop of Cavaliers, rerolling under 35 with Knee to knee]'
  means: '[move: Ironsides -> Water Meadow] [attack: Ironsides -> Cavaliers 2; reroll below 35 with Knee to knee]'
- text: 'The master gunner pats her barrel fondly. [attack: Sweet Lips -> Cornish 2, pierce w/ Demi-culverin]'
  means: '[attack: Sweet Lips -> Cornish Foot 2; pierce with Demi-culverin]'
- text: '[Col. Ward supports the gun, giving it "Range called" for 2 rounds]'
  means: '[support: Colonel Josiah Ward -> Sweet Lips; creates Range called; for 2 rounds]'
  outcome: bounced
- text: '[Musketeers 1 advance to the Churchyard]


    Hang on, that''s where all the scythes are. [Scratch that, Musketeers 1 go back up to Windmill Hill instead]'
  means: '[move: Greycoat Musketeers 1 -> Windmill Hill]'
- text: Let them taste lead. [The musketeers 2 fire on the Cornish or the Clubmen, whichever is more of a threat]
  means: ask
- text: '[The wagon rolls up to Windmill Hill with Greycoats 3 riding in the back]'
  means: '[move: Baggage Wagon -> Windmill Hill; carrying Greycoat Musketeers 3]'
- text: '"Shoulders to it!" [Pikes move onto the bridge and try to shove the carts aside, to create Gap in the barricade]'
  means: '[move: London Pikes -> Cropley Bridge] [attempt: London Pikes; creates Gap in the barricade]'
- text: 'Orders for the Army of Parliament:

    - [Greycoats 1: fire on Clubmen]

    - [Greycoats 2 & 3: fire on Cornish 2]

    - [Ward: ride down to Barley Field]'
  means: '[attack: Greycoat Musketeers 1 -> Clubmen] [attack: Greycoat Musketeers 2-3 -> Cornish Foot 2] [move: Colonel Josiah Ward -> Barley Field]'
- text: '[ironsides atack cavs 2]'
  means: '[attack: Ironsides -> Cavaliers 2]'
- text: '[With a roar fit to wake the parish dead, Sweet Lips hurls nine pounds of iron at Sir Ralph]'
  means: '[attack: Sweet Lips -> Sir Ralph Digby]'
  outcome: bounced
- text: 'From the Mercurius Britanicus: "The Malignants were seene to be verie drunke [sic] before eight of the clock." [1]'
  means: ''
- text: They know of a sheep track. [attempt Ironsides, creates Round the flank]
  means: '[attempt: Ironsides; creates Round the flank]'
- text: '[London Pikes brace for cavalry, creating Charge for Horse] Come and get it, gentlemen.'
  means: '[prepare: London Pikes; creates Charge for Horse]'
- text: '[move greycoats 1-2 churchyard] [attack greycoats 1-2 clubmen]'
  means: '[move: Greycoat Musketeers 1-2 -> Churchyard] [attack: Greycoat Musketeers 1-2 -> Clubmen]'
- text: Enough dawdling. [Send them across]
  means: ask
- text: The sermon is under nineteen heads and he means to get through all of them. [Makepeace gives a long speech]
  means: '[speech: Preacher Makepeace]'
- text: '[I want the Colonel to join the musketeers in the lane, and the Ironsides should charge Cavaliers 1]'
  means: '[move: Colonel Josiah Ward -> Sunken Lane] [attack: Ironsides -> Cavaliers 1]'
  outcome: bounced
- text: No sense risking the pay chest. [The Baggage Wagon quits the field altogether]
  means: '[withdraw: Baggage Wagon]'
- text: '[deploy forlorn hope → sunken lane] [musk 3 → churchyard]'
  means: '[deploy: Forlorn Hope -> Sunken Lane] [move: Greycoat Musketeers 3 -> Churchyard]'
- text: '[Sweet Lips fires at Cornish Foot 1] [Pikes to the Sunken Lane]


    EDIT: [actually have Sweet Lips target the Saker, not the Cornish]'
  means: '[move: London Pikes -> Sunken Lane] [attack: Sweet Lips -> Saker]'
- text: Ward sends a trumpeter with a letter listing the man's creditors. [social attack, Ward vs Digby]
  means: '[attack: Colonel Josiah Ward -> Sir Ralph Digby; social]'
- text: '[Cornish Foot 2 gets a volley from Greycoats 1, and another from Greycoats 3]'
  means: '[attack: Greycoat Musketeers 1 -> Cornish Foot 2] [attack: Greycoat Musketeers 3 -> Cornish Foot 2]'
- text: '[Can the Ironsides reach the Manor House this turn or is that too far?]'
  means: ''
- text: '[wagon rolls to create dry match] they spread it out on the tailboard in the sun'
  means: '[attempt: Baggage Wagon; creates dry match]'
  outcome: bounced
- text: '[Support: Preacher -> Pikes: creates Righteous fury: 1 round]'
  means: '[support: Preacher Makepeace -> London Pikes; creates Righteous fury; for 1 round]'
- text: '[One company of Greycoats goes off to the flank]'
  means: ask
- text: '"Trust in God!" [Ironsides gallop from the Barley Field through the Water Meadow to the Manor House]'
  means: '[move: Ironsides -> Manor House]'
- text: '[Pikes hold where they are. Muskets 1 and 2 shoot Cornish 1. Muskets 3 shoots the clubmen.]'
  means: '[attack: Greycoat Musketeers 1-2 -> Cornish Foot 1] [attack: Greycoat Musketeers 3 -> Clubmen]'
- text: Setting this up now since I am away Thursday. [guard London Pikes above 65 with Stubborn apprentices]
  means: '[guard: London Pikes; above 65; with Stubborn apprentices]'
- text: '[b]Chapter the First[/b] [somewhere behind the hill, a lone drum] The mist has not yet lifted from the river.'
  means: ''
- text: '[Have the gun bombard Cornish 1 (if the roll is below 30, reroll using Demi-culverin)]'
  means: '[attack: Sweet Lips -> Cornish Foot 1; reroll below 30 with Demi-culverin]'
  outcome: bounced
- text: Ward would spare English blood if he could. [We offer a ceasefire]
  means: '[ceasefire]'
- text: '[Ironsides charge the Cavaliers if they come out of the bog, otherwise go for the bridge]'
  means: ask
