# Model-written and model-labelled.
battle:
  system: vaia
  title: The Ninth Door
  players: [Imogen, Tariq]
  order: [Tariq, Imogen]
files:
  map.yaml:
    grid: square
    size: [14, 10]
    walls:
    - G1-G2
    - {at: G10, durability: 10}
  units/imogen.yaml:
    player: Imogen
    effects:
    - {name: Pickaxe, kind: melee, damage: 1d8}
    units:
    - name: Professor Hale
      at: C5
      hp: 28
      accuracy: 2
      agility: 1
      awareness: 8
      effects:
      - name: Word of Thoth
        kind: ranged
        damage: 1d6
        applies: {Stunned: 1}
      - name: Warding Amulet
        mode: subject
        range: 5
        grants: {negates: 1, rounds: 2}
      - name: Salt Line
        range: 6
        damage: 1d6
        area: {type: aura, shape: specified, tiles: 3}
    - name: Samira Nassar
      at: E4
      hp: 36
      accuracy: 4
      agility: 2
      awareness: 7
      effects:
      - name: Scimitar
        kind: melee
        damage: 1d10+2
        applies: {Bleed: 1}
      - {name: Revolver, kind: ranged, damage: 1d8+1}
    - name: Major Trent
      at: E6
      hp: 40
      accuracy: 4
      agility: 1
      awareness: 5
      effects:
      - {name: Elephant Gun, kind: ranged, damage: 2d8, cost: 3}
      - name: Dynamite
        range: 8
        damage: 3d6
        cost: 3
        area: {type: impact, shape: sphere, reach: 1}
    - name: Doc
      at: D5
      hp: 26
      accuracy: 1
      agility: 1
      awareness: 6
      effects:
      - {name: First Aid, mode: subject, range: 2, heals: 2d6}
    - name: Diggers
      count: 3
      at: E8
      hp: 22
      accuracy: 2
      agility: 1
      awareness: 3
      effects: [Pickaxe]
    - name: Guide
      reserve: true
      at: A5
      hp: 24
      accuracy: 3
      agility: 2
      awareness: 9
      effects:
      - {name: Jezail, kind: ranged, damage: 1d10}
  units/tariq.yaml:
    player: Tariq
    effects:
    - {name: Khopesh, kind: melee, damage: 1d6+1}
    units:
    - name: Queen Nitocris
      at: L5
      hp: 55
      accuracy: 5
      agility: 1
      awareness: 8
      effects:
      - {name: Curse of Thirst, mode: subject, range: 10, damage: 1d6+4}
    - name: High Priest
      at: K3
      hp: 28
      accuracy: 3
      agility: 1
      awareness: 7
      effects:
      - {name: Sand Lash, kind: ranged, damage: 1d8}
    - name: Mummies
      count: 3
      at: I8
      hp: 26
      accuracy: 2
      agility: 0
      awareness: 2
      effects: [Khopesh]
    - name: Scarab Swarm
      at: J6
      hp: 16
      accuracy: 3
      agility: 2
      awareness: 3
      effects:
      - {name: Gnaw, kind: melee, damage: 1d4}
    - name: Tomb Robber
      at: H5
      hp: 20
      damage: 19
      accuracy: 3
      agility: 1
      awareness: 5
      effects:
      - {name: Last Blood, mode: subject, kind: melee, damage: 3}
    - name: Shade
      at: H3
      hp: 20
      accuracy: 4
      agility: 2
      awareness: 6
      effects:
      - {name: Cold Hand, kind: melee, damage: 1d6}
before:
- {by: Tariq, text: '[cast: Queen Nitocris -> Major Trent; using Curse of Thirst] [attack: High Priest -> Samira Nassar] [move: Mummies 1 -> F8] [attack: Mummies 1 -> Diggers 1] [move: Shade -> F3] [attack:
    Shade -> Samira Nassar] [move: Tomb Robber -> F5] [cast: Tomb Robber -> Tomb Robber; using Last Blood] [end turn]'}
author: Imogen
posts:
- text: '"You sold us to her." Samira does not wait for the answer. [Samira finishes off the Tomb Robber for good]'
  means: '[execute: Samira Nassar -> Tomb Robber]'
- text: We need him alive, he knows the way out. [Trent knocks the robber out]
  means: '[knock out: Major Trent -> Tomb Robber]'
- text: '[doc patches up the major] [diggers all hit mummy 1]'
  means: '[cast: Doc -> Major Trent; using First Aid] [attack: Diggers 1-3 -> Mummies 1; using Pickaxe]'
- text: 'Lips cracked, tongue like a boot sole, the Major lights the fuse from his cheroot.

    [Trent lobs dynamite at I8]'
  means: '[cast: Major Trent -> I8; using Dynamite]'
- text: Ouch. That curse doesn't even roll to hit? [checks rulebook] No it does not. Right. Give me an evening.
  means: ''
- text: '[attack; Samira -> Shade; using scimitar] [move; Samira -> D3]'
  means: '[attack: Samira Nassar -> Shade; using Scimitar] [move: Samira Nassar -> D3]'
- text: Hale finds the place in his notebook and hopes he has the vowels right. [The Professor speaks the Word of Thoth against Nitocris]
  means: '[attack: Professor Hale -> Queen Nitocris; using Word of Thoth]'
  outcome: bounced
- text: '[Prof lays a salt line across G5, G6 and G7]'
  means: '[cast: Professor Hale -> G5, G6, G7; using Salt Line]'
  outcome: bounced
- text: '[Doc heals whoever needs it]'
  means: ask
- text: '[samira shoots preist w revolver x2]'
  means: '[attack: Samira Nassar -> High Priest; using Revolver] [attack: Samira Nassar -> High Priest; using Revolver]'
- text: A lantern bobs on the stair behind them. He came back after all! [Guide enters at A4]
  means: '[deploy: Guide -> A4]'
- text: '[Major Trent fires the elephant gun at the scarabs]

    ...which is a stupid thing to do to beetles. [Change that: he fires it at the Queen]'
  means: '[attack: Major Trent -> Queen Nitocris; using Elephant Gun]'
- text: '[Digger 1 backs off to C8 while Diggers 2 & 3 attack Mummies 1]'
  means: '[move: Diggers 1 -> C8] [attack: Diggers 2-3 -> Mummies 1; using Pickaxe]'
- text: '"Wear this, my dear, and don''t ask where I got it." [Hale uses the amulet on Samira]'
  means: '[cast: Professor Hale -> Samira Nassar; using Warding Amulet]'
- text: '[execute Trent > Tomb Robber] [move Trent > D7]'
  means: '[execute: Major Trent -> Tomb Robber] [move: Major Trent -> D7]'
- text: 'From the expedition diary: "The ninth door was opend [sic] at noon. Two of the men refused to [illegible]."'
  means: ''
- text: '[Doc: First Aid on Samira, First Aid on Trent, then move to C6]'
  means: '[cast: Doc -> Samira Nassar; using First Aid] [cast: Doc -> Major Trent; using First Aid] [move: Doc -> C6]'
- text: Steel that her grandfather carried at Omdurman flashes in the lamplight. [With a cry, Samira brings her scimitar down upon the Shade, and then empties her revolver at the Scarab Swarm]
  means: '[attack: Samira Nassar -> Shade; using Scimitar] [attack: Samira Nassar -> Scarab Swarm; using Revolver]'
- text: They were not paid enough for this. [Withdraw diggers 2 and 3]
  means: '[withdraw: Diggers 2-3]'
- text: '[Samira deals with the robber] Not sure yet if we want him dead or just tied up.'
  means: ask
- text: '[cast: Hale => Shade; word of thoth]  [move: Hale => B4]'
  means: '[attack: Professor Hale -> Shade; using Word of Thoth] [move: Professor Hale -> B4]'
- text: '[digger 3 runs to h7 and whacks mummy 2]'
  means: '[move: Diggers 3 -> H7] [attack: Diggers 3 -> Mummies 2; using Pickaxe]'
- text: '"Both barrels, you old heathen." [High Priest gets the Elephant Gun from Trent]'
  means: '[attack: Major Trent -> High Priest; using Elephant Gun]'
- text: '[Everyone back! Hale to A5, Doc to B5, Samira to C4, the Major to C6]'
  means: '[move: Professor Hale -> A5] [move: Doc -> B5] [move: Samira Nassar -> C4] [move: Major Trent -> C6]'
  outcome: bounced
- text: 'For next time, is it `[execute: Samira -> Tomb Robber]` or do I have to roll something? Just asking, not doing it yet. [ooc: also away Thursday]'
  means: ''
- text: '[KO: Samira -> Tomb Robber] [Samira slashes the shade with her sword]'
  means: '[knock out: Samira Nassar -> Tomb Robber] [attack: Samira Nassar -> Shade; using Scimitar]'
  outcome: bounced
- text: '[Diggers move to D9]


    wait no they''d just get followed. [cancel that] [Diggers attack the mummy next to them]'
  means: '[attack: Diggers 1-3 -> Mummies 1; using Pickaxe]'
  outcome: bounced
- text: '[Hale wards himself with the Warding Amulet] He is, he reminds everyone, the only one who can read the exit.'
  means: '[cast: Professor Hale -> Professor Hale; using Warding Amulet]'
- text: '[trent dynamtie on the queen] [doc heal trent]'
  means: '[cast: Major Trent -> Queen Nitocris; using Dynamite] [cast: Doc -> Major Trent; using First Aid]'
- text: '[Shoot the Queen]'
  means: ask
- text: '[Doc hurries over to D7 and bandages Digger 1] "Hold still, man."'
  means: '[move: Doc -> D7] [cast: Doc -> Diggers 1; using First Aid]'
- text: '[Samira -> G4]

    [Samira -> High Priest (Revolver)]

    [Trent -> Mummies 3 (Elephant Gun)]'
  means: '[move: Samira Nassar -> G4] [attack: Samira Nassar -> High Priest; using Revolver] [attack: Major Trent -> Mummies 3; using Elephant Gun]'
  outcome: bounced
- text: Sorry Tariq, new job is eating me alive and I can't keep up. The tomb keeps its secrets. [I concede the battle]
  means: '[concede]'
- text: '[Use Salt Line with Hale on F3 and F8] That should sting both of them.'
  means: '[cast: Professor Hale -> F3, F8; using Salt Line]'
- text: '[spoiler]The Queen was never in the sarcophagus, was she?[/spoiler] Loving this so far. [Orders to follow]'
  means: ''
- text: '[Have the Major blow up the cracked wall at G10 with his dynamite]'
  means: '[cast: Major Trent -> G10; using Dynamite]'
- text: '[attack: Samira - Shade; using Revolver; evasion +2] since you said it is half in the wall'
  means: '[attack: Samira Nassar -> Shade; using Revolver; evasion +2]'
- text: '[deploy guide a6] [digger 2 pickaxe mummies 1] [prof holds]'
  means: '[deploy: Guide -> A6] [attack: Diggers 2 -> Mummies 1; using Pickaxe]'
- text: '[Trent takes cover behind the statue or maybe the pillar, whichever is better]'
  means: ask
- text: The foreman spits on his palms. [Digger 2 goes to F6 and clubs the Tomb Robber unconscious]
  means: '[move: Diggers 2 -> F6] [knock out: Diggers 2 -> Tomb Robber]'
  outcome: bounced
