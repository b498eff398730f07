# Model-written and model-labelled.
battle:
  system: vaia
  title: Trouble at the Midnight Circus
  players:
  - Bea
  - Otto
  order:
  - Bea
  - Otto
files:
  map.yaml:
    grid: square
    size:
    - 14
    - 12
  units/bea.yaml:
    player: Bea
    units:
    - name: Madame Zora
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Evil Eye
        kind: ranged
        damage: 1d8+1
      - name: Crystal Burst
        range: 9
        damage: 2d6
        area:
          type: impact
          shape: sphere
          reach: 1
      - name: Lucky Charm
        mode: subject
        range: 6
        grants:
          evasion: 2
          rounds: 2
      at: B5
    - name: Strongman
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Barbell
        kind: melee
        damage: 1d8+2
      at: E5
    - name: Acrobat
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Throwing Knives
        kind: ranged
        damage: 1d8+1
      - name: Flying Kick
        kind: melee
        damage: 1d8+2
      count: 2
      at:
      - D3
      - D8
    - name: Doc Tonic
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Snake Oil
        mode: subject
        range: 7
        heals: 2d6
      - name: Cane
        kind: melee
        damage: 1d8+2
      at: C6
    - name: Ember
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Flame Jet
        kind: ranged
        damage: 1d8+1
      - name: Smoke Bomb
        range: 9
        damage: 2d6
        area:
          type: impact
          shape: sphere
          reach: 1
      at: C9
    - name: Dancing Bear
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Maul
        kind: melee
        damage: 1d8+2
      reserve: true
  units/otto.yaml:
    player: Otto
    units:
    - name: Puppet
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Wooden Fist
        kind: melee
        damage: 1d8+2
      count: 3
      at:
      - F5
      - E3
      - H8
    - name: The Ringmaster
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Whip
        kind: ranged
        damage: 1d8+1
      at: K6
    - name: Mirror Twin
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Shard
        kind: ranged
        damage: 1d8+1
      at: I3
    - name: Sad Clown
      hp: 40
      agility: 1
      accuracy: 2
      awareness: 6
      effects:
      - name: Mallet
        kind: melee
        damage: 1d8+2
      at: G10
author: Bea
posts:
- text: '[strongman smashes puppet 1] HUP'
  means: '[attack: Strongman -> Puppet 1; using Barbell]'
- text: '[Zora gives the ringmaster the evil eye]'
  means: '[attack: Madame Zora -> The Ringmaster; using Evil Eye]'
- text: '[Acrobat 1 flying kick Puppet 2]'
  means: '[attack: Acrobat 1 -> Puppet 2; using Flying Kick]'
- text: '[ember chucks a smoke bomb at h9]'
  means: '[cast: Ember -> H9; using Smoke Bomb]'
- text: '[doc uses snake oil on the strong man] "Cures all that ails ye!"'
  means: '[cast: Doc Tonic -> Strongman; using Snake Oil]'
- text: '[calliope music intensifies]'
  means: ''
- text: '[Acrobat 2 cartwheels to F8 and throws knives at Puppet 3]'
  means: '[move: Acrobat 2 -> F8] [attack: Acrobat 2 -> Puppet 3; using Throwing Knives]'
- text: '[acrobat attacks]'
  means: ask
- text: '[the bear lumbers in at A7]'
  means: '[deploy: Dancing Bear -> A7]'
- text: '[cast Zora, Crystal Burst, I3]'
  means: '[cast: Madame Zora -> I3; using Crystal Burst]'
- text: '[Madam Zora casts lucky charm on Ember] [Ember flame jets the clown]'
  means: '[cast: Madame Zora -> Ember; using Lucky Charm] [attack: Ember -> Sad Clown; using Flame Jet]'
- text: '[move: doc -> e6] [attack: doc -> puppet 1, cane]'
  means: '[move: Doc Tonic -> E6] [attack: Doc Tonic -> Puppet 1; using Cane]'
- text: '[Strongman attacks Puppet 1 x2]'
  means: '[attack: Strongman -> Puppet 1; using Barbell] [attack: Strongman -> Puppet 1; using Barbell]'
- text: '[Ember to D10] oops thats too near the clown. [cancel Ember] [Ember to B8]'
  means: '[move: Ember -> B8]'
- text: '[both acrobats throw knifes at the mirror twin]'
  means: '[attack: Acrobat 1 -> Mirror Twin; using Throwing Knives] [attack: Acrobat 2 -> Mirror Twin; using Throwing Knives]'
- text: '[Zora helps out]'
  means: ask
- text: 'She turns over a card [the Tower, reversed]. [Zora: evil eye > mirror twin]'
  means: '[attack: Madame Zora -> Mirror Twin; using Evil Eye]'
- text: '[stronman walks to G7 then hits puppet 3 with the barbel]'
  means: '[move: Strongman -> G7] [attack: Strongman -> Puppet 3; using Barbell]'
- text: '[Doc Tonic drinks his own Snake Oil]'
  means: '[cast: Doc Tonic -> Doc Tonic; using Snake Oil]'
- text: I hate clowns Otto. [You KNOW I hate clowns]
  means: ''
- text: '[acro 1 kicks puppet 2 and backflips to C2]'
  means: '[attack: Acrobat 1 -> Puppet 2; using Flying Kick] [move: Acrobat 1 -> C2]'
- text: '[attack: Ember -> Puppet 3 using Flame Jet accuracy +1]'
  means: '[attack: Ember -> Puppet 3; using Flame Jet; accuracy +1]'
- text: '[Zora B4, Doc C5, Ember C7] just shuffling about'
  means: '[move: Madame Zora -> B4] [move: Doc Tonic -> C5] [move: Ember -> C7]'
- text: '[crystal burst centred on the Ringmaster]'
  means: '[cast: Madame Zora -> The Ringmaster; using Crystal Burst]'
- text: '[Ember moves left or up, whichever gets her out of range]'
  means: ask
- text: '[Deploy : Dancing Bear : B10]'
  means: '[deploy: Dancing Bear -> B10]'
- text: '[With a roar the Strongman brings his barbell down on Puppet 1]'
  means: '[attack: Strongman -> Puppet 1; using Barbell]'
- text: '[zora uses lucky charm on self then moves to a5]'
  means: '[cast: Madame Zora -> Madame Zora; using Lucky Charm] [move: Madame Zora -> A5]'
- text: '[acrobat two -> tile E9]'
  means: '[move: Acrobat 2 -> E9]'
- text: '[Ember uses Flame Jet on Puppet 3 and then again on Sad Clown]'
  means: '[attack: Ember -> Puppet 3; using Flame Jet] [attack: Ember -> Sad Clown; using Flame Jet]'
- text: '[note to self: bear is still in reserve] no moves yet, reading the rules'
  means: ''
- text: '[doc heals acrobat 2] [acrobat 2 knives the clown]'
  means: '[cast: Doc Tonic -> Acrobat 2; using Snake Oil] [attack: Acrobat 2 -> Sad Clown; using Throwing Knives]'
  outcome: bounced
- text: '[attack: strongman - puppet 1] [move: strongman - D5]'
  means: '[attack: Strongman -> Puppet 1; using Barbell] [move: Strongman -> D5]'
- text: '[Evil Eye on Puppet 2 from Zora]'
  means: '[attack: Madame Zora -> Puppet 2; using Evil Eye]'
- text: '[Ember burns a puppet]'
  means: ask
- text: '[csat: Ember -> Sad Clown; using smoke]'
  means: '[cast: Ember -> Sad Clown; using Smoke Bomb]'
- text: '[Doc goes to D6 and waits]'
  means: '[move: Doc Tonic -> D6]'
- text: Ladies and gentlemen! [drumroll] [Acrobat 1 attacks the Ring Master with throwing knives]
  means: '[attack: Acrobat 1 -> The Ringmaster; using Throwing Knives]'
- text: '[I move Zora to C4 and cast crystal burst at J4]'
  means: '[move: Madame Zora -> C4] [cast: Madame Zora -> J4; using Crystal Burst]'
- text: '[strongman stays put and whacks the first puppet] [everyone else holds]'
  means: '[attack: Strongman -> Puppet 1; using Barbell]'
