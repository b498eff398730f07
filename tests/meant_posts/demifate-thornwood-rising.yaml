# Model-written and model-labelled.
battle:
  system: demifate
  title: The Thornwood Rising
  players: &id001 [Aldous, Wynn]
  order: *id001
files:
  map.yaml:
    zones:
    - name: Castle Road
      aspects: [Paved]
      next_to: [Common]
    - name: Common
      aspects: [Open grass]
      next_to: [Stone Bridge, Forest Edge]
    - name: Stone Bridge
      aspects: [Choke point]
      next_to: [Village]
    - name: Forest Edge
      aspects: [Thick trees]
      next_to: [Village, Deep Wood]
    - name: Village
      aspects: [Thatched cottages]
      next_to: [Abbey]
    - name: Deep Wood
      aspects: [Trackless]
    - name: Abbey
      aspects: [Sanctuary]
  units/aldous.yaml:
    player: Aldous
    units:
    - name: Royal Knights
      aspects: [Couched lances, Arrogant]
      at: Common
    - name: Crossbowmen
      aspects: [Steel bolts, Pavises]
      count: 2
      at: Common
    - name: Trebuchet
      aspects: [Huge stones, Slow]
      range: 3
      at: Castle Road
    - name: Sheriff Malet
      aspects: [Feared, Greedy]
      at: Castle Road
    - name: Hounds
      aspects: [Keen noses, Savage]
      at: Common
  units/wynn.yaml:
    player: Wynn
    units:
    - name: Longbows
      aspects: [Bodkin points, Sharpened stakes]
      armour: 20
      at: Forest Edge
    - name: Pike Block
      aspects: [Wall of points, Stubborn]
      at: Stone Bridge
    - name: Miller's Men
      aspects: [Flails and scythes, Nothing to lose]
      armour: 0
      at: Stone Bridge
    - name: Friar Anselm
      aspects: [Fiery sermons, Herb lore]
      at: Village
    - name: Poachers
      aspects: [Snares, Vanish in the green]
      armour: 0
      at: Forest Edge
    - name: Hay Wagon
      aspects: [Sturdy oxen, Room for all]
      at: Village
    - name: Border Riders
      aspects: [Swift ponies, Javelins]
      reserve: true
before:
- {by: Aldous, text: '[attack: Royal Knights -> Pike Block] [attack: Crossbowmen 1 -> Miller''s Men] [attack: Crossbowmen 2 -> Longbows] [attack: Trebuchet -> Pike
    Block] [attack: Hounds -> Poachers] [rule: Friar Anselm; consequence Twisted ankle] [rule: Hay Wagon; aspect On fire] [end turn]'}
author: Wynn
posts:
- text: '[Pikes oppose Trebuchet, Stubborn]'
  means: '[oppose: Pike Block -> Trebuchet; with Stubborn]'
- text: The dogs found them in the bracken, and young Col did not get up quickly. [The Poachers take the consequence Mauled by dogs]
  means: '[consequence: Poachers; Mauled by dogs]'
- text: '[poachers oppose with snares]'
  means: '[oppose: Poachers -> Hounds; with Snares]'
- text: '[Pike Block defends against the Royal Knights using Wall of points] [after, they attack the Knights]'
  means: '[oppose: Pike Block -> Royal Knights; with Wall of points] [attack: Pike Block -> Royal Knights]'
- text: '[Longbows shoot Hounds] no, ignore the dogs [Longbows shoot the Royal Knights instead]'
  means: '[attack: Longbows -> Royal Knights]'
- text: '[guard: Pike Block, above 60, with Wall of points]'
  means: '[guard: Pike Block; above 60; with Wall of points]'
- text: '[Pike Block opposes with Stubborn]'
  means: ask
- text: '[Friar recovers]'
  means: '[recover: Friar Anselm; Twisted ankle]'
- text: Buckets pass from hand to hand. [The Hay Wagon's drivers try to put out the fire, removing On fire]
  means: '[attempt: Hay Wagon; removes On fire]'
- text: '[poachers consequence: Scattered] [poachers run to deep wood]'
  means: '[consequence: Poachers; Scattered] [move: Poachers -> Deep Wood]'
- text: '[The Border Riders come in the Village]'
  means: '[deploy: Border Riders -> Village]'
- text: '[oppose: Pike Block -> the 92, with Wall of points]'
  means: '[oppose: Pike Block -> Trebuchet; with Wall of points]'
- text: '[A crow settles on the broken parapet] The pikemen close ranks over their dead and wait.'
  means: ''
- text: '[Pikes oppose both attacks with Wall of points]'
  means: '[oppose: Pike Block -> Royal Knights; with Wall of points] [oppose: Pike Block -> Trebuchet; with Wall of points]'
- text: '[The Longbows shelter behind their Sharpened stakes to oppose the crossbow volley] [Longbows loose at Crossbowmen 2]'
  means: '[oppose: Longbows -> Crossbowmen 2; with Sharpened stakes] [attack: Longbows -> Crossbowmen 2]'
- text: '[millers men attack crossbows 1]'
  means: '[attack: Miller''s Men -> Crossbowmen 1]'
- text: '[Friar Anselm helps the Pike Block, he creates God is with us]'
  means: '[support: Friar Anselm -> Pike Block; creates God is with us]'
- text: '[Longbows fire on the crossbowmen]'
  means: ask
- text: '[consequence: Poachers - "Bitten and bleeding"] [attack: Poachers - Hounds]'
  means: '[consequence: Poachers; Bitten and bleeding] [attack: Poachers -> Hounds]'
- text: '[Longbows take the hit] [Longbows -> Knights, pierce Bodkin]'
  means: '[attack: Longbows -> Royal Knights; pierce with Bodkin points]'
- text: One moment they were there; the next there was only fern. [Invoking Vanish in the green, the Poachers oppose the Hounds' attack]
  means: '[oppose: Poachers -> Hounds; with Vanish in the green]'
- text: '[longbows guard anything over 50 w stakes]'
  means: '[guard: Longbows; above 50; with Sharpened stakes]'
- text: '[Friar Anselm want to recover from the Twisted ankle]'
  means: '[recover: Friar Anselm; Twisted ankle]'
- text: '[Miller''s Men fall back to the Village] hm, no, they''d never run. [Cancel Miller''s Men] [Miller''s Men attack the Hounds]'
  means: '[attack: Miller''s Men -> Hounds]'
- text: '[prepare: Miller''s Men; creating Cart barricade]'
  means: '[prepare: Miller''s Men; creates Cart barricade]'
- text: '[Oppose Knights: Pike Block, Wall of points. Oppose Hounds: Poachers, Snares.]'
  means: '[oppose: Pike Block -> Royal Knights; with Wall of points] [oppose: Poachers -> Hounds; with Snares]'
- text: '"Malet! Hell has a ledger too!" [Friar Anselm preaches at Sheriff Malet, a social attack]'
  means: '[attack: Friar Anselm -> Sheriff Malet; social]'
- text: '[poachers take a consequence]'
  means: ask
- text: '[Hay Wagon brings the Friar to the Abbey]'
  means: '[move: Hay Wagon -> Abbey; carrying Friar Anselm]'
- text: '[Poachers are now Limping (consequence)]'
  means: '[consequence: Poachers; Limping]'
- text: '[attempt: Poachers; create Hidden pits] [consequence: Poachers; Torn sleeves]'
  means: '[attempt: Poachers; creates Hidden pits] [consequence: Poachers; Torn sleeves]'
- text: '[Riders deploy Forest Edge] [Pikes to Village]'
  means: '[deploy: Border Riders -> Forest Edge] [move: Pike Block -> Village]'
- text: '[OOC: ouch, those rolls. Nice post though, Aldous]'
  means: ''
- text: '[spend 1 refresh, pike block opposes the 80 with stubborn]'
  means: '[oppose: Pike Block -> Royal Knights; with Stubborn]'
- text: '[Longbows make oppose to the attack]'
  means: ask
- text: '[Poachers oppose with Snares] wait I need the refresh. [Poachers don''t oppose, they take the consequence Winded]'
  means: '[consequence: Poachers; Winded]'
- text: '[recover: Friar Anselm -> twisted ankle] [move: Friar Anselm -> Abbey]'
  means: '[recover: Friar Anselm; Twisted ankle] [move: Friar Anselm -> Abbey]'
- text: '[With a roar the Miller''s Men spill onto the Common and set about Crossbowmen 2]'
  means: '[move: Miller''s Men -> Common] [attack: Miller''s Men -> Crossbowmen 2]'
- text: '[Longbows attack Trebuchet, reroll under 40 Bodkin] [Pikes guard above 70, Stubborn]'
  means: '[attack: Longbows -> Trebuchet; reroll below 40 with Bodkin points] [guard: Pike Block; above 70; with Stubborn]'
- text: '[wagon withdraws from the battle]'
  means: '[withdraw: Hay Wagon]'
