# Model-written and model-labelled.
battle:
  system: demifate
  title: The Boundary Ditch of Lagash
  players: [Imran, Bea]
  order: [Bea, Imran]
files:
  map.yaml:
    zones:
    - name: Ziggurat
      aspects: [Holy ground]
      next_to: [Date Grove, Barley Fields]
    - name: Date Grove
      aspects: [Palm shade]
      next_to: [Barley Fields, Reed Marsh]
    - name: Barley Fields
      aspects: [Standing grain]
      next_to: [Great Canal, Sluice Gate]
    - name: Reed Marsh
      aspects: [Sucking mud]
      next_to: [Great Canal]
    - name: Great Canal
      aspects: [Steep banks]
      next_to: [Sluice Gate, Salt Flats]
    - name: Sluice Gate
      aspects: [Jammed shut]
      next_to: [Salt Flats]
    - name: Salt Flats
      aspects: [Blinding glare]
  units/imran.yaml:
    player: Imran
    units:
    - name: Temple Spears
      count: 3
      at: Barley Fields
      armour: 0
      aspects: [Wall of shields, Copper helmets]
    - name: Slingers
      count: 2
      at: Date Grove
      armour: 0
      aspects: [Quick on their feet, Baked clay shot]
    - name: King Eannatum
      at: Barley Fields
      aspects: [Beloved of Ningirsu, Golden helm]
    - name: Onager Cart
      at: Barley Fields
      armour: 0
      aspects: [Solid wheels, Bad-tempered asses]
    - name: Priestess Shara
      at: Ziggurat
      aspects: [Reads the liver, Healing herbs]
      consequences: [Fevered]
    - name: Scribe
      at: Ziggurat
      aspects: [Knows the treaty, Beneath notice]
    - name: Marsh Boatmen
      reserve: true
      aspects: [Fish spears, Silent paddles]
  units/bea.yaml:
    player: Bea
    units:
    - name: Umma Axemen
      count: 3
      at: Great Canal
      aspects: [Socketed axes, Hungry for land]
    - name: Elamite Archers
      count: 2
      at: Reed Marsh
      aspects: [Horn bows, Paid in barley]
    - name: Governor Ush
      at: Sluice Gate
      aspects: [Oathbreaker, Loud]
    - name: Bull
      at: Sluice Gate
      aspects: [Giant of a man, Slow witted]
    - name: Net Throwers
      at: Great Canal
      aspects: [Weighted nets, Unarmoured]
before:
- {by: Bea, text: '[attack: Umma Axemen 1 -> Temple Spears 1] [attack: Umma Axemen 2 -> Temple Spears 2] [attack: Umma Axemen 3 -> Temple Spears 2] [attack: Elamite Archers 1 -> Slingers 1] [attack: Elamite
    Archers 2 -> Slingers 2] [attack: Bull -> King Eannatum] [attack: Net Throwers -> Onager Cart] [attack: Governor Ush -> Temple Spears 3] [end turn]'}
author: Imran
posts:
- text: 'Rim locks on rim. [oppose: Spears 1 > Axemen 1, with wall of shields]'
  means: '[oppose: Temple Spears 1 -> Umma Axemen 1; with Wall of shields]'
- text: A HUNDRED? fine. [cart takes the consequence Tangled in nets]
  means: '[consequence: Onager Cart; Tangled in nets]'
- text: '[The King turns the Bull''s blow on his Golden helm (oppose), and strikes back at him.]'
  means: '[oppose: King Eannatum -> Bull; with Golden helm] [attack: King Eannatum -> Bull]'
- text: '[slingers 1 dodge the arrows using quick on there feet] [slingers 2 consequence: arrow in the thigh]'
  means: '[oppose: Slingers 1 -> Elamite Archers 1; with Quick on their feet] [consequence: Slingers 2; arrow in the thigh]'
- text: 'The butcher''s bill, pressed in clay:

    [Spears 1 - consequence - Split shields]

    [Spears 2 - consequence - File leader down]

    [Spears 3 - consequence - Rattled]'
  means: '[consequence: Temple Spears 1; Split shields] [consequence: Temple Spears 2; File leader down] [consequence: Temple Spears 3; Rattled]'
- text: Not letting that happen again. [Guard Eannatum against anything over 60 with Beloved of Ningirsu]
  means: '[guard: King Eannatum; above 60; with Beloved of Ningirsu]'
- text: '[Spend a refresh to oppose the 30 on Spears 3, invoking Copper helmets] [Spears 3 then march on the sluice gate and attack Ush]'
  means: '[oppose: Temple Spears 3 -> Governor Ush; with Copper helmets] [move: Temple Spears 3 -> Sluice Gate] [attack: Temple Spears 3 -> Governor Ush]'
- text: '[Both Slinger units oppose with Palm shade.] Hard to hit what you can''t see.'
  means: '[oppose: Slingers 1 -> Elamite Archers 1; with Palm shade] [oppose: Slingers 2 -> Elamite Archers 2; with Palm shade]'
- text: '[oppose that one with the shields]'
  means: ask
- text: The net comes down like the net of Enlil. [The Onager Cart is now "Overturned"] [Spears 1 and 2 go for the Net Throwers]
  means: '[consequence: Onager Cart; Overturned] [attack: Temple Spears 1-2 -> Net Throwers]'
- text: '[Spears 2 oppose with Copper helmets] hmm, it''s only a 45, I''ll save the point. [Cancel that oppose. Spears 2 take Bloodied as their consequence]'
  means: '[consequence: Temple Spears 2; Bloodied]'
- text: '[guard Spears 2, >50, Wall of Shields] they have been hit enough'
  means: '[guard: Temple Spears 2; above 50; with Wall of shields]'
- text: '[Shrieking and lashing out with every hoof, the team fights the nets: the cart opposes with Bad-tempered asses.]'
  means: '[oppose: Onager Cart -> Net Throwers; with Bad-tempered asses]'
- text: '[consequence Slingers 1 = Scattered] [consequence Slingers 2 = Heads down] [both slingers shoot back at Archers 1]'
  means: '[consequence: Slingers 1; Scattered] [consequence: Slingers 2; Heads down] [attack: Slingers 1-2 -> Elamite Archers 1]'
- text: '[eanatum opposes teh 79 w/ beloved] [preistess comes down to the barley]'
  means: '[oppose: King Eannatum -> Bull; with Beloved of Ningirsu] [move: Priestess Shara -> Barley Fields]'
- text: 'Tablet IV, obverse: "The man of Umma [three lines broken] crossed the ditch of Ningirsu, and [the king?] wept." That is about how I feel. Turn to follow.'
  means: ''
- text: '[Against the first Axemen, Temple Spears 1 invoke Standing grain to defend themselves.] Half the blows find only barley.'
  means: '[oppose: Temple Spears 1 -> Umma Axemen 1; with Standing grain]'
- text: 'They heard what the Governor called their mothers. [Name the damage on Temple Spears 3: Blind with rage]'
  means: '[consequence: Temple Spears 3; Blind with rage]'
- text: '[Oppose: Onager Cart vs Net Throwers (Solid wheels)] [Oppose: Spears 1 vs Axemen 1 (Copper helmets)] [Move: Scribe to Date Grove]'
  means: '[oppose: Onager Cart -> Net Throwers; with Solid wheels] [oppose: Temple Spears 1 -> Umma Axemen 1; with Copper helmets] [move: Scribe -> Date Grove]'
- text: '[From now on the cart should automatically oppose hits above 70 using solid wheels] [its consequence is Cracked axle]'
  means: '[guard: Onager Cart; above 70; with Solid wheels] [consequence: Onager Cart; Cracked axle]'
  outcome: bounced
- text: '[Slingers 1 take a consequence, you can pick something nasty]'
  means: ask
- text: '[spears 2 just eat the hit, call it Ragged line] [they fall back to the ziggurat]'
  means: '[consequence: Temple Spears 2; Ragged line] [move: Temple Spears 2 -> Ziggurat]'
- text: '[Slingers 2 oppose Archers 2 with Baked clay shot, no sorry, with Quick on their feet]'
  means: '[oppose: Slingers 2 -> Elamite Archers 2; with Quick on their feet]'
- text: Willow bark and beer. [Shara shakes off her fever]
  means: '[recover: Priestess Shara; Fevered]'
- text: Nobody was watching the water. [The boatmen come out of reserve in the Reed Marsh]
  means: '[deploy: Marsh Boatmen -> Reed Marsh]'
- text: Six consequences in one turn [six!!] and I have three refresh. Bea, what did you sacrifice and to whom?
  means: ''
- text: '[The Scribe walks out into the fields and reads the treaty at Governor Ush to shame him into going home - social attack]'
  means: '[move: Scribe -> Barley Fields] [attack: Scribe -> Governor Ush; social]'
  outcome: bounced
- text: Answers in my next post, orders first. [Temple Spears 1-3 push down into the canal and spear Axemen 2]
  means: '[move: Temple Spears 1-3 -> Great Canal] [attack: Temple Spears 1-3 -> Umma Axemen 2]'
- text: '[Priestess blesses the King: support, Good omens, 2 rounds]'
  means: '[support: Priestess Shara -> King Eannatum; creates Good omens; for 2 rounds]'
- text: '[king attacks ush, pierce w ningirsu] [sling 2 attack bull]'
  means: '[attack: King Eannatum -> Governor Ush; pierce with Beloved of Ningirsu] [attack: Slingers 2 -> Bull]'
- text: '[Eannatum attacks the Axemen, whichever lot looks softest]'
  means: ask
- text: '[Spears 2 brace, preparing Spears grounded] [Slingers 1 try to sneak round through the palms and create Flanking position]'
  means: '[prepare: Temple Spears 2; creates Spears grounded] [attempt: Slingers 1; creates Flanking position]'
- text: '[attack: Onager Cart - Axemen 3; re-roll if below 40 using Solid Wheels]'
  means: '[attack: Onager Cart -> Umma Axemen 3; reroll below 40 with Solid wheels]'
- text: '[ooc: if I oppose the 100 and roll low do I still have to name a consequence for the cart?]'
  means: ''
- text: Discretion, valour etc. [Cart picks up the King and drives him back to the Ziggurat]
  means: '[move: Onager Cart -> Ziggurat; carrying King Eannatum]'
- text: '[Consequence: Temple Spears 1: Captain slain] [Like the flood that Enlil sent, Eannatum sweeps down to the Sluice Gate and smites the Bull.]'
  means: '[consequence: Temple Spears 1; Captain slain] [move: King Eannatum -> Sluice Gate] [attack: King Eannatum -> Bull]'
- text: '[put a guard on somebody important]'
  means: ask
- text: '[scribe runs off the map for good] hes a civil servant, he did not sign up for this [slingers 1 n 2 to the marsh]'
  means: '[withdraw: Scribe] [move: Slingers 1-2 -> Reed Marsh]'
  outcome: bounced
- text: Shara bends over the sheep's liver for a long time. [A pause. Flies.] "I should like a second sheep," she says.
  means: ''
- text: I have looked at it every way and there is no saving this. Umma can keep the barley. [I concede the battle]
  means: '[concede]'
