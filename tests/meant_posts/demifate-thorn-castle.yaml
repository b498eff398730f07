# Model-written and model-labelled.
battle:
  system: demifate
  title: The Siege of Thorn Castle
  players: [Wendel, Odile]
  order: [Odile, Wendel]
  rules: {armour: 'off', consequence_at: 25}
files:
  map.yaml:
    zones:
    - name: Miller's Cottage
      aspects: [Warm hearth]
      next_to: [Pumpkin Patch, Wishing Well]
    - name: Pumpkin Patch
      aspects: [Tangled vines]
      next_to: [Wishing Well, Toll Bridge]
    - name: Wishing Well
      aspects: [Old magic]
      next_to: [Toll Bridge, Dark Forest]
    - name: Toll Bridge
      aspects: [Narrow planks]
      next_to: [Dark Forest, Castle Gate]
    - name: Dark Forest
      aspects: [Whispering trees]
      next_to: [Castle Gate]
    - name: Castle Gate
      aspects: [Wall of briars]
  units/wendel.yaml:
    player: Wendel
    units:
    - name: Tin Soldiers
      count: 3
      at: Pumpkin Patch
      aspects: [Steadfast, Fixed bayonets]
    - name: Prince Florian
      at: Wishing Well
      aspects: [Mirror shield, True love]
    - name: Puss
      at: Wishing Well
      aspects: [Nine lives, Silver tongue]
    - name: Fairy Godmother
      at: Miller's Cottage
      aspects: [Hazel wand, Home by midnight]
    - name: Woodcutter
      at: Pumpkin Patch
      aspects: [Keen axe, Tough as oak]
    - name: Glass Coach
      at: Miller's Cottage
      aspects: [Six white mice, Fragile]
    - name: Wild Swans
      reserve: true
      aspects: [Beating wings, Enchanted brothers]
  units/odile.yaml:
    player: Odile
    units:
    - name: Goblins
      count: 3
      at: Toll Bridge
      aspects: [Rusty knives, Cowardly]
    - name: Queen Malvina
      at: Dark Forest
      aspects: [Thirteenth curse, Vain]
    - name: Troll
      at: Toll Bridge
      aspects: [Huge club, Dim]
    - name: Wolf
      at: Dark Forest
      aspects: [Big teeth, Always hungry]
    - name: Crows
      count: 2
      at: Dark Forest
      aspects: [Go for the eyes, Easily scared]
before:
- {by: Odile, text: '[attack: Troll -> Woodcutter] [attack: Wolf -> Puss] [attack: Queen Malvina -> Prince Florian; creates Drowsy] [attack: Goblins 1 -> Tin Soldiers 1] [attack: Goblins 2 -> Tin Soldiers
    2] [attack: Crows 1 -> Prince Florian] [end turn]'}
author: Wendel
posts:
- text: '[Prince Florian flings up his Mirror shield to turn the Queen''s curse back upon her.] "Look well, madam."'
  means: '[oppose: Prince Florian -> Queen Malvina; with Mirror shield]'
  outcome: bounced
- text: '[Puss spends one of his Nine lives to oppose the Wolf, and then rakes the brute across the nose with his claws.]'
  means: '[oppose: Puss -> Wolf; with Nine lives] [attack: Puss -> Wolf]'
  outcome: bounced
- text: There is a dreadful tinny crunch. [Tin Soldiers 1 take the consequence Bent at the Knee, and Tin Soldiers 2 are left with Chipped Paint.]
  means: '[consequence: Tin Soldiers 1; Bent at the Knee] [consequence: Tin Soldiers 2; Chipped Paint]'
- text: '[The Woodcutter spits on his palms, stamps out onto the Toll Bridge and swings at the Troll as if he were a dead elm.]'
  means: '[move: Woodcutter -> Toll Bridge] [attack: Woodcutter -> Troll]'
- text: '[oppose tin 1 vs goblins 1 w/ steadfast] [tin 3 shoot gobins 1]'
  means: '[oppose: Tin Soldiers 1 -> Goblins 1; with Steadfast] [attack: Tin Soldiers 3 -> Goblins 1]'
- text: '[From now on the Woodcutter, being Tough as oak, will guard against any blow above 60.]'
  means: '[guard: Woodcutter; above 60; with Tough as oak]'
- text: And the clock in the far-off tower struck eleven [which, as every child knows, is one short of trouble]. Answers to come after dinner.
  means: ''
- text: '[The curse sinks in, and poor Florian suffers "A Hundred Years of Yawning" as his consequence, but he still stumbles into the Dark Forest and lunges at the Queen.]'
  means: '[consequence: Prince Florian; A Hundred Years of Yawning] [move: Prince Florian -> Dark Forest] [attack: Prince Florian -> Queen Malvina]'
- text: '[The Fairy Godmother gathers her skirts and climbs into the Glass Coach, which whisks her off to the Wishing Well.]'
  means: '[move: Glass Coach -> Wishing Well; carrying Fairy Godmother]'
  outcome: bounced
- text: '[Steadfast as ever, Tin Soldiers 1 and 2 both oppose the goblins who hit them, invoking that very aspect.]'
  means: '[oppose: Tin Soldiers 1 -> Goblins 1; with Steadfast] [oppose: Tin Soldiers 2 -> Goblins 2; with Steadfast]'
  outcome: bounced
- text: '[Consequence - Puss - Torn Boot] [Move - Puss - Pumpkin Patch]'
  means: '[consequence: Puss; Torn Boot] [move: Puss -> Pumpkin Patch]'
- text: '[The brave little soldiers try to shrug off that nasty one with whatever they have got.]'
  means: ask
- text: '[Down out of the moonlight come the Wild Swans, alighting at the Miller''s Cottage, while Tin Soldiers 3 fire their little muskets at Crows 2.]'
  means: '[deploy: Wild Swans -> Miller''s Cottage] [attack: Tin Soldiers 3 -> Crows 2]'
- text: '[Florian pinches himself and splashes his face from the bucket, attempting to get rid of Drowsy.]'
  means: '[attempt: Prince Florian; removes Drowsy]'
- text: '[Tin Soldiers 2 meet the 84 with their Fixed bayonets and oppose it, then march stiffly onto the bridge to skewer Goblins 2.]'
  means: '[oppose: Tin Soldiers 2 -> Goblins 2; with Fixed bayonets] [move: Tin Soldiers 2 -> Toll Bridge] [attack: Tin Soldiers 2 -> Goblins 2]'
- text: '[Puss sweeps off his hat and sets about persuading the Troll that there is a far nicer bridge in the next kingdom.]'
  means: '[attack: Puss -> Troll; social]'
- text: '[The Wolf''s jaws snap shut, leaving Puss with a Mangled Tail.] He will never speak of it.'
  means: '[consequence: Puss; Mangled Tail]'
- text: '[With a flick of her wand the Godmother grants the Woodcutter Seven-League Boots for two rounds, and he promptly chops at Goblins 3.]'
  means: '[support: Fairy Godmother -> Woodcutter; creates Seven-League Boots; for 2 rounds] [attack: Woodcutter -> Goblins 3]'
  outcome: bounced
- text: '[guard: Florian, above 50, True love] [oppose: Florian -> Malvina, True love]'
  means: '[guard: Prince Florian; above 50; with True love] [oppose: Prince Florian -> Queen Malvina; with True love]'
- text: '[ooc: a 96 from GOBLINS?? Remind me, do I get to oppose first and name the wound afterwards?]'
  means: ''
- text: '[Puss wriggles out of the Wolf''s bite with Nine lives.]

    No, wait, I want to keep my refresh. [Forget the oppose, Puss just takes the consequence Soggy Fur.]'
  means: '[consequence: Puss; Soggy Fur]'
  outcome: bounced
- text: '[All the Tin Soldiers present arms and fire a rattling volley at the Troll, and the Glass Coach tinkles over to the Pumpkin Patch to visit its relations.]'
  means: '[attack: Tin Soldiers 1-3 -> Troll] [move: Glass Coach -> Pumpkin Patch]'
  outcome: bounced
- text: '[The Tangled vines trip up the first lot of Goblins as they rush in, and Tin Soldiers 1 use that to oppose the attack.]'
  means: '[oppose: Tin Soldiers 1 -> Goblins 1; with Tangled vines]'
- text: '[Florian is hurt, horribly and picturesquely; call it whatever seems fitting.]'
  means: ask
- text: '[The Woodcutter hurls his axe end over end at the Wolf, rerolling below 40 with Keen axe.] They have history.'
  means: '[attack: Woodcutter -> Wolf; reroll below 40 with Keen axe]'
- text: '[tin soldiers 2 consequnce lost a leg] [godmother goes to the well and zaps the queen]'
  means: '[consequence: Tin Soldiers 2; lost a leg] [move: Fairy Godmother -> Wishing Well] [attack: Fairy Godmother -> Queen Malvina]'
- text: '[Tin Soldiers 3 close ranks among the gourds and prepare a Hollow Square, and they will oppose any hit over 70 with Steadfast.]'
  means: '[prepare: Tin Soldiers 3; creates Hollow Square] [guard: Tin Soldiers 3; above 70; with Steadfast]'
- text: '[The Godmother waves her wand at the crows, or perhaps at the goblins, whichever are being ruder.]'
  means: ask
- text: '[True love is proof against any spell, so the Prince invokes it to resist Malvina, while Puss fends off the Wolf with his Silver tongue.]'
  means: '[oppose: Prince Florian -> Queen Malvina; with True love] [oppose: Puss -> Wolf; with Silver tongue]'
- text: '[The Glass Coach, feeling midnight coming on, rolls away out of the story and withdraws.]'
  means: '[withdraw: Glass Coach]'
  outcome: bounced
- text: '[Here the storyteller pauses to poke the fire.] Are you sitting comfortably? Because my soldiers certainly are not.'
  means: ''
- text: '[Tin Soldiers 1 are now Half Melted (their consequence), and they clank sadly back to the Cottage.]'
  means: '[consequence: Tin Soldiers 1; Half Melted] [move: Tin Soldiers 1 -> Miller''s Cottage]'
- text: '[Side by side, Prince Florian and Puss plunge into the Dark Forest; the Prince goes for the Wolf and Puss pounces on Crows 1.]'
  means: '[move: Prince Florian -> Dark Forest] [move: Puss -> Dark Forest] [attack: Prince Florian -> Wolf] [attack: Puss -> Crows 1]'
- text: '[oppose: Tin Soldiers 2 -> Goblins 2 with Steadfast] [consequence: Tin Soldiers 1: "Dented Shakos"]'
  means: '[oppose: Tin Soldiers 2 -> Goblins 2; with Steadfast] [consequence: Tin Soldiers 1; Dented Shakos]'
- text: '[The Woodcutter takes a mighty swing at Goblins 1.]

    Oh, but the troll did start it. [Make that the Troll, and he pierces with his Keen axe.]'
  means: '[attack: Woodcutter -> Troll; pierce with Keen axe]'
  outcome: bounced
- text: '[Puss keeps one eye open hereafter, guarding with Nine lives against everything over 45, and tiptoes away to the Toll Bridge.]'
  means: '[guard: Puss; above 45; with Nine lives] [move: Puss -> Toll Bridge]'
- text: '[Somebody really ought to go and help the Prince with that dreadful woman.]'
  means: ask
- text: '[The Old magic of the well bubbles up around Florian and he opposes the curse with it; the Woodcutter, meanwhile, lumbers over to the Wishing Well.]'
  means: '[oppose: Prince Florian -> Queen Malvina; with Old magic] [move: Woodcutter -> Wishing Well]'
- text: Puss examined his boots [Spanish leather, and not yet paid for] with an air of deep tragedy. More when I have had a think.
  means: ''
- text: '[Humming bibbidi-bobbidi under her breath, the Fairy Godmother tries a risky bit of conjuring to create Cloak of Starlight.]'
  means: '[attempt: Fairy Godmother; creates Cloak of Starlight]'
