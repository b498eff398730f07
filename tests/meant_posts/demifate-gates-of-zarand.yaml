# Model-written and model-labelled.
battle:
  system: demifate
  title: The Gates of Zarand
  players: [Farid, Tess]
  order: [Tess, Farid]
files:
  map.yaml:
    zones:
    - name: Citadel
      aspects: [High battlements]
      next_to: [Bazaar]
    - name: Bazaar
      aspects: [Narrow alleys]
      next_to: [East Gate, Canal Bridge]
    - name: East Gate
      aspects: [Iron-bound doors]
      next_to: [Melon Fields, Canal Bridge]
    - name: Canal Bridge
      aspects: [Choke point]
      next_to: [Melon Fields, Caravanserai]
    - name: Melon Fields
      aspects: [Irrigation ditches]
      next_to: [Caravanserai, Horse Lines]
    - name: Caravanserai
      aspects: [Mud brick walls]
      next_to: [Horse Lines]
    - name: Horse Lines
      aspects: [Open steppe]
  units/farid.yaml:
    player: Farid
    units:
    - name: City Spearmen
      count: 3
      at: East Gate
      armour: 30
      aspects: [Wicker shields, Fighting for their homes]
    - name: Ghulam Lancers
      at: Canal Bridge
      speed: 3
      aspects: [Lamellar coats, Thundering charge]
    - name: Naphtha Throwers
      at: East Gate
      armour: 0
      aspects: [Clay fire pots, Soaked felt cloaks]
    - name: Emir Tughril
      at: Bazaar
      aspects: [Damascus blade, Too proud to kneel]
    - name: Qadi Yusuf
      at: Bazaar
      aspects: [Silver tongue, Learned in the law]
    - name: Camel Train
      at: Bazaar
      aspects: [Strong backs, Foul tempered]
    - name: Night Watch
      at: Canal Bridge
      damage: 100
      consequences: [Exhausted]
      aspects: [Composite bows, Sharp eyes]
  units/tess.yaml:
    player: Tess
    units:
    - name: Horse Archers
      count: 3
      at: Melon Fields
      speed: 3
      aspects: [Feigned retreat, Arrow storm]
    - name: Keshig
      at: Caravanserai
      aspects: [Sworn to the Khan, Heavy barding]
    - name: Trebuchet
      at: Caravanserai
      range: 3
      aspects: [Chinese engineers, Slow to load]
    - name: Noyan Boroqul
      at: Horse Lines
      aspects: [Dreadful reputation, Signal banners]
    - name: Captive Levy
      at: Melon Fields
      aspects: [Driven by the whip, Our own countrymen]
    - name: Envoy
      at: Melon Fields
      aspects: [Golden tablet, Submit or perish]
before:
- {by: Tess, text: '[attack: Horse Archers 1 -> City Spearmen 1] [attack: Horse Archers 2 -> City Spearmen 2] [attack: Horse Archers 3 -> Ghulam Lancers] [attack: Keshig -> Ghulam Lancers] [attack: Trebuchet
    -> Naphtha Throwers] [attack: Envoy -> Emir Tughril; social] [support: Noyan Boroqul -> East Gate; creates Choking smoke] [prepare: Captive Levy; creates Scaling ladders] [end turn]'}
author: Farid
posts:
- text: The stone takes the top off the gatehouse and half the fire pots with it. [The Naphtha Throwers take the consequence Scalded and deafened]
  means: '[consequence: Naphtha Throwers; Scalded and deafened]'
- text: '[oppose: Ghulam Lancers -> Keshig, with Lamellar coats] The lances skid off good Khwarazmian steel.'
  means: '[oppose: Ghulam Lancers -> Keshig; with Lamellar coats]'
- text: '[spearmen 1 block the arrows with their wicker shields] [spearmen 3 attack the levy]'
  means: '[oppose: City Spearmen 1 -> Horse Archers 1; with Wicker shields] [attack: City Spearmen 3 -> Captive Levy]'
  outcome: bounced
- text: Tughril hears the little man out, and then laughs in his face. [The Emir opposes the Envoy, invoking Too proud to kneel]
  means: '[oppose: Emir Tughril -> Envoy; with Too proud to kneel]'
- text: '[Lancers oppose the 80 using Choke point] [consequence - Naphtha - Buried in rubble]'
  means: '[oppose: Ghulam Lancers -> Horse Archers 3; with Choke point] [consequence: Naphtha Throwers; Buried in rubble]'
- text: Ouch. A 92 from a trebuchet on turn one. [goes to make tea and reconsider life choices]
  means: ''
- text: They have not slept in three nights, but someone sends up bread and sherbet. [Night Watch rest and get over being Exhausted]
  means: '[recover: Night Watch; Exhausted]'
- text: '[From now on City Spearmen 2 should oppose any hit above 55 with Iron-bound doors]'
  means: '[guard: City Spearmen 2; above 55; with Iron-bound doors]'
- text: '[Camel Train carries the Qadi to the East Gate] He leans from the wall and calls to the captives by the names of their villages. [Yusuf pleads with the Captive Levy to turn on their masters, social]'
  means: '[move: Camel Train -> East Gate; carrying Qadi Yusuf] [attack: Qadi Yusuf -> Captive Levy; social]'
- text: '[Ghulams oppose with Lamellar coats] only got the refresh for one of them'
  means: ask
- text: '[Naphtha Throwers try to oppose the trebuchet hit with Iron-bound doors] and if that doesnt work [consequence: Naphtha Throwers: Broken pots]'
  means: '[oppose: Naphtha Throwers -> Trebuchet; with Iron-bound doors] [consequence: Naphtha Throwers; Broken pots]'
- text: Wet blankets, every one in the quarter. [City Spearmen 3 attempt to beat out the fires and get rid of the Choking smoke]
  means: '[attempt: City Spearmen 3; removes Choking smoke]'
- text: '[Ghulam Lancers oppose both attacks with Lamellar coats] [then they charge into the Melon Fields and hit Horse Archers 3]'
  means: '[oppose: Ghulam Lancers -> Horse Archers 3, Keshig; with Lamellar coats] [move: Ghulam Lancers -> Melon Fields] [attack: Ghulam Lancers -> Horse Archers 3]'
- text: '[naptha throwers consequence: on fire] lol [naptha throwers lob pots at horse archers 1, pierce w clay fire pots]'
  means: '[consequence: Naphtha Throwers; on fire] [attack: Naphtha Throwers -> Horse Archers 1; pierce with Clay fire pots]'
- text: Green banner behind him, the Emir rides down through the spice sellers' street to where the need is greatest. [Tughril moves to the East Gate and rallies Spearmen 1, supporting them with The Emir is watching]
  means: '[move: Emir Tughril -> East Gate] [support: Emir Tughril -> City Spearmen 1; creates The Emir is watching]'
- text: '[guard: Ghulam Lancers, over 40, Lamellar coats] [prepare: Ghulam Lancers, Lances couched]'
  means: '[guard: Ghulam Lancers; above 40; with Lamellar coats] [prepare: Ghulam Lancers; creates Lances couched]'
- text: '"They came, they sapped, they burnt, they slew, they plundered and they departed." [Juvaini, I think?] Cheerful reading for the defender. Real post tomorrow.'
  means: ''
- text: '[Call the Throwers'' consequence "Captain crushed"] [Night Watch loose at the Keshig, rerolling under 30 with Sharp eyes]'
  means: '[consequence: Naphtha Throwers; Captain crushed] [attack: Night Watch -> Keshig; reroll below 30 with Sharp eyes]'
  outcome: bounced
- text: '[Spearmen 2 and 3 lock shields and prepare a Shield wall]'
  means: '[prepare: City Spearmen 2-3; creates Shield wall]'
- text: '[Spearmen 1 oppose with Wicker shields] wait, no, the smoke would spoil their aim, that''s more fun. [Spearmen 1 oppose with Choking smoke instead]'
  means: '[oppose: City Spearmen 1 -> Horse Archers 1; with Choking smoke]'
- text: '[Naphtha Throwers take a consequence] cant think of a name sorry'
  means: ask
- text: '"By what law does your Khan claim what God has given to another?" [Qadi Yusuf argues the Envoy into the ground (social attack, pierce with Learned in the law)]'
  means: '[attack: Qadi Yusuf -> Envoy; social; pierce with Learned in the law]'
- text: '[I spend a refresh so the Lancers can defend against the Keshig with Thundering charge] They meet them head on.'
  means: '[oppose: Ghulam Lancers -> Keshig; with Thundering charge]'
- text: '[move: Camel Train > Canal Bridge; carrying: Emir Tughril, Qadi Yusuf] [recover: Night Watch]'
  means: '[move: Camel Train -> Canal Bridge; carrying Emir Tughril, Qadi Yusuf] [recover: Night Watch; Exhausted]'
- text: Long forked poles are passed up to the parapet. [Spearmen 2 try to throw down the Levy's Scaling ladders, removing that aspect]
  means: '[attempt: City Spearmen 2 -> Captive Levy; removes Scaling ladders]'
- text: When the dust settles the survivors can barely hold a sling. [Naphtha Throwers are now Badly shaken (consequence)] [They fall back to the Bazaar]
  means: '[consequence: Naphtha Throwers; Badly shaken] [move: Naphtha Throwers -> Bazaar]'
  outcome: bounced
- text: '[emir opose envoy w/ too proud] [spearmen 1 opose horse archers 1 w/ fighting for their homes]'
  means: '[oppose: Emir Tughril -> Envoy; with Too proud to kneel] [oppose: City Spearmen 1 -> Horse Archers 1; with Fighting for their homes]'
- text: '[ooc: Tess, if I oppose the 80 and it misses, does the 77 still break my armour? Holding off till I know]'
  means: ''
- text: '[Night Watch attempt to open the sluices on the Melon Fields, creating Flooded ground; reroll below 35 with Sharp eyes] Let us see how their ponies like mud.'
  means: '[attempt: Night Watch -> Melon Fields; creates Flooded ground; reroll below 35 with Sharp eyes]'
- text: '[All the City Spearmen guard above 60 with Wicker shields]'
  means: '[guard: City Spearmen 1-3; above 60; with Wicker shields]'
- text: '[Lancers attack the horse archers] Payback.'
  means: ask
- text: '[The Qadi leads the prayer for the Ghulam Lancers: support, Promised paradise, lasts two rounds] [Lancers ride at the Keshig and pierce with Thundering charge]'
  means: '[support: Qadi Yusuf -> Ghulam Lancers; creates Promised paradise; for 2 rounds] [attack: Ghulam Lancers -> Keshig; pierce with Thundering charge]'
- text: '[Oppose the Trebuchet with Soaked felt cloaks] Everybody down!'
  means: '[oppose: Naphtha Throwers -> Trebuchet; with Soaked felt cloaks]'
- text: '[consequence: Naphtha Throwers -> Cracked ribs] [support: Camel Train -> Naphtha Throwers -> creates More oil jars]'
  means: '[consequence: Naphtha Throwers; Cracked ribs] [support: Camel Train -> Naphtha Throwers; creates More oil jars]'
- text: The arrows come over the wall like starlings at dusk, and under the shields a dyer's son begins to sing. [City Spearmen 1 accept the hit, no oppose]
  means: ''
- text: '[Spearmen 1 resist the 66 thanks to Iron-bound doors. Night Watch recovers from exhaustion. The Emir goes up to the Citadel.]'
  means: '[oppose: City Spearmen 1 -> Horse Archers 1; with Iron-bound doors] [recover: Night Watch; Exhausted] [move: Emir Tughril -> Citadel]'
- text: '[Somebody should pull back to the Bazaar and prepare barricades]'
  means: ask
- text: 'The Envoy''s words about pyramids of skulls do go home, whatever he shows. [Emir Tughril voluntarily takes a social consequence: Fears for his daughters]'
  means: '[consequence: Emir Tughril; Fears for his daughters; voluntary; social]'
- text: '[camels go to the east gate with the emir riding along] [emir taunts the noyan, social atk]'
  means: '[move: Camel Train -> East Gate; carrying Emir Tughril] [attack: Emir Tughril -> Noyan Boroqul; social]'
- text: '[For the Naphtha Throwers'' wound I''ll go with Singed beards] [Spearmen 3 heat cauldrons, preparing Boiling pitch] [Night Watch guards against anything 50+ using Choke point]'
  means: '[consequence: Naphtha Throwers; Singed beards] [prepare: City Spearmen 3; creates Boiling pitch] [guard: Night Watch; above 49; with Choke point]'
  outcome: bounced
