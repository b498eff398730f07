# Posts of Red's, and rulings of the GM's. test_loose_orders.py says what each heading asserts.
demifate:
  battle: {title: Cases, system: demifate, dice: typed, gm: Umpire, players: [Red, Blue], order: [Red, Blue]}
  files:
    map.yaml:
      zones:
        - {name: Mill, aspects: [Good visibility], next_to: [Orchard, St. Olga's Bridge]}
        - {name: Orchard, aka: [the Trees], aspects: [Dense cover], next_to: [Ford]}
        - {name: Ford}
        - {name: Signal Box}
        - {name: Circle of Nine Stones}
        - {name: Ruined Watchtower}
        - {name: Grey Harbour Pier Seven}
        - {name: Number Three Dry Dock}
        - {name: St. Olga's Bridge}
    units/red.yaml:
      player: Red
      units:
        - {name: Motor Rifles, count: 3, at: Mill, aspects: [Line infantry, Tank hunters]}
        - {name: Recon Drone Team, at: Mill, aspects: [Eyes in the sky, Unarmed]}
        - {name: 152mm Howitzer, aka: [Big Bertha], at: Mill, aspects: [Indirect fire, Slow]}
        - {name: Royal Fusiliers, count: 2, at: Mill, aspects: [Steady, Slow]}
        - {name: Knights of the Silver Heron, count: 2, at: Mill, aspects: [Steady, Slow]}
        - {name: Longbow Company, at: Mill, aspects: [Steady, Slow]}
        - {name: Levy Spearmen, at: Mill, aspects: [Side by side, Slow]}
        - {name: Boarding Party, at: Mill, aspects: [Steady, Slow]}
        - {name: Men at Arms, at: Mill, aspects: [Steady, Slow]}
        - {name: Attack Helicopter, at: Mill, aspects: [Fast, Loud]}
        - {name: Leopard 'Duchess', at: Mill, aspects: [Fast, Loud]}
        - {name: Leopard 'Jäger', at: Mill, aspects: [Fast, Loud]}
        - {name: A Company, at: Mill, aspects: [Steady, Slow]}
        - {name: B Company, at: Mill, aspects: [Steady, Slow]}
        - {name: Light Mortar, count: 2, reserve: true, aspects: [Indirect fire, Slow]}
        - {name: Ghost Snipers, aka: [Whisper], reserve: true, hidden: true, aspects: [Patient, Few]}
    units/blue.yaml:
      player: Blue
      units:
        - {name: Heavy Tank, at: Ford, aspects: [Sloped armour, Half blind]}
        - {name: Scouts, at: Ford, aspects: [Quick, Lightly armed]}
        - {name: Militia, count: 2, at: Ford, aspects: [Fighting for home, Green]}
  orders:
    "[attack: Motor Rifles 1-3 -> Scouts]":
      - "[attack: Rifles, all three squads -> Scouts]"
      - "[Rifles Turn And Then Attack The Scouts]"
    "[support: Recon Drone Team -> Heavy Tank; creates Lit up; for 2 rounds]":
      - "[support: Drone -> Tank; creates Lit up for 2 rounds]"
    "[attack: Motor Rifles 2, Recon Drone Team, Levy Spearmen -> Heavy Tank]":
      ["[rifles 2 drone and levy all attack tank]", "[attack rifles 2 drone levy -> tank]"]
    "[attack: Boarding Party, Recon Drone Team -> Heavy Tank]": ["[Boarding and Drone attack the Tank]"]
    "[attack: Motor Rifles 1 -> Scouts]": ["[Scouts come under fire from Rifles 1]"]
    "[attack: Levy Spearmen -> Scouts; social]": ["[atk: Levy > Scouts (soc)]"]
    "[deploy: Light Mortar 2 -> Ford]": ["[mortar 2 comes up at ford]"]
    "[attack: Recon Drone Team -> Scouts]": ["[The Drone fires its eyes in the sky at the Scouts.]"]
    "[oppose: Men at Arms -> Scouts; with Slow] [oppose: Men at Arms -> Heavy Tank; with Slow]":
      ["[oppose: Men -> Scouts; with Slow] and, hmm, keep one? No, what for. [oppose: Men -> Tank; with Slow]"]
    "[attack: Motor Rifles 1 -> Heavy Tank]":
      - "[bombard: Rifles 1 at Tank]"
      - "[Rifles 1 bombards the Tank]"
      - "[Rifles 1 shells the Tank!]"
      - "[The Tank is attacked by Rifles 1]"
      - "[the Tank gets a volley from Rifles 1]"
      - "[attack Motor Rifles 1 at the Heavy Tank]"
      - "[shoot: rifle 1 > tanks]"
      - "[Rifles 1 opens fire on the enemy Tank!]"
      - "[Rifles 1: attack -> Tank]"
      - "[my Rifles #1 will now engage Blue's Tank.]"
      - "[attack the Tank at the Ford with Rifles one]"
      - "[Orders: Rifles 1 attack Tank]"
      - "[attack] Rifles 1 -> Tank"
      - "[attack: Rifles 1 -> Tank)"
      - "[attack: Rifles 1 -> Tank, and off they went]"
      - "[Brandt swore. Rifles 1 attack the Tank. The Tank fled.]"
      - "[attack: Rifles 1 -> Tank}."
      - "[Rifles 1 attacks the Tank}"
      - "{attack: Rifles 1 -> Tank]"
      - "(attack: Motor Rifles 1 -> Heavy Tank]"
      - "[attack: Rifles 1 shoots the Tank]"
      - "[1st rifles attack heavytank]"
      - "[Attack] Rifles 1 at the Tank. They did not miss."
      - "[attack]Rifles 1 -> Tank[/attack]"
      - "[attack: Rifles 1] -> Tank"
      - "[Rifles 1] attack -> Tank"
      - "-[X] Rifles 1 attack the Tank"
      - "[attack: Rifles 1 -> Tank] [for the Emperor] [with a roar]"
    "[move: Motor Rifles 1-3 -> Orchard]":
      - "[move: Rifles -> Orchard]"
      - "[move all the Rifles from the Mill into the trees]"
      - "[Rifles 1, 2 and 3 fall back to the Orchard]"
      - "[Rifles 1 & 2 + Rifles 3 march up to Orchard]"
      - "[Rifles 1 to 3 advance to Orchard]"
      - "[move Rifles 1 2 3 - Orchard]"
      - "[withdraw: rifles to the orchard]"
      - "[move rifles orchard]"
      - "[Rifles first move to the Orchard]"
    "[move: Recon Drone Team, Men at Arms -> St. Olga's Bridge]":
      ["[Drone and Men at Arms go to St Olgas Bridge]", "[move: drone n men at arms -> saint olgas]"]
    "[move: Attack Helicopter -> Ford; carrying Motor Rifles 1-2]": ["[Attack Helicopter flies to Ford carrying Rifles 1 and 2]"]
    "[attack: 152mm Howitzer -> Militia 2]": ["[big bertha fires at militia 2]", "[attack: Bertha -> Militia #2]"]
    "[attack: Motor Rifles 1 -> Scouts; reroll below 30 with Tank hunters; rolled 10 50]":
      - "[attack: Rifles 1 -> Scouts, reroll below 30 w/ Tank hunters, rolled 10, 50]"
      - "[Rifles 1 attacks Scouts - reroll if under 30 Tank hunters (rolled 10 50)]"
      - "[attack: Motor Rifles 1 -> Scouts; reroll below 30 with Tank hunters, rolled 10 50]"
      - "[attack: Motor Rifles 1 -> Scouts] [reroll below 30 with Tank hunters]\n[rolled 10 50]"
    "[support: Recon Drone Team -> Ford; creates Lit up; for 2 rounds]": ["[Drone supports the Ford, creating Lit up for two turns]"]
    "[attempt: Recon Drone Team; creates Eyes on Tank]": ["[attempt Drone creates Eyes on Tank]", "[try: drone; Eyes on Tank]"]
    "[support: Recon Drone Team -> Recon Drone Team; creates Low]": ["[support: drone -> itself; Low]"]
    "[move: Recon Drone Team -> Grey Harbour Pier Seven]": ["[move: drone -> pier 7]", "[drone flies to gray harbor]"]
    "[move: Attack Helicopter -> Grey Harbour Pier Seven]": ["[move heli to the harb]"]
    "[oppose: Motor Rifles 1; with Line infantry]": ["[oppose the 77: Rifles 1; with Line infantry]"]
    "[consequence: Recon Drone Team; on fire]": ["[consequence: drone; on fire]"]
    "[prepare: Recon Drone Team; creates At the ready]": ["[prepare: drone; At the ready]"]
    "[support: Recon Drone Team -> Heavy Tank; creates in our sights]": ["[support: drone -> tank; in our sights]"]
    "[recover: Recon Drone Team; Bent wing]": ["[repair: drone; Bent wing]"]
    "[move: Leopard 'Duchess', Leopard 'Jäger' -> Ford]": ["[move both leopards to the ford]", "[move: duchess, jaeger -> ford]"]
    "[prepare: Motor Rifles 1; creates Dug in]":
      - "[prepare: Rifles 1; Dug in]"
      - "[prepare: Rifles 1 -> Dug in]"
      - "[prepare: Rifles 1; craetes Dug in]"
      - "[prepare: Rifles 1; Craetes Dug in]"
      - "[prepare: Rifles 1 (Dug in)]"
      - "[Rifles 1 prepares (creates Dug in)]"
      - "[prepare: Motor Rifles 1; creates Dug in.]"
    "[oppose: Motor Rifles 1 -> Heavy Tank; with Line infantry]":
      - "[Rifles 1 opposes the Tank using Line infantry]"
      - "[oppose: Rifles 1 -> Tank, Line infantry]"
      - "[oppose Rifles 1 with Line infantry against Tank]"
    "[consequence: Recon Drone Team; Drone on fire, and low]":
      - "[consequence: Drone, Drone on fire, and low]"
      - "[consequence: Drone] [Drone on fire, and low]"
    "[deploy: Light Mortar 1-2 -> Mill]": ["[bring in the Mortars at the Mill]"]
    "[withdraw: Recon Drone Team]": ["[Drone withdraws]"]
    "[cancel: Recon Drone Team]":
      - "[cancel] Drone"
      - "[Cancel orders for the Drone]"
      - "[cancel drone]"
      - "[cancel the Drone]"
      - "[cancel the drones order]"
      - "[Take back the Drone's orders.]"
      - "[actually cancel drone]"
      - "[scratch the Drone's order]"
    "[cancel: Motor Rifles 2; move]":
      - "[cancel Rifles 2's move]"
      - "[cancel rifles 2 move]"
      - "[cancel the move of Rifles 2]"
      - "[scrap the rifles 2 move]"
      - "[cancel: Rifles 2 move]"
      - "[Scratch Rifles 2's move.]"
      - "[cancel: Rifles 2; move]"
    "[cancel: Men at Arms; attack]":
      ["[cancel the Men's attack]", "[actually cancel men's attack]", "[cancel: men attack]", "[undo the attack by the Men]"]
    "[move: Men at Arms -> Number Three Dry Dock]": ["[move: men -> dock 3]"]
    "[oppose: Men at Arms -> Militia 1-2; with Slow]":
      ["[oppose: men -> militia 1 and 2; with Slow]", "[oppose: men -> both militia; with Slow]"]
    "[move: Royal Fusiliers 2 -> Orchard]": ["[move: Fus 2 -> Orch]", "[move fus2 to orchard]"]
    "[attack: Royal Fusiliers 1-2 -> Militia 1]":
      ["[attack: Fus 1-2 -> Mil 1]", "[attack: fus 1, 2 -> mil 1]", "[attack fus 1 and 2 at mil 1]", "[attack: fus -> mil 1]"]
    "[move: Recon Drone Team -> Ford; carrying Royal Fusiliers 1-2]": ["[move: drone -> ford; carrying fus 1-2]"]
    "[prepare: Royal Fusiliers 1; creates Dug in]": ["[prepare: Fus 1; creates Dug in]", "[prepare fus 1, creates Dug in]"]
    "[consequence: Royal Fusiliers 1; Hurt]": ["[consequence: Fus 1; Hurt]", "[consequence: fus 1, Hurt]"]
    "[attack: Royal Fusiliers 2 -> Scouts]":
      - "[attack: fusileers 2 -> scouts]"
      - "[attack: Royal Fussilier 2 -> Scouts]"
      - "[attack fusliiers 2 at scouts]"
      - "[attack: Fusyleers 2 -> Scouts]"
      - "[Fusileers 2 attack the Scouts]"
      - "[attack: Fusiniers 2 -> Scouts]"
    "[attack: Men at Arms -> Scouts; reroll below 30 with Slow]":
      ["[attack: men -> scouts; re-roll below 30 with Slow]", "[attack: men -> scouts, re roll below 30 with Slow]"]
    "[oppose: Men at Arms; with Good at hiding]": ["[oppose: men; with Good at hiding]"]
    "[oppose: Men at Arms; with Yelled at]": ["[oppose: men; with Yelled at] also"]
    "[consequence: Men at Arms; Doubting the cause; social]": ["[The Men take the social consequence Doubting the cause]"]
    "[consequence: Men at Arms; Hurt]": ["[consequnce: Men at Arms; Hurt]", "[Consequense: men; Hurt]"]
    "[move: Leopard 'Duchess' -> Ford]": ["[move: La Duchess -> Ford]"]
    "[consequence: Men at Arms; two legs :(]": ["[consequence: men; two legs :(]"]
    "[guard: 152mm Howitzer; above 60; with Slow]": ["[guard: 152; above 60; with Slow]", "[Guard 152 above 60 with Slow]"]
    "[consequence: 152mm Howitzer; Traverse wrecked]": ["[consequence: 152; Traverse wrecked]"]
    "[attack: 152mm Howitzer -> Scouts]": ["[the 152 fires at the scouts]", "[attack scouts with the 152]"]
    "[move: Knights of the Silver Heron 1-2 -> Circle of Nine Stones]":
      ["[move: Heron Knights 1-2 -> stone circle]", "[Silver Heron Knights move to the Stone Circle]"]
    "[move: Longbow Company, Levy Spearmen -> Ruined Watchtower]": ["[move: longbowmen, spears -> tower]"]
    "[move: Recon Drone Team -> Ford]":
      - "[move: drone -> Orchard -> Fjord]"
      - "[move: drone -> Orchard -> Ford]"
      - "[move: drone -> Mill -> Orchard -> Ford]"
      - "[move: drone -> Ford via the trees]"
      - "[drone moves through the orchard to the ford]"
      - "[move: Drone -> Orchard; make that the Ford]"
      - "[Drone to the Orchard, no wait, the Ford]"
      - "[Drone moves to the Orchard, sorry, the Ford]"
      - "[Drone attacks the Tank, no wait, Drone moves to the Ford]"
      - "[Drone falls back to the Ford and doesn't attack]"
    "[attack: Recon Drone Team -> Heavy Tank]":
      - "[attack: RDT -> tank]"
      - "[attack: Red drone -> Blue tank]"
      - "[attack: Team Drone -> Tank]"
      - "[attack: Drone -> HT]"
    "[oppose: Men at Arms; with hunters]": ["[oppose: men; with her hunters]"]
    "[oppose: Levy Spearmen -> Scouts; with spearmen]": ["[oppose: levy -> scouts; with spearmen]"]
    "[oppose: Motor Rifles 2 -> Scouts; with rifles]": ["[oppose: Rifles 2 -> scouts; with rifles]"]
    "[move: Boarding Party -> Ford]": ["[move: boarders -> ford]"]
    "[cancel]": ["[cancel]", "[Cancel all my orders]", "[cancel everything]", "[Cancel all that]", "[cancel all]", "[cancel] Sorry, my mistake."]
    "[end turn]":
      - "End turn."
      - "(end of turn)"
      - "**END TURN**"
      - "[b]End turn[/b]"
      - "[End Red's turn]"
      - "[turn over]"
      - "[end of turn.]"
      - "[Turn complete.]"
      - "[ok eot]"
      - "[end my turn please]"
      - "[X] End turn"
      - "[end turn"
      - "[end turn["
      - "He fired. End turn."
      - "[end trun]"
      - "[That ends my turn.]"
    "[end turn; early]": ["[end turn; early]", "[end turn early]", "[end turn early early]", "[end turn] [early]"]
    "[concede]":
      - "[I concede.]"
      - "[Red concedes]"
    "[ceasefire]": ["[Ceasefire]", "[offer a ceasefire]"]
    "[agree: Heavy Tank]": ["[agree Tank]"]
    "[stand in: Blue for Red; off]": ["[stand in Blue for Red, off]"]
    "[move: Motor Rifles 1 -> Orchard]":
      - "[Rifles 1 -> Orchard]"
      - "[Rifles 1 to the Orchard]"
    "[attack: Motor Rifles 2-3 -> Heavy Tank]":
      - "[atack: Motor Rifels 2-3 -> Hevy Tnak]"
    "[attack: Recon Drone Team -> Militia 2]":
      - "[attack: Drone -> Milita 2]"
    "[reroll: Motor Rifles 1; with Slow]":
      - "[reroll: Rifels 1; with Slow] he did not come all this way to trip"
    "[move: Recon Drone Team -> Ford; carrying Motor Rifles 1]":
      - "[move: Drone -> Ford; carrying Rifels 1]"
      - "[Drone carries Rifles 1 to the Ford]"
    "[move: Attack Helicopter -> Ford]":
      - "[heli moves to the ford]"
      - "[move: helicopt -> ford]"
    "[move: Motor Rifles 1 -> Orchard] [attack: Motor Rifles 1 -> Heavy Tank]":
      - "[Rifles 1 moves to the Orchard and attacks the Tank]"
      - "[Rifles 1 move to the Orchard] and [they attack the Tank]"
      - "[move Rifles 1 to the Orchard] [then attack the Tank]"
    "[attack: Motor Rifles 1 -> Heavy Tank] [end turn]":
      - "[attack: Rifles 1 -> Tank; end turn]"
    "[attack: Motor Rifles 1 -> Heavy Tank; reroll below 30 with Slow]":
      - "[attack: Rifles 1 -> Tank] [rerol below 30 with Slow]"
    "[move: Recon Drone Team -> Orchard]":
      - "[move: Drone, full speed -> Orchard]"
      - "[move😀rone -> Orchard]"
    "[cancel: Motor Rifles 2]":
      - "[cancel: Rifels 2]"
    "[withdraw: Motor Rifles 1]":
      - "[Rifles 1 withdrawing]"
    "[speech: Recon Drone Team]":
      - "[Drone speech]"
    "[consequence: Men at Arms; Out of bandages]":
      - "[Men at Arms take the consequence \"Out of bandages\"]"
      - "[consequence: men, Out of bandages]"
    "[support: Recon Drone Team -> Ford; creates Smoke; for 2 rounds]":
      - "[support: Drone -> Ford; creates Smoke; 2 rounds]"
    "[move: A Company, B Company -> Ford]":
      - "[move: A and B Company -> Ford]"
      - "[A & B Coy move to the Ford]"
    "[move: A Company -> Grey Harbour Pier Seven]":
      - "[A Company moves to G Harbour]"
    "[move: Recon Drone Team -> St. Olga's Bridge] [attack: Recon Drone Team -> Militia 2]": ["[drone to brige n fire at mil 2]"]
    "[attack: Men at Arms -> Heavy Tank]": ["[The Men make one last charge at the Tank]"]
    "[attack: Royal Fusiliers 1-2 -> Heavy Tank]": ["[Both companies of Fusiliers fire on the Tank]", "[The two Fusiliers attack the Tank]"]
    "[support: Men at Arms -> Levy Spearmen; creates Steadied nerves]": ["[The Men rally the Levy, giving them Steadied nerves.]"]
    "[reroll: 152mm Howitzer; with slow]": ["[rr bertha w slow]", "[RR: Bertha's 55 vs Tank, w/ slow]"]
    "[guard: Motor Rifles 1; above 50; with Side by side]":
      ["[Guard: Rifles 1, 50+, w/ Side by side]", "[guard rifles 1 (50+, Side by side)]"]
    "[oppose: Motor Rifles 2 -> Scouts; with Side by side]":
      ["[Opp: Rifles 2 vs Scouts (Side by side)]", "[Oppose - MR2 vs Scouts, w/ Side by side]"]
    "[move: Motor Rifles 1 -> Ford] [move: Recon Drone Team, Motor Rifles 3 -> Signal Box]":
      ["[Mv: Rifles 1 > Ford; Drone & Rifles 3 > Box]"]
    "[consequence: Recon Drone Team; Out of powder]": ["[Consequence: Drone is Out of powder]", "[cons: Drone; Out of powder]"]
    "[consequence: Recon Drone Team; «A“-->(quote)»]": ["[consequence: Recon Drone Team; «A“-->(quote)»]"]
    "[support: Recon Drone Team -> Scouts; creates Lit up]": ["[Drone supports the Scouts with a new aspect, Lit up]"]
    "[move: Levy Spearmen -> Ford]": ["[move=Levy -> Ford]", "[The Levy march up the Orchard to the Ford.]"]
    "[consequence: Recon Drone Team; Burst boiler]": ["[consequence: Recon Drone Team; your words: Burst boiler]"]
    "[consequence: Recon Drone Team; half dead]": ["[consequence: drone; half dead]", "[drone cons: half dead]"]
    "[deploy: Light Mortar 1 -> Mill; unseen]":
      ["[deploy: Mortar 1 -> Mill; hidden]", "[Mortar 1 deploys secretly at the Mill]", "[deploy mortar 1 at mill, hidden]"]
    "[attempt: Recon Drone Team; creates Unseen]": ["[Drone attempts to sneak round the flank, creating Unseen]"]
  rulings:
    "[rule: Heavy Tank; out; because it is at the Ford]": ["[rule Tank, out, because it is at the Ford]"]
    "[rule: Scouts; armour 50; at St. Olga's Bridge]": ["[rule: Scout armor 50 at the Bridge]"]
    "[end battle: Red]": ["[end battle Red]"]
  faults:
    "[retreat: Rifles 1]": "[withdraw: Motor Rifles 1]"
    "[attack: Rifles 1 -> Militia]": "[attack: Motor Rifles 1 -> Militia 2]"
    "[attack the Tank]": "[attack: Unit -> Heavy Tank]"
    "[attack: Drone -> Light Tank]": null
    "[attack: Hope -> Tank]": "[attack: Unit -> Heavy Tank]"
    "[attack: Drone, Hope -> Tank]": null
    "[attack: Drone, Hammer -> Tank]": null
    "[attack: Caption, Drone -> Tank]": null
    "[attack: Drone, vic -> Tank]": null
    "[move: Drone and Dash -> Ford]": null
    "[move: Drone, reserves -> Ford]": null
    "[Drone and the crew attack the Tank]": null
    "[Drone and Torch attack the Tank]": null
    "[move: Drone -> Apple Orchard]": null
    "[move: Riflesssss 2-3 -> Orchard]": "[move: Motor Rifles 2-3 -> Orchard]"
    "[move: Drone -> Dock 4]": null
    "[support: 152mm Hotwitzer to scouts]": null
    "[guard: 77; above 60; with Slow]": null
    "[Consequence: 2; Traverse wrecked]": null
    "[deploy: Mortar 1 -> Mill -> Orchard]": null
    "[move: drone via Orchard]": null
    "[move: Nobody and Tank -> Ford]": null
    "[Prepare my guys; creates Dug in]": null
    "[consequence boys; Pinned down]": null
    "[Attack ? -> Tank]": null
    "[attack: Drone -> Red Tank]": null
    "[move: 3rd squad -> Ford]": null
    "[withdrow: Drone]": "[withdraw: Recon Drone Team]"
    "[oppose: Rifles 1-2 -> Militia 1-2; with Slow]": null
    "[attack: Rifles 1 -> Tank (the big one)": null
    "[attack: Rifles 1 -> Drone]": null
    "[attack: Rifles 1-5 -> Tank]": null
    "[attack: Tank -> Rifles 1]": null
    "[Rifles 1 attacks the bunker]": null
    "[Rifles 1 attacks the Tank if it moves]": null
    "[move Rifles 1 from the Ford to the Orchard]": null
    "[move leopards to the ford]": "[move: Leopard 'Duchess' -> Ford]"
    "[move: leo -> ford]": null
    "[oppose that big one: Rifles 1; with a maze of old pipes]": null
    "[rig: drone; the bridge to blow]": null
    "[move everyone to the Orchard]": null
    "[support: Drone -> Tank; removes Smoke]": null
    "[reroll: Rifles 1 -> Tank]": null
    "[attackTongueickets -> Heavy Tank]": null
    "[move![:D](d.png)rone -> Orchard]": null
    "(move Rifles 1 -> Orchard)": "[move: Motor Rifles 1 -> Orchard]"
    "[Rifles 1 attacks the Tank": "[attack: Motor Rifles 1 -> Heavy Tank]"
    "[X] concede": "[concede]"
    "[surrender]": "[concede]"
    "[Withdraw the lads]": null
    "[Move: 3rd Orchard]": null
    "[Rifles 1: Attack 2]": null
    "[Rifles 1 reloads]": null
    "[drone: light the tank up with a laser]": null
    "[drone circles over the far hills]": "[move: Recon Drone Team -> Zone]"
    "[attack: Rifles 1 -> Bunker, Tank]": null
    "[move: Rifles 1 and the lads -> Ford]": null
    "[attack: Bob -> Tank with Rifles 1]": null
    "[Drone attacks Snipers]": null
    "[zzz bertha w slow]": null
    "[Drone tries to put out the Slow, removing Unarmed]": null
    "[X] Rifles 9 attack the Tank": "[attack: Motor Rifles 1 -> Heavy Tank]"
    "[Drone digs in]": null
    "[call the Drone consequence \"Out of fuel\"]": null
    "[the lads clear the dense cover]": null
    "[Drone is helped back to the Ford]": null
    "[bert same target]": null
    "[Rifles 1 take Ford fever as their consequence]": null
    "[r9 oppose w slow]": null
    "[fire everything]": null
    "[Drone withdraws its objection]": null
    "[Drone moves to the Ford and the guns fire on the Tank]": "[move: Recon Drone Team -> Ford] [attack: Unit -> Heavy Tank]"
    "[Drone attacks the Tank fusil 2]": null
    "[Bob drives to the Ford with Rifles 1 in the back]": null
    "[Drone is now Covered in rats]": null
    "[I'll spend a refresh to oppose that]": null
    "[scrap all my orders]": "[cancel]"
    "[End turn, and thank the Tank for me]": null
    "[Their Consequence, otherwise, is Out of grenades.]": null
    "[The Drone's two Consequences are \"Half the rotors gone\" and \"Camera lost in the mud\".]": null
    "[attack: Drone -> Tank; reroll below 30 with your Aspect]": null
    "[Guns fire on the Tank]": "[attack: Unit -> Heavy Tank]"
    "[Drone moves to the Ford, guns fire on the Tank]": "[move: Recon Drone Team -> Ford] [attack: Unit -> Heavy Tank]"
    "[Drone moves to the Ford and cannon shoots the Tank]": "[move: Recon Drone Team -> Ford] [attack: Unit -> Heavy Tank]"
    "[Drone moves to the Ford cannon shoots the Tank]": null
    "[everyone fall back]": null
    "[I oppose the big one]": null
    "[If the Scouts come out, Rifles 1 charge them]": null
    "[Sergeant: Rifles 1; on me]": null
    "[Rifles 9 attack the Tank]": "[attack: Motor Rifles 1 -> Heavy Tank]"
    "[Rifles 2 wibbles the Tank]": "[attack: Motor Rifles 2 -> Heavy Tank]"
    "[attack: Drone, hammer -> Tank]": null
    "[attack: Drone -> Tank, Hope]": null
    "[attack: Drone -> Tank, Hammer]": null
    "[Hope and Drone attack the Tank]": null
    "[Drone and hope attack the Tank]": null
    "[Drone plans to attack the Tank]": "[attack: Recon Drone Team -> Heavy Tank]"
    "[Drone enjoys attacking the Tank]": null
    "[Drone prepares to attack the Tank]": null
    "[Drone attacks anything but the Tank]": null
    "[Drone attacks the Tank provided it moves]": null
    "[Drone attacks the Tank, just kidding]": null
    "[Drone attacks the Tank; Eyes in the sky]": null
    "[Drone flees the Ford]": null
    "[Drone leaves the Ford]": null
    "[Drone near the Tank]": null
    "[Drone and the Tank]": null
    "[Drone at the Ford]": null
    "[Drone moves to the Ford and attacks Whisk]": null
    "[Drone longs to attack the Tank]": null
    "[Rifles 1 and 2 but not 3 attack the Tank]": null
    "[Fusiliersssss and Drone attack the Tank]": "[attack: Royal Fusiliers, Recon Drone Team -> Heavy Tank]"
    "[Call her consequence Publicly Shamed]": null
    "[Could the Drone shoot at the Tank, please?]": null
    "[prepare: Recon Drone Team]": null
    "[Drone attacks the Tank to the Ford]": null
    "[conceed]": "[concede]"
    "[move: C and B Company -> Ford]": null
    "[move: a & b company -> Ford]": null
    "[move: Company -> Ford]": "[move: A Company -> Ford]"
    "[a Leopard moves to the Ford]": "[move: Leopard 'Duchess' -> Ford]"
    "[a Fusilier attacks the Tank]": "[attack: Royal Fusiliers 1 -> Heavy Tank]"
    "[Rifles 1 is attacked by the Tank]": null
    "[consequence: Drone, you pick]": null
    "[attack: Drone -> Tank, reroll below -30 with Slow]": null
    "If I did [Rifles 1 attack the Tank], would it work?": "[attack: Motor Rifles 1 -> Heavy Tank]"
  asides:
    - "[Rifles 1: We are taking fire from the Tank!]"
    - "[Radio: Rifles 1 -> Orchard]"
    - "[Heavy Tank attacks Rifles 2]"
    - "`[Rifles 1 attacks the Tank]`"
    - "[Sergeant: Rifles 1, attack the Tank!]"
    - "[Rifles 1 does not attack the Tank]"
    - "[Rifles 1 attack the Tank?]"
    - "[Drone doesn't attack the Scouts]"
    - "[Fusiliers 2 won't fire on the Militia]"
    - "[rifles 2 dont move to the ford]"
    - "[The Levy never charge the Tank]"
    - "[Drone doesn't move]"
    - "[the Drone will not shoot at the Tank this turn]"
    - "[Rifles 1 attacked the Tank]"
    - "[The Drone flew to the Ford last turn]"
    - "[Should the Drone attack the Tank?]"
    - "[move Rifles 1 to ?]"
    - "[Scene: The mill at dawn]"
    - "[Tank attacks fus 1]"
    - "[Rifles 1 to Rifles 2: move up]"
  changes_of_mind:
    "[Drone moves to the Ford] [Drone attacks the Tank] nah [Drone doesn't move]": ["[attack: Recon Drone Team -> Heavy Tank]"]
    "[Drone fires on the Tank] [no wait, on the Scouts]": ["[attack: Recon Drone Team -> Scouts]"]
    "[Drone moves to the Ford and attacks the Tank] no, [Drone stays put and attacks the Scouts]": ["[attack: Recon Drone Team -> Scouts]"]
    "[Drone moves to the Ford and attacks the Tank] no, [Drone attacks the Scouts]":
      ["[move: Recon Drone Team -> Ford]", "[attack: Recon Drone Team -> Scouts]"]
    "[move: Drone -> Ford] [move: Rifles 1 -> Ford] Actually, [Drone holds]": ["[move: Motor Rifles 1 -> Ford]"]
    "[Drone attacks the Tank] [Drone falls back to the Ford and doesn't attack]": ["[move: Recon Drone Team -> Ford]"]
    "[Drone attacks the Tank] hmm, too risky by far. Scrap that, [Drone moves to the Ford]":
      ["[move: Recon Drone Team -> Ford]"]
    "[Drone attacks the Tank] [Drone doesn't attack the Scouts]": ["[attack: Recon Drone Team -> Heavy Tank]"]
    "[Drone moves to the Ford and attacks the Tank] [Drone does nothing]": []
    "[Drone moves to the Ford] changed my mind about the vows": ["[move: Recon Drone Team -> Ford]"]
    "[Drone attacks the Tank] [Orders: Drone attacks the Scouts instead]": ["[attack: Recon Drone Team -> Scouts]"]
    "[move: Drone -> Ford] There it is to wait. [Drone holds]": ["[move: Recon Drone Team -> Ford]"]
    "[move: Drone -> Ford] Hm. [make that the Orchard]": ["[move: Recon Drone Team -> Orchard]"]
  prose:
    - "Party's turn over.\nThe Drone arrives."
    - "[Rifles 1] Attack the Tank!"
    - "[Rifles 1 takes the hit] [Rifles 1 holds] [withdraw: 77] [no ceasefire] [done] [Cease fire!] [cease fire]"
    - "[li]Drone, Mill → Ford, soaked through[/li]\nRifles 1 try to keep warm."
    - "[empty message] [rolls up sleeves] [A shot rings out] [cut to: the Ford] [somewhere beneath the floor, a drone begins to hum]"
    - "[Radio: Rifles 2, attack the Heavy Tank!] [Contact! Tank at the Ford!]"
    - "[\"Rifles 1, attack the Tank!\"] [Open fire!] [Move, move!]"
    - "[Move: 6\", Save: 4+] [Attack: 2] [Attack: 2d6] [Rifles 1: 100 -> 60]"
    - "[Move: 152, Save: 4+] [move: 6; save: 4+]"
    - "[Attack Helicopter] [Drone footage] [Recon report: Tank at Ford] [Meanwhile, at the Mill]"
    - "[[Heavy Tank]] [[Rifles 1 attack Tank]] [Rifles 1 attack Tank](https://example.com/a) [^1] [!note]"
    - "[ ] Rifles 1 attack the Tank\n[X] Plan: Hold the Line\n[X] Fire the cook"
    - "[Scene change] [End scene] [Your turn] [Rule of cool] [I agree] [Seed of doubt] [End of Blue's turn]"
    - "[head]Rifles 1[/head] [td]Rifles 1[/td] [attach]12[/attach] [distant gunfire from the Ford]"
    - "They would hold until the\nend of turn."
    - "[movie: Dune -> Alien] [Tank moves slowly] [north -> south] [Left flank] [Dragons attack]"
    - "[Movie: Tank Girl] [Moe: the Tank is coming!] [Suppose: Tank is empty] [Record: Tank, day 3] [Right flank]"
    - "[Rover: Tank sighted] [Recovered Tank log] [Tank: move out!] [A speech is heard] [Counter attack] [Rear guard]"
    - "[citation needed] [image removed] [Day 2 vote count] [post deleted by user] [edited to fix a link] [sic] [shrugs]"
    - "[takes a bow] [drops mic] [runs away screaming] [throws hands in the air] [rolls eyes] [hits head on desk] [flips table]"
    - "[Chapter 3: The Long March] [Part Two: Fire and Steel] [Shots fired] [Boss fight]"
    - "[Spell attack] [Reflex save] [Strike, 2 actions] [Move action] [Critical hit] [Sneak attack] [Damage roll] [Level 4]"
    - "[back in ten] [going to bed] [will post after work] [sent from my phone] [see post 14] [brb, dinner] [insert map here]"
    - "[Rifles 1 -> HQ: we are pinned] [Warning: Tank; range 400]"
    - "[thunder rolls in the distance] [a door slams] [the wind picks up] [music swells] [the crowd goes wild] [rain falls]"
  bare_lines:
    "Rifles 1 and Rifles 2 advance to the Orchard and attack the Tank.":
      ["[move: Motor Rifles 1-2 -> Orchard] [attack: Motor Rifles 1-2 -> Heavy Tank]"]
    "At dawn the Rifles opened fire on the Scouts, and it was loud.": []
    "Rifles 2 -> Orchard": ["[move: Motor Rifles 2 -> Orchard]"]
    "I attack the Tank with Big Bertha.": ["[attack: 152mm Howitzer -> Heavy Tank]"]
    "Rifles 1 will not attack the Tank. Should the Drone move to the Ford?": []
    "The Tank fires on Rifles 1. Rifles 1 watched the river.": []
    "Rifles 1 attacked the Tank last turn. Everyone holds.": []
bmd:
  battle: {title: Cases, system: bmd, dice: typed, players: [Red, Blue], order: [Red, Blue]}
  files:
    map.yaml: {terrain: [{name: Slag heap, corners: [[4, 15], [12, 17]], accuracy: -1}]}
    units/red.yaml:
      player: Red
      weapons: [{name: LIRaC, accuracy: 0, coverage: 3, lethality: 4, range: 18}]
      units:
        - {name: Terran Squad, count: 3, figures: 10, accuracy: 4, toughness: 2, weapon: LIRaC, at: [0, 0]}
        - {name: Old Veterans, figures: 10, accuracy: 4, toughness: 2, weapon: LIRaC, at: [0, -5]}
    units/blue.yaml:
      player: Blue
      units: [{name: Vessamar Host, figures: 10, accuracy: 3, toughness: 2, weapon: LIRaC, at: [0, 10]}]
  orders:
    "[move: Old Veterans -> 10, -4]":
      ["[move Veterans to 10, -4]", "[Veterans advance to (10,-4)]", "[Veterans: move 10 -4]", "[move Veterans to [10, -4]]"]
    "[move: Terran Squad 1 -> 2, 3]": ["[move Squad 1 to 2, 3]", "[Squad 1 marches to 2\", 3\"]"]
    "[move: Terran Squad 1-2 -> -0.5, 3]": ["[move Squad 1 to 2 to -.5, 3]", "[Squads 1, 2 move -> -0.5 3]"]
    "[move: Old Veterans -> Vessamar Host]": ["[Veterans advance on the Host]"]
    "[attack: Old Veterans -> Vessamar Host; accuracy -1; assault]":
      - "[Veterans shoot Vessamar, -1 accuracy, assault]"
      - "[attack Vessamar with Veterans - accuracy-1 - assault]"
      - "[attack: Veterans -> Host] [accuracy -1] [assault]"
      - "[Veterans assault the Host, accuracy -1]"
    "[move: Old Veterans -> 8, 16]": ["[move: veterans -> slag heap]", "[Veterans advance to the Slag Heap]"]
    "[attack: Old Veterans -> Vessamar Host]": ["[Veterns attack Vesamar]"]
    "[move: Old Veterans -> Vessamar Host] [attack: Old Veterans -> Vessamar Host; assault]":
      ["[Veterans charge the Host and assault them]"]
    "[equip: Old Veterans; LIRaC]": ["[Veterans equip LIRaC]", "[equip Veterans with LIRaC]", "[swap: Veterans -> LIRaC]"]
  faults:
    "[move Squad 1, 2, 3]": null
    "[move Squad 1 2 3]": null
    "[move Veterans to 10]": null
    "[Veterans move to the Slag heap. Squad 1 on the Host.]": null
    "[move Veterans to 10, 4, 5]": null
    "[move Veterans by 1, 2]": null
    "[move: 10, 4]": "[move: Unit -> 10, 4]"
    "[Veterans retreat from the Host]": null
  asides: ["[Vessamar attacks the Veterans]"]
  prose: ["[Move: 6\", Save: 4+] [10, 4] [Veterans: 10 figures]"]
  bare_lines:
    "The Veterans march to 2.5, 4.": ["[move: Old Veterans -> 2.5, 4]"]
vaia:
  battle: {title: Cases, system: vaia, dice: typed, players: [Red, Blue], order: [Red, Blue]}
  files:
    map.yaml: {grid: square, size: [410, 20]}
    units/red.yaml:
      player: Red
      units:
        - name: Court Mage
          accuracy: 3
          agility: 2
          awareness: 5
          hp: 40
          at: A1
          effects:
            - {name: Long Bow, kind: ranged, damage: 9}
            - {name: Mend, kind: ranged, heals: 5}
            - {name: Fireball, kind: ranged, damage: 12, area: {type: impact, shape: sphere, reach: 2}}
        - {name: Red Knight, accuracy: 0, agility: 4, awareness: 6, hp: 30, at: A2}
    units/blue.yaml:
      player: Blue
      units:
        - {name: Black Knight, accuracy: 0, agility: 4, awareness: 6, hp: 30, at: K1}
        - {name: Barrow Wight, accuracy: 0, agility: 0, awareness: 0, hp: 30, at: E5}
  orders:
    "[cast: Court Mage -> B4; using Fireball]":
      ["[Mage casts Fireball at B4]", "[cast Fireball at B4]", "[cast: Court Mage -> B4] [using Fireball]", "[cast: Mage -> b4; with Fireball]", "[cast: Mage -> B4] [Fireball]"]
    "[cast: Court Mage -> B4, B5; using Fireball; centred]":
      - "[Mage casts Fireball on B4 and B5, centered]"
      - "[cast: Court Mage -> B4 B5; using Fireball, centred]"
    "[attack: Court Mage -> Black Knight; using Bow]":
      ["[shoot Mage -> Knight; using Bow]", "[Mage shoots the Knight with Bow]", "[attack Knight with Mage using Bow]", "[Mage fires Bow at Knight]"]
    "[use: Court Mage -> Red Knight; using Mend]": ["[Mage uses Mend on the Red Knight]"]
    "[cast: Court Mage -> Court Mage; using Mend]": ["[cast: mage -> self; Mend]", "[Mage casts Mend on herself]"]
    "[attack: Court Mage -> B4; using Fireball]": ["[Mage: Fireball -> B4]", "[Fireball on B4 from the Mage]"]
    "[attack: Red Knight -> Barrow Wight] [attack: Red Knight -> Barrow Wight] [attack: Red Knight -> Barrow Wight]":
      ["[attack: Knight -> Wight; x3]"]
    "[move: Red Knight -> C3]": ["[Knight walks to c3]", "[move Knight C3]"]
    "[move: Red Knight -> I2]": ["[Knight moves to I2]", "[move Knight i2]"]
    "[cast: Court Mage -> B4, W7; using Fireball]": ["[Mage casts Fireball on B4, W7]"]
    "[cast: Court Mage -> ON7, AT7; using Fireball]": ["[Mage casts Fireball on ON7 and AT7]"]
    "[knock out: Red Knight -> Barrow Wight]": ["[Knight knocks out the Wight]", "[KO: Knight -> Wight]"]
  faults:
    "[Mage uses Mend on the Knight]": "[use: Court Mage -> Red Knight; using Mend]"
    "[move Mage to Z99]": null
    "[Doc C5]": null
    "[gk1 to d3, gk2 to d7]": null
    "[rule: Red Knight; dazed]": null
    "[attack: Mage -> Gordo; using Fireball]": "[attack: Court Mage -> Target; using Fireball]"
    "[Mage moves to B4 and wibbles the Wight with Fireball]": null
    "[Doc to C5]": null
    "[attack the Wight]": "[attack: Unit -> Barrow Wight]"
  asides: ["[Wight attacks the Mage]"]
  prose: ["[Court Mage] [Fireball] [B4] [HP 20 -> 15] [Cast of characters] [Use the force]"]
  bare_lines:
    "The Mage casts Fireball at the Wight.": ["[cast: Court Mage -> Barrow Wight; using Fireball]"]
