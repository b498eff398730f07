# Model-written and model-labelled.
battle:
  system: demifate
  title: Ice Station Tórshavn
  players: &id001
  - Vik
  - Casey
  order: *id001
files:
  map.yaml:
    zones:
    - name: Runway
      aspects:
      - No cover
      next_to:
      - Hangar
      - Fuel Dump
      - Radar Dome
    - name: Fuel Dump
      aspects:
      - Volatile
      next_to:
      - Harbour
    - name: Glacier
      aspects:
      - Crevasses
      next_to:
      - Radar Dome
    - name: Hangar
      aspects:
      - Steel doors
      next_to:
      - Barracks
    - name: Radar Dome
      aspects:
      - Blowing snow
      next_to:
      - Barracks
    - name: Barracks
      aspects:
      - Warm
      next_to:
      - Harbour
    - name: Harbour
      aspects:
      - Pack ice
  units/vik.yaml:
    player: Vik
    units:
    - name: Spetsnaz
      aspects:
      - Silent
      - Arctic gear
      count: 2
      at: Runway
    - name: Hind
      aspects:
      - Rocket salvo
      - Loud
      at: Runway
    - name: BMP
      aspects:
      - 30mm cannon
      - Thin sides
      at: Fuel Dump
    - name: Colonel Orlov
      aspects:
      - Loudhailer
      - Ruthless
      at: Fuel Dump
    - name: Sniper Pair
      aspects:
      - Patient
      - White capes
      at: Glacier
  units/casey.yaml:
    player: Casey
    units:
    - name: Red Section
      aspects:
      - Sandbagged
      - Machine gun
      armour: 0
      at: Hangar
    - name: Blue Section
      aspects:
      - Ski trained
      - Stinger missiles
      at: Radar Dome
    - name: Gold Section
      aspects:
      - Old hands
      - Carl Gustav
      at: Barracks
    - name: Snowcat
      aspects:
      - Wide tracks
      - Heated cabin
      at: Barracks
    - name: Lt. Núñez
      aspects:
      - Leads from the front
      - Radio net
      at: Radar Dome
    - name: Ground Crew
      aspects:
      - Can fix anything
      - Not soldiers
      armour: 0
      at: Hangar
    - name: Relief Force
      aspects:
      - Paratroopers
      - Well supplied
      reserve: true
    - name: Harrier
      aspects:
      - Cluster bombs
      - Low on fuel
      speed: 4
      range: 3
      reserve: true
before:
- by: Vik
  text: '[attack: Spetsnaz 1 -> Red Section] [attack: Hind -> Blue Section] [attack: BMP -> Ground Crew] [attack: Sniper Pair -> Lt. Núñez] [attack: Spetsnaz 2 -> Blue Section] [attack: Colonel Orlov ->
    Gold Section; social] [rule: Snowcat; consequence Thrown track] [rule: Hangar; aspect Full of smoke] [end turn]'
author: Casey
posts:
- text: '[Red opposes, Sandbagged]'
  means: '[oppose: Red Section -> Spetsnaz 1; with Sandbagged]'
- text: 'Corporal Dahl slid down the wall, more surprised than hurt. [Consequence for Red Section: Gunner down]'
  means: '[consequence: Red Section; Gunner down]'
- text: '[ground crew take Rattled as their consequence]'
  means: '[consequence: Ground Crew; Rattled]'
- text: '[Gold Section resist the Colonel Orlov with aspect Old hands]'
  means: '[oppose: Gold Section -> Colonel Orlov; with Old hands]'
- text: '[Blue Section attacks Spetsnaz 2] oh wait they have Stingers [Blue Section attacks the Hind instead, piercing with Stinger missiles]'
  means: '[attack: Blue Section -> Hind; pierce with Stinger missiles]'
- text: '[oppose: Blue Section vs Spetsnaz 2; Ski trained]'
  means: '[oppose: Blue Section -> Spetsnaz 2; with Ski trained]'
- text: '[Red Section returns fire on Spetsnaz 1] [Red consequence: Low on ammo]'
  means: '[attack: Red Section -> Spetsnaz 1] [consequence: Red Section; Low on ammo]'
- text: '[consequence: Shell shocked]'
  means: ask
- text: With a crowbar and a good deal of swearing, the driver gets the thing back on its wheels. [Snowcat recovers from Thrown track]
  means: '[recover: Snowcat; Thrown track]'
- text: '[nunez opposes sniper w leads from the front]'
  means: '[oppose: Lt. Núñez -> Sniper Pair; with Leads from the front]'
- text: '[Ground Crew make attempt to remove the Full of smoke]'
  means: '[attempt: Ground Crew; removes Full of smoke]'
- text: '[radio crackles] "Tórshavn actual, hold what you have. Help is coming." [transmission ends]'
  means: ''
- text: '[guard: Gold Section; over 65; Old hands]'
  means: '[guard: Gold Section; above 65; with Old hands]'
- text: '[Harrier in, Harbour]'
  means: '[deploy: Harrier -> Harbour]'
  outcome: bounced
- text: The snow came sideways and swallowed them whole. [Blue Section uses the Blowing snow to oppose the 79] [They then ski back to the Barracks]
  means: '[oppose: Blue Section -> Spetsnaz 2; with Blowing snow] [move: Blue Section -> Barracks]'
  outcome: bounced
- text: '[gold to hangar and shoot the bmp]'
  means: '[move: Gold Section -> Hangar] [attack: Gold Section -> BMP]'
- text: '[Lieutenant Núñez supports Blue Section and creates Directed fire]'
  means: '[support: Lt. Núñez -> Blue Section; creates Directed fire]'
- text: '[Blue shoots at the Spetsnaz]'
  means: ask
- text: '[Consequence: Red Section; Pinned] [Consequence: Ground Crew; Hiding in the pit]'
  means: '[consequence: Red Section; Pinned] [consequence: Ground Crew; Hiding in the pit]'
- text: '[Red oppose Sandbagged. Gold oppose Old hands. Crew consequence Deafened.]'
  means: '[oppose: Red Section -> Spetsnaz 1; with Sandbagged] [oppose: Gold Section -> Colonel Orlov; with Old hands] [consequence: Ground Crew; Deafened]'
- text: Canopies bloom, grey on grey. [The Relief Force drops in at the Barracks]
  means: '[deploy: Relief Force -> Barracks]'
- text: '[snowcat take gold section to harbor]'
  means: '[move: Snowcat -> Harbour; carrying Gold Section]'
- text: '[Red Section accept the damage, the name is "Two men wounded"]'
  means: '[consequence: Red Section; Two men wounded]'
- text: '[Red Section consequence: Bleeding] sorry, better name: [Red Section consequence: Sergeant hit]'
  means: '[consequence: Red Section; Sergeant hit]'
- text: '[prepare: Gold Section → Interlocking arcs]'
  means: '[prepare: Gold Section; creates Interlocking arcs]'
- text: '[Oppose with Ski trained]'
  means: '[oppose: Blue Section -> Spetsnaz 2; with Ski trained]'
  outcome: bounced
- text: '[The lights flicker and die] In the dark, someone began very softly to whistle.'
  means: ''
- text: '[ground crew oppose bmp using steel doors then run to barracks]'
  means: '[oppose: Ground Crew -> BMP; with Steel doors] [move: Ground Crew -> Barracks]'
- text: '[I oppose the big one]'
  means: ask
- text: '[From now on Red Section guards against hits above 50 using Sandbagged]'
  means: '[guard: Red Section; above 50; with Sandbagged]'
- text: '[recover: Snowcat] [attack: Gold Section -> Hind, reroll below 25 w/ Carl Gustav]'
  means: '[recover: Snowcat; Thrown track] [attack: Gold Section -> Hind; reroll below 25 with Carl Gustav]'
- text: '[Núñez takes it. No oppose.] [Núñez to Barracks]'
  means: '[move: Lt. Núñez -> Barracks]'
  outcome: bounced
- text: '"Colonel, your men are a long way from home." [Lt. Núñez answers Orlov with a social attack of her own]'
  means: '[attack: Lt. Núñez -> Colonel Orlov; social]'
  outcome: bounced
- text: '[blue attempt, create Ambush set]'
  means: '[attempt: Blue Section; creates Ambush set]'
- text: '[Ground Crew suffers consequence Panic] [Ground Crew recover Panic]'
  means: '[consequence: Ground Crew; Panic] [recover: Ground Crew; Panic]'
- text: '[Deploy Harrier at Barracks] actually save it for later [cancel Harrier] [Deploy Relief Force at Harbour]'
  means: '[deploy: Relief Force -> Harbour]'
- text: '[oppose: Red Section <- Spetsnaz 1; with Machine gun] [attack: Red Section -> Hind]'
  means: '[oppose: Red Section -> Spetsnaz 1; with Machine gun] [attack: Red Section -> Hind]'
- text: '[everyone fall back]'
  means: ask
- text: '[Red, Blue, Gold all fire on Hind]'
  means: '[attack: Red Section -> Hind] [attack: Blue Section -> Hind] [attack: Gold Section -> Hind]'
- text: '[The mechanics weld plate over the gaps: Ground Crew support Red Section with the aspect Improvised armour]'
  means: '[support: Ground Crew -> Red Section; creates Improvised armour]'
