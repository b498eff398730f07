# Model-written and model-labelled.
battle:
  system: demifate
  title: Kollaa Holds
  players: [Aino, Rob]
  order: [Rob, Aino]
  rules: {armour: 'off', consequence_at: 30}
files:
  map.yaml:
    zones:
    - name: Command Dugout
      aspects: [Warm stove]
      next_to: [Trench Line, Spruce Forest, Burnt Farm]
    - name: Trench Line
      aspects: [Log revetments]
      next_to: [Spruce Forest, Burnt Farm, Railway Bridge, Frozen Lake]
    - name: Spruce Forest
      aspects: [Waist-deep snow]
      next_to: [Frozen Lake, Logging Road]
    - name: Burnt Farm
      aspects: [Stone cellar]
      next_to: [Railway Bridge]
    - name: Frozen Lake
      aspects: [No cover at all]
      next_to: [Logging Road]
    - name: Railway Bridge
      aspects: [Bottleneck]
      next_to: [Logging Road]
    - name: Logging Road
      aspects: [Jammed with trucks]
  units/aino.yaml:
    player: Aino
    units:
    - name: Ski Patrol
      count: 3
      at: Spruce Forest
      aspects: [White snowsuits, Born on skis]
    - name: Reservists
      count: 2
      at: Trench Line
      aspects: [Sisu, Petrol bottles]
    - name: Maxim Nest
      at: Trench Line
      aspects: [Sandbagged, Interlocking fire]
    - name: Lieutenant Koskela
      at: Command Dugout
      aspects: [Never raises his voice, Speaks Russian]
    - name: Frost
      at: Burnt Farm
      range: 3
      aspects: [Iron sights, Lies still for hours]
    - name: Reindeer Sledge
      at: Command Dugout
      aspects: [Hot soup, Silent runners]
    - name: Bofors Gun
      reserve: true
      aspects: [Tank killer, Twelve shells left]
  units/rob.yaml:
    player: Rob
    units:
    - name: Riflemen
      count: 3
      at: Frozen Lake
      aspects: [Weight of numbers, Summer boots]
    - name: Light Tank
      count: 2
      at: Railway Bridge
      aspects: [Riveted plate, Half blind]
    - name: Howitzer Battery
      at: Logging Road
      range: 4
      aspects: [Endless shells, Bad maps]
    - name: Commissar Belov
      at: Logging Road
      aspects: [Loudspeaker, Feared by his men]
    - name: Field Kitchen
      at: Logging Road
      aspects: [Sausage stew, Smoking chimney]
before:
- {by: Rob, text: '[attack: Riflemen 1 -> Ski Patrol 1] [attack: Riflemen 2 -> Ski Patrol 2] [attack: Riflemen 3 -> Reservists 2] [attack: Light Tank 1 -> Maxim Nest] [attack: Light Tank 2 -> Reservists
    1] [attack: Howitzer Battery -> Frost] [attack: Commissar Belov -> Reservists 1; social] [end turn]'}
author: Aino
posts:
- text: 'The shell takes the roof off the barn. He had left it ten minutes earlier.


    [oppose: Frost -> Howitzer, with Lies still for hours]'
  means: '[oppose: Frost -> Howitzer Battery; with Lies still for hours]'
- text: Ouch, what a round. [Ski Patrol 1 takes the consequence "Blood on the snow"] [Ski Patrol 2 takes "Broken binding"]
  means: '[consequence: Ski Patrol 1; Blood on the snow] [consequence: Ski Patrol 2; Broken binding]'
- text: '[reservists 2 opose the 92 w sisu]'
  means: '[oppose: Reservists 2 -> Riflemen 3; with Sisu]'
- text: '"Bread? We''ve seen your bread!" [Reservists 1 shrug off the Commissar''s speech, invoking Sisu] [then they attack Light Tank 2]'
  means: '[oppose: Reservists 1 -> Commissar Belov; with Sisu] [attack: Reservists 1 -> Light Tank 2]'
- text: '[Consequence for Frost: Ringing ears]


    He packs snow in his mouth and finds the man with the megaphone. [Frost shoots Belov]'
  means: '[consequence: Frost; Ringing ears] [attack: Frost -> Commissar Belov]'
- text: '[guard: Maxim, over 60, Sandbagged]'
  means: '[guard: Maxim Nest; above 60; with Sandbagged]'
- text: They smell it before they see it. [Ski Patrol 3 glides down to the Logging Road and raids the Field Kitchen]
  means: '[move: Ski Patrol 3 -> Logging Road] [attack: Ski Patrol 3 -> Field Kitchen]'
- text: Five consequences in one turn?! [stares at dice] I need a coffee before I answer this.
  means: ''
- text: '[Ski Patrol 1 melt into the drifts, using their White snowsuits to oppose Riflemen 1]'
  means: '[oppose: Ski Patrol 1 -> Riflemen 1; with White snowsuits]'
- text: '[consequence - Reservists 1 - Thinking of home]

    [consequence - Reservists 2 - Sergeant is down]

    [attack - Maxim - Riflemen 3]'
  means: '[consequence: Reservists 1; Thinking of home] [consequence: Reservists 2; Sergeant is down] [attack: Maxim Nest -> Riflemen 3]'
- text: '[I''ll oppose that one] no way am I taking that'
  means: ask
- text: '[bofors deploys at the farm] [koskela up to the trenches]'
  means: '[deploy: Bofors Gun -> Burnt Farm] [move: Lieutenant Koskela -> Trench Line]'
- text: '[Frost dives into the Stone cellar to resist the barrage] [Reservists 2 oppose with Log revetments]'
  means: '[oppose: Frost -> Howitzer Battery; with Stone cellar] [oppose: Reservists 2 -> Riflemen 3; with Log revetments]'
- text: Virtanen looks at his mitten and counts. [Ski Patrol 2 now has Two fingers gone as its consequence] [Ski Patrol 2 falls back to the Dugout]
  means: '[consequence: Ski Patrol 2; Two fingers gone] [move: Ski Patrol 2 -> Command Dugout]'
- text: '[From now on Ski Patrol 3 guards against anything above 70 using Born on skis]'
  means: '[guard: Ski Patrol 3; above 70; with Born on skis]'
- text: '[Reservists 2 go after Light Tank 1, rerolling under 40 with Petrol bottles] A drink to go with the bread baskets.'
  means: '[attack: Reservists 2 -> Light Tank 1; reroll below 40 with Petrol bottles]'
- text: '[Ski 2 opposes with snowsuits]


    On second thought it''s only a 48 and I want the refresh. [Ski 2 doesn''t oppose after all, consequence: Grazed]'
  means: '[consequence: Ski Patrol 2; Grazed]'
- text: '[Reindeer Sledge goes to the Trench Line and supports Reservists 1, creating Full bellies for 2 rounds]'
  means: '[move: Reindeer Sledge -> Trench Line] [support: Reindeer Sledge -> Reservists 1; creates Full bellies; for 2 rounds]'
- text: 'From Koskela''s last letter: "We are at [removed by the field censor] and it is not very cold. Send socks."'
  means: ''
- text: '[oppose: Ski Patrol 1 > Riflemen 1; Waist deep snow] [attack: Ski Patrol 1-3 > Riflemen 1]'
  means: '[oppose: Ski Patrol 1 -> Riflemen 1; with Waist-deep snow] [attack: Ski Patrol 1-3 -> Riflemen 1]'
- text: '[frost is concussed (consequence)] [maxim hoses down riflemen 2]'
  means: '[consequence: Frost; concussed] [attack: Maxim Nest -> Riflemen 2]'
- text: '[Reservists throw their bottles at the tank]'
  means: ask
- text: '[Koskela walks to the Trench Line and, in his schoolroom Russian, urges Riflemen 2 to give themselves up. Social attack.]'
  means: '[move: Lieutenant Koskela -> Trench Line] [attack: Lieutenant Koskela -> Riflemen 2; social]'
  outcome: bounced
- text: 'Spending the lot.

    [Oppose the 94 on Frost with Lies still]

    [Oppose the 90 on Reservists 1 with Sisu]

    [Oppose the 79 on Ski Patrol 1 with Born on skis]'
  means: '[oppose: Frost -> Howitzer Battery; with Lies still for hours] [oppose: Reservists 1 -> Commissar Belov; with Sisu] [oppose: Ski Patrol 1 -> Riflemen 1; with Born on skis]'
- text: '[Ski Patrol 3 tries to saw through the ice: attempt on Frozen Lake, creates Open water]'
  means: '[attempt: Ski Patrol 3 -> Frozen Lake; creates Open water]'
- text: '[Reservists 2 suffer Pinned in the dugouts] [Reservists 2 spend their action recovering from it]'
  means: '[consequence: Reservists 2; Pinned in the dugouts] [recover: Reservists 2; Pinned in the dugouts]'
- text: '[Ski Patrol 1 takes a consequence, you pick something Rob]'
  means: ask
- text: '[Maxim Nest prepares: Fresh snow in the jacket] [Frost moves to Dugout]'
  means: '[prepare: Maxim Nest; creates Fresh snow in the jacket] [move: Frost -> Command Dugout]'
- text: '[set a guard on koskela above 50 with warm stove, and on the maxim above 75 with sandbagged]'
  means: '[guard: Lieutenant Koskela; above 50; with Warm stove] [guard: Maxim Nest; above 75; with Sandbagged]'
- text: '[ooc: Rob, are you going to reroll that 2? I''d rather know before I spend anything]'
  means: ''
- text: '[Frost takes aim at the Howitzer Battery]

    no wait. [Frost fires on Riflemen 1 rather than the guns]'
  means: '[attack: Frost -> Riflemen 1]'
- text: '[Grey-faced and stubborn as pine roots, Reservists 2 draw upon their Sisu to withstand the assault of Riflemen 3]'
  means: '[oppose: Reservists 2 -> Riflemen 3; with Sisu]'
- text: The reindeer has done her bit for the Republic. [withdraw the sledge] [Bring up the Bofors to the Trench Line]
  means: '[withdraw: Reindeer Sledge] [deploy: Bofors Gun -> Trench Line]'
- text: '[conseqence: Reservists 1: Doubting the news from Helsinki]'
  means: '[consequence: Reservists 1; Doubting the news from Helsinki]'
- text: '[ski patrols 1 and 2 retreat to the trench line, 3 attacks riflemen 2]'
  means: '[move: Ski Patrol 1-2 -> Trench Line] [attack: Ski Patrol 3 -> Riflemen 2]'
  outcome: bounced
- text: '[Frost shoots whoever looks most important]'
  means: ask
- text: '[Maxim and Reservists 1 both fire on Riflemen 3] Not one of them reaches the shore.'
  means: '[attack: Maxim Nest -> Riflemen 3] [attack: Reservists 1 -> Riflemen 3]'
- text: '[Ski Patrol 1 defends with White snowsuits] [Name Frost''s wound Splinter in the jaw] [Ski Patrol 3 digs in, creating Ambush laid]'
  means: '[oppose: Ski Patrol 1 -> Riflemen 1; with White snowsuits] [consequence: Frost; Splinter in the jaw] [prepare: Ski Patrol 3; creates Ambush laid]'
- text: '[Kollaa river, 14:10. Minus 38 and already getting dark.]


    "Will Kollaa hold?" asks the telephone. Koskela takes his time.'
  means: ''
- text: '[Reservists 1 -> Railway Bridge, attack Light Tank 1, pierce with Petrol bottles]'
  means: '[move: Reservists 1 -> Railway Bridge] [attack: Reservists 1 -> Light Tank 1; pierce with Petrol bottles]'
