# Model-written and model-labelled.
battle:
  system: demifate
  title: Ngaru Airstrip 1944
  players: [Ken, Dolores]
  order: [Ken, Dolores]
files:
  map.yaml:
    zones:
    - name: Lagoon
      aspects: [Coral heads]
      next_to: [White Beach]
    - name: White Beach
      aspects: [Log seawall]
      next_to: [Coconut Grove, Tank Ditch, The Point]
    - name: Coconut Grove
      aspects: [Shattered palms]
      next_to: [Airstrip, Tank Ditch]
    - name: Tank Ditch
      aspects: [Deep cover]
      next_to: [Airstrip, The Point]
    - name: The Point
      aspects: [Jagged rock]
      next_to: [Caves]
    - name: Airstrip
      aspects: [Wide open, Wrecked bombers]
      next_to: [Caves, Hangars]
    - name: Hangars
      aspects: [Fuel drums]
    - name: Caves
      aspects: [Pitch dark]
  units/ken.yaml:
    player: Ken
    units:
    - name: Naval Infantry
      count: 2
      at: Airstrip
      aspects: [Night fighters, No retreat]
    - name: Pillbox
      at: The Point
      aspects: [Reinforced concrete, Enfilade fire]
    - name: Knee Mortars
      at: Airstrip
      aspects: [Pre-registered, Quick to shift]
    - name: Sniper
      at: Airstrip
      aspects: [Patient, Smokeless powder]
    - name: Light Tank
      at: Airstrip
      aspects: [Thin plate, Nimble]
    - name: Mountain Gun
      at: Caves
      range: 3
      aspects: [Steel doors, Few shells]
    - name: Major Ishida
      at: Caves
      aspects: [Manchuria veteran, Iron will]
  units/dolores.yaml:
    player: Dolores
    units:
    - name: Marines
      count: 3
      at: White Beach
      armour: 20
      aspects: [Guadalcanal veterans, Plenty of grenades]
    - name: Gunny Kowalski
      at: Tank Ditch
      armour: 20
      aspects: [Too mean to die, Voice like a foghorn]
    - name: Sherman
      at: Coconut Grove
      aspects: [Thick frontal armour, Seventy-five]
    - name: Flame Team
      at: Tank Ditch
      armour: 20
      aspects: [Bunker busters, Keep low]
    - name: Amtrac
      at: White Beach
      aspects: [Amphibious, Twin fifties]
    - name: Doc
      at: White Beach
      aspects: [Steady hands, Morphine and plasma]
    - name: Corsair
      reserve: true
      range: 4
      aspects: [Napalm, Comes in low]
before:
- {by: Ken, text: '[attack: Pillbox -> Marines 1] [attack: Knee Mortars -> Marines 1] [attack: Naval Infantry 1 -> Marines 2] [attack: Naval Infantry 2 -> Flame Team] [attack: Sniper -> Gunny Kowalski]
    [attack: Light Tank -> Sherman] [attack: Mountain Gun -> Amtrac] [end turn]'}
author: Dolores
posts:
- text: 'The rounds walk down the beach and the squad is already somewhere else. They learned that on the Canal.


    [oppose: Marines 1 -> Knee Mortars; with Guadalcanal veterans]'
  means: '[oppose: Marines 1 -> Knee Mortars; with Guadalcanal veterans]'
- text: 'Ouch. Lieutenant Bell never makes it over the wall. [consequence: Marines 1, Lieutenant down]'
  means: '[consequence: Marines 1; Lieutenant down]'
- text: The shell rings off the glacis like a dinner gong. [Sherman opposes the tank's shot with Thick frontal armour] [Sherman fires back at the Light Tank]
  means: '[oppose: Sherman -> Light Tank; with Thick frontal armour] [attack: Sherman -> Light Tank]'
- text: '[marines 1 take the consequence shell shocked] [marines 2 and 3 move up to the grove]'
  means: '[consequence: Marines 1; shell shocked] [move: Marines 2 -> Coconut Grove] [move: Marines 3 -> Coconut Grove]'
- text: Kowalski looks at the hole in his helmet and puts it back on. [Gunny shrugs off the sniper's hit, invoking Too mean to die]
  means: '[oppose: Gunny Kowalski -> Sniper; with Too mean to die]'
- text: '[Flame Team crawls out to the Point and torches the Pillbox]'
  means: '[move: Flame Team -> The Point] [attack: Flame Team -> Pillbox]'
- text: '[guard: Sherman, above 50, with Thick frontal armor] Not going through that again.'
  means: '[guard: Sherman; above 50; with Thick frontal armour]'
- text: Six hits out of seven?! [throws dice into the sea] I need a coffee before I deal with this.
  means: ''
- text: '[Marines 1 oppose the 80 using the log seawall] [Marines 3 attack Pillbox]'
  means: '[oppose: Marines 1 -> Knee Mortars; with Log seawall] [attack: Marines 3 -> Pillbox]'
- text: A gull-winged shadow comes howling in off the water. [Bring on the Corsair over the Lagoon]
  means: '[deploy: Corsair -> Lagoon]'
  outcome: bounced
- text: '[oppose with veterans]'
  means: ask
- text: '[flame team oppose w keep low] [gunny oppose w deep cover] thats 2 refresh i think'
  means: '[oppose: Flame Team -> Naval Infantry 2; with Keep low] [oppose: Gunny Kowalski -> Sniper; with Deep cover]'
- text: '[Amtrac drives to the Coconut Grove with Marines 2 and Doc aboard]'
  means: '[move: Amtrac -> Coconut Grove; carrying Marines 2, Doc]'
- text: 'I''ll eat the mortar hit. [Consequence for Marines 1: "Pinned at the seawall"]


    Now my go. [attack: Sherman -> Pillbox; pierce with Seventy-five] [attack: Amtrac -> Pillbox]'
  means: '[consequence: Marines 1; Pinned at the seawall] [attack: Sherman -> Pillbox; pierce with Seventy-five] [attack: Amtrac -> Pillbox]'
- text: '"You want to live forever?" [Gunny supports the Flame Team, creates Covering fire for 1 round] [Flame Team attacks the pillbox, rerolling below 40 with Bunker busters]'
  means: '[support: Gunny Kowalski -> Flame Team; creates Covering fire; for 1 round] [attack: Flame Team -> Pillbox; reroll below 40 with Bunker busters]'
- text: '[Oppose - Sherman vs Light Tank - Shattered palms] A fallen trunk takes the worst of it.'
  means: '[oppose: Sherman -> Light Tank; with Shattered palms]'
- text: '[shermn shoots the morters] [doc to ditch]'
  means: '[attack: Sherman -> Knee Mortars] [move: Doc -> Tank Ditch]'
- text: 'From the battalion log: "0840. Heavy fire from [illegible]. Casualties [number withheld]. Holding."'
  means: ''
- text: '[Marines 1 oppose both the mortars and the pillbox with Guadalcanal veterans] Expensive, but I want those guys alive.'
  means: '[oppose: Marines 1 -> Knee Mortars; with Guadalcanal veterans] [oppose: Marines 1 -> Pillbox; with Guadalcanal veterans]'
- text: '[Marines 2 rush the Point] [Marines 3 rush the Point]

    Actually no, keep 3 back. [Marines 3 go to the Tank Ditch instead]'
  means: '[move: Marines 2 -> The Point] [move: Marines 3 -> Tank Ditch]'
- text: '[From now on the Gunny opposes any hit over 45 with Too mean to die] [Gunny shoots the Sniper]'
  means: '[guard: Gunny Kowalski; above 45; with Too mean to die] [attack: Gunny Kowalski -> Sniper]'
- text: '[Marines 1 take a consequence, you pick Ken, whatever seems fair]'
  means: ask
- text: When the sand stops falling, the radio is so much scrap and the man who carried it is staring at nothing. [First squad, Marines 1, now suffers Radio smashed]
  means: '[consequence: Marines 1; Radio smashed]'
  outcome: bounced
- text: '[Doc tries to get an aid post going behind the wall: attempt, creates Aid station]'
  means: '[attempt: Doc; creates Aid station]'
- text: '[amtrac: oppose mountain gun (amphibious)] it just backs into the surf lol. [amtrac: move lagoon]'
  means: '[oppose: Amtrac -> Mountain Gun; with Amphibious] [move: Amtrac -> Lagoon]'
- text: '[Everything on the Pillbox: Marines 1, 2 and 3 and the Amtrac all open up on it]'
  means: '[attack: Marines 1 -> Pillbox] [attack: Marines 2 -> Pillbox] [attack: Marines 3 -> Pillbox] [attack: Amtrac -> Pillbox]'
- text: '[ooc: if I oppose the 44 and win, does the 80 come off armour instead? Not doing it yet, just asking]'
  means: ''
- text: '[Spending a refresh on Thick frontal armour to oppose that 84 on the Sherman] [consequence Marines 1 = Bleeding and scattered]'
  means: '[oppose: Sherman -> Light Tank; with Thick frontal armour] [consequence: Marines 1; Bleeding and scattered]'
- text: The entrenching tools come out. [Marines 3 prepare, Foxholes] [Sherman reverses to White Beach]
  means: '[prepare: Marines 3; creates Foxholes] [move: Sherman -> White Beach]'
- text: Kowalski cups his hands and tries the one phrase they taught him on the transport. [Gunny calls on Naval Infantry 1 to surrender (social)]
  means: '[attack: Gunny Kowalski -> Naval Infantry 1; social]'
- text: '[Sherman attacks the infantry]'
  means: ask
- text: '[oppose: Gunny -> Sniper; with Too mean to die] no wait, only a 35, not worth it. [cancel that oppose] [Sherman opposes the 84 with frontal armour]'
  means: '[oppose: Sherman -> Light Tank; with Thick frontal armour]'
- text: That tractor has a hole in it and there's a third wave still to fetch. [withdraw the Amtrac]
  means: '[withdraw: Amtrac]'
- text: '[conseqence marines 1 ears ringing]

    [gaurd flame team over 30 with keep low]'
  means: '[consequence: Marines 1; ears ringing] [guard: Flame Team; above 30; with Keep low]'
- text: Grinding over the splintered palms, turret already swinging, [the Sherman lumbers out onto the Airstrip and puts a round through the Light Tank].
  means: '[move: Sherman -> Airstrip] [attack: Sherman -> Light Tank]'
  outcome: bounced
- text: Map with everyone's positions is here [see attachment]. The beach is a mess and nobody's going anywhere this round.
  means: ''
- text: Tracers hiss over the lip of the ditch. [The flamethrower guys defend against Naval Infantry 2 with Deep cover], then [Flame Team -> The Point].
  means: '[oppose: Flame Team -> Naval Infantry 2; with Deep cover] [move: Flame Team -> The Point]'
- text: '[Marines 2 move to the ditch, lob grenades at Naval Inf 2] [Doc follows them to the ditch]'
  means: '[move: Marines 2 -> Tank Ditch] [attack: Marines 2 -> Naval Infantry 2] [move: Doc -> Tank Ditch]'
- text: '[Get the wounded somewhere safe]'
  means: ask
- text: '[attack; Marines 3 > Pillbox; creates Smoke in the slit] [deploy; Corsair > White Beach]'
  means: '[attack: Marines 3 -> Pillbox; creates Smoke in the slit] [deploy: Corsair -> White Beach]'
