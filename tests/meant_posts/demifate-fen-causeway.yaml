# Model-written and model-labelled.
battle:
  system: demifate
  title: The Fen Causeway
  players: [Maud, Colm]
  order: [Maud, Colm]
files:
  map.yaml:
    zones:
    - name: Timber Bailey
      aspects: [Fresh palisade]
      next_to: [Sheep Pasture, Tithe Barn]
    - name: Sheep Pasture
      aspects: [Firm ground]
      next_to: [Causeway, Tithe Barn, Alder Wood]
    - name: Tithe Barn
      aspects: [Dry thatch]
      next_to: [Eel Weir]
    - name: Causeway
      aspects: [Two men wide]
      next_to: [Abbey Gate, Reed Beds]
    - name: Alder Wood
      aspects: [Tangled roots]
      next_to: [Reed Beds]
    - name: Eel Weir
      aspects: [Slippery stakes]
      next_to: [Reed Beds]
    - name: Reed Beds
      aspects: [Thick mist]
      next_to: [Abbey Gate]
    - name: Abbey Gate
      aspects: [Holy ground]
  units/maud.yaml:
    player: Maud
    units:
    - name: Mailed Knights
      count: 2
      at: Sheep Pasture
      aspects: [Couched lances, Proud to a fault]
    - name: Crossbowmen
      count: 3
      at: Tithe Barn
      aspects: [Armour-piercing bolts, Slow to load]
    - name: Sir Ranulf de Brecy
      at: Sheep Pasture
      aspects: [Veteran of Hastings, Voice like a bell]
    - name: Bishop Gervase
      at: Timber Bailey
      aspects: [Threat of hellfire, Iron mace]
    - name: Hay Wain
      at: Tithe Barn
      aspects: [Room for a dozen, Stubborn oxen]
    - name: Ram
      at: Timber Bailey
      aspects: [Oak and iron, Wet hides]
    - name: Breton Horse
      reserve: true
      aspects: [Feigned flight, Javelins]
  units/colm.yaml:
    player: Colm
    units:
    - name: Housecarls
      count: 2
      at: Causeway
      aspects: [Dane axes, Shield wall]
    - name: Fen Slingers
      count: 3
      at: Reed Beds
      aspects: [Born in the marsh, No armour]
    - name: Edric the Red
      at: Causeway
      aspects: [Outlawed thegn, Hot temper]
    - name: Abbot Wulfstan
      at: Abbey Gate
      aspects: [Relics of the saint, Fears for his lands]
    - name: Poachers
      at: Alder Wood
      aspects: [Snares, Hunting bows]
    - name: Punt
      at: Eel Weir
      aspects: [Flat bottom, Silent poles]
author: Maud
posts:
- text: 'The horn sounds across the fen and the conroi lowers its lances.


    [Both knights ride onto the causeway and charge Housecarls 1]'
  means: '[move: Mailed Knights 1-2 -> Causeway] [attack: Mailed Knights 1-2 -> Housecarls 1]'
- text: '[move Crossbowmen 1 > Eel Weir] [attack Crossbowmen 1 > Punt]


    Sink it before it goes anywhere.'
  means: '[move: Crossbowmen 1 -> Eel Weir] [attack: Crossbowmen 1 -> Punt]'
- text: on the train sorry [crossbowmen 2 and 3 shoot teh slingers 1] [ram to pasture]
  means: '[attack: Crossbowmen 2-3 -> Fen Slingers 1] [move: Ram -> Sheep Pasture]'
- text: 'Gervase draws himself up in the saddle. "Brother, Rome has blessed this king."


    [The Bishop calls on Abbot Wulfstan to submit, social attack]'
  means: '[attack: Bishop Gervase -> Abbot Wulfstan; social]'
- text: '[Hay Wain takes Crossbowmen 1 and 2 aboard and trundles down to the Eel Weir]'
  means: '[move: Hay Wain -> Eel Weir; carrying Crossbowmen 1-2]'
- text: Colm, I'm at my sister's till Sunday [yes, again] so no rush on your side either.
  means: ''
- text: Late as ever, the Bretons turn up smelling of someone else's cider. [Breton Horse arrive at the Timber Bailey]
  means: '[deploy: Breton Horse -> Timber Bailey]'
- text: '[attack: Sir Ranulf -> Edric, reroll under 40 using Veteran of Hastings]'
  means: '[attack: Sir Ranulf de Brecy -> Edric the Red; reroll below 40 with Veteran of Hastings]'
- text: '[Crossbowmen 3 spend the turn getting ready: Spanned and loaded]'
  means: '[prepare: Crossbowmen 3; creates Spanned and loaded]'
- text: '[Knights 2 into the wood] Hmm. Horses and roots, that''s daft. [Scratch that, Knights 2 go to the Causeway instead]'
  means: '[move: Mailed Knights 2 -> Causeway]'
- text: '[the knights hit the housecarls on the left, or the slingers if those look softer]'
  means: ask
- text: 'He has buried two brothers in this wet country and he means to be paid for them.


    [Sir Ranulf, grim beneath his nasal helm, spurs out upon the Causeway and there brings his sword down on Edric the Red]'
  means: '[move: Sir Ranulf de Brecy -> Causeway] [attack: Sir Ranulf de Brecy -> Edric the Red]'
  outcome: bounced
- text: '[support: Bishop - Knights 1 - creates Absolved of sin - 2 rounds]'
  means: '[support: Bishop Gervase -> Mailed Knights 1; creates Absolved of sin; for 2 rounds]'
- text: '[xbows 1 fire on housecarls 2, pierce w/ armour-piercing bolts]'
  means: '[attack: Crossbowmen 1 -> Housecarls 2; pierce with Armour-piercing bolts]'
  outcome: bounced
- text: A local boy has been paid a penny and threatened with rather more. [Ranulf tries to find a way through the marsh, creating Hidden ford]
  means: '[attempt: Sir Ranulf de Brecy; creates Hidden ford]'
- text: 'Orders:

    [Knights 1: Alder Wood, attack Poachers]

    [Knights 2: attack Housecarls 1]

    [Gervase: Sheep Pasture]'
  means: '[move: Mailed Knights 1 -> Alder Wood] [attack: Mailed Knights 1 -> Poachers] [attack: Mailed Knights 2 -> Housecarls 1] [move: Bishop Gervase -> Sheep Pasture]'
- text: '[Push the ram all the way up to the causeway, full move] Heave, you dogs.'
  means: '[move: Ram -> Causeway]'
- text: 'From the Chronicle: "In this year the king [William] came against the isle with ship-force and land-force." Orders tonight once the kids are down.'
  means: ''
- text: '[All three crossbow units loose at Edric] Cut off the head and so on.'
  means: '[attack: Crossbowmen 1-3 -> Edric the Red]'
- text: '[guard Knights 1 above 65 with Proud to a fault] [Knights 1 advance to Causeway]'
  means: '[guard: Mailed Knights 1; above 65; with Proud to a fault] [move: Mailed Knights 1 -> Causeway]'
- text: '[bishop goes to the barn n blesses crossbowmen 2, giving them Steady hands]'
  means: '[move: Bishop Gervase -> Tithe Barn] [support: Bishop Gervase -> Crossbowmen 2; creates Steady hands]'
- text: '[Crossbowmen move up and shoot]'
  means: ask
- text: The carter takes one look at the fen and turns his oxen for Cambridge. [Hay Wain leaves the battle]
  means: '[withdraw: Hay Wain]'
- text: '[Attack: Mailed Knights 1 => Housecarls 1]. [Attack: Mailed Knights 2 => Housecarls 2]. One each, fair''s fair.'
  means: '[attack: Mailed Knights 1 -> Housecarls 1] [attack: Mailed Knights 2 -> Housecarls 2]'
- text: Those poachers are going to be a nuisance. [I'll have Knights 2 ride down the Poachers, and de Brecy follows up by moving to Alder Wood]
  means: '[attack: Mailed Knights 2 -> Poachers] [move: Sir Ranulf de Brecy -> Alder Wood]'
- text: '[Crossbowmen 1 shoot Slingers 2]


    EDIT: [make that Slingers 3, not 2]'
  means: '[attack: Crossbowmen 1 -> Fen Slingers 3]'
  outcome: bounced
- text: '[ooc: if I put the Ram on the Causeway does it block your housecarls, or is "two men wide" only flavour?]'
  means: ''
- text: '"Edric! Your lands back, and the king''s peace. You will not be asked twice."

    [Ranulf tries to talk Edric into laying down his axe]'
  means: '[attack: Sir Ranulf de Brecy -> Edric the Red; social]'
- text: '[deploy bretons, sheep pasture] [wain to pasture]'
  means: '[deploy: Breton Horse -> Sheep Pasture] [move: Hay Wain -> Sheep Pasture]'
- text: '[Knights 1 & 2 prepare (Knee to knee)] Let them come to us.'
  means: '[prepare: Mailed Knights 1-2; creates Knee to knee]'
- text: Rags, pitch, flint. [Crossbowmen 2 attempt to set the Reed Beds alight; creates Burning reeds]
  means: '[attempt: Crossbowmen 2 -> Reed Beds; creates Burning reeds]'
- text: '[Send the Bishop over to where he''ll do some good]'
  means: ask
- text: '[The Punt gets a volley from Crossbowmen 3] and good riddance to it'
  means: '[attack: Crossbowmen 3 -> Punt]'
- text: '[move: Ram -> Tithe Barn] [move: Bishop -> Tithe Barn] wait, I want the ram at home. [cancel the ram''s move]'
  means: '[move: Bishop Gervase -> Tithe Barn]'
- text: '[crossbowmen 3 hitch a ride on the wain to sheep pastrue, then shoot at poachers]'
  means: '[move: Hay Wain -> Sheep Pasture; carrying Crossbowmen 3] [attack: Crossbowmen 3 -> Poachers]'
  outcome: bounced
- text: Dex aie! [Knights 1 crash into Housecarls 2. If the roll is below 35, reroll with Couched lances]
  means: '[attack: Mailed Knights 1 -> Housecarls 2; reroll below 35 with Couched lances]'
- text: '[Map looks great btw] Took me a minute to see that the weir doesn''t touch the causeway. Still thinking.'
  means: ''
- text: '[Crossbowmen 1 stay put. Crossbowmen 2 wade out to the weir and take a shot at the first lot of slingers.]'
  means: '[move: Crossbowmen 2 -> Eel Weir] [attack: Crossbowmen 2 -> Fen Slingers 1]'
- text: '[Spearmen attack Housecarls 1]'
  means: ask
- text: 'Bell, book and candle, at the top of his lungs. [Gervase rides to the Pasture] [support: Gervase -> Edric the Red: Excommunicated]'
  means: '[move: Bishop Gervase -> Sheep Pasture] [support: Bishop Gervase -> Edric the Red; creates Excommunicated]'
