# Model-written and model-labelled.
battle:
  system: demifate
  title: Dust over Kharif
  players: &id001 [Noor, Tobias]
  order: *id001
files:
  map.yaml:
    zones:
    - name: Base Camp
      aspects: [Stacked stores]
      next_to: [Wadi Floor, Old Well]
    - name: Wadi Floor
      aspects: [Loose stones]
      next_to: [East Ridge, West Ridge, Date Grove]
    - name: Old Well
      aspects: [Low wall]
      next_to: [Date Grove, West Ridge]
    - name: East Ridge
      aspects: [High ground]
      next_to: [Fort Gate]
    - name: West Ridge
      aspects: [Sun at your back]
    - name: Date Grove
      aspects: [Thick shade]
      next_to: [Fort Gate]
    - name: Fort Gate
      aspects: [Murder holes]
      next_to: [Citadel]
    - name: Citadel
      aspects: [Inner walls]
  units/noor.yaml:
    player: Noor
    units:
    - name: 1st Lancers
      aspects: [Thundering charge, Proud to a fault]
      at: Wadi Floor
    - name: 2nd Lancers
      aspects: [Carbines, Desert bred]
      at: Wadi Floor
    - name: Camel Corps
      aspects: [Tireless, Long rifles]
      at: Old Well
    - name: Mountain Gun
      aspects: [Shrapnel shells, Mule packed]
      range: 3
      at: Base Camp
    - name: Sappers
      aspects: [Dynamite, Picks and shovels]
      at: Base Camp
    - name: Major Béranger
      aspects: [Speaks the language, Impeccable manners]
      at: Old Well
    - name: Armoured Car
      aspects: [Twin Maxims, Overheats]
      at: Base Camp
    - name: Balloon
      aspects: [Sees for miles, Fragile]
      at: Base Camp
    - name: Naval Brigade
      aspects: [Cutlasses, Steady]
      reserve: true
  units/tobias.yaml:
    player: Tobias
    units:
    - name: Hill Tribesmen
      aspects: [Crack shots, Feuding clans]
      at: East Ridge
    - name: Palace Guard
      aspects: [Chain mail, Sworn to the Emir]
      at: Fort Gate
    - name: The Emir
      aspects: [Vain, Rich]
      at: Citadel
    - name: Raiders
      aspects: [Hit and run, Fast horses]
      count: 2
      at: Date Grove
    - name: Great Bombard
      aspects: [Enormous, Cracked barrel]
      at: Fort Gate
posts:
- text: '[1st Lancers charge Raiders 1]'
  means: '[attack: 1st Lancers -> Raiders 1]'
- text: The mules were unloaded in ninety seconds, a battery record. [The Mountain Gun shells the Hill Tribesmen]
  means: '[attack: Mountain Gun -> Hill Tribesmen]'
- text: '[camels to west ridge]'
  means: '[move: Camel Corps -> West Ridge]'
- text: '[The Sappers they go to Wadi Floor] [The Armoured Car go also there]'
  means: '[move: Sappers -> Wadi Floor] [move: Armoured Car -> Wadi Floor]'
- text: '[2nd Lancers to East Ridge] on second thought that''s suicide [2nd Lancers to West Ridge]'
  means: '[move: 2nd Lancers -> West Ridge]'
- text: '[support: Balloon -> Mountain Gun; creates Ranged in; 2 rounds]'
  means: '[support: Balloon -> Mountain Gun; creates Ranged in; for 2 rounds]'
- text: '[Lancers attack the tribesmen]'
  means: ask
- text: '[Gun on Bombard. Reroll under 35, Shrapnel.]'
  means: '[attack: Mountain Gun -> Great Bombard; reroll below 35 with Shrapnel shells]'
- text: '"Your Highness, surely two civilised men need not spoil so fine a morning." [Major Béranger attempts to persuade the Emir to surrender]'
  means: '[attack: Major Béranger -> The Emir; social]'
  outcome: bounced
- text: '[armored car drives to old well and shoots raiders 2]'
  means: '[move: Armoured Car -> Old Well] [attack: Armoured Car -> Raiders 2]'
- text: '[A bugle sounds, thin and far away] The column shuffles awake. Nobody is in a hurry to be first.'
  means: ''
- text: '[Naval Brigade enters in the battle at Base Camp]'
  means: '[deploy: Naval Brigade -> Base Camp]'
- text: '[prepare - Sappers - creates Charges primed]'
  means: '[prepare: Sappers; creates Charges primed]'
- text: '[First Lancers and Second Lancers both attack Hill Tribesmen]'
  means: '[attack: 1st Lancers -> Hill Tribesmen] [attack: 2nd Lancers -> Hill Tribesmen]'
- text: '[Camel Corps takes the ridge]'
  means: ask
- text: '[Car w/ Sappers aboard to Wadi]'
  means: '[move: Armoured Car -> Wadi Floor; carrying Sappers]'
- text: Dismounting among the palms, the troopers fire from behind their kneeling beasts. [Camel Corps advances into the Date Grove, then fires a volley at Raiders 2]
  means: '[move: Camel Corps -> Date Grove] [attack: Camel Corps -> Raiders 2]'
- text: '[2nd lancers atk raiders 1] [gun atk palace gaurd]'
  means: '[attack: 2nd Lancers -> Raiders 1] [attack: Mountain Gun -> Palace Guard]'
- text: '[Sappers try to find a secret way, for create the aspect Goat path]'
  means: '[attempt: Sappers; creates Goat path]'
- text: '[Mountain Gun fires on Palace Guard] [no wait, on the Great Bombard]'
  means: '[attack: Mountain Gun -> Great Bombard]'
- text: '[attack: Armoured Car -> Raiders 1 | pierce with Twin Maxims]'
  means: '[attack: Armoured Car -> Raiders 1; pierce with Twin Maxims]'
- text: '[Balloon stays put] [Major stays put] [Sappers to Old Well]'
  means: '[move: Sappers -> Old Well]'
- text: '[From the diary of Lt. Harcourt, 14 March] Flies, heat, and no sign of the enemy. I begin to think he is a rumour.'
  means: ''
- text: '[1st lancers gallop all the way to fort gate]'
  means: '[move: 1st Lancers -> Fort Gate]'
- text: '[Camel Corps shoot to the Raiders]'
  means: ask
- text: '[Balloon supports Camel Corps with "Eyes in the sky"]'
  means: '[support: Balloon -> Camel Corps; creates Eyes in the sky]'
- text: '[Beranger > Emir, social, reroll <40 w/ manners]'
  means: '[attack: Major Béranger -> The Emir; social; reroll below 40 with Impeccable manners]'
- text: '[The Camel Corps settles in behind the wall, preparing the aspect Kneeling square]'
  means: '[prepare: Camel Corps; creates Kneeling square]'
- text: '[bring on the naval brigade, base camp] [gun to old well]'
  means: '[deploy: Naval Brigade -> Base Camp] [move: Mountain Gun -> Old Well]'
- text: '[Movement: 2nd Lancers from Wadi Floor to Date Grove]'
  means: '[move: 2nd Lancers -> Date Grove]'
- text: '[1st Lancers attack Raiders 2] [Sappers move to Wadi Floor] Ugh, no. [Cancel all that] [Sappers move to Old Well]'
  means: '[move: Sappers -> Old Well]'
- text: '[attack: Camel Corps -> Raiders 1; creates: Scattered]'
  means: '[attack: Camel Corps -> Raiders 1; creates Scattered]'
- text: '[If the raiders come out, 2nd Lancers charge them, otherwise head for high ground]'
  means: ask
- text: '[1st: East Ridge, attack Tribesmen]

    [2nd: West Ridge]'
  means: '[move: 1st Lancers -> East Ridge] [attack: 1st Lancers -> Hill Tribesmen] [move: 2nd Lancers -> West Ridge]'
- text: The Major dabs his brow. [sighs] "Very well. Bring my horse." [Major Béranger rides over to the West Ridge]
  means: '[move: Major Béranger -> West Ridge]'
- text: '[fire the mountain gun at the bombard]'
  means: '[attack: Mountain Gun -> Great Bombard]'
- text: '[I want that my Armoured Car attacks Hill Tribesmen]'
  means: '[attack: Armoured Car -> Hill Tribesmen]'
- text: '[attempt: Sappers -> Wadi Floor, create Cleared track]'
  means: '[attempt: Sappers -> Wadi Floor; creates Cleared track]'
- text: '[GM, does the gun reach the citadel from here? No orders from me until I know]'
  means: ''
- text: '[Raiders 1 come under fire from the 2nd Lancers]'
  means: '[attack: 2nd Lancers -> Raiders 1]'
