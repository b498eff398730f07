# Model-written and model-labelled.
battle:
  system: demifate
  title: The Siege of the Nursery Floor
  players: [Winnie, Tobias]
  order: [Tobias, Winnie]
files:
  map.yaml:
    zones:
    - name: Toy Chest
      aspects: [Heavy lid]
      next_to: [Block Fort, Under the Bed]
    - name: Block Fort
      aspects: [Alphabet ramparts]
      next_to: [Hearth Rug, Under the Bed, Bookcase]
    - name: Hearth Rug
      aspects: [Deep pile, Spilled marbles]
      next_to: [Train Set, Under the Bed, Bookcase]
    - name: Under the Bed
      aspects: [Dark and dusty]
      next_to: [Doll House]
    - name: Bookcase
      aspects: [Commanding heights]
      next_to: [Train Set]
    - name: Train Set
      aspects: [Live rails]
      next_to: [Doll House]
    - name: Doll House
      aspects: [Many windows]
  units/winnie.yaml:
    player: Winnie
    units:
    - name: Tin Grenadiers
      count: 3
      at: Block Fort
      armour: 0
      aspects: [Stiff upper lip, Three coats of enamel]
    - name: Major Buttons
      at: Block Fort
      armour: 0
      aspects: [Glued together twice, Parade ground bellow]
    - name: Lead Hussars
      at: Hearth Rug
      armour: 0
      aspects: [Dashing to a fault, Bent sabres]
    - name: Bear
      at: Hearth Rug
      armour: 0
      aspects: [Mostly stuffing, Much loved]
    - name: Cork Cannon
      at: Toy Chest
      range: 3
      aspects: [Strong spring, Ammunition on a string]
    - name: Clockwork Lorry
      at: Block Fort
      speed: 3
      aspects: [Fully wound, Flat bed]
    - name: Jack
      reserve: true
      aspects: [Out of the box, Alarming grin]
  units/tobias.yaml:
    player: Tobias
    units:
    - name: Green Riflemen
      count: 3
      at: Train Set
      aspects: [Sold by the bag, Unbreakable plastic]
    - name: Bazooka Man
      at: Bookcase
      aspects: [Always kneeling, Big bang]
    - name: Robot
      at: Hearth Rug
      aspects: [Batteries included, Sparking chest]
    - name: Rubber Dinosaur
      at: Hearth Rug
      aspects: [Wrong scale, Chewed tail]
    - name: Sergeant Sprue
      at: Train Set
      aspects: [Points at things, Binoculars]
    - name: Paper Plane
      at: Bookcase
      aspects: [Sharp nose, Unpredictable]
before:
- {by: Tobias, text: '[attack: Green Riflemen 1 -> Tin Grenadiers 1] [attack: Green Riflemen 2 -> Tin Grenadiers 2] [attack: Green Riflemen 3 -> Tin Grenadiers 2] [attack: Bazooka Man -> Major Buttons]
    [attack: Robot -> Lead Hussars] [attack: Rubber Dinosaur -> Bear] [attack: Paper Plane -> Clockwork Lorry] [support: Sergeant Sprue -> Cork Cannon; creates Spotted] [end turn]'}
author: Winnie
posts:
- text: A 99?! Not having that. [Grenadiers 1 oppose with Alphabet ramparts]
  means: '[oppose: Tin Grenadiers 1 -> Green Riflemen 1; with Alphabet ramparts]'
- text: The Major's head rolls gently to a stop against the letter Q. [consequence - Buttons - Head came off again]
  means: '[consequence: Major Buttons; Head came off again]'
- text: '[Bear lumbers over and sits on the Robot (attack)]'
  means: '[attack: Bear -> Robot]'
- text: '[oppose: Grenadiers 2 > Riflemen 3, with enamel] [consequence: Grenadiers 2, Chipped paint]'
  means: '[oppose: Tin Grenadiers 2 -> Green Riflemen 3; with Three coats of enamel] [consequence: Tin Grenadiers 2; Chipped paint]'
- text: '[hussars take the consequence three legged horse] [hussars hit the robot back]'
  means: '[consequence: Lead Hussars; three legged horse] [attack: Lead Hussars -> Robot]'
- text: Five consequences in one turn. [Somewhere downstairs, a grown-up calls that it is nearly bath time.] I need a cup of tea before I answer this.
  means: ''
- text: '[Set a guard on the Bear: anything over 60 gets opposed with Mostly stuffing]'
  means: '[guard: Bear; above 60; with Mostly stuffing]'
- text: All around the mulberry bush... [Jack pops up in the Toy Chest]
  means: '[deploy: Jack -> Toy Chest]'
- text: '[The Major, who has been through far worse at the hands of the spaniel, invokes Glued together twice against the bazooka''s 96]'
  means: '[oppose: Major Buttons -> Bazooka Man; with Glued together twice]'
- text: '[cannon tries to get rid of Spotted] They pull a sock over it.'
  means: '[attempt: Cork Cannon; removes Spotted]'
- text: '[Grenadiers oppose]'
  means: ask
- text: '[Grenadiers 2 are now "Bent bayonets" and "Knocked off their stand"]

    [Grenadiers 3 fire on Riflemen 2]'
  means: '[consequence: Tin Grenadiers 2; Bent bayonets] [consequence: Tin Grenadiers 2; Knocked off their stand] [attack: Tin Grenadiers 3 -> Green Riflemen 2]'
  outcome: bounced
- text: '[Lorry loads up Grenadiers 2 and the Major and drives back to the toy chest]'
  means: '[move: Clockwork Lorry -> Toy Chest; carrying Tin Grenadiers 2, Major Buttons]'
- text: '[lory oposes the plane w fully wound]'
  means: '[oppose: Clockwork Lorry -> Paper Plane; with Fully wound]'
- text: Pop! [Cork cannon at Bazooka Man, reroll under 40 with strong spring]
  means: '[attack: Cork Cannon -> Bazooka Man; reroll below 40 with Strong spring]'
- text: '[Hussars oppose the Robot using Deep pile]


    No, waste of refresh on a 31. [Forget the oppose. Hussars take Unhorsed as their consequence]'
  means: '[consequence: Lead Hussars; Unhorsed]'
  outcome: bounced
- text: '[ooc: if I oppose the 54 and it works, do I still have to name two for Grenadiers 2?]'
  means: ''
- text: '[Spend 1 refresh: Stiff upper lip, Grenadiers 2 vs the 54] [Bear attacks dino]'
  means: '[oppose: Tin Grenadiers 2 -> Green Riflemen 2; with Stiff upper lip] [attack: Bear -> Rubber Dinosaur]'
  outcome: bounced
- text: '"Sound the retire!" [Hussars gallop under the bed] [Grenadiers 1 and 2 fall back on the Toy Chest]'
  means: '[move: Lead Hussars -> Under the Bed] [move: Tin Grenadiers 1 -> Toy Chest] [move: Tin Grenadiers 2 -> Toy Chest]'
- text: '[Consequences: Grenadiers 1 = Dented shako, Major = Scorched moustache, Hussars = In a heap]'
  means: '[consequence: Tin Grenadiers 1; Dented shako] [consequence: Major Buttons; Scorched moustache] [consequence: Lead Hussars; In a heap]'
- text: '[Major Buttons bellows at Riflemen 1 to surrender, social attack] "CALL yourselves SOLDIERS? You have a SEAM!"'
  means: '[attack: Major Buttons -> Green Riflemen 1; social]'
- text: '[guard grenadiers 2 above 25 ramparts] [grenadiers 3 prepare Bayonets fixed]'
  means: '[guard: Tin Grenadiers 2; above 25; with Alphabet ramparts] [prepare: Tin Grenadiers 3; creates Bayonets fixed]'
- text: '[The Major takes a consequence, something suitably embarrassing, haven''t thought what]'
  means: ask
- text: '[Grenadiers 3 scale the bookcase and bayonet the bazooka guy]'
  means: '[move: Tin Grenadiers 3 -> Bookcase] [attack: Tin Grenadiers 3 -> Bazooka Man]'
- text: The pellet lands with a tiny, terrible clink. [For Grenadiers 1's wound let's call it Drummer down] [They shoot back at Riflemen 1]
  means: '[consequence: Tin Grenadiers 1; Drummer down] [attack: Tin Grenadiers 1 -> Green Riflemen 1]'
- text: '[Oppose Riflemen 1''s attack on Grenadiers 1 with Three coats of enamel] [Oppose Bazooka''s attack on Buttons with the ramparts]'
  means: '[oppose: Tin Grenadiers 1 -> Green Riflemen 1; with Three coats of enamel] [oppose: Major Buttons -> Bazooka Man; with Alphabet ramparts]'
- text: The dinosaur bounces off Bear's tummy [squeak] and Bear does not even notice. [Best 19 I ever saw, thank you Tobias]
  means: ''
- text: '[bear supports hussars, creates Something to hide behind, 1 round]'
  means: '[support: Bear -> Lead Hussars; creates Something to hide behind; for 1 round]'
- text: '[Major suffers Wobbly head] [Major then uses his action to recover from it]'
  means: '[consequence: Major Buttons; Wobbly head] [recover: Major Buttons; Wobbly head]'
- text: '[Bear goes for whichever of those two is still standing after the Hussars have had a go]'
  means: ask
- text: '[Cannon shoots Sprue] ...or no, that plane is a menace. [Cannon shoots the plane]'
  means: '[attack: Cork Cannon -> Paper Plane]'
- text: '[Hussars dodge the robot''s attack thanks to Dashing to a fault, then ride to the Train Set and sabre Sergeant Sprue]'
  means: '[oppose: Lead Hussars -> Robot; with Dashing to a fault] [move: Lead Hussars -> Train Set] [attack: Lead Hussars -> Sergeant Sprue]'
- text: They have done enough. Back in the tissue paper, boys. [Grenadiers 2 withdraw from the battle]
  means: '[withdraw: Tin Grenadiers 2]'
- text: '[consequnce gren 1: flat on their faces]

    [deploy jack at the fort]'
  means: '[consequence: Tin Grenadiers 1; flat on their faces] [deploy: Jack -> Block Fort]'
- text: '[Bear and Hussars gang up on the Dinosaur] [lorry -> bookcase]'
  means: '[attack: Bear -> Rubber Dinosaur] [attack: Lead Hussars -> Rubber Dinosaur] [move: Clockwork Lorry -> Bookcase]'
- text: '~~[oppose: Lorry -> Plane; with Flat bed]~~ Ignore that, I misread the table. [proper post after the school run]'
  means: ''
- text: '[From now on the Major opposes any hit above 70, using Glued together twice] [Cannon fires at the Robot and pierces with Strong spring]'
  means: '[guard: Major Buttons; above 70; with Glued together twice] [attack: Cork Cannon -> Robot; pierce with Strong spring]'
- text: '[Get the wounded out of there]'
  means: ask
- text: '[Grenadiers 2 resist both shots with their Stiff upper lip] Not a whimper out of them.'
  means: '[oppose: Tin Grenadiers 2 -> Green Riflemen 2; with Stiff upper lip] [oppose: Tin Grenadiers 2 -> Green Riflemen 3; with Stiff upper lip]'
  outcome: bounced
- text: '[I''ll let the 96 stand. Buttons loses an arm, consequence: One armed] [Lorry lays low and winds itself up, preparing Ready to roll]'
  means: '[consequence: Major Buttons; One armed] [prepare: Clockwork Lorry; creates Ready to roll]'
