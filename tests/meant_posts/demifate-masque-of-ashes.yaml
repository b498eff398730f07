# Model-written and model-labelled.
battle:
  system: demifate
  title: The Masque of Ashes
  players: [Ilse, Dorian]
  order: [Dorian, Ilse]
  rules: {armour: false, fail_below: 5, consequence_at: 5}
files:
  map.yaml:
    zones:
    - name: Ballroom
      aspects: [Swaying chandeliers, Panicking guests]
      next_to: [Mirror Gallery, Rose Garden, Grand Staircase]
    - name: Mirror Gallery
      aspects: [Endless reflections]
      next_to: [Library, Grand Staircase]
    - name: Rose Garden
      aspects: [Thorn hedges]
      next_to: [Family Crypt, Gatehouse]
    - name: Grand Staircase
      aspects: [Marble balustrade]
      next_to: [Bell Tower, Library]
    - name: Library
      aspects: [Toppled shelves]
    - name: Family Crypt
      aspects: [Native soil]
      next_to: [Ballroom]
    - name: Bell Tower
      aspects: [Open to the sky]
    - name: Gatehouse
      aspects: [Rusted portcullis]
  units/ilse.yaml:
    player: Ilse
    units:
    - name: Countess Marguerite
      at: Ballroom
      aspects: [Turns to mist, Voice of command]
    - name: Sworn Thralls
      count: 3
      at: Ballroom
      aspects: [Feel no pain, Antique halberds]
    - name: Patience
      at: Mirror Gallery
      aspects: [Faster than sight, Silver stiletto]
    - name: Gargoyles
      count: 2
      at: Grand Staircase
      aspects: [Granite hide, Dive from above]
    - name: Doctor Vane
      at: Library
      aspects: [Blood alchemy, Bottled fog]
    - name: Black Coach
      at: Rose Garden
      aspects: [Dead horses, Iron shutters]
    - name: Bat Swarm
      reserve: true
      aspects: [A thousand wings, Echoing shrieks]
  units/dorian.yaml:
    player: Dorian
    units:
    - name: Duke Casimir
      at: Ballroom
      aspects: [Duelling master, Ancient grudge]
    - name: Fledglings
      count: 3
      at: Mirror Gallery
      aspects: [Starving, Newly turned]
    - name: Grave Hounds
      count: 2
      at: Rose Garden
      aspects: [Scent of blood, Pack hunters]
    - name: The Widow
      at: Bell Tower
      aspects: [Ashwood crossbow, Mourning veil]
    - name: Bishop
      at: Gatehouse
      aspects: [Profane litany, Censer of garlic]
before:
- {by: Dorian, text: '[attack: Duke Casimir -> Countess Marguerite] [attack: Fledglings 1 -> Patience] [attack: Fledglings 2 -> Patience] [attack: Grave Hounds 1 -> Sworn Thralls 1] [attack: Grave Hounds
    2 -> Sworn Thralls 2] [attack: The Widow -> Gargoyles 1] [support: Bishop -> Black Coach; creates Hexed wheels] [end turn]'}
author: Ilse
posts:
- text: 'The rapier passes through a gown with nobody in it.


    [The Countess opposes Casimir''s attack with Turns to mist]'
  means: '[oppose: Countess Marguerite -> Duke Casimir; with Turns to mist]'
- text: '[Consequence - Thralls 1 - Mauled leg] [Consequence - Thralls 2 - Torn livery]'
  means: '[consequence: Sworn Thralls 1; Mauled leg] [consequence: Sworn Thralls 2; Torn livery]'
- text: '[patience dodges the 94 w faster than sight]'
  means: '[oppose: Patience -> Fledglings 1; with Faster than sight]'
- text: Stone chips rain down the stairs. [Gargoyles 1 take the hit, call it Cracked Wing] [Gargoyles 2 fly up to the Bell Tower and tear into the Widow]
  means: '[consequence: Gargoyles 1; Cracked Wing] [move: Gargoyles 2 -> Bell Tower] [attack: Gargoyles 2 -> The Widow]'
- text: '[From now on Patience guards against any hit over 60, invoking Faster than sight]'
  means: '[guard: Patience; above 60; with Faster than sight]'
- text: Six hits out of six?? [screams into a velvet cushion] Real post tomorrow.
  means: ''
- text: '[oppose: Gargoyles 1 -> Widow with Granite hide]'
  means: '[oppose: Gargoyles 1 -> The Widow; with Granite hide]'
- text: 'She touches her cheek and regards the glove. "Four hundred years, Casimir, and you still lead with the wrist."


    [Marguerite suffers the consequence "Scarred Before the Court"] [She lunges at the Duke]'
  means: '[consequence: Countess Marguerite; Scarred Before the Court] [attack: Countess Marguerite -> Duke Casimir]'
- text: '[Doctor Vane hurries into the Gallery and throws acid at Fledglings 1]'
  means: '[move: Doctor Vane -> Mirror Gallery] [attack: Doctor Vane -> Fledglings 1]'
- text: '[I oppose that one]'
  means: ask
- text: '[Patience opposes both Fledglings 1 and Fledglings 2, using Endless reflections]'
  means: '[oppose: Patience -> Fledglings 1, Fledglings 2; with Endless reflections]'
- text: '[coach tries to shake off the hexed wheels]'
  means: '[attempt: Black Coach; removes Hexed wheels]'
- text: They do not even look down at the teeth. [Thralls 1 resist the hounds thanks to Feel no pain] [Thralls 3 swing at Casimir]
  means: '[oppose: Sworn Thralls 1 -> Grave Hounds 1; with Feel no pain] [attack: Sworn Thralls 3 -> Duke Casimir]'
- text: The great window darkens, then bursts. [Summon the Bat Swarm into the Ballroom]
  means: '[deploy: Bat Swarm -> Ballroom]'
- text: '[Patience''s two consequences are Bitten Throat and Broken Wrist]'
  means: '[consequence: Patience; Bitten Throat] [consequence: Patience; Broken Wrist]'
- text: '[guard countess above 50 with mist] [attack countess -> bishop]'
  means: '[guard: Countess Marguerite; above 50; with Turns to mist] [attack: Countess Marguerite -> Bishop]'
- text: '[ooc: if Patience opposes and it fails, is she out or just on two consequences?]'
  means: ''
- text: '["Kneel, children." With all the dreadful weight of her centuries the Countess bids Fledglings 3 abandon their sire, a social attack]'
  means: '[attack: Countess Marguerite -> Fledglings 3; social]'
  outcome: bounced
- text: '[Thralls 2 oppose with Antique halberds]


    Actually it''s only a 12, not worth the refresh. [Never mind that oppose, Thralls 2 just take the consequence Nipped Ankles]'
  means: '[consequence: Sworn Thralls 2; Nipped Ankles]'
- text: '[both gargoyls dive on the duke]'
  means: '[attack: Gargoyles 1-2 -> Duke Casimir]'
- text: '[Patience takes a consequence, something nasty, you pick]'
  means: ask
- text: The bolt is ashwood. He is not flesh. [Spend 1 refresh on Granite hide so Gargoyles 1 can block the Widow's shot]
  means: '[oppose: Gargoyles 1 -> The Widow; with Granite hide]'
- text: Vane rolls a stoppered vial across the parquet. [Vane supports Patience with a new aspect, Draught of Old Blood, lasting 2 rounds]
  means: '[support: Doctor Vane -> Patience; creates Draught of Old Blood; for 2 rounds]'
- text: 'Replies:

    [Patience vs Fledglings 2: oppose, Silver stiletto]

    [Countess: consequence, Slashed Bodice]

    Orders:

    [Patience retreats to the Library]'
  means: '[oppose: Patience -> Fledglings 2; with Silver stiletto] [consequence: Countess Marguerite; Slashed Bodice] [move: Patience -> Library]'
- text: '[Black Coach runs down Hounds 2; reroll if under 40 with Dead horses]'
  means: '[attack: Black Coach -> Grave Hounds 2; reroll below 40 with Dead horses]'
- text: '[thralls 1 are now bleeding badly (consequence)]'
  means: '[consequence: Sworn Thralls 1; bleeding badly]'
- text: 'The quartet, being dead already, plays on. [Now playing: Saint-Saens, Danse Macabre]'
  means: ''
- text: '[Thralls 1-3 close ranks around their mistress and prepare Hedge of Halberds]'
  means: '[prepare: Sworn Thralls 1-3; creates Hedge of Halberds]'
- text: '[opose: marguerite -> casimir; with panicking guests] [move: marguerite -> staircase]'
  means: '[oppose: Countess Marguerite -> Duke Casimir; with Panicking guests] [move: Countess Marguerite -> Grand Staircase]'
- text: '[Patience stabs one of the fledglings, or runs if that''s safer]'
  means: ask
- text: '[Set a guard on both Gargoyles: over 75, Granite hide]'
  means: '[guard: Gargoyles 1-2; above 75; with Granite hide]'
- text: '[Coach to the Gatehouse] [Coach rams the Bishop] ugh, no, garlic. [Cancel everything for the Coach] [Coach goes to the Crypt]'
  means: '[move: Black Coach -> Family Crypt]'
- text: '[The Widow''s bolt leaves Gargoyles 1 with the consequence Missing an Ear]'
  means: '[consequence: Gargoyles 1; Missing an Ear]'
- text: He is a physician, not a hero, and there is a door behind the atlases. [Doctor Vane quits the field]
  means: '[withdraw: Doctor Vane]'
- text: '[Thralls 1 and Thralls 2 each oppose their hound with Feel no pain]'
  means: '[oppose: Sworn Thralls 1 -> Grave Hounds 1; with Feel no pain] [oppose: Sworn Thralls 2 -> Grave Hounds 2; with Feel no pain]'
- text: 'A card is left on the salver. "The Countess regrets that [name scratched out] will not be invited again." [s][attack: Countess -> Casimir][/s] not yet, need to think'
  means: ''
- text: Three heartbeats, if she had any. [Patience drives her blade at Fledglings 2 and pierces using Silver stiletto]
  means: '[attack: Patience -> Fledglings 2; pierce with Silver stiletto]'
- text: '[name the countess''s wound Pierced Shoulder] [she recovers from pierced shoulder as her action]'
  means: '[consequence: Countess Marguerite; Pierced Shoulder] [recover: Countess Marguerite; Pierced Shoulder]'
- text: '[put a guard up on somebody for the big hits]'
  means: ask
- text: '[Thralls 3 head out to the garden to go after Grave Hounds 1, and the bats come in at the tower]'
  means: '[move: Sworn Thralls 3 -> Rose Garden] [attack: Sworn Thralls 3 -> Grave Hounds 1] [deploy: Bat Swarm -> Bell Tower]'
