# Model-written and model-labelled.
battle:
  system: demifate
  title: Landfall at Minase Bay
  players: [Kei, Dom]
  order: [Dom, Kei]
files:
  map.yaml:
    zones:
    - name: Harbour
      aspects: [Deep water]
      next_to: [Fish Market, Refinery]
    - name: Fish Market
      aspects: [Flooded streets]
      next_to: [Downtown, Refinery]
    - name: Refinery
      aspects: [Volatile storage]
      next_to: [Rail Yard]
    - name: Downtown
      aspects: [Concrete canyons]
      next_to: [Rail Yard, Shrine Hill, Stadium]
    - name: Rail Yard
      aspects: [High tension wires]
      next_to: [Stadium]
    - name: Shrine Hill
      aspects: [Sacred ground]
      next_to: [Stadium]
    - name: Stadium
      aspects: [Evacuation centre]
  units/kei.yaml:
    player: Kei
    units:
    - name: Maser Tanks
      count: 3
      at: Downtown
      armour: 0
      aspects: [Focused beam, Mirror plating]
    - name: Iron Ronin
      at: Rail Yard
      aspects: [Drill lance, Diamond alloy hull, Two pilots one mind]
    - name: Heavy Lifter
      at: Stadium
      speed: 3
      aspects: [Cargo winch, Daredevil pilot]
    - name: Professor Hayashi
      at: Stadium
      aspects: [Thirty years of field notes, Nobody believed him]
    - name: Song
      at: Shrine Hill
      armour: 0
      aspects: [Ancient lullaby, Psychic bond]
    - name: Rescue Squad
      count: 2
      at: Stadium
      aspects: [Foam cannons, First in last out]
    - name: Freeze Rockets
      reserve: true
      range: 3
      aspects: [Cryo warheads, Untested prototype]
  units/dom.yaml:
    player: Dom
    units:
    - name: Gorgath
      at: Harbour
      range: 3
      aspects: [Atomic breath, Cracked chest plate, Grieving mother]
    - name: Sea Lice
      count: 3
      at: Fish Market
      aspects: [Acid spit, Soft underbelly]
    - name: Tempest
      at: Refinery
      speed: 3
      aspects: [Hurricane wings, Drawn to light]
    - name: King Crab
      at: Refinery
      aspects: [Crushing pincers, Barnacled shell]
    - name: Cult Leader Mori
      at: Fish Market
      aspects: [Pirate broadcast, Secret doubts]
before:
- {by: Dom, text: '[attack: Sea Lice 1 -> Maser Tanks 3] [support: Tempest -> Downtown; creates Dust storm] [support: King Crab -> Rail Yard; creates Burning oil] [end turn]'}
- {by: Kei, text: '[prepare: Iron Ronin; creates Braced for impact] [consequence: Maser Tanks 3; Melted tracks; voluntary] [end turn]'}
- {by: Dom, text: '[move: Gorgath -> Fish Market] [attack: Gorgath -> Iron Ronin] [attack: King Crab -> Iron Ronin] [attack: Sea Lice 1 -> Maser Tanks 1] [attack: Sea Lice 2 -> Maser Tanks 2] [attack: Tempest
    -> Heavy Lifter] [attack: Cult Leader Mori -> Song; social] [end turn]'}
author: Kei
posts:
- text: Blue fire fills every screen in the cockpit. "HOLD!" [Iron Ronin opposes Gorgath's attack with Braced for impact]
  means: '[oppose: Iron Ronin -> Gorgath; with Braced for impact]'
- text: '[consequence: Maser Tanks 1, Dish corroded] [consequence: Maser Tanks 2, Crew choking] [consequence: Song, Doubts her gift]'
  means: '[consequence: Maser Tanks 1; Dish corroded] [consequence: Maser Tanks 2; Crew choking] [consequence: Song; Doubts her gift]'
- text: '[lifter dodges tempest with daredevil pilot] barrel roll in a cargo helicopter, dont ask'
  means: '[oppose: Heavy Lifter -> Tempest; with Daredevil pilot]'
- text: The voice on the radio knows her mother's name. She shuts her eyes and hums. [Song resists Mori by invoking Ancient lullaby]
  means: '[oppose: Song -> Cult Leader Mori; with Ancient lullaby]'
- text: '[Masers 1 and 2 both oppose with Mirror plating] [Maser 3 fires on Sea Lice 3]'
  means: '[oppose: Maser Tanks 1 -> Sea Lice 1; with Mirror plating] [oppose: Maser Tanks 2 -> Sea Lice 2; with Mirror plating] [attack: Maser Tanks 3 -> Sea Lice 3]'
- text: '[SKREEEEONK] I mean, fair. That was a good turn Dom. Thinking.'
  means: ''
- text: Mechanics crawl under the hull with cutting torches. [Maser Tanks 3 repair their Melted tracks]
  means: '[recover: Maser Tanks 3; Melted tracks]'
- text: '[Ronin blocks the 92 with Diamond alloy hull, then strides into the Refinery and drives the drill into King Crab, piercing with Drill lance]'
  means: '[oppose: Iron Ronin -> Gorgath; with Diamond alloy hull] [move: Iron Ronin -> Refinery] [attack: Iron Ronin -> King Crab; pierce with Drill lance]'
- text: '[The tank''s consequence is Turret jammed]'
  means: ask
  outcome: guessed
- text: '[Heavy Lifter airlifts both Rescue Squads to the Rail Yard] [Rescue 1 tries to put out the Burning oil]'
  means: '[move: Heavy Lifter -> Rail Yard; carrying Rescue Squad 1-2] [attempt: Rescue Squad 1; removes Burning oil]'
- text: '"There! Below the sternum, just as I wrote in 1994!" [Professor Hayashi briefs the Iron Ronin, which gains Knows the weak spot]'
  means: '[support: Professor Hayashi -> Iron Ronin; creates Knows the weak spot]'
- text: '[guard: Iron Ronin; >50; with Two pilots one mind] [oppose: Iron Ronin vs King Crab; with Diamond alloy hull]'
  means: '[guard: Iron Ronin; above 50; with Two pilots one mind] [oppose: Iron Ronin -> King Crab; with Diamond alloy hull]'
- text: '[Song''s social consequence will be Haunted by the broadcast] Yet still she lifts her voice over the drowned streets. [She sings to Gorgath to calm her down, a social attack]'
  means: '[consequence: Song; Haunted by the broadcast] [attack: Song -> Gorgath; social]'
  outcome: bounced
- text: '[maser 1 takes acid burns, maser 2 takes cracked lens] [all masers shoot gorgath]'
  means: '[consequence: Maser Tanks 1; acid burns] [consequence: Maser Tanks 2; cracked lens] [attack: Maser Tanks 1-3 -> Gorgath]'
  outcome: bounced
- text: The Prime Minister finally signs. [Bring in the Freeze Rockets at the Stadium] [Rescue Squad 2 prepares a Triage station]
  means: '[deploy: Freeze Rockets -> Stadium] [prepare: Rescue Squad 2; creates Triage station]'
- text: '[Iron Ronin opposes, Diamond alloy hull]'
  means: ask
- text: 'They can''t hit what they can''t see. [Maser Tanks 2 use the Dust storm to oppose the 58] [Maser Tanks 1 just take it; consequence: Armour eaten through]'
  means: '[oppose: Maser Tanks 2 -> Sea Lice 2; with Dust storm] [consequence: Maser Tanks 1; Armour eaten through]'
- text: '[Heavy Lifter flies to Downtown] no wait she has 10 armour left. [Lifter goes to Shrine Hill instead, carrying the Professor]'
  means: '[move: Heavy Lifter -> Shrine Hill; carrying Professor Hayashi]'
- text: '[Cut to: a newsroom. Papers everywhere. A phone rings and rings.] Full post to follow after work.'
  means: ''
- text: '[Attack: Maser Tanks 3 -> Gorgath / pierce with Cracked chest plate / reroll below 30 with Focused beam]'
  means: '[attack: Maser Tanks 3 -> Gorgath; pierce with Cracked chest plate; reroll below 30 with Focused beam]'
- text: '[Any time Song is hit for over 35, oppose it with Sacred ground] [Her consequence: Lost her voice]'
  means: '[guard: Song; above 35; with Sacred ground] [consequence: Song; Lost her voice]'
- text: '"You were my best student, Mori. You know she is no god." [Hayashi gets on the radio and tries to talk Mori round, rerolling below 40 with Secret doubts]'
  means: '[attack: Professor Hayashi -> Cult Leader Mori; social; reroll below 40 with Secret doubts]'
- text: '[oppose Heavy Lifter with Daredevil pilot] [oppose Song with Psychic bond] [oppose Ronin -> Gorgath with Braced] all in, no refresh left'
  means: '[oppose: Heavy Lifter -> Tempest; with Daredevil pilot] [oppose: Song -> Cult Leader Mori; with Psychic bond] [oppose: Iron Ronin -> Gorgath; with Braced for impact]'
- text: '[Rescue Squad 1 move Downtown and hose down the air, attempting to clear the Dust storm]'
  means: '[move: Rescue Squad 1 -> Downtown] [attempt: Rescue Squad 1; removes Dust storm]'
- text: Slowly, terribly, like a cathedral deciding to kneel, the great machine plants its feet and the lance begins to turn. [Iron Ronin readies itself with Drill at full spin]
  means: '[prepare: Iron Ronin; creates Drill at full spin]'
- text: '[Maser Tanks 1 suffer Shorted coils] [Maser Tanks 1 spend their action recovering from Shorted coils]'
  means: '[consequence: Maser Tanks 1; Shorted coils] [recover: Maser Tanks 1; Shorted coils]'
- text: '[Lifter picks up the wounded tanks and gets them somewhere safe]'
  means: ask
- text: '[ronin oposes the crab and gorgath, both w two pilots]'
  means: '[oppose: Iron Ronin -> King Crab, Gorgath; with Two pilots one mind]'
- text: Floodlights on, all of them. [Rescue 2 supports against Tempest, putting Dazzled on it for one round]
  means: '[support: Rescue Squad 2 -> Tempest; creates Dazzled; for 1 round]'
- text: 'Dom, when you wrote [attack: Tempest -> Heavy Lifter] was that the wings or the claws? Only asking so I can narrate it right.'
  means: ''
  outcome: bounced
- text: '[Maser 2 consequence = Gunner blinded] [Maser 2 reverses to the Stadium] [Maser 3 recover melted tracks]'
  means: '[consequence: Maser Tanks 2; Gunner blinded] [move: Maser Tanks 2 -> Stadium] [recover: Maser Tanks 3; Melted tracks]'
- text: '[The Professor attempts to work out what the creature came ashore for. If it works, creates The stolen egg]'
  means: '[attempt: Professor Hayashi; creates The stolen egg]'
  outcome: bounced
- text: The driver throws her behind a department store as the acid comes down. [Against Sea Lice 1, Maser Tanks 1 invoke Concrete canyons to oppose] [and they return fire]
  means: '[oppose: Maser Tanks 1 -> Sea Lice 1; with Concrete canyons] [attack: Maser Tanks 1 -> Sea Lice 1]'
- text: '[Set a guard on the Heavy Lifter, threshold 20, Daredevil pilot] [Lifter hauls Rescue Squad 2 over to Downtown]'
  means: '[guard: Heavy Lifter; above 20; with Daredevil pilot] [move: Heavy Lifter -> Downtown; carrying Rescue Squad 2]'
- text: '[Masers shoot one of the lice, pierce with Soft underbelly]'
  means: ask
- text: '[Song opposes with Sacred ground] Hmm, 40 isn''t worth a refresh. [cancel that oppose] [Song takes the consequence Shaken faith]'
  means: '[consequence: Song; Shaken faith]'
- text: '[attack: Song -> Gorgath, socially, pierce with Grieving mother] "We will give her back to you. I promise."'
  means: '[attack: Song -> Gorgath; social; pierce with Grieving mother]'
- text: '[ooc: my kid wants you to know she is rooting for the crab]'
  means: ''
- text: '[Both hit Maser Tanks, 1 and 2, get the consequence Pitted by acid] [Hayashi supports Maser 3, creates Retuned frequency]'
  means: '[consequence: Maser Tanks 1; Pitted by acid] [consequence: Maser Tanks 2; Pitted by acid] [support: Professor Hayashi -> Maser Tanks 3; creates Retuned frequency]'
  outcome: bounced
- text: '[heavy lifter opposes the 90, daredevil] [then gets out of the battle for good, withdraw] shes done enough'
  means: '[oppose: Heavy Lifter -> Tempest; with Daredevil pilot] [withdraw: Heavy Lifter]'
