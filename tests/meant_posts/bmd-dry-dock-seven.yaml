# Model-written and model-labelled.
battle:
  system: bmd
  title: Dry Dock Seven
  players: [Mika, Royce]
  order: [Mika, Royce]
files:
  map.yaml:
    size: [48, 36]
    terrain:
    - name: Gantry
      corners:
      - [6, 12]
      - [12, 16]
      accuracy: -1
    - name: Coolant Tanks
      centre: [24, 14]
      radius: 2.5
      protection: 1
    - name: Wrecked Shuttle
      corners:
      - [34, 12]
      - [40, 16]
      protection: 1
    - name: Blast Wall
      corners:
      - [18, 2]
      - [28, 4]
      protection: 2
  units/mika.yaml:
    player: Mika
    weapons:
    - {name: Beam Rifle, coverage: 2, lethality: 4, range: 30}
    - name: Heat Axe
      coverage: 2
      lethality: 6
      range: 3
      keywords: [Brutal 1]
    - {name: Missile Pod, coverage: 4, lethality: 3, range: 40}
    - {name: Rail Cannon, coverage: 1, lethality: 7, range: 48}
    armour:
    - {name: Frame plate, protection: 3}
    units:
    - name: Kestrel
      count: 3
      figures: 5
      accuracy: 4
      toughness: 3
      weapon: Beam Rifle
      armour: Frame plate
      speed: 12
      at:
      - [10, 8]
      - [22, 8]
      - [34, 8]
    - name: Bulwark
      count: 2
      figures: 4
      accuracy: 3
      toughness: 5
      weapon: Missile Pod
      armour: Frame plate
      speed: 8
      at:
      - [18, 6]
      - [29, 5]
    - name: Captain Aoi Tachibana
      figures: 3
      accuracy: 6
      toughness: 4
      weapon: Heat Axe
      armour: Frame plate
      speed: 14
      at: [26, 12]
    - name: Patience
      figures: 2
      accuracy: 6
      toughness: 2
      weapon: Rail Cannon
      armour: Frame plate
      speed: 8
      at: [8, 7]
    - name: Drop Team
      figures: 6
      accuracy: 4
      toughness: 3
      weapon: Beam Rifle
      armour: Frame plate
      speed: 10
      reserve: true
      at: [42, 4]
  units/royce.yaml:
    player: Royce
    weapons:
    - {name: Autocannon, coverage: 3, lethality: 3, range: 28}
    armour:
    - {name: Slab hull, protection: 2}
    units:
    - name: Jackal
      count: 3
      figures: 8
      accuracy: 3
      toughness: 3
      weapon: Autocannon
      armour: Slab hull
      speed: 10
      at:
      - [12, 22]
      - [24, 20]
      - [36, 18]
    - name: Siege Walker
      figures: 6
      accuracy: 3
      toughness: 6
      weapon: Autocannon
      armour: Slab hull
      speed: 6
      at: [24, 27]
    - name: Baron Strasse
      figures: 5
      accuracy: 6
      toughness: 5
      weapon: Autocannon
      armour: Slab hull
      speed: 14
      at: [30, 22]
    - name: Spotter Drones
      figures: 10
      accuracy: 2
      toughness: 1
      weapon: Autocannon
      speed: 14
      at: [16, 24]
author: Mika
posts:
- text: '"Kestrel One, moving." [Kestrel 1 boosts to the Gantry and opens up on Jackal 1]'
  means: '[move: Kestrel 1 -> Gantry] [attack: Kestrel 1 -> Jackal 1]'
- text: '[move: Bulwark 1 -> (20,11)] [attack: Bulwark 1 - Siege Walker]'
  means: '[move: Bulwark 1 -> 20, 11] [attack: Bulwark 1 -> Siege Walker]'
- text: '"STRASSE! You owe me a brother!"


    [Aoi charges the Baron and assaults him]'
  means: '[move: Captain Aoi Tachibana -> Baron Strasse] [attack: Captain Aoi Tachibana -> Baron Strasse; assault]'
- text: '[patience snipes the walker]'
  means: '[attack: Patience -> Siege Walker]'
- text: '[SYSTEM ONLINE]

    [REACTOR: NOMINAL]

    The cockpit lights come up one at a time.'
  means: ''
- text: '[Kestrel 2 swaps to the missile pod]'
  means: '[equip: Kestrel 2; Missile Pod]'
- text: '[All Kestrels concentrate fire on Jackal 2]'
  means: '[attack: Kestrel 1-3 -> Jackal 2]'
- text: The ceiling gives way in a shower of sparks. [Drop Team comes in at 40, 6]
  means: '[deploy: Drop Team -> 40, 6]'
- text: '[bulwork 2 fires at the drones, -1 accuracy] cos of the steam like we agreed'
  means: '[attack: Bulwark 2 -> Spotter Drones; accuracy -1]'
- text: '[Kestrel 3 moves up a bit]'
  means: ask
- text: '[Kestrel 3 shoots Jackal 3, then backs off to 34,2]'
  means: '[attack: Kestrel 3 -> Jackal 3] [move: Kestrel 3 -> 34, 2]'
- text: '[Both Bulwarks get behind the Blast Wall]'
  means: '[move: Bulwark 1-2 -> Blast Wall]'
  outcome: bounced
- text: '[attack; Patience; Baron Strasse]'
  means: '[attack: Patience -> Baron Strasse]'
- text: '[Kestrel 2 attacks the Siege Walker]


    Wait, toughness 6?? Forget that. [Kestrel 2 attacks Jackal 2 instead]'
  means: '[attack: Kestrel 2 -> Jackal 2]'
- text: '[Tachibana -> coolant tanks] [Kestrel 3 -> shuttle]'
  means: '[move: Captain Aoi Tachibana -> Coolant Tanks] [move: Kestrel 3 -> Wrecked Shuttle]'
- text: 'Forty hatches snap open along their shoulders.

    [Bulwark 1 and Bulwark 2 empty their racks into the Siege Walker in a howling storm of contrails]'
  means: '[attack: Bulwark 1-2 -> Siege Walker]'
- text: Royce, does cover stack with armour? The rules post [third paragraph] isn't clear to me.
  means: ''
- text: '[equip Captain with Beam Rifle] [move her to 26 6]'
  means: '[equip: Captain Aoi Tachibana; Beam Rifle] [move: Captain Aoi Tachibana -> 26, 6]'
- text: '[k1 shoots jackal 1, k2 shoots jackal 2, k3 shoots jackal 3]'
  means: '[attack: Kestrel 1 -> Jackal 1] [attack: Kestrel 2 -> Jackal 2] [attack: Kestrel 3 -> Jackal 3]'
- text: '[Somebody take out those drones]'
  means: ask
- text: '[Kestrel 3 closes with Jackal 3] [Kestrel 3 assault Jackal 3]'
  means: '[move: Kestrel 3 -> Jackal 3] [attack: Kestrel 3 -> Jackal 3; assault]'
- text: '[deploy drop team] default spot is fine'
  means: '[deploy: Drop Team]'
- text: '[From the Gantry, which she moves to first, Patience fires on the Spotter Drones]'
  means: '[move: Patience -> Gantry] [attack: Patience -> Spotter Drones]'
  outcome: bounced
- text: '[Attack: Kestrel 1 & 2 => Spotters]'
  means: '[attack: Kestrel 1-2 -> Spotter Drones]'
- text: Her left knee actuator has seized. She's no use to anyone here. [Patience leaves the battle]
  means: '[withdraw: Patience]'
- text: '[Move Kestrel 2 to x=20 y=16 and have it fire at Strasse]'
  means: '[move: Kestrel 2 -> 20, 16] [attack: Kestrel 2 -> Baron Strasse]'
- text: '[spoiler]The Baron is totally her brother, calling it now[/spoiler] Sitting tight this round.'
  means: ''
- text: '[bulwark 1 puts away the missiles and takes a rail cannon] [bulwark 2 shoot jakal 3]'
  means: '[equip: Bulwark 1; Rail Cannon] [attack: Bulwark 2 -> Jackal 3]'
- text: '[Kestrel 1 changes weapon]'
  means: ask
- text: '[Target Jackal 2 with Bulwark 1, coverage +1] (GM okayed the bonus for the fuel drums)'
  means: '[attack: Bulwark 1 -> Jackal 2; coverage +1]'
- text: '[Bulwark 2 advances toward the Siege Walker] no shooting, saving ammo'
  means: '[move: Bulwark 2 -> Siege Walker]'
- text: '[move: Kestrel 1 -> 4, 12] [attack: Kestrel 1 -> Drones] ugh that leaves him in the open. [cancel Kestrel 1''s move]'
  means: '[attack: Kestrel 1 -> Spotter Drones]'
- text: '[Capt. Tachibana dashes up to Jackal 2 and hacks into them in close assault]'
  means: '[move: Captain Aoi Tachibana -> Jackal 2] [attack: Captain Aoi Tachibana -> Jackal 2; assault]'
- text: '[Kestrel 2 holds position and fires on the Baron; Patience does the same]'
  means: '[attack: Kestrel 2 -> Baron Strasse] [attack: Patience -> Baron Strasse]'
- text: '[radio static] "...say again, Control, you''re breaking up..." [more static]'
  means: ''
- text: '[Bulwark 1: move to 14, 9. Attack Jackal 1.]

    [Bulwark 2: move to 32, 10. Attack Jackal 3.]'
  means: '[move: Bulwark 1 -> 14, 9] [attack: Bulwark 1 -> Jackal 1] [move: Bulwark 2 -> 32, 10] [attack: Bulwark 2 -> Jackal 3]'
- text: '[Patience shoots either the Baron or the Walker, whichever you think is better]'
  means: ask
- text: '[kestral 3 take cover in the wrecked shuttle n light up jackal 3]'
  means: '[move: Kestrel 3 -> Wrecked Shuttle] [attack: Kestrel 3 -> Jackal 3]'
- text: Work's gone mad and I can't keep this up, sorry Royce. The dock is yours. [I concede the battle]
  means: '[concede]'
- text: '[Bring the Drop Team on at the Wrecked Shuttle] [Kestrel 1 vs Spotter Drones]'
  means: '[deploy: Drop Team -> Wrecked Shuttle] [attack: Kestrel 1 -> Spotter Drones]'
