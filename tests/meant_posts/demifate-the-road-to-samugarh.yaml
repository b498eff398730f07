# Model-written and model-labelled.
battle:
  system: demifate
  title: The Road to Samugarh
  players: [Priya, Declan]
  order: [Priya, Declan]
files:
  map.yaml:
    zones:
    - name: Imperial Camp
      aspects: [Maze of tent ropes]
      next_to: [Mango Grove, Trunk Road, Stepwell]
    - name: Mango Grove
      aspects: [Deep shade]
      next_to: [Trunk Road, Indigo Fields]
    - name: Stepwell
      aspects: [Stone galleries]
      next_to: [Trunk Road, Ruined Tomb]
    - name: Trunk Road
      aspects: [Choking dust]
      next_to: [Indigo Fields, Ruined Tomb, Caravanserai]
    - name: Indigo Fields
      aspects: [Irrigation ditches]
      next_to: [Caravanserai]
    - name: Ruined Tomb
      aspects: [High dome]
      next_to: [Caravanserai]
    - name: Caravanserai
      aspects: [Barred gate, Thick walls]
      next_to: [River Ghat]
    - name: River Ghat
      aspects: [Slippery steps]
  units/priya.yaml:
    player: Priya
    units:
    - name: Matchlockmen
      count: 3
      at: Trunk Road
      aspects: [Disciplined volleys, Paid on time]
    - name: Rajput Lancers
      count: 2
      at: Mango Grove
      aspects: [Death before dishonour, Marwari horses]
    - name: Mirza Farid Khan
      at: Imperial Camp
      aspects: [Silver tongue, Bears the imperial seal]
    - name: Thunder
      at: Stepwell
      aspects: [Armoured war elephant, Foul temper]
    - name: Great Bombard
      at: Imperial Camp
      range: 4
      aspects: [Wall breaker, Forty oxen]
    - name: Hakim Yusuf
      at: Imperial Camp
      aspects: [Court physician, Steady hands]
    - name: Camel Gunners
      reserve: true
      aspects: [Swivel guns, Tireless]
  units/declan.yaml:
    player: Declan
    units:
    - name: Deccan Horse
      count: 3
      at: Indigo Fields
      aspects: [Hit and run, Light baggage]
    - name: Rocketeers
      count: 2
      at: Ruined Tomb
      aspects: [Iron rockets, Wildly inaccurate]
    - name: Prince Murad
      at: Caravanserai
      aspects: [Claim to the throne, Vain]
    - name: Gate Watch
      at: Caravanserai
      aspects: [Loopholes, Months in arrears]
    - name: Zeenat Begum
      at: River Ghat
      aspects: [Spymistress, Holds the purse]
author: Priya
posts:
- text: 'The kettledrums began before dawn. "Blow on your matches," called the havildar.


    [attack: Matchlockmen 1-3 > Deccan Horse 1]'
  means: '[attack: Matchlockmen 1-3 -> Deccan Horse 1]'
- text: '[Both units of Rajputs ride out into the indigo and fall upon Deccan Horse 2]'
  means: '[move: Rajput Lancers 1-2 -> Indigo Fields] [attack: Rajput Lancers 1-2 -> Deccan Horse 2]'
- text: on the train sorry [thunder to the tomb, stomps rocketers 1]
  means: '[move: Thunder -> Ruined Tomb] [attack: Thunder -> Rocketeers 1]'
- text: It had taken nine days to drag her here and she would speak but once an hour. [The Bombard hurls its first stone at the Gate Watch, using Wall breaker to pierce]
  means: '[attack: Great Bombard -> Gate Watch; pierce with Wall breaker]'
- text: 'Farid unrolls the firman and reads it aloud.

    [Farid Khan appeals to the Gate Watch to lay down their arms (social)]'
  means: '[attack: Mirza Farid Khan -> Gate Watch; social]'
- text: '[deploy Camel Gunners: Imperial Camp]

    [move Hakim Yusuf: Stepwell]'
  means: '[deploy: Camel Gunners -> Imperial Camp] [move: Hakim Yusuf -> Stepwell]'
- text: 'Glad this is finally starting! [ooc: I''m at a wedding until Sunday, real post after that]'
  means: ''
- text: '[Matchlockmen 2 prepare, creating Kneeling behind mantlets] [Matchlockmen 1 and 3 give fire on Rocketeers 2]'
  means: '[prepare: Matchlockmen 2; creates Kneeling behind mantlets] [attack: Matchlockmen 1 -> Rocketeers 2] [attack: Matchlockmen 3 -> Rocketeers 2]'
- text: '[Lancers 1 -> Indigo Fields]


    Hm, no, that''s three to one. [Lancers 1 go to the Trunk Road instead]'
  means: '[move: Rajput Lancers 1 -> Trunk Road]'
- text: '[support: Farid -> Lancers 2, creates "Promise of a jagir", 2 rounds]'
  means: '[support: Mirza Farid Khan -> Rajput Lancers 2; creates Promise of a jagir; for 2 rounds]'
- text: Enough of those fireworks. [the matchlocks shoot at one of the enemy units, whichever]
  means: ask
- text: '[matchlock 3 shoots deccan 3, reroll if under 35 w/ disciplined volleys]'
  means: '[attack: Matchlockmen 3 -> Deccan Horse 3; reroll below 35 with Disciplined volleys]'
- text: 'The old physician has never ridden an elephant and does not mean to begin today.


    [Yusuf walks over to the Mango Grove] [Thunder lumbers up onto the road]'
  means: '[move: Hakim Yusuf -> Mango Grove] [move: Thunder -> Trunk Road]'
- text: '[Rajput Lancers 2 attempt to slip around the enemy''s wing, creating the aspect Outflanking]'
  means: '[attempt: Rajput Lancers 2; creates Outflanking]'
- text: '[Attack - Great Bombard - Prince Murad]

    Might as well try to end it on turn one.'
  means: '[attack: Great Bombard -> Prince Murad]'
- text: '[bring the camels on at the camp] and thats it from me'
  means: '[deploy: Camel Gunners -> Imperial Camp]'
  outcome: bounced
- text: '[Like the monsoon breaking over the Ghats, the first squadron of Rajput Lancers hurls itself against Deccan Horse 3]'
  means: '[attack: Rajput Lancers 1 -> Deccan Horse 3]'
  outcome: bounced
- text: 'From the court chronicle: "In that year the rebel Murad [may his name be blotted out] came up from the south with a great host."


    Orders to follow.'
  means: ''
- text: '[move: Matchlockmen 1, 2 -> Stepwell; attack: Matchlockmen 3 -> Rocketeers 1]'
  means: '[move: Matchlockmen 1-2 -> Stepwell] [attack: Matchlockmen 3 -> Rocketeers 1]'
- text: '[Lancers 1 gallop to the Trunk Road] [Lancers 2 stay put] [Bombard fires on the second Rocketeers]'
  means: '[move: Rajput Lancers 1 -> Trunk Road] [attack: Great Bombard -> Rocketeers 2]'
- text: '[If the Deccan Horse come onto the road, Thunder charges them, otherwise he goes for the tomb]'
  means: ask
- text: '[prep: Bombard, Double charge of powder]'
  means: '[prepare: Great Bombard; creates Double charge of powder]'
- text: 'The gun master squints along the barrel. [Bombard attacks Gate Watch]


    EDIT: forgot I need the powder for later. [cancel the Bombard''s order] [Thunder attacks Rocketeers 2]'
  means: '[attack: Thunder -> Rocketeers 2]'
- text: '[all matchlockmen advnace to indigo feilds]'
  means: '[move: Matchlockmen 1-3 -> Indigo Fields]'
- text: '"Highness, your father weeps for you. Come home."


    [Mirza Farid rides to the Trunk Road and tries to talk Prince Murad into surrendering]'
  means: '[move: Mirza Farid Khan -> Trunk Road] [attack: Mirza Farid Khan -> Prince Murad; social]'
- text: '[Hakim Yusuf supports Farid, giving him Fortifying cordial for one round]'
  means: '[support: Hakim Yusuf -> Mirza Farid Khan; creates Fortifying cordial; for 1 round]'
- text: '[Move: Lancers 2 → Imperial Camp] [Move: Farid → Grove] [Attack: Lancers 1 → Deccan 1]'
  means: '[move: Rajput Lancers 2 -> Imperial Camp] [move: Mirza Farid Khan -> Mango Grove] [attack: Rajput Lancers 1 -> Deccan Horse 1]'
- text: Question before I commit to anything. Is the Stepwell meant to be underground? [see the map in post 2] It's drawn like a tower.
  means: ''
- text: '[Rocketeers 1 get a volley from Matchlockmen 1 and Matchlockmen 2] Let''s see how they like it.'
  means: '[attack: Matchlockmen 1-2 -> Rocketeers 1]'
- text: '[Farid goes to the Stepwell carrying Hakim Yusuf] (he''s riding pillion, and complaining)'
  means: '[move: Mirza Farid Khan -> Stepwell; carrying Hakim Yusuf]'
- text: '[Lancers charge!] For the Padishah!'
  means: ask
- text: '[attempt: Matchlockmen 1 -> Indigo Fields creates Crops ablaze]

    Slow match plus dry stalks, what could go wrong'
  means: '[attempt: Matchlockmen 1 -> Indigo Fields; creates Crops ablaze]'
- text: The Hakim has seen enough of princes. He packs his jars. [Hakim Yusuf withdraws from the battle]
  means: '[withdraw: Hakim Yusuf]'
- text: '[thunder atk rocketeers 1 pierce w foul temper] [lancers 1+2 atk horse 1]'
  means: '[attack: Thunder -> Rocketeers 1; pierce with Foul temper] [attack: Rajput Lancers 1-2 -> Deccan Horse 1]'
- text: '[Matchlockmen 2 fire at Deccan Horse 2 - sorry, I mean Deccan Horse 3]'
  means: '[attack: Matchlockmen 2 -> Deccan Horse 3]'
- text: '[Orders: Camel Gunners arrive in the Mango Grove. Matchlockmen 3 fall back to the Camp. The Great Bombard targets Zeenat Begum.]'
  means: '[deploy: Camel Gunners -> Mango Grove] [move: Matchlockmen 3 -> Imperial Camp] [attack: Great Bombard -> Zeenat Begum]'
- text: '[Drums, off. A peacock screams somewhere in the trees.]


    The imperial army waits for the astrologers to name the hour.'
  means: ''
- text: '[move Thunder up a bit, somewhere with cover]'
  means: ask
- text: No Timurid should die by a Timurid's hand. [I offer Declan a ceasefire]
  means: '[ceasefire]'
  outcome: bounced
- text: '[Send Rajputs 2 all the way to the Caravanserai] [have Rajputs 1 get ready: Lances couched]'
  means: '[move: Rajput Lancers 2 -> Caravanserai] [prepare: Rajput Lancers 1; creates Lances couched]'
