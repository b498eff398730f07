# Model-written and model-labelled.
battle:
  system: bmd
  title: Harvest on Tau Ceti
  players: &id001 [Pell, Dana]
  order: *id001
files:
  map.yaml:
    size: [44, 34]
    terrain:
    - name: Grain Silo
      centre: [20, 13]
      radius: 2
      protection: 1
    - name: North Barn
      centre: [27, 14]
      radius: 2
      accuracy: -1
    - name: South Barn
      centre: [30, 7]
      radius: 2
      accuracy: -1
    - name: Irrigation Ditch
      centre: [12, 8]
      radius: 2
      accuracy: -1
  units/pell.yaml:
    player: Pell
    weapons:
    - {name: Stinger, coverage: 1, lethality: 2, range: 18}
    units:
    - name: Drone Swarm
      figures: 12
      accuracy: 3
      toughness: 3
      weapon: Stinger
      armour: {name: Field plate, protection: 3}
      speed: 6
      count: 2
      at:
      - [14, 24]
      - [24, 24]
    - name: Reapers
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Stinger
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [33, 20]
    - name: Queen's Guard
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Stinger
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [20, 28]
    - name: Burrowers
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Stinger
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [7, 17]
  units/dana.yaml:
    player: Dana
    weapons:
    - {name: Las Rifle, coverage: 2, lethality: 3, range: 28}
    - {name: Missile Rack, coverage: 4, lethality: 5, range: 40}
    - {name: Scattergun, coverage: 4, lethality: 3, range: 12}
    - {name: Grenade Launcher, coverage: 5, lethality: 3, range: 18}
    units:
    - name: Able Squad
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Las Rifle
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [8, 9]
    - name: Baker Squad
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Las Rifle
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [17, 9]
    - name: Dog Squad
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Las Rifle
      armour: {name: Field plate, protection: 3}
      speed: 6
      at: [25, 9]
    - name: Fire Support
      figures: 4
      accuracy: 3
      toughness: 3
      weapon: Missile Rack
      armour: {name: Field plate, protection: 3}
      speed: 4
      at: [20, 4]
    - name: The Lucky Few
      figures: 5
      accuracy: 3
      toughness: 3
      weapon: Scattergun
      armour: {name: Field plate, protection: 3}
      speed: 7
      at: [33, 12]
    - name: Militia
      figures: 10
      accuracy: 3
      toughness: 3
      weapon: Las Rifle
      armour: {name: Field plate, protection: 3}
      speed: 5
      count: 2
      at:
      - [12, 4]
      - [28, 4]
    - name: Engineers
      figures: 6
      accuracy: 3
      toughness: 3
      weapon: Scattergun
      armour: {name: Field plate, protection: 3}
      speed: 6
      reserve: true
before:
- {by: Pell, text: '[move: Burrowers -> 7, 14] [attack: Burrowers -> Able Squad] [move: Reapers -> 33, 17] [attack: Drone Swarm 2 -> Dog Squad] [end turn]'}
author: Dana
posts:
- text: '[Able returns fire on Burrowers]'
  means: '[attack: Able Squad -> Burrowers]'
- text: Six contrails arched over the wheat. [Fire Support sends a salvo into the Queen's Guard]
  means: '[attack: Fire Support -> Queen''s Guard]'
- text: '[baker to silo, shoot swarm 1]'
  means: '[move: Baker Squad -> Grain Silo] [attack: Baker Squad -> Drone Swarm 1]'
- text: '[Dog Squad is going inside the North Barn]'
  means: '[move: Dog Squad -> North Barn]'
- text: '[Lucky Few assault the Reapers] oops they need to get there first [Lucky Few move up to the Reapers] [Lucky Few assault the Reapers]'
  means: '[move: The Lucky Few -> Reapers] [attack: The Lucky Few -> Reapers; assault]'
- text: '[attack: Militia 1 & 2 -> Drone Swarm 2]'
  means: '[attack: Militia 1 -> Drone Swarm 2] [attack: Militia 2 -> Drone Swarm 2]'
- text: '[Dog to the barn]'
  means: ask
- text: '[Engineers on at 22,1]'
  means: '[deploy: Engineers -> 22, 1]'
- text: '[Recovered helmet footage, timestamp corrupted] "Is that the wind? Tell me that''s the wind."'
  means: ''
- text: '[militia 1 move to ditch]'
  means: '[move: Militia 1 -> Irrigation Ditch]'
- text: '[Baker Squad equip themself with Grenade Launcher]'
  means: '[equip: Baker Squad; Grenade Launcher]'
- text: '[attack: Fire Support -> Reapers; coverage +1, accuracy -1]'
  means: '[attack: Fire Support -> Reapers; coverage +1; accuracy -1]'
- text: '[Able, Baker: Burrowers. Dog: Reapers. Fire.]'
  means: '[attack: Able Squad -> Burrowers] [attack: Baker Squad -> Burrowers] [attack: Dog Squad -> Reapers]'
- text: Luck, the sergeant reflected, was mostly knowing when to leave. [The Lucky Few blast the Reapers and then fall back to the South Barn]
  means: '[attack: The Lucky Few -> Reapers] [move: The Lucky Few -> South Barn]'
- text: '[fire support shoot the drones]'
  means: ask
- text: '[Militia 2 walks to coordinates 30, 7]'
  means: '[move: Militia 2 -> 30, 7]'
- text: '[Dog Squad fires at Drone Swarm 2] [actually make that Drone Swarm 1]'
  means: '[attack: Dog Squad -> Drone Swarm 1]'
- text: '[move Able Squad -> 10,6] [attack Able Squad -> Burrowers]'
  means: '[move: Able Squad -> 10, 6] [attack: Able Squad -> Burrowers]'
- text: '[Able: scatterguns out (equip)]'
  means: '[equip: Able Squad; Scattergun]'
- text: '"Fix bayonets." [Able Squad rushes the Burrowers and assaults them hand to hand]'
  means: '[move: Able Squad -> Burrowers] [attack: Able Squad -> Burrowers; assault]'
- text: '[dog sqaud shoot reapers]'
  means: '[attack: Dog Squad -> Reapers]'
- text: '[The Engineers they are deployed at the Irrigation Ditch]'
  means: '[deploy: Engineers -> Irrigation Ditch]'
- text: '[Baker to 17,14] [Baker shoots Queen''s Guard] hmm. [cancel everything] [Baker shoots Burrowers]'
  means: '[attack: Baker Squad -> Burrowers]'
- text: '[Move: Fire Support; 20,7]'
  means: '[move: Fire Support -> 20, 7]'
- text: '[Militia fire on Reapers]'
  means: ask
  outcome: guessed
- text: '[Somewhere a dog is barking] The farmers grip their borrowed rifles and stay exactly where they are.'
  means: ''
- text: '[both militia shoot burrowers]'
  means: '[attack: Militia 1 -> Burrowers] [attack: Militia 2 -> Burrowers]'
- text: '[Attack with Baker Squad the Drone Swarm number 2]'
  means: '[attack: Baker Squad -> Drone Swarm 2]'
- text: '[Lucky Few to 33,15] er, [Lucky Few to 35,10 rather]'
  means: '[move: The Lucky Few -> 35, 10]'
- text: '[attack: Dog -> Queens Guard; -1 acc for smoke]'
  means: '[attack: Dog Squad -> Queen''s Guard; accuracy -1]'
- text: '[Dog advance on Swarm 2]'
  means: '[move: Dog Squad -> Drone Swarm 2]'
- text: '[Militia 1 creeps up into the Irrigation Ditch while Baker Squad fires on the Burrowers]'
  means: '[move: Militia 1 -> Irrigation Ditch] [attack: Baker Squad -> Burrowers]'
- text: '[missiles on swarm 1]'
  means: '[attack: Fire Support -> Drone Swarm 1]'
  outcome: bounced
- text: '[Baker Squad helps Able Squad]'
  means: ask
- text: '[Militia 2 grabs grenade launchers] [Militia 2 moves to South Barn]'
  means: '[equip: Militia 2; Grenade Launcher] [move: Militia 2 -> South Barn]'
- text: '[deploy: Engineers at 6, 2] [attack: Lucky Few at Reapers]'
  means: '[deploy: Engineers -> 6, 2] [attack: The Lucky Few -> Reapers]'
- text: '[Able 8,4. Baker 15,6. Dog 25,5.]'
  means: '[move: Able Squad -> 8, 4] [move: Baker Squad -> 15, 6] [move: Dog Squad -> 25, 5]'
- text: '[From the farmyard, Dog Squad pours las fire into Drone Swarm 2]'
  means: '[attack: Dog Squad -> Drone Swarm 2]'
  outcome: bounced
- text: '[able shoots burrowers, so does baker]'
  means: '[attack: Able Squad -> Burrowers] [attack: Baker Squad -> Burrowers]'
- text: '[Fire Support no moves, only attacks the Reapers]'
  means: '[attack: Fire Support -> Reapers]'
