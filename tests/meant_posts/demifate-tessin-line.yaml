# Model-written and model-labelled.
battle:
  system: demifate
  title: The Tessin Line Incident
  players: [Valdoria, Karsk]
  order: [Karsk, Valdoria]
files:
  map.yaml:
    zones:
    - name: Customs Post
      aspects: [Concrete barriers]
      next_to: [Highway 9, Pine Ridge, Border Bridge]
    - name: Pine Ridge
      aspects: [Dense treeline]
      next_to: [Highway 9, Border Bridge, Quarry]
    - name: Highway 9
      aspects: [Wide open]
      next_to: [Airstrip]
    - name: Airstrip
      aspects: [Hardened hangars]
    - name: Border Bridge
      aspects: [Wired for demolition]
      next_to: [Tessin Village]
    - name: Quarry
      aspects: [Dead ground]
      next_to: [Tessin Village]
    - name: Tessin Village
      aspects: [Civilians present]
  units/valdoria.yaml:
    player: Valdoria
    units:
    - name: Border Rangers
      count: 3
      at: Customs Post
      armour: 0
      aspects: [Sandbagged positions, Javelin teams]
    - name: Leopard
      count: 2
      at: Pine Ridge
      aspects: [Composite armour, Smoke launchers, Thermal sights]
    - name: Major Ilse Brandt
      at: Highway 9
      consequences: [Concussed]
      aspects: [Cool under fire, Speaks Karskian]
    - name: Watchman
      at: Pine Ridge
      speed: 3
      aspects: [Recon drone, Hard to spot]
    - name: Boxer APC
      at: Customs Post
      aspects: [Slat cage, Eight wheel drive]
    - name: Thunder Battery
      at: Airstrip
      range: 4
      aspects: [Guided shells, Shoot and scoot]
    - name: Paratroopers
      reserve: true
      aspects: [Elite, Travelling light]
  units/karsk.yaml:
    player: Karsk
    units:
    - name: Motor Rifles
      count: 3
      at: Border Bridge
      aspects: [Green conscripts, Plenty of RPGs]
    - name: T-72
      count: 2
      at: Quarry
      aspects: [Reactive bricks, Autoloader]
    - name: Hind
      at: Tessin Village
      speed: 3
      aspects: [Flying tank, Rocket pods]
    - name: Grad Launcher
      at: Tessin Village
      range: 4
      aspects: [Saturation fire, Soft skinned]
    - name: General Orlov
      at: Tessin Village
      aspects: [The President's nephew, Loves a camera]
before:
- {by: Karsk, text: '[attack: Motor Rifles 1 -> Border Rangers 1] [attack: Grad Launcher -> Leopard 1] [attack: Motor Rifles 2-3 -> Border Rangers 2] [attack: T-72 1 -> Leopard 1] [attack: Hind -> Leopard
    1] [attack: T-72 2 -> Boxer APC] [support: General Orlov -> Watchman; creates Jammed] [end turn]'}
author: Valdoria
posts:
- text: 'The sabot round strikes the turret cheek and skips off into the pines. [Oppose: Leopard 1 vs T-72 1, using Composite armour]'
  means: '[oppose: Leopard 1 -> T-72 1; with Composite armour]'
- text: '"Valdoria Actual, we cannot lift our heads here, over." [Rangers 1 take the consequence "Suppressed"]'
  means: '[consequence: Border Rangers 1; Suppressed]'
- text: ouch. [boxer opposes the 89 w slat cage]
  means: '[oppose: Boxer APC -> T-72 2; with Slat cage]'
- text: '0412 HRS, TESSIN SECTOR


    [Consequence - Rangers 1 - Radio operator down]

    [Consequence - Rangers 2 - Low on ammo]

    [Thunder Battery fires a counter-battery mission on the Grad]'
  means: '[consequence: Border Rangers 1; Radio operator down] [consequence: Border Rangers 2; Low on ammo] [attack: Thunder Battery -> Grad Launcher]'
- text: '[From now on the Boxer guards against anything over 50 using Slat cage]'
  means: '[guard: Boxer APC; above 50; with Slat cage]'
- text: '[Rangers 2 invoke Sandbagged positions against the attack from Motor Rifles 2] [They then return fire on Motor Rifles 2]'
  means: '[oppose: Border Rangers 2 -> Motor Rifles 2; with Sandbagged positions] [attack: Border Rangers 2 -> Motor Rifles 2]'
- text: '[Spending 1 refresh: the driver floors it and the APC dodges the tank shot with Eight wheel drive]'
  means: '[oppose: Boxer APC -> T-72 2; with Eight wheel drive]'
- text: '[rangers 2 consequnce: sergeant wounded] [leo 2 shoots t72 2]'
  means: '[consequence: Border Rangers 2; sergeant wounded] [attack: Leopard 2 -> T-72 2]'
- text: '[Leopard 1 opposes with Smoke launchers] Actually 28 is not worth the point. [Forget that oppose. Boxer opposes instead, with Concrete barriers]'
  means: '[oppose: Boxer APC -> T-72 2; with Concrete barriers]'
- text: '[Both Rangers 1 and Rangers 2 oppose their hits with the sandbags]'
  means: '[oppose: Border Rangers 1 -> Motor Rifles 1; with Sandbagged positions] [oppose: Border Rangers 2 -> Motor Rifles 2; with Sandbagged positions]'
- text: When the dust settles the customs hut has no roof. [Border Rangers 1 are now Shell-shocked] [Rangers 3 attack Motor Rifles 1]
  means: '[consequence: Border Rangers 1; Shell-shocked] [attack: Border Rangers 3 -> Motor Rifles 1]'
- text: '[guard: Leopard 1 and 2, over 70, Composite armour]'
  means: '[guard: Leopard 1-2; above 70; with Composite armour]'
- text: '[I''d like to oppose that one] No way am I just eating that.'
  means: ask
- text: '[Oppose T-72 2''s hit on the Boxer (Slat cage)] [Boxer reverses out to Highway 9 carrying Rangers 1]'
  means: '[oppose: Boxer APC -> T-72 2; with Slat cage] [move: Boxer APC -> Highway 9; carrying Border Rangers 1]'
- text: '[For the second Ranger squad''s consequence let''s go with Burning checkpoint]'
  means: '[consequence: Border Rangers 2; Burning checkpoint]'
- text: '[The ancient pines of the Fatherland shield their sons: Leopard 1 resists the T-72''s shot by way of Dense treeline]'
  means: '[oppose: Leopard 1 -> T-72 1; with Dense treeline]'
  outcome: bounced
- text: '[oppose rangers 1 > motor rifles 1 concrete barriers] [conseq rangers 2 pinned]'
  means: '[oppose: Border Rangers 1 -> Motor Rifles 1; with Concrete barriers] [consequence: Border Rangers 2; pinned]'
- text: '[Rangers 1 accept the hit and suffer Heavy casualties. They retreat to Pine Ridge.]'
  means: '[consequence: Border Rangers 1; Heavy casualties] [move: Border Rangers 1 -> Pine Ridge]'
- text: '[Standing order for Thunder: auto-oppose any hit above 60 with Shoot and scoot] [Thunder shells Motor Rifles 3]'
  means: '[guard: Thunder Battery; above 60; with Shoot and scoot] [attack: Thunder Battery -> Motor Rifles 3]'
- text: '[Rangers 2 consequence: Scattered] hmm, too strong. [Change Rangers 2''s consequence to Rattled]'
  means: '[consequence: Border Rangers 2; Rattled]'
  outcome: bounced
- text: '[Boxer defends with Slat cage, Leopard 1 defends with Smoke launchers] That leaves me one refresh I think'
  means: '[oppose: Boxer APC -> T-72 2; with Slat cage] [oppose: Leopard 1 -> T-72 1; with Smoke launchers]'
- text: '[Rangers 1 take a consequence, you pick something nasty]'
  means: ask
- text: The Republic did not begin this war. [Both Leopards engage T-72 1, piercing with Thermal sights]
  means: '[attack: Leopard 1-2 -> T-72 1; pierce with Thermal sights]'
- text: The operator hops to the backup frequency. [Watchman tries to shake off Jammed]
  means: '[attempt: Watchman; removes Jammed]'
- text: '[Major Brandt recovers from Concussed] "I am fine. Which of you two is the medic?"'
  means: '[recover: Major Ilse Brandt; Concussed]'
- text: '[drop the paras on the airstrip]'
  means: '[deploy: Paratroopers -> Airstrip]'
- text: '[Brandt drives up to the Customs Post and gets on the loudhailer to persuade Motor Rifles 3 to surrender]'
  means: '[move: Major Ilse Brandt -> Customs Post] [attack: Major Ilse Brandt -> Motor Rifles 3; social]'
  outcome: bounced
- text: '[Watchman lases the Grad Launcher for the guns, creating Painted for one round] [Battery -> Grad, reroll <40 with Guided shells]'
  means: '[support: Watchman -> Grad Launcher; creates Painted; for 1 round] [attack: Thunder Battery -> Grad Launcher; reroll below 40 with Guided shells]'
- text: '[Leopard 2 prepares: Hull down] [Leopard 1 pushes into the quarry and takes out T-72 2]'
  means: '[prepare: Leopard 2; creates Hull down] [move: Leopard 1 -> Quarry] [attack: Leopard 1 -> T-72 2]'
- text: '[rangers 3 fire a missle at the hind, reroll under 30 javelin teams]'
  means: '[attack: Border Rangers 3 -> Hind; reroll below 30 with Javelin teams]'
- text: '[Leopard 2 to the bridge] [Watchman to Quarry] No, he has RPGs everywhere. [Leopard 2 stays where it is after all]'
  means: '[move: Watchman -> Quarry]'
- text: The Ministry of Defence announces a planned rotation of assets. [Withdraw the Boxer from the battle]
  means: '[withdraw: Boxer APC]'
- text: '[Rangers 3 attempt to sneak round the side, aspect: Flanking position]'
  means: '[attempt: Border Rangers 3; creates Flanking position]'
- text: He wanted to be on television. [Artillery strike on General Orlov by Thunder Battery; create Cut off from HQ]
  means: '[attack: Thunder Battery -> General Orlov; creates Cut off from HQ]'
- text: '[Leopard 2 kills the other tank]'
  means: ask
- text: '[Paratroopers go wherever they are needed most]'
  means: ask
- text: '[CLASSIFIED - EYES ONLY]

    To: Office of the Chancellor

    Karskian forces crossed at [REDACTED] this morning. Full response to follow.'
  means: ''
- text: '[OOC: an 89 on my poor Boxer, seriously. Can I oppose with Slat cage vs a tank round or is that cheesy?]'
  means: ''
- text: 'VNN LIVE: "We are hearing what sounds like rockets, Anna, they are very cl-" [signal lost]'
  means: ''
- text: '[placeholder, will edit in my reply after work]'
  means: ''
