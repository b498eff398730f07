# Model-written and model-labelled.
battle:
  system: demifate
  title: The Gates of Thebes
  players: [Eleni, Marek]
  order: [Eleni, Marek]
files:
  map.yaml:
    zones:
    - name: Argive Camp
      aspects: [Smoke of sacrifice]
      next_to: [Olive Grove, Sacred Way]
    - name: Olive Grove
      aspects: [Gnarled trunks]
      next_to: [Sacred Way, Spring of Dirce]
    - name: Sacred Way
      aspects: [Paved and open]
      next_to: [Electran Gate, Temple of Apollo]
    - name: Spring of Dirce
      aspects: [Slippery rocks]
      next_to: [Electran Gate]
    - name: Temple of Apollo
      aspects: [Holy ground]
      next_to: [Electran Gate]
    - name: Electran Gate
      aspects: [Barred with oak, High walls]
      next_to: [Citadel]
    - name: Citadel
      aspects: [Sees the whole plain]
  units/eleni.yaml:
    player: Eleni
    units:
    - name: Argive Hoplites
      count: 3
      at: Sacred Way
      aspects: [Bronze shields, Sworn on bull's blood]
    - name: Cretan Archers
      count: 2
      at: Olive Grove
      aspects: [Horn bows, Light on their feet]
    - name: Atalanta
      at: Olive Grove
      speed: 3
      aspects: [Swiftest of mortals, Boar slayer]
    - name: King Adrastus
      at: Argive Camp
      aspects: [Honeyed tongue, Old campaigner]
    - name: War Chariot
      at: Argive Camp
      speed: 3
      aspects: [Immortal horses, Scythed wheels]
    - name: Echo
      at: Olive Grove
      aspects: [Only a voice, Has the last word]
    - name: Ram
      reserve: true
      aspects: [Iron head, Roof of wet hides]
  units/marek.yaml:
    player: Marek
    units:
    - name: Sown Men
      count: 3
      at: Electran Gate
      aspects: [Born of dragon teeth, Quarrelsome]
    - name: Theban Slingers
      count: 2
      at: Temple of Apollo
      aspects: [Lead shot, Shepherd boys]
    - name: Sphinx
      at: Spring of Dirce
      aspects: [Riddling, Wings and claws]
    - name: Tiresias
      at: Temple of Apollo
      aspects: [Blind seer, Never believed]
    - name: Fury
      at: Electran Gate
      aspects: [Relentless, Whip of snakes]
author: Eleni
posts:
- text: 'Sing, Muse, of the dust that rose before seven-gated Thebes.


    [Hoplites 1-3 advance to the Electran Gate and attack Sown Men 1]

    [Archers 1 and 2 loose at the Sphinx]

    [Atalanta runs to the Spring and spears the Sphinx]

    [Adrastus walks up to the Sacred Way]'
  means: '[move: Argive Hoplites 1-3 -> Electran Gate] [attack: Argive Hoplites 1-3 -> Sown Men 1] [attack: Cretan Archers 1-2 -> Sphinx] [move: Atalanta -> Spring of Dirce] [attack: Atalanta -> Sphinx] [move: King Adrastus -> Sacred Way]'
- text: Hello, sorry for my english. [Atalanta is going in the Spring of Dirce and she make attack to the Sphinx]
  means: '[move: Atalanta -> Spring of Dirce] [attack: Atalanta -> Sphinx]'
- text: '[move hoplites 1 > temple] [attack hoplites 1 > slingers 1]'
  means: '[move: Argive Hoplites 1 -> Temple of Apollo] [attack: Argive Hoplites 1 -> Theban Slingers 1]'
- text: on the bus lol [archers 2 shoot teh fury]
  means: '[attack: Cretan Archers 2 -> Fury]'
- text: '[ooc: is the Sphinx not supposed to be dead already by this point in the story? Orders tonight]'
  means: ''
- text: The king steps up behind his driver, and the horses need no whip. [The chariot carries Adrastus to the Temple of Apollo]
  means: '[move: War Chariot -> Temple of Apollo; carrying King Adrastus]'
- text: '"Old man, you have seen how this ends. Why stand there for it?" [Adrastus moves to Sacred Way and tries to persuade Tiresias to stand aside]'
  means: '[move: King Adrastus -> Sacred Way] [attack: King Adrastus -> Tiresias; social]'
- text: 'Rim overlaps rim. [All three hoplite units prepare: Shield wall]'
  means: '[prepare: Argive Hoplites 1-3; creates Shield wall]'
- text: '[Bring the Ram on at the Argive Camp] Forty men groan under the weight.'
  means: '[deploy: Ram -> Argive Camp]'
- text: They have waited long enough. [Hoplites 2 attack the Thebans]
  means: ask
- text: 'My turn:

    [Hoplites 1: to Temple, attack Slingers 1

    Hoplites 2: to Temple, attack Slingers 2

    Hoplites 3: stay, attack Fury

    Chariot: to Sacred Way

    Atalanta: attack Sphinx]'
  means: '[move: Argive Hoplites 1 -> Temple of Apollo] [attack: Argive Hoplites 1 -> Theban Slingers 1] [move: Argive Hoplites 2 -> Temple of Apollo] [attack: Argive Hoplites 2 -> Theban Slingers 2] [attack: Argive Hoplites 3 -> Fury] [move: War Chariot -> Sacred Way] [attack: Atalanta -> Sphinx]'
- text: '"...on four legs... on four legs..." says the grove. [Echo hinders the Sphinx, creating Hearing things for 1 round]'
  means: '[support: Echo -> Sphinx; creates Hearing things; for 1 round]'
- text: '[attack: Atalanta -> Sphinx, reroll if under 40 using Boar slayer]'
  means: '[attack: Atalanta -> Sphinx; reroll below 40 with Boar slayer]'
- text: '[Archers 1 fire on Sown Men 2] Hmm, no, they are behind a wall. [Archers 1 fire on Slingers 2 instead]'
  means: '[attack: Cretan Archers 1 -> Theban Slingers 2]'
- text: I want that the soldiers open the door. [The Hoplites 1 they go until the Electran Gate and try to create "Hinges loosened"]
  means: '[move: Argive Hoplites 1 -> Electran Gate] [attempt: Argive Hoplites 1; creates Hinges loosened]'
- text: 'The herald reads out the oath: "We shall lay this city waste, or water its soil with our blood [here the tablet is broken]." More after work.'
  means: ''
- text: '[Both archer units shoot at the Fury. Chariot drives to the Sacred Way. Echo slips over to the spring.]'
  means: '[attack: Cretan Archers 1-2 -> Fury] [move: War Chariot -> Sacred Way] [move: Echo -> Spring of Dirce]'
- text: '[Attack - Hoplites 3 - Sown Men 3 - pierce with Sworn on bull''s blood]'
  means: '[attack: Argive Hoplites 3 -> Sown Men 3; pierce with Sworn on bull''s blood]'
- text: Like the wind over barley, which bends no stalk, [the huntress Atalanta races all the way to the Citadel].
  means: '[move: Atalanta -> Citadel]'
- text: '[Atalanta attacks the Sphinx if it looks like it''s going to fly off, otherwise she helps the hoplites]'
  means: ask
- text: Chariot is too slow in camp, no use. [Chariot go Sacred Way, after attack Slingers number 2]
  means: '[move: War Chariot -> Sacred Way] [attack: War Chariot -> Theban Slingers 2]'
- text: just in case [guard hoplites 1 above 60 w/ bronze shields] [hoplites 1 atack sown men 1]
  means: '[guard: Argive Hoplites 1; above 60; with Bronze shields] [attack: Argive Hoplites 1 -> Sown Men 1]'
- text: '[Echo attempts to sneak round the wall, creates Found the postern]'
  means: '[attempt: Echo; creates Found the postern]'
- text: 'Right, the whole host.

    [move: Hoplites 1, Hoplites 2 → Gate] [attack: Hoplites 1 → Fury] [attack: Hoplites 2 → Sown 2] [prepare: Hoplites 3, Spears braced] [move: Archers → Sacred Way] [attack: Archers → Slingers 1] [deploy: Ram → Camp]'
  means: '[move: Argive Hoplites 1-2 -> Electran Gate] [attack: Argive Hoplites 1 -> Fury] [attack: Argive Hoplites 2 -> Sown Men 2] [prepare: Argive Hoplites 3; creates Spears braced] [move: Cretan Archers 1-2 -> Sacred Way] [attack: Cretan Archers 1-2 -> Theban Slingers 1] [deploy: Ram -> Argive Camp]'
- text: '[The King gives Hoplites 2 the aspect Favourable omens] The liver was without blemish.'
  means: '[support: King Adrastus -> Argive Hoplites 2; creates Favourable omens]'
  outcome: bounced
- text: '[quote="Marek"]you would write it like [attack: Atalanta -> Sphinx][/quote]

    Ah, thank you! I try it tomorrow.'
  means: ''
- text: '[With the Cretan Archers 1 I shoot on the Sphinx, and with the Archers 2 I shoot on Tiresias.] Apollo will not be content.'
  means: '[attack: Cretan Archers 1 -> Sphinx] [attack: Cretan Archers 2 -> Tiresias]'
- text: '[send hoplites 3 back to the olive grove]'
  means: '[move: Argive Hoplites 3 -> Olive Grove]'
- text: '[Adrastus makes a long speech to the army] "Men of Argos! Ten days we have marched, and I will now recall each of them."'
  means: '[speech: King Adrastus]'
- text: '[One of the hoplite units goes to the temple and another to the gate, you know which]'
  means: ask
- text: '[Chariot to the Grove] [Echo to the Camp] wait I need the chariot where it is. [cancel the chariot''s move]'
  means: '[move: Echo -> Argive Camp]'
- text: Three spears for the daughter of Night. [Fury gets attacked by Hoplites 1, 2 and 3]
  means: '[attack: Argive Hoplites 1-3 -> Fury]'
- text: Echo has no stomach for war, and fades among the hills. [Echo leaves the battle]
  means: '[withdraw: Echo]'
- text: Good evening. Here my orders for the first round. [The first Hoplites shall to the Temple march. The second Hoplites attack the Sown Men 1 on. Atalanta goes to the Sacred Way and throws her spear against the Fury.]
  means: '[move: Argive Hoplites 1 -> Temple of Apollo] [attack: Argive Hoplites 2 -> Sown Men 1] [move: Atalanta -> Sacred Way] [attack: Atalanta -> Fury]'
- text: '[b]Book One: The Wrath[/b]

    Dawn came up over Cithaeron and nobody moved. [to be continued]'
  means: ''
- text: '[Archers 1 take aim (prepare, Arrows nocked)] [Archers 2 move up to Dirce]'
  means: '[prepare: Cretan Archers 1; creates Arrows nocked] [move: Cretan Archers 2 -> Spring of Dirce]'
- text: '[social attack: Echo vs Sown Men 2] She throws each one''s insults back in his brother''s voice.'
  means: '[attack: Echo -> Sown Men 2; social]'
- text: '[atalnta to spring, hits sphinx, archers also hit sphinx, king to grove]'
  means: '[move: Atalanta -> Spring of Dirce] [attack: Atalanta -> Sphinx] [attack: Cretan Archers 1-2 -> Sphinx] [move: King Adrastus -> Olive Grove]'
- text: Now is the moment of the horses! [The chariot go to there and make the special]
  means: ask
- text: '[Hoplites hold the road. The Chariot thunders down to the Electran Gate and runs over Sown Men 3.]'
  means: '[move: War Chariot -> Electran Gate] [attack: War Chariot -> Sown Men 3]'
