# Model-written and model-labelled.
battle:
  system: demifate
  title: The Canal Street Beer War
  players: [Dolores, Vinnie]
  order: [Vinnie, Dolores]
files:
  map.yaml:
    zones:
    - name: Speakeasy
      aspects: [Steel door]
      next_to: [Canal Street, Back Alley]
    - name: Canal Street
      aspects: [Parked cars]
      next_to: [Brewery, Barbershop, Docks]
    - name: Back Alley
      aspects: [No streetlights]
      next_to: [Brewery]
    - name: Brewery
      aspects: [Stacked barrels]
      next_to: [Rail Yard]
    - name: Barbershop
      aspects: [Plate glass]
      next_to: [Docks]
    - name: Docks
      aspects: [River fog]
      next_to: [Rail Yard]
    - name: Rail Yard
      aspects: [Empty boxcars]
  units/dolores.yaml:
    player: Dolores
    units:
    - name: Bootleggers
      count: 3
      at: Brewery
      armour: 20
      aspects: [Sawn-off shotguns, Duck and cover]
    - name: Ma Kessler
      at: Speakeasy
      aspects: [Owns the judge, Iron nerve]
    - name: Lucky
      at: Canal Street
      armour: 0
      aspects: [Nine lives, Pearl-handled pistol]
    - name: Beer Truck
      at: Canal Street
      armour: 30
      aspects: [Boiler plate, Bad brakes]
    - name: Doc Finch
      at: Back Alley
      aspects: [Struck off, Steady hands]
    - name: Newsboys
      reserve: true
      aspects: [Hear everything, Half bricks]
  units/vinnie.yaml:
    player: Vinnie
    units:
    - name: Torpedoes
      count: 3
      at: Docks
      aspects: [Tommy guns, Paid by the body]
    - name: Sal Moretti
      at: Barbershop
      aspects: [Silk voice, Long memory]
    - name: Black Packard
      at: Docks
      aspects: [Running boards, Twelve cylinders]
    - name: Crooked Cops
      at: Rail Yard
      aspects: [Badges, On the take]
    - name: Tiny
      at: Barbershop
      aspects: [Built like an icebox, Slow to think]
before:
- {by: Vinnie, text: '[attack: Torpedoes 1 -> Lucky] [attack: Torpedoes 2 -> Lucky] [attack: Torpedoes 3 -> Beer Truck] [attack: Black Packard -> Beer Truck] [attack: Crooked Cops -> Bootleggers 1] [attack:
    Tiny -> Bootleggers 2] [end turn]'}
author: Dolores
posts:
- text: '[what counts as a consequence for a truck anyway? flat tyre?]'
  means: ''
- text: '"Sal needs a message." [Ma Kessler makes arrangements]'
  means: ask
- text: '[oppose: Fat Eddie -> Torpedoes 1; with Iron nerve]'
  means: ask
- text: '[a couple of the Bootleggers go to the Rail Yard]'
  means: ask
- text: '[Bootleggers 3 opens up on]'
  means: ask
- text: '[CANAL STREET, 2 A.M. Glass everywhere.]'
  means: ''
- text: '[Beer Truck drives to the Racetrack]'
  means: ask
- text: '[reroll that]'
  means: ask
- text: '[doc finch has no intention of setting foot on canal street]'
  means: ''
- text: '[guard: Beer Truck; above ??; with Boiler plate]'
  means: ask
- text: '[Beer drips from the Beer Truck onto the cobbles] Forty dollars a barrel, that was.'
  means: ''
  outcome: bounced
- text: '[consequence for lucky: either Winged or Scared stiff, cant decide]'
  means: ask
- text: '[Lucky, to nobody in particular] "That was a new hat."'
  means: ''
- text: '[not opposing the Packard''s shot, the truck can take it]'
  means: ''
- text: '[GM: if I oppose with Lucky does that cost a refresh now or next turn?]'
  means: ''
- text: '[Bootleggers 3 peers over a barrel at the Crooked Cops]'
  means: ''
- text: '[lucky opposes the G-men with nine lives]'
  means: ask
- text: '[cut to: the Docks, where the Torpedoes are reloading]'
  means: ''
- text: '[Sal Moretti is still getting his shave in the Barbershop, the smug so-and-so]'
  means: ''
- text: '[Doc Finch leans on a trash can in the Back Alley, smoking]'
  means: ''
  outcome: bounced
- text: '[reminder to me, 3 refresh, dont blow it all on Lucky]'
  means: ''
- text: '[Police radio: "All cars, all cars, shots fired at the Brewery"]'
  means: ''
- text: '[Ma Kessler stirs her gin and listens to the gunfire] "Amateurs."'
  means: ''
- text: '[Bootleggers 1, Bootleggers 2 and Knuckles attack the Crooked Cops]'
  means: ask
- text: '[away till sunday, will think about the Packard on the train]'
  means: ''
- text: '[oppose the Packard with Boiler plate if it''s worth it]'
  means: ask
- text: '[The Crooked Cops shot up Bootleggers 1 last turn and Ma will remember it]'
  means: ''
- text: 'Extra, extra! [deploy: Newsboys -> ???]'
  means: ask
- text: '[Beer Truck opposes one of those two hits with Boiler plate]'
  means: ask
- text: He's bleeding on the upholstery. [somebody takes a consequence]
  means: ask
- text: '[Doc Finch heads for the Speakeasy or the Brewery, wherever he''s needed more]'
  means: ask
- text: '[if Lucky is still standing he shoots Tiny]'
  means: ask
- text: '[funny how Tiny always goes for the Bootleggers]'
  means: ''
  outcome: bounced
- text: '[Should have put a guard on Lucky before all this. Oh well]'
  means: ''
  outcome: bounced
- text: '[one of the bootleggers guards above 60 with duck and cover]'
  means: ask
- text: '[vinnie your dice are a war crime lmao]'
  means: ''
- text: '[Torpedoes 1 just emptied a whole drum at Lucky, ouch]'
  means: ''
- text: '[oppose: Lucky -> ; with ]'
  means: ask
- text: '[consequence: Lucky; ]'
  means: ask
- text: '[Beer Truck opposes Torpedoes 3 or the Packard, with Boiler plate]'
  means: ask
