# Model-written and model-labelled.
battle:
  system: demifate
  title: The Millpond Rising
  players: [Odile, Rafe]
  order: [Rafe, Odile]
  rules: {armour: false, consequence_at: 30}
files:
  map.yaml:
    zones:
    - name: Warren
      aspects: [A hundred boltholes]
      next_to: [Bramble Hedge, Turnip Field]
    - name: Bramble Hedge
      aspects: [Thorny tangle]
      next_to: [Turnip Field, Millpond]
    - name: Turnip Field
      aspects: [Deep furrows]
      next_to: [Millpond, Hay Barn]
    - name: Millpond
      aspects: [Slippery banks]
      next_to: [Hay Barn, Dark Wood]
    - name: Hay Barn
      aspects: [High rafters]
      next_to: [Dark Wood]
    - name: Dark Wood
      aspects: [Eyes in the gloom]
  units/odile.yaml:
    player: Odile
    units:
    - name: Hedgehog Pikes
      count: 3
      at: Turnip Field
      aspects: [Wall of spines, Slow but stubborn]
    - name: Dormouse Slingers
      count: 2
      at: Bramble Hedge
      aspects: [Too small to hit, Acorn shot]
    - name: Mother Brock
      at: Turnip Field
      aspects: [Thick old hide, Digging claws]
    - name: Clover
      at: Bramble Hedge
      speed: 3
      aspects: [Fastest hare alive, Boxing champion]
    - name: Parson Toad
      at: Warren
      aspects: [Endless sermons, Tastes dreadful]
    - name: Goose
      at: Warren
      speed: 3
      aspects: [Broad back, Terrible hiss]
    - name: Mole Sappers
      reserve: true
      aspects: [Come from below, Nearly blind]
  units/rafe.yaml:
    player: Rafe
    units:
    - name: Stoat Raiders
      count: 3
      at: Millpond
      aspects: [War dance, Quarrelsome]
    - name: Barn Rats
      count: 2
      at: Hay Barn
      aspects: [Only here for the grain, Filthy teeth]
    - name: Duke Reynard
      at: Hay Barn
      aspects: [Silver tongue, Overconfident]
    - name: Hush
      at: Hay Barn
      aspects: [Silent wings, Dazzled by daylight]
    - name: Magpie
      at: Millpond
      aspects: [Loves shiny things, Sharp beak]
before:
- {by: Rafe, text: '[attack: Stoat Raiders 1 -> Hedgehog Pikes 1] [attack: Stoat Raiders 2 -> Hedgehog Pikes 2] [attack: Stoat Raiders 3 -> Clover] [attack: Barn Rats 1 -> Mother Brock] [attack: Duke Reynard
    -> Mother Brock] [attack: Hush -> Dormouse Slingers 1] [attack: Magpie -> Parson Toad] [support: Barn Rats 2 -> Hedgehog Pikes 3; creates Tangled in twine] [end turn]'}
author: Odile
posts:
- text: 'The hedgehogs curled up tight, as their mothers had taught them. [oppose: Pikes 1 -> Stoats 1, with Wall of spines]'
  means: '[oppose: Hedgehog Pikes 1 -> Stoat Raiders 1; with Wall of spines]'
- text: Ouch, 86. [Toad opposes the Magpie with Tastes dreadful] One beakful ought to be enough for anyone.
  means: '[oppose: Parson Toad -> Magpie; with Tastes dreadful]'
- text: I will let that one stand. [Pikes 2 take the consequence "Bitten nose"]
  means: '[consequence: Hedgehog Pikes 2; Bitten nose]'
- text: 'The fox''s teeth closed on a great deal of fur and very little badger.


    [Brock uses Thick old hide against Reynard''s attack]

    [Brock attacks Rats 1]'
  means: '[oppose: Mother Brock -> Duke Reynard; with Thick old hide] [attack: Mother Brock -> Barn Rats 1]'
  outcome: bounced
- text: '[consequence toad - torn cassock] [goose attack magpie] HONK'
  means: '[consequence: Parson Toad; torn cassock] [attack: Goose -> Magpie]'
- text: Not losing her on turn one. [oppose the 69 on Brock with old hide] [oppose the 57 too, same aspect]
  means: '[oppose: Mother Brock -> Duke Reynard; with Thick old hide] [oppose: Mother Brock -> Barn Rats 1; with Thick old hide]'
  outcome: bounced
- text: '[guard: Mother Brock above 50 with Thick old hide] Standing order so you need not wait on me next time.'
  means: '[guard: Mother Brock; above 50; with Thick old hide]'
- text: 'She is still on her feet, but only just. [Consequences for Mother Brock: Torn ear and Lame forepaw]'
  means: '[consequence: Mother Brock; Torn ear] [consequence: Mother Brock; Lame forepaw]'
- text: '[hedghogs 2 opose with stubborn] they are not budging lol'
  means: '[oppose: Hedgehog Pikes 2 -> Stoat Raiders 2; with Slow but stubborn]'
- text: Five consequences in one turn?! [throws dice in the pond] Give me a day to grieve.
  means: ''
- text: '"Is that your best?" laughed the hare. [Clover dodges the stoats'' attack, invoking Fastest hare alive] [Clover bounds to the Millpond and boxes Stoats 3]'
  means: '[oppose: Clover -> Stoat Raiders 3; with Fastest hare alive] [move: Clover -> Millpond] [attack: Clover -> Stoat Raiders 3]'
- text: 'Bookkeeping first.

    [Pikes 1 consequence: Snapped quills]

    [Pikes 2 consequence: Rolled on their backs]

    [Parson consequence: Lost his spectacles]'
  means: '[consequence: Hedgehog Pikes 1; Snapped quills] [consequence: Hedgehog Pikes 2; Rolled on their backs] [consequence: Parson Toad; Lost his spectacles]'
- text: '[I spend a refresh to oppose] That was far too painful to leave alone.'
  means: ask
- text: They wriggle into the ruts and let the stoats tumble over the top. [Oppose Stoat Raiders 1 with Deep furrows]
  means: '[oppose: Hedgehog Pikes 1 -> Stoat Raiders 1; with Deep furrows]'
- text: '[From now on Clover opposes any hit over 60 using Fastest hare] [Slingers 1 and 2 shoot at the Magpie]'
  means: '[guard: Clover; above 60; with Fastest hare alive] [attack: Dormouse Slingers 1-2 -> Magpie]'
- text: The good Parson has been dropped from a height. [Toad is now Badly winded] [Toad hops to the Hedge]
  means: '[consequence: Parson Toad; Badly winded] [move: Parson Toad -> Bramble Hedge]'
- text: '[oppose; Parson Toad; with Endless sermons] hmm no, the holes make more sense. [Toad opposes with A hundred boltholes instead]'
  means: '[oppose: Parson Toad -> Magpie; with A hundred boltholes]'
- text: Points out, brothers! [Pikes 1 and 2 both oppose with Wall of spines] [Pikes 3 attack Stoats 2]
  means: '[oppose: Hedgehog Pikes 1 -> Stoat Raiders 1; with Wall of spines] [oppose: Hedgehog Pikes 2 -> Stoat Raiders 2; with Wall of spines] [attack: Hedgehog Pikes 3 -> Stoat Raiders 2]'
- text: '[Moral: he who naps among the turnips wakes among the stoats.] Well played. Orders tomorrow.'
  means: ''
- text: '[oppose: Brock -> Duke; with Overconfident] He was too busy bowing to the gallery. [consequence: Brock, Rat bites]'
  means: '[oppose: Mother Brock -> Duke Reynard; with Overconfident] [consequence: Mother Brock; Rat bites]'
- text: '[name the damage on Hedgehogs 1: Dizzy] [they fall back to the Warren] Poor things.'
  means: '[consequence: Hedgehog Pikes 1; Dizzy] [move: Hedgehog Pikes 1 -> Warren]'
- text: '[the hedgehogs take Sore paws] and thats me for tonight'
  means: ask
- text: '[guard dormice 2, over 40, too small to hit] [dormice 2 attack hush] owls are not getting my mice'
  means: '[guard: Dormouse Slingers 2; above 40; with Too small to hit] [attack: Dormouse Slingers 2 -> Hush]'
- text: Gnaw, gnaw, gnaw. [Pikes 3 try to chew themselves free of Tangled in twine]
  means: '[attempt: Hedgehog Pikes 3; removes Tangled in twine]'
- text: And now the earth began to heave in small brown hills. [The Moles arrive in the Turnip Field]
  means: '[deploy: Mole Sappers -> Turnip Field]'
- text: '[Goose flies to the Millpond carrying the Parson] "Madam, a little lower, I beg you!"'
  means: '[move: Goose -> Millpond; carrying Parson Toad]'
- text: '[ooc: if I do [oppose: Brock; with Digging claws] does it cover both hits or just the one?]'
  means: ''
- text: '"There is no grain, my sons. The fox has sold it." [Parson Toad makes a social attack on Barn Rats 2]'
  means: '[attack: Parson Toad -> Barn Rats 2; social]'
- text: No answers, saving my refresh for this. [Clover attacks Reynard; reroll under 50 w/ Boxing champion]
  means: '[attack: Clover -> Duke Reynard; reroll below 50 with Boxing champion]'
- text: '[Mother Brock limps home to the Warren and prepares, creating Dug in] Nobody gets a badger out of a hole.'
  means: '[move: Mother Brock -> Warren] [prepare: Mother Brock; creates Dug in]'
- text: '[Brock opposes one of the hits, you pick the aspect] I am at work and cannot see the sheet.'
  means: ask
- text: Revenge is a dish best served prickly. [All three Pikes charge into the Millpond and attack Stoats 1]
  means: '[move: Hedgehog Pikes 1-3 -> Millpond] [attack: Hedgehog Pikes 1-3 -> Stoat Raiders 1]'
- text: '[support Goose > Clover, creates Covered by wings, for 2 rounds]'
  means: '[support: Goose -> Clover; creates Covered by wings; for 2 rounds]'
- text: '[Slingers 1 move to the field] [Slingers 1 attack Rats 2] Oh wait, the owl is right there. [cancel Slingers 1''s move]'
  means: '[move: Dormouse Slingers 1 -> Turnip Field] [attack: Dormouse Slingers 1 -> Barn Rats 2] [cancel: Dormouse Slingers 1; move]'
- text: The Goose said only one word [it was "honk"], but all who heard it understood.
  means: ''
- text: '[consequence: Toad; Pecked all over] He recalls a christening in the next parish. [Toad leaves the battle]'
  means: '[consequence: Parson Toad; Pecked all over] [withdraw: Parson Toad]'
- text: '[clover run to barn, hit the duke] go go go'
  means: '[move: Clover -> Hay Barn] [attack: Clover -> Duke Reynard]'
- text: A spoon glints in the grass. [Dormouse Slingers 2 attempt to lure the Magpie, creates Distracted on it]
  means: '[attempt: Dormouse Slingers 2 -> Magpie; creates Distracted]'
  outcome: bounced
- text: '[Goose goes and does her thing] You all know what geese are like.'
  means: ask
- text: '[Pikes 2 consequence Muddy and shaken] They take a moment to brush each other down. [Pikes 2 recover from Muddy and shaken]'
  means: '[consequence: Hedgehog Pikes 2; Muddy and shaken] [recover: Hedgehog Pikes 2; Muddy and shaken]'
