# Model-written and model-labelled.
battle:
  system: demifate
  title: The Bridge at Valdemora
  players: [Imogen, Thierry]
  order: [Imogen, Thierry]
files:
  map.yaml:
    zones:
    - name: Olive Grove
      aspects: [Gnarled trunks]
      next_to: [Convent, Stone Bridge, Goat Track]
    - name: Convent
      aspects: [Thick walls]
      next_to: [Stone Bridge]
    - name: Goat Track
      aspects: [Loose scree]
      next_to: [Windmill]
    - name: Stone Bridge
      aspects: [Narrow span]
      next_to: [Plaza, Vineyard]
    - name: Windmill
      aspects: [Commanding view]
      next_to: [Vineyard]
    - name: Vineyard
      aspects: [Low terraces]
      next_to: [Plaza]
    - name: Plaza
      aspects: [Overturned carts]
  units/imogen.yaml:
    player: Imogen
    units:
    - name: Redcoats
      count: 3
      at: Olive Grove
      aspects: [Rolling volleys, Thin red line]
    - name: Major Ashby
      at: Convent
      aspects: [Cool under fire, Gambling debts]
    - name: Nine Pounder
      at: Convent
      range: 3
      aspects: [Canister shot, Tired mules]
    - name: Guerrillas
      at: Goat Track
      aspects: [Know every path, Old grudges]
    - name: Hope
      at: Stone Bridge
      aspects: [Chosen man, Baker rifle]
    - name: Light Dragoons
      reserve: true
      aspects: [Gallop at everything, Sharp sabres]
  units/thierry.yaml:
    player: Thierry
    units:
    - name: Voltigeurs
      count: 2
      at: Vineyard
      aspects: [Skirmish order, Quick on their feet]
    - name: Grenadiers
      at: Plaza
      aspects: [Veterans of Jena, Bearskins]
    - name: Colonel Marchand
      at: Plaza
      aspects: [Hungry for glory, Old wound]
    - name: Howitzer
      at: Windmill
      range: 3
      aspects: [Plunging shell, Short of powder]
    - name: Polish Lancers
      at: Plaza
      aspects: [Long reach, Feared]
    - name: Eagle
      at: Plaza
      aspects: [Pride of the regiment, Gilded target]
author: Imogen
posts:
- text: '[Either Hope or the Guerrillas attack the Howitzer]'
  means: ask
- text: '[note to self: dragoons are still in reserve, dont forget them like last game]'
  means: ''
- text: '[Redcoats 1 and Redcoats 3 grumble about the biscuit]'
  means: ''
- text: '[Guerrillas deal with the Windmill situation]'
  means: ask
- text: '[GM, can the Nine Pounder reach the Windmill from the Convent?]'
  means: ''
- text: '[drums, off. Enter Colonel Marchand on a grey horse]'
  means: ''
  outcome: bounced
- text: '[Redcoats 2 will not be crossing the Stone Bridge today, thank you]'
  means: ''
- text: '[Scene: dawn over the Stone Bridge, mist on the river] Somewhere a mule complains.'
  means: ''
- text: Bugles! [somebody go take the Windmill]
  means: ask
- text: '"Give them a volley!" [attack: Redcoats 2 -> ]'
  means: ask
- text: '[the voltigeurs are creeping through the vineyard toward us]'
  means: ''
- text: '"Save your powder." [The Nine Pounder does not fire on the Grenadiers]'
  means: ''
- text: '[Nine Pounder shoots the Howitzer or the Grenadiers]'
  means: ask
- text: '[one of the redcoats moves up to the stone bridge]'
  means: ask
- text: '[A shout from the bell tower: "Lancers in the Plaza, sir! Two squadrons!"]'
  means: ''
- text: He picks his man. [Hope shoots one of the Voltigeurs]
  means: ask
- text: '[Nine Pounder opens fire on Voltigeurs 2, but only if it has a clear shot]'
  means: ask
- text: '[Thierry''s Howitzer is going to shell the Convent, I can feel it]'
  means: ''
- text: '[support: Major Ashby -> ; creates]'
  means: ask
- text: '[deploy light dragoons to the olive grove or maybe the convent, whichever]'
  means: ask
- text: '[Chapter One - The Guns of the Convent]'
  means: ''
- text: '[redcoats 4 attack voltigeurs 1]'
  means: ask
- text: '[If the Lancers come over the bridge, Redcoats 1 fires on them]'
  means: ask
- text: '[Major Ashby snaps his telescope shut and sighs] "Frogs, Sergeant. Rather a lot of them."'
  means: ''
- text: '[historically the guerrillas would never have attacked grenadiers in the open lol]'
  means: ''
- text: '[move: Major Ashby]'
  means: ask
- text: '[move: Guerrillas -> Cemetery]'
  means: ask
- text: '[guerrillas sit around on the goat track playing cards]'
  means: ''
- text: '[does moving to the bridge use up a units action or only if its 2 zones]'
  means: ''
- text: '[Redcoats 1, Redcoats 2 and the Marines move to the Convent]'
  means: ask
- text: '[Nine Pounder fires at the Cuirassiers]'
  means: ask
- text: Hope chews a grass stem. [Hope watches the Polish Lancers water their horses]
  means: ''
- text: '[Yesterday the Redcoats marched twenty miles to the Olive Grove] and their boots show it.'
  means: ''
- text: '[I wonder whether Marchand really means to hold the Plaza]'
  means: ''
  outcome: bounced
- text: '[sorry for the wait Thierry, kid had a fever. love the Howitzer writeup btw]'
  means: ''
- text: '[Highlanders advance to the Stone Bridge]'
  means: ask
- text: The sun catches something gold. [Major Ashby stares at the Eagle with naked envy]
  means: ''
- text: '[Ashby does his thing]'
  means: ask
- text: '[attack the grenadiers]'
  means: ask
- text: '[Hope falls back to the Convent unless the Redcoats get there first]'
  means: ask
