# Model-written and model-labelled.
battle:
  system: demifate
  title: The Wells of Cresson
  players: [Maud, Idris]
  order: [Maud, Idris]
files:
  map.yaml:
    zones:
    - name: Pilgrim Camp
      aspects: [Tents and tethers]
      next_to: [Olive Grove, Roman Road, Ruined Chapel]
    - name: Olive Grove
      aspects: [Dappled shade]
      next_to: [Roman Road, Dry Wadi]
    - name: Roman Road
      aspects: [Choking dust]
      next_to: [Ruined Chapel, Wells, Dry Wadi]
    - name: Ruined Chapel
      aspects: [Thick walls]
      next_to: [Wells]
    - name: Dry Wadi
      aspects: [Loose stones]
      next_to: [Wells, Watchtower]
    - name: Wells
      aspects: [Sweet water]
      next_to: [Watchtower]
    - name: Watchtower
      aspects: [Commanding view]
  units/maud.yaml:
    player: Maud
    units:
    - name: Templar Knights
      count: 2
      at: Roman Road
      aspects: [Couched lances, Sworn never to flee]
    - name: Genoese Crossbowmen
      count: 3
      at: Olive Grove
      aspects: [Steel bolts, Paid by the month]
    - name: Baldwin of Ibelin
      at: Roman Road
      aspects: [Veteran of Montgisard, Speaks Arabic]
    - name: Brother Anselm
      at: Pilgrim Camp
      aspects: [Bearer of the relic, Voice like a bell]
    - name: Bad Neighbour
      at: Pilgrim Camp
      range: 3
      aspects: [Great trebuchet, Slow to wind]
    - name: Water Cart
      at: Pilgrim Camp
      aspects: [Stubborn mules, Creaking axle]
    - name: Turcopoles
      reserve: true
      aspects: [Light horse, Know the country]
  units/idris.yaml:
    player: Idris
    units:
    - name: Horse Archers
      count: 3
      at: Dry Wadi
      aspects: [Feigned retreat, Composite bows]
    - name: Mamluks
      count: 2
      at: Wells
      aspects: [Lamellar coats, Drilled from boyhood]
    - name: Emir Gokbori
      at: Wells
      aspects: [The Blue Wolf, Proud]
    - name: Naphtha Throwers
      at: Dry Wadi
      aspects: [Fire pots, Singed beards]
    - name: Levy
      at: Wells
      aspects: [Want to go home, Long spears]
    - name: Falcon
      at: Watchtower
      aspects: [Sharp-eyed scout, Swift mare]
author: Maud
posts:
- text: 'The sun stood over Galilee like a hammer over an anvil.

    [The Templar Knights lower their lances and thunder down upon the Levy, while Baldwin of Ibelin rides across to the Ruined Chapel.]'
  means: '[attack: Templar Knights 1-2 -> Levy] [move: Baldwin of Ibelin -> Ruined Chapel]'
- text: '[With a groan of tortured timber, Bad Neighbour hurls a boulder the size of a calf at Emir Gokbori.]'
  means: '[attack: Bad Neighbour -> Emir Gokbori]'
- text: '"For Genoa, and for wages!" [All three companies of crossbowmen step out onto the Roman Road and loose a hissing volley into the Naphtha Throwers.]'
  means: '[move: Genoese Crossbowmen 1-3 -> Roman Road] [attack: Genoese Crossbowmen 1-3 -> Naphtha Throwers]'
- text: '[Brother Anselm lifts the relic high and blesses the first squadron of Templars, giving them Holy Fervour for two rounds.]'
  means: '[support: Brother Anselm -> Templar Knights 1; creates Holy Fervour; for 2 rounds]'
  outcome: bounced
- text: '[templars 2 atack mamluks 1] [cart to the chapel] sorry, at my sisters wedding, prose later'
  means: '[attack: Templar Knights 2 -> Mamluks 1] [move: Water Cart -> Ruined Chapel]'
- text: A horn sounds from the west. [At long last the Turcopoles arrive, lathered and dusty, in the Olive Grove, and Crossbowmen 1 greet them by shooting at Horse Archers 2.]
  means: '[deploy: Turcopoles -> Olive Grove] [attack: Genoese Crossbowmen 1 -> Horse Archers 2]'
  outcome: bounced
- text: '[Baldwin calls out to the Levy in their own tongue, urging them to throw down their spears and go home to their harvest.]'
  means: '[attack: Baldwin of Ibelin -> Levy; social]'
- text: Baldwin counted the banners at the wells [there were a great many more than the guide had promised] and said nothing for a while. We hold this turn.
  means: ''
- text: '[The Water Cart rattles up to the Ruined Chapel with Brother Anselm perched among the barrels.]'
  means: '[move: Water Cart -> Ruined Chapel; carrying Brother Anselm]'
- text: '[Crossbowmen 2 and 3 plant their great shields in the earth and make ready, creating Wall of Pavises.]'
  means: '[prepare: Genoese Crossbowmen 2; creates Wall of Pavises] [prepare: Genoese Crossbowmen 3; creates Wall of Pavises]'
- text: '[attack Templar Knights 1 > Mamluks 2, pierce with Couched lances]'
  means: '[attack: Templar Knights 1 -> Mamluks 2; pierce with Couched lances]'
- text: '[The knights spur forward and fall upon the heathen like the wrath of God.] Deus vult!'
  means: ask
- text: '[Templars 1 gallop to the Wells and crash into the Emir himself; Templars 2 follow them there and lay about the Levy with their swords.]'
  means: '[move: Templar Knights 1 -> Wells] [attack: Templar Knights 1 -> Emir Gokbori] [move: Templar Knights 2 -> Wells] [attack: Templar Knights 2 -> Levy]'
  outcome: bounced
- text: '[Crossbowmen 3 take careful aim at Horse Archers 1, rerolling anything under 35 with their Steel bolts.]'
  means: '[attack: Genoese Crossbowmen 3 -> Horse Archers 1; reroll below 35 with Steel bolts]'
- text: '[Bad Neighbour flings a stone at the Levy.]


    Hm, no, they are only farmers. [Let Bad Neighbour batter Falcon instead, up there on his tower.]'
  means: '[attack: Bad Neighbour -> Falcon]'
- text: '[Old Baldwin squints at the hoofprints and tries to puzzle out the enemy plan, hoping to create Saw the Trap Coming.]'
  means: '[attempt: Baldwin of Ibelin; creates Saw the Trap Coming]'
- text: '[Muttering psalms, Anselm shuffles into the Olive Grove, and the mules drag the Water Cart along after him.]'
  means: '[move: Brother Anselm -> Olive Grove] [move: Water Cart -> Olive Grove]'
- text: '[ooc: is the trebuchet allowed to move at all, or should I treat it as nailed down?] The engineers scratch their heads.'
  means: ''
- text: '[The first company of Genoese shoots at Horse Archers 1, the second at Horse Archers 2, and the third at those devils with the naphtha.]'
  means: '[attack: Genoese Crossbowmen 1 -> Horse Archers 1] [attack: Genoese Crossbowmen 2 -> Horse Archers 2] [attack: Genoese Crossbowmen 3 -> Naphtha Throwers]'
  outcome: bounced
- text: '[move: Baldwin - Olive Grove] [support: Baldwin - Crossbowmen 1, creates Steadied, 1 round]'
  means: '[move: Baldwin of Ibelin -> Olive Grove] [support: Baldwin of Ibelin -> Genoese Crossbowmen 1; creates Steadied; for 1 round]'
- text: '[Emir Gokbori shall taste the lances of both Templar squadrons, and Bad Neighbour sends a rock after Mamluks 2 for good measure.]'
  means: '[attack: Templar Knights 1-2 -> Emir Gokbori] [attack: Bad Neighbour -> Mamluks 2]'
  outcome: bounced
- text: '[If the Horse Archers come out of the wadi, the Templars charge them; otherwise they make for the chapel.]'
  means: ask
- text: This is no place for mules. [The Water Cart turns about and quits the battle altogether, trundling home to Nazareth.]
  means: '[withdraw: Water Cart]'
  outcome: bounced
- text: '[Leaving the shade behind, Crossbowmen 1 scramble down into the Dry Wadi, where they shoot Horse Archers 3 at point-blank range.]'
  means: '[move: Genoese Crossbowmen 1 -> Dry Wadi] [attack: Genoese Crossbowmen 1 -> Horse Archers 3]'
- text: '[bring the turcopoles on at the camp and anselm walks to the road]'
  means: '[deploy: Turcopoles -> Pilgrim Camp] [move: Brother Anselm -> Roman Road]'
  outcome: bounced
- text: '[The Water Cart creaks out onto the Roman Road, and its drovers attempt to wet the ground and so create Dust Laid.]'
  means: '[move: Water Cart -> Roman Road] [attempt: Water Cart; creates Dust Laid]'
  outcome: bounced
- text: '"Beauseant!" cried the marshal [that is their black and white banner, for anyone wondering], but it was only a rehearsal, and not a horse stirred.'
  means: ''
  outcome: bounced
- text: '[Baldwin draws his father''s sword, canters up to the Wells and hews at Mamluks 1 with all his strength.]'
  means: '[move: Baldwin of Ibelin -> Wells] [attack: Baldwin of Ibelin -> Mamluks 1]'
- text: '[Sweating engineers haul down the arm of Bad Neighbour and prepare "Wound and Loaded", while the Templars fall back to the Pilgrim Camp to screen them.]'
  means: '[prepare: Bad Neighbour; creates Wound and Loaded] [move: Templar Knights 1-2 -> Pilgrim Camp]'
  outcome: bounced
- text: '[Templars 1 ride for the Dry Wadi.] [Crossbowmen 2 pepper the Naphtha Throwers with quarrels.]

    EDIT: just reread what Feigned retreat does. [Cancel that for Templars 1, they stay where they are.]'
  means: '[attack: Genoese Crossbowmen 2 -> Naphtha Throwers]'
- text: '[One of the crossbow companies hurries off to find better ground.]'
  means: ask
- text: '[Brother Anselm strides onto the Roman Road and preaches hellfire at the Levy to break their nerve (social attack).]'
  means: '[move: Brother Anselm -> Roman Road] [attack: Brother Anselm -> Levy; social]'
- text: '[Templars 2 couch their lances and ride down Horse Archers 1, piercing with Couched lances, as Baldwin cuts at Horse Archers 2.]'
  means: '[attack: Templar Knights 2 -> Horse Archers 1; pierce with Couched lances] [attack: Baldwin of Ibelin -> Horse Archers 2]'
- text: '[Genose 1-2 shoot the levy, genoese 3 back to camp]'
  means: '[attack: Genoese Crossbowmen 1-2 -> Levy] [move: Genoese Crossbowmen 3 -> Pilgrim Camp]'
- text: Too much Christian blood has watered this land, and too much Muslim blood besides. [Baldwin sends out a herald under a white cloth, and I offer a ceasefire.]
  means: '[ceasefire]'
  outcome: bounced
- text: '[Somewhere beyond the ridge, a jackal laughs.] Nobody in the column likes the sound of it. Your go, Idris.'
  means: ''
- text: '[Heedless of all counsel, Templar Knights 1 ride flat out through the wadi and all the way to the Watchtower.]'
  means: '[move: Templar Knights 1 -> Watchtower]'
- text: '[Bad Neighbour lobs a barrel of burning pitch onto the Mamluks on the left.]'
  means: ask
- text: '[Bad Neighbour drops a blazing tar barrel on the Naphtha Throwers, creating On Fire. Meanwhile Baldwin and Brother Anselm meet in the Ruined Chapel.]'
  means: '[attack: Bad Neighbour -> Naphtha Throwers; creates On Fire] [move: Baldwin of Ibelin -> Ruined Chapel] [move: Brother Anselm -> Ruined Chapel]'
- text: '[I send the second Templar squadron into the Olive Grove to get out of the sun, and from there they strike at the third band of Horse Archers.]'
  means: '[move: Templar Knights 2 -> Olive Grove] [attack: Templar Knights 2 -> Horse Archers 3]'
