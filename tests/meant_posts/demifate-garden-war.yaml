# Model-written and model-labelled.
battle:
  system: demifate
  title: The Garden War
  players:
  - Milly
  - Raj
  order:
  - Milly
  - Raj
files:
  map.yaml:
    zones:
    - name: Compost Heap
      aspects:
      - Warm and rotten
      next_to:
      - Cabbage Patch
      - Potting Shed
    - name: Cabbage Patch
      aspects:
      - Broad leaves
      next_to:
      - Lawn
      - Lily Pond
    - name: Potting Shed
      aspects:
      - Rusty tools
      next_to:
      - Lawn
    - name: Lawn
      aspects:
      - No cover
      next_to:
      - Rockery
      - Back Porch
    - name: Lily Pond
      aspects:
      - Floating pads
      next_to:
      - Rockery
    - name: Rockery
      aspects:
      - Crevices
      next_to:
      - Back Porch
    - name: Back Porch
      aspects:
      - Steep steps
  units/milly.yaml:
    player: Milly
    units:
    - name: Mouse Pikes
      aspects:
      - Darning needles
      - Shoulder to shoulder
      count: 3
      at: Cabbage Patch
    - name: Major Bramble
      aspects:
      - Inspiring whiskers
      - Veteran
      at: Cabbage Patch
    - name: Tortoise
      aspects:
      - Hard shell
      - Broad back
      at: Compost Heap
    - name: Squirrel Slingers
      aspects:
      - Acorn barrage
      - Tree climbers
      range: 3
      at: Potting Shed
    - name: Robin
      aspects:
      - Eyes in the sky
      - Sharp beak
      speed: 3
      at: Potting Shed
    - name: Mole Sappers
      aspects:
      - Tunnellers
      - Nearly blind
      at: Compost Heap
    - name: Hedgehog Knights
      aspects:
      - Prickly
      - Rolling charge
      reserve: true
  units/raj.yaml:
    player: Raj
    units:
    - name: Sewer Rats
      aspects:
      - Filthy
      - Numerous
      count: 2
      at: Lawn
    - name: King Scab
      aspects:
      - Cruel
      - Bottle cap crown
      at: Rockery
    - name: Weasel
      aspects:
      - Lightning fast
      - Bloodthirsty
      at: Lawn
    - name: Toad Artillery
      aspects:
      - Spit
      - Bloated
      at: Lily Pond
    - name: Magpie
      aspects:
      - Thief
      - Vain
      at: Rockery
author: Milly
posts:
- text: '[pikes 1 and 2 onto the lawn, attack rats 1] squeak squeak'
  means: '[move: Mouse Pikes 1-2 -> Lawn] [attack: Mouse Pikes 1-2 -> Sewer Rats 1]'
- text: '[Squirrels pelt the weasel with acorns]'
  means: '[attack: Squirrel Slingers -> Weasel]'
- text: '[Robin flies to the Cabbage Patch and pecks the toads]'
  means: '[move: Robin -> Cabbage Patch] [attack: Robin -> Toad Artillery]'
- text: '[move tortoise -> cabbage patch (carrying moles)]'
  means: '[move: Tortoise -> Cabbage Patch; carrying Mole Sappers]'
- text: '[Chapter One, in which the radishes are avenged]


    It was a damp sort of morning. More later.'
  means: ''
- text: '"You''re better than him, Magpie. And we have a spoon." [Bramble tries to win over the Magpie (social)]'
  means: '[attack: Major Bramble -> Magpie; social]'
- text: '[hedgehogs deploy compost heap]'
  means: '[deploy: Hedgehog Knights -> Compost Heap]'
- text: '[mole sappers attempt: creates Tunnel under the lawn]'
  means: '[attempt: Mole Sappers; creates Tunnel under the lawn]'
- text: '[get the rats]'
  means: ask
- text: '[attack: Squirel Slingers > King Scab; reroll <30 with acorn barrage]'
  means: '[attack: Squirrel Slingers -> King Scab; reroll below 30 with Acorn barrage]'
- text: '[All three Mouse Pikes prepare Wall of needles]'
  means: '[prepare: Mouse Pikes 1-3; creates Wall of needles]'
- text: '[the major scurries to the pond]'
  means: '[move: Major Bramble -> Lily Pond]'
- text: '[Robin supports the slingers - creates Spotter overhead]'
  means: '[support: Robin -> Squirrel Slingers; creates Spotter overhead]'
- text: '[Pikes 3 -> Lawn] oh wait the weasel''s there [make that Pikes 3 -> Lily Pond]'
  means: '[move: Mouse Pikes 3 -> Lily Pond]'
- text: '[tortise plods to the shed] [slowly]'
  means: '[move: Tortoise -> Potting Shed]'
- text: '[my daughter picked the names, be nice]'
  means: ''
- text: '[Attack: Major Bramble, Mouse Pikes 1 -> Weasel]'
  means: '[attack: Major Bramble -> Weasel] [attack: Mouse Pikes 1 -> Weasel]'
- text: '[Slingers shoot Sewer Rats 2, Robin attacks Magpie, Moles go to the cabbages]'
  means: '[attack: Squirrel Slingers -> Sewer Rats 2] [attack: Robin -> Magpie] [move: Mole Sappers -> Cabbage Patch]'
- text: '[Robin goes over there]'
  means: ask
- text: '[move=Mouse Pikes 2 -> Rockery] full speed'
  means: '[move: Mouse Pikes 2 -> Rockery]'
- text: '[Tortoise gives the Mole Sappers a lift to the Potting Shed]'
  means: '[move: Tortoise -> Potting Shed; carrying Mole Sappers]'
- text: '[mouse pikes 1 stab the weasle, piercing with darning needles]'
  means: '[attack: Mouse Pikes 1 -> Weasel; pierce with Darning needles]'
- text: The Major twirls his whiskers [he practises this in a puddle]. [Bramble attacks the King]
  means: '[attack: Major Bramble -> King Scab]'
- text: '[call in the Hedgehog Knights, they show up in the shed]'
  means: '[deploy: Hedgehog Knights -> Potting Shed]'
- text: '[squirrels stay in the shed and fire at the toad artillary]'
  means: '[attack: Squirrel Slingers -> Toad Artillery]'
- text: '[Two of the pike units advance to the lawn]'
  means: ask
- text: '[Robin: move Rockery, attack King Scab]'
  means: '[move: Robin -> Rockery] [attack: Robin -> King Scab]'
- text: '[prepare Tortoise, Tucked in]'
  means: '[prepare: Tortoise; creates Tucked in]'
- text: '[pikes 1-3 charge onto the lawn!!!]'
  means: '[move: Mouse Pikes 1-3 -> Lawn]'
- text: The sprinkler comes on. [tsk tsk tsk tsk] Everyone looks up.
  means: ''
- text: '[Slingers attack rats 1] [Robin attacks rats 1] [never mind Robin''s order]'
  means: '[attack: Squirrel Slingers -> Sewer Rats 1]'
- text: '[moles try to undermine the Lawn to create Molehills everywhere]'
  means: '[attempt: Mole Sappers -> Lawn; creates Molehills everywhere]'
- text: '[Maj. Bramble moves to Lawn & attacks Sewer Rats 2]'
  means: '[move: Major Bramble -> Lawn] [attack: Major Bramble -> Sewer Rats 2]'
- text: '[attack: robin -> weasel) [move: moles -> shed]'
  means: '[attack: Robin -> Weasel] [move: Mole Sappers -> Potting Shed]'
  outcome: bounced
- text: '[lets put the squirrels in the compost heap] safer back there'
  means: '[move: Squirrel Slingers -> Compost Heap]'
  outcome: bounced
- text: '[Robin attacks the Weasel unless that leaves him exposed]'
  means: ask
- text: '[suport: Bramble -> Pikes 2; creates Steady lads; for one round]'
  means: '[support: Major Bramble -> Mouse Pikes 2; creates Steady lads; for 1 round]'
- text: '[mice 3 attack toads]'
  means: '[attack: Mouse Pikes 3 -> Toad Artillery]'
- text: '[Everyone in the Compost Heap moves to the Cabbage Patch]'
  means: '[move: Tortoise -> Cabbage Patch] [move: Mole Sappers -> Cabbage Patch]'
  outcome: bounced
- text: '[i]For the hedgerow![/i] [Robin swoops on the magpie; reroll below 25 with Sharp Beak]'
  means: '[attack: Robin -> Magpie; reroll below 25 with Sharp beak]'
