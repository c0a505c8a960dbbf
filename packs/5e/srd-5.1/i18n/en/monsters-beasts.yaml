monsters.ape.name: Ape
monsters.ape.description: Medium beast, unaligned.
monsters.ape.multiattack.name: Multiattack
monsters.ape.multiattack.description: Two Fist attacks.
monsters.ape.fist.name: Fist
monsters.ape.fist.description: 'Melee +5, reach 5 ft: 6 (1d6 + 3) bludgeoning.'
monsters.ape.rock.name: Rock
monsters.ape.rock.description: 'Ranged +5, range 25/50 ft: 6 (1d6 + 3) bludgeoning.'

monsters.axe-beak.name: Axe Beak
monsters.axe-beak.description: Large beast, unaligned.
monsters.axe-beak.beak.name: Beak
monsters.axe-beak.beak.description: 'Melee +4, reach 5 ft: 6 (1d8 + 2) slashing.'

monsters.baboon.name: Baboon
monsters.baboon.description: Small beast, unaligned.
monsters.baboon.pack-tactics.name: Pack Tactics
monsters.baboon.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.baboon.bite.name: Bite
monsters.baboon.bite.description: 'Melee +1, reach 5 ft: 1 (1d4 − 1) piercing.'

monsters.badger.name: Badger
monsters.badger.description: Tiny beast, unaligned.
monsters.badger.keen-smell.name: Keen Smell
monsters.badger.keen-smell.description: Advantage on Perception by smell.
monsters.badger.bite.name: Bite
monsters.badger.bite.description: 'Melee +2, reach 5 ft: 1 piercing.'

monsters.bat.name: Bat
monsters.bat.description: Tiny beast, unaligned.
monsters.bat.echolocation.name: Echolocation
monsters.bat.echolocation.description: It loses its blindsight while deafened.
monsters.bat.keen-hearing.name: Keen Hearing
monsters.bat.keen-hearing.description: Advantage on Perception by hearing.
monsters.bat.bite.name: Bite
monsters.bat.bite.description: 'Melee +0, reach 5 ft: 1 piercing.'

monsters.black-bear.name: Black Bear
monsters.black-bear.description: Medium beast, unaligned.
monsters.black-bear.texts.armor: natural armor
monsters.black-bear.keen-smell.name: Keen Smell
monsters.black-bear.keen-smell.description: Advantage on Perception by smell.
monsters.black-bear.multiattack.name: Multiattack
monsters.black-bear.multiattack.description: 'Two attacks: Bite, Claws.'
monsters.black-bear.bite.name: Bite
monsters.black-bear.bite.description: 'Melee +3, reach 5 ft: 5 (1d6 + 2) piercing.'
monsters.black-bear.claws.name: Claws
monsters.black-bear.claws.description: 'Melee +3, reach 5 ft: 7 (2d4 + 2) slashing.'

monsters.blood-hawk.name: Blood Hawk
monsters.blood-hawk.description: Small beast, unaligned.
monsters.blood-hawk.keen-sight.name: Keen Sight
monsters.blood-hawk.keen-sight.description: Advantage on Perception by sight.
monsters.blood-hawk.pack-tactics.name: Pack Tactics
monsters.blood-hawk.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.blood-hawk.beak.name: Beak
monsters.blood-hawk.beak.description: 'Melee +4, reach 5 ft: 4 (1d4 + 2) piercing.'

monsters.boar.name: Boar
monsters.boar.description: Medium beast, unaligned.
monsters.boar.texts.armor: natural armor
monsters.boar.charge.name: Charge
monsters.boar.charge.description: >-
  After a straight run of 20 ft, a hit with its tusk adds 1d6 damage, and the target makes a DC 11
  Strength save or falls prone.
monsters.boar.relentless.name: Relentless (1/Rest)
monsters.boar.relentless.description: >-
  When 7 damage or less would drop it to 0 hit points, it stays at 1.
monsters.boar.relentless.followUps.relentless.name: Stay at 1 hit point
monsters.boar.tusk.name: Tusk
monsters.boar.tusk.description: 'Melee +3, reach 5 ft: 4 (1d6 + 1) slashing.'

monsters.brown-bear.name: Brown Bear
monsters.brown-bear.description: Large beast, unaligned.
monsters.brown-bear.texts.armor: natural armor
monsters.brown-bear.keen-smell.name: Keen Smell
monsters.brown-bear.keen-smell.description: Advantage on Perception by smell.
monsters.brown-bear.multiattack.name: Multiattack
monsters.brown-bear.multiattack.description: 'Two attacks: Bite, Claws.'
monsters.brown-bear.bite.name: Bite
monsters.brown-bear.bite.description: 'Melee +5, reach 5 ft: 8 (1d8 + 4) piercing.'
monsters.brown-bear.claws.name: Claws
monsters.brown-bear.claws.description: 'Melee +5, reach 5 ft: 11 (2d6 + 4) slashing.'

monsters.camel.name: Camel
monsters.camel.description: Large beast, unaligned.
monsters.camel.bite.name: Bite
monsters.camel.bite.description: 'Melee +5, reach 5 ft: 2 (1d4) bludgeoning.'

monsters.cat.name: Cat
monsters.cat.description: Tiny beast, unaligned.
monsters.cat.keen-smell.name: Keen Smell
monsters.cat.keen-smell.description: Advantage on Perception by smell.
monsters.cat.claws.name: Claws
monsters.cat.claws.description: 'Melee +0, reach 5 ft: 1 slashing.'

monsters.constrictor-snake.name: Constrictor Snake
monsters.constrictor-snake.description: Large beast, unaligned.
monsters.constrictor-snake.bite.name: Bite
monsters.constrictor-snake.bite.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'
monsters.constrictor-snake.constrict.name: Constrict
monsters.constrictor-snake.constrict.description: >-
  Melee +4, reach 5 ft: 6 (1d8 + 2) bludgeoning. The target is grappled (escape DC 14) and
  restrained. Until it lets go, this attack can have no other target.

monsters.crab.name: Crab
monsters.crab.description: Tiny beast, unaligned.
monsters.crab.texts.armor: natural armor
monsters.crab.amphibious.name: Amphibious
monsters.crab.amphibious.description: It breathes both air and water.
monsters.crab.claw.name: Claw
monsters.crab.claw.description: 'Melee +0, reach 5 ft: 1 bludgeoning.'

monsters.crocodile.name: Crocodile
monsters.crocodile.description: Large beast, unaligned.
monsters.crocodile.texts.armor: natural armor
monsters.crocodile.hold-breath.name: Hold Breath
monsters.crocodile.hold-breath.description: One breath lasts it 15 minutes.
monsters.crocodile.bite.name: Bite
monsters.crocodile.bite.description: >-
  Melee +4, reach 5 ft: 7 (1d10 + 2) piercing. The target is grappled (escape DC 12) and restrained.
  Until it lets go, this attack can have no other target.

monsters.deer.name: Deer
monsters.deer.description: Medium beast, unaligned.
monsters.deer.bite.name: Bite
monsters.deer.bite.description: 'Melee +2, reach 5 ft: 2 (1d4) piercing.'

monsters.dire-wolf.name: Dire Wolf
monsters.dire-wolf.description: Large beast, unaligned.
monsters.dire-wolf.texts.armor: natural armor
monsters.dire-wolf.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.dire-wolf.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monsters.dire-wolf.pack-tactics.name: Pack Tactics
monsters.dire-wolf.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.dire-wolf.bite.name: Bite
monsters.dire-wolf.bite.description: >-
  Melee +5, reach 5 ft: 10 (2d6 + 3) piercing. DC 13 Strength save or fall prone.

monsters.draft-horse.name: Draft Horse
monsters.draft-horse.description: Large beast, unaligned.
monsters.draft-horse.hooves.name: Hooves
monsters.draft-horse.hooves.description: 'Melee +6, reach 5 ft: 9 (2d4 + 4) bludgeoning.'

monsters.eagle.name: Eagle
monsters.eagle.description: Small beast, unaligned.
monsters.eagle.keen-sight.name: Keen Sight
monsters.eagle.keen-sight.description: Advantage on Perception by sight.
monsters.eagle.talons.name: Talons
monsters.eagle.talons.description: 'Melee +4, reach 5 ft: 4 (1d4 + 2) slashing.'

monsters.elephant.name: Elephant
monsters.elephant.description: Huge beast, unaligned.
monsters.elephant.texts.armor: natural armor
monsters.elephant.trampling-charge.name: Trampling Charge
monsters.elephant.trampling-charge.description: >-
  After a straight run of 20 ft, a hit with its gore forces a DC 12 Strength save against falling
  prone. It may then attack a prone target with its stomp as a bonus action.
monsters.elephant.gore.name: Gore
monsters.elephant.gore.description: 'Melee +8, reach 5 ft: 19 (3d8 + 6) piercing.'
monsters.elephant.stomp.name: Stomp
monsters.elephant.stomp.description: >-
  Melee +8, reach 5 ft, prone target: 22 (3d10 + 6) bludgeoning.

monsters.elk.name: Elk
monsters.elk.description: Large beast, unaligned.
monsters.elk.charge.name: Charge
monsters.elk.charge.description: >-
  After a straight run of 20 ft, a hit with its ram adds 2d6 damage, and the target makes a DC 13
  Strength save or falls prone.
monsters.elk.ram.name: Ram
monsters.elk.ram.description: 'Melee +5, reach 5 ft: 6 (1d6 + 3) bludgeoning.'
monsters.elk.hooves.name: Hooves
monsters.elk.hooves.description: 'Melee +5, reach 5 ft, prone target: 8 (2d4 + 3) bludgeoning.'

monsters.flying-snake.name: Flying Snake
monsters.flying-snake.description: Tiny beast, unaligned.
monsters.flying-snake.flyby.name: Flyby
monsters.flying-snake.flyby.description: Flying out of reach draws no opportunity attacks.
monsters.flying-snake.bite.name: Bite
monsters.flying-snake.bite.description: 'Melee +6, reach 5 ft: 1 piercing plus 7 (3d4) poison.'

monsters.frog.name: Frog
monsters.frog.description: Tiny beast, unaligned.
monsters.frog.amphibious.name: Amphibious
monsters.frog.amphibious.description: It breathes both air and water.
monsters.frog.standing-leap.name: Standing Leap
monsters.frog.standing-leap.description: It jumps 10 ft far or 5 ft high, even from a standstill.

monsters.giant-ape.name: Giant Ape
monsters.giant-ape.description: Huge beast, unaligned.
monsters.giant-ape.multiattack.name: Multiattack
monsters.giant-ape.multiattack.description: Two Fist attacks.
monsters.giant-ape.fist.name: Fist
monsters.giant-ape.fist.description: 'Melee +9, reach 10 ft: 22 (3d10 + 6) bludgeoning.'
monsters.giant-ape.rock.name: Rock
monsters.giant-ape.rock.description: 'Ranged +9, range 50/100 ft: 30 (7d6 + 6) bludgeoning.'

monsters.giant-badger.name: Giant Badger
monsters.giant-badger.description: Medium beast, unaligned.
monsters.giant-badger.keen-smell.name: Keen Smell
monsters.giant-badger.keen-smell.description: Advantage on Perception by smell.
monsters.giant-badger.multiattack.name: Multiattack
monsters.giant-badger.multiattack.description: 'Two attacks: Bite, Claws.'
monsters.giant-badger.bite.name: Bite
monsters.giant-badger.bite.description: 'Melee +3, reach 5 ft: 4 (1d6 + 1) piercing.'
monsters.giant-badger.claws.name: Claws
monsters.giant-badger.claws.description: 'Melee +3, reach 5 ft: 6 (2d4 + 1) slashing.'

monsters.giant-bat.name: Giant Bat
monsters.giant-bat.description: Large beast, unaligned.
monsters.giant-bat.echolocation.name: Echolocation
monsters.giant-bat.echolocation.description: It loses its blindsight while deafened.
monsters.giant-bat.keen-hearing.name: Keen Hearing
monsters.giant-bat.keen-hearing.description: Advantage on Perception by hearing.
monsters.giant-bat.bite.name: Bite
monsters.giant-bat.bite.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'

monsters.giant-boar.name: Giant Boar
monsters.giant-boar.description: Large beast, unaligned.
monsters.giant-boar.texts.armor: natural armor
monsters.giant-boar.charge.name: Charge
monsters.giant-boar.charge.description: >-
  After a straight run of 20 ft, a hit with its tusk adds 2d6 damage, and the target makes a DC 13
  Strength save or falls prone.
monsters.giant-boar.relentless.name: Relentless (1/Rest)
monsters.giant-boar.relentless.description: >-
  When 10 damage or less would drop it to 0 hit points, it stays at 1.
monsters.giant-boar.relentless.followUps.relentless.name: Stay at 1 hit point
monsters.giant-boar.tusk.name: Tusk
monsters.giant-boar.tusk.description: 'Melee +5, reach 5 ft: 10 (2d6 + 3) slashing.'

monsters.giant-centipede.name: Giant Centipede
monsters.giant-centipede.description: Small beast, unaligned.
monsters.giant-centipede.texts.armor: natural armor
monsters.giant-centipede.bite.name: Bite
monsters.giant-centipede.bite.description: >-
  Melee +4, reach 5 ft: 4 (1d4 + 2) piercing. DC 11 Constitution save or 10 (3d6) poison as well. A
  creature that this drops to 0 hit points is stable, but poisoned and paralyzed for 1 hour even if
  healed.

monsters.giant-constrictor-snake.name: Giant Constrictor Snake
monsters.giant-constrictor-snake.description: Huge beast, unaligned.
monsters.giant-constrictor-snake.bite.name: Bite
monsters.giant-constrictor-snake.bite.description: 'Melee +6, reach 10 ft: 11 (2d6 + 4) piercing.'
monsters.giant-constrictor-snake.constrict.name: Constrict
monsters.giant-constrictor-snake.constrict.description: >-
  Melee +6, reach 5 ft: 13 (2d8 + 4) bludgeoning. The target is grappled (escape DC 16) and
  restrained. Until it lets go, this attack can have no other target.

monsters.giant-crab.name: Giant Crab
monsters.giant-crab.description: Medium beast, unaligned.
monsters.giant-crab.texts.armor: natural armor
monsters.giant-crab.amphibious.name: Amphibious
monsters.giant-crab.amphibious.description: It breathes both air and water.
monsters.giant-crab.claw.name: Claw
monsters.giant-crab.claw.description: >-
  Melee +3, reach 5 ft: 4 (1d6 + 1) bludgeoning. The target is grappled (escape DC 11). It can hold
  two at once.

monsters.giant-crocodile.name: Giant Crocodile
monsters.giant-crocodile.description: Huge beast, unaligned.
monsters.giant-crocodile.texts.armor: natural armor
monsters.giant-crocodile.hold-breath.name: Hold Breath
monsters.giant-crocodile.hold-breath.description: One breath lasts it 30 minutes.
monsters.giant-crocodile.multiattack.name: Multiattack
monsters.giant-crocodile.multiattack.description: 'Two attacks: Bite, Tail.'
monsters.giant-crocodile.bite.name: Bite
monsters.giant-crocodile.bite.description: >-
  Melee +8, reach 5 ft: 21 (3d10 + 5) piercing. The target is grappled (escape DC 16) and
  restrained. Until it lets go, this attack can have no other target.
monsters.giant-crocodile.tail.name: Tail
monsters.giant-crocodile.tail.description: >-
  Melee +8, reach 10 ft, target that it is not grappling: 14 (2d8 + 5) bludgeoning. DC 16 Strength
  save or fall prone.

monsters.giant-eagle.name: Giant Eagle
monsters.giant-eagle.description: Large beast, neutral good.
monsters.giant-eagle.texts.languages: Giant Eagle; understands Common and Auran without speaking
monsters.giant-eagle.keen-sight.name: Keen Sight
monsters.giant-eagle.keen-sight.description: Advantage on Perception by sight.
monsters.giant-eagle.multiattack.name: Multiattack
monsters.giant-eagle.multiattack.description: 'Two attacks: Beak, Talons.'
monsters.giant-eagle.beak.name: Beak
monsters.giant-eagle.beak.description: 'Melee +5, reach 5 ft: 6 (1d6 + 3) piercing.'
monsters.giant-eagle.talons.name: Talons
monsters.giant-eagle.talons.description: 'Melee +5, reach 5 ft: 10 (2d6 + 3) slashing.'

monsters.giant-elk.name: Giant Elk
monsters.giant-elk.description: Huge beast, unaligned.
monsters.giant-elk.texts.armor: natural armor
monsters.giant-elk.texts.languages: >-
  Giant Elk; understands Common, Elvish and Sylvan without speaking
monsters.giant-elk.charge.name: Charge
monsters.giant-elk.charge.description: >-
  After a straight run of 20 ft, a hit with its ram adds 2d6 damage, and the target makes a DC 14
  Strength save or falls prone.
monsters.giant-elk.ram.name: Ram
monsters.giant-elk.ram.description: 'Melee +6, reach 10 ft: 11 (2d6 + 4) bludgeoning.'
monsters.giant-elk.hooves.name: Hooves
monsters.giant-elk.hooves.description: >-
  Melee +6, reach 5 ft, prone target: 22 (4d8 + 4) bludgeoning.

monsters.giant-fire-beetle.name: Giant Fire Beetle
monsters.giant-fire-beetle.description: Small beast, unaligned.
monsters.giant-fire-beetle.texts.armor: natural armor
monsters.giant-fire-beetle.illumination.name: Illumination
monsters.giant-fire-beetle.illumination.description: >-
  It gives 10 ft of bright light and 10 ft more of dim.
monsters.giant-fire-beetle.bite.name: Bite
monsters.giant-fire-beetle.bite.description: 'Melee +1, reach 5 ft: 2 (1d6 − 1) slashing.'

monsters.giant-frog.name: Giant Frog
monsters.giant-frog.description: Medium beast, unaligned.
monsters.giant-frog.amphibious.name: Amphibious
monsters.giant-frog.amphibious.description: It breathes both air and water.
monsters.giant-frog.standing-leap.name: Standing Leap
monsters.giant-frog.standing-leap.description: >-
  It jumps 20 ft far or 10 ft high, even from a standstill.
monsters.giant-frog.bite.name: Bite
monsters.giant-frog.bite.description: >-
  Melee +3, reach 5 ft: 4 (1d6 + 1) piercing. The target is grappled (escape DC 11) and restrained.
  Until it lets go, this attack can have no other target.
monsters.giant-frog.swallow.name: Swallow
monsters.giant-frog.swallow.description: >-
  It bites a creature up to Small that it is grappling, and a hit swallows it, ending the grapple.
  The victim is blinded, restrained and in total cover, and takes 5 (2d4) acid as each of the
  monster’s turns starts. It holds one victim at a time. Crawling out of its corpse takes 5 ft of
  movement.

monsters.giant-goat.name: Giant Goat
monsters.giant-goat.description: Large beast, unaligned.
monsters.giant-goat.sure-footed.name: Sure-Footed
monsters.giant-goat.sure-footed.description: >-
  Advantage on Strength and Dexterity saves to stay on its feet.
monsters.giant-goat.charge.name: Charge
monsters.giant-goat.charge.description: >-
  After a straight run of 20 ft, a hit with its ram adds 2d4 damage, and the target makes a DC 13
  Strength save or falls prone.
monsters.giant-goat.ram.name: Ram
monsters.giant-goat.ram.description: 'Melee +5, reach 5 ft: 8 (2d4 + 3) bludgeoning.'

monsters.giant-hyena.name: Giant Hyena
monsters.giant-hyena.description: Large beast, unaligned.
monsters.giant-hyena.rampage.name: Rampage
monsters.giant-hyena.rampage.description: >-
  After its melee attack drops a creature on its turn, it may move half its speed and bite as a
  bonus action.
monsters.giant-hyena.bite.name: Bite
monsters.giant-hyena.bite.description: 'Melee +5, reach 5 ft: 10 (2d6 + 3) piercing.'

monsters.giant-lizard.name: Giant Lizard
monsters.giant-lizard.description: Large beast, unaligned.
monsters.giant-lizard.texts.armor: natural armor
monsters.giant-lizard.bite.name: Bite
monsters.giant-lizard.bite.description: 'Melee +4, reach 5 ft: 6 (1d8 + 2) piercing.'

monsters.giant-octopus.name: Giant Octopus
monsters.giant-octopus.description: Large beast, unaligned.
monsters.giant-octopus.underwater-camouflage.name: Underwater Camouflage
monsters.giant-octopus.underwater-camouflage.description: Advantage on Stealth underwater.
monsters.giant-octopus.water-breathing.name: Water Breathing
monsters.giant-octopus.water-breathing.description: It breathes only water.
monsters.giant-octopus.hold-breath.name: Hold Breath
monsters.giant-octopus.hold-breath.description: Out of water, one breath lasts it 1 hour.
monsters.giant-octopus.tentacles.name: Tentacles
monsters.giant-octopus.tentacles.description: >-
  Melee +5, reach 15 ft: 10 (2d6 + 3) bludgeoning. The target is grappled (escape DC 16) and
  restrained. Until it lets go, this attack can have no other target.
monsters.giant-octopus.ink-cloud.name: Ink Cloud (1/Rest)
monsters.giant-octopus.ink-cloud.description: >-
  Underwater, ink heavily obscures 20 ft around it for 1 minute, or until a strong current. It may
  then Dash as a bonus action.

monsters.giant-owl.name: Giant Owl
monsters.giant-owl.description: Large beast, neutral.
monsters.giant-owl.texts.languages: >-
  Giant Owl; understands Common, Elvish and Sylvan without speaking
monsters.giant-owl.flyby.name: Flyby
monsters.giant-owl.flyby.description: Flying out of reach draws no opportunity attacks.
monsters.giant-owl.keen-hearing-and-sight.name: Keen Hearing and Sight
monsters.giant-owl.keen-hearing-and-sight.description: Advantage on Perception by hearing or sight.
monsters.giant-owl.talons.name: Talons
monsters.giant-owl.talons.description: 'Melee +3, reach 5 ft: 8 (2d6 + 1) slashing.'

monsters.giant-poisonous-snake.name: Giant Poisonous Snake
monsters.giant-poisonous-snake.description: Medium beast, unaligned.
monsters.giant-poisonous-snake.bite.name: Bite
monsters.giant-poisonous-snake.bite.description: >-
  Melee +6, reach 10 ft: 6 (1d4 + 4) piercing. Also 10 (3d6) poison, DC 11 Constitution save for
  half.

monsters.giant-rat.name: Giant Rat
monsters.giant-rat.description: Small beast, unaligned.
monsters.giant-rat.keen-smell.name: Keen Smell
monsters.giant-rat.keen-smell.description: Advantage on Perception by smell.
monsters.giant-rat.pack-tactics.name: Pack Tactics
monsters.giant-rat.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.giant-rat.bite.name: Bite
monsters.giant-rat.bite.description: 'Melee +4, reach 5 ft: 4 (1d4 + 2) piercing.'

monsters.giant-rat-diseased.name: Giant Rat (Diseased)
monsters.giant-rat-diseased.description: Small beast, unaligned.
monsters.giant-rat-diseased.keen-smell.name: Keen Smell
monsters.giant-rat-diseased.keen-smell.description: Advantage on Perception by smell.
monsters.giant-rat-diseased.pack-tactics.name: Pack Tactics
monsters.giant-rat-diseased.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.giant-rat-diseased.bite.name: Bite
monsters.giant-rat-diseased.bite.description: >-
  Melee +4, reach 5 ft: 4 (1d4 + 2) piercing. DC 10 Constitution save or diseased until cured: only
  magic heals it, and its hit point maximum drops 1d6 every 24 hours. It dies at 0.

monsters.giant-scorpion.name: Giant Scorpion
monsters.giant-scorpion.description: Large beast, unaligned.
monsters.giant-scorpion.texts.armor: natural armor
monsters.giant-scorpion.claw.name: Claw
monsters.giant-scorpion.claw.description: >-
  Melee +4, reach 5 ft: 6 (1d8 + 2) bludgeoning. The target is grappled (escape DC 12). It can hold
  two at once.
monsters.giant-scorpion.multiattack.name: Multiattack
monsters.giant-scorpion.multiattack.description: 'Three attacks: Claw ×2, Sting.'
monsters.giant-scorpion.sting.name: Sting
monsters.giant-scorpion.sting.description: >-
  Melee +4, reach 5 ft: 7 (1d10 + 2) piercing. Also 22 (4d10) poison, DC 12 Constitution save for
  half.

monsters.giant-sea-horse.name: Giant Sea Horse
monsters.giant-sea-horse.description: Large beast, unaligned.
monsters.giant-sea-horse.texts.armor: natural armor
monsters.giant-sea-horse.water-breathing.name: Water Breathing
monsters.giant-sea-horse.water-breathing.description: It breathes only water.
monsters.giant-sea-horse.charge.name: Charge
monsters.giant-sea-horse.charge.description: >-
  After a straight run of 20 ft, a hit with its ram adds 2d6 damage, and the target makes a DC 11
  Strength save or falls prone.
monsters.giant-sea-horse.ram.name: Ram
monsters.giant-sea-horse.ram.description: 'Melee +3, reach 5 ft: 4 (1d6 + 1) bludgeoning.'

monsters.giant-shark.name: Giant Shark
monsters.giant-shark.description: Huge beast, unaligned.
monsters.giant-shark.texts.armor: natural armor
monsters.giant-shark.blood-frenzy.name: Blood Frenzy
monsters.giant-shark.blood-frenzy.description: >-
  Advantage on melee attacks against anyone missing hit points.
monsters.giant-shark.water-breathing.name: Water Breathing
monsters.giant-shark.water-breathing.description: It breathes only water.
monsters.giant-shark.bite.name: Bite
monsters.giant-shark.bite.description: 'Melee +9, reach 5 ft: 22 (3d10 + 6) piercing.'

monsters.giant-spider.name: Giant Spider
monsters.giant-spider.description: Large beast, unaligned.
monsters.giant-spider.texts.armor: natural armor
monsters.giant-spider.spider-climb.name: Spider Climb
monsters.giant-spider.spider-climb.description: It climbs walls and ceilings without checks.
monsters.giant-spider.web-sense.name: Web Sense
monsters.giant-spider.web-sense.description: >-
  Touching a web, it knows exactly where anyone else touching that web is.
monsters.giant-spider.web-walker.name: Web Walker
monsters.giant-spider.web-walker.description: Webs do not hinder it.
monsters.giant-spider.bite.name: Bite
monsters.giant-spider.bite.description: >-
  Melee +5, reach 5 ft: 7 (1d8 + 3) piercing. Also 9 (2d8) poison, DC 11 Constitution save for half.
  A creature that this drops to 0 hit points is stable, but poisoned and paralyzed for 1 hour even
  if healed.
monsters.giant-spider.web.name: Web (Recharge 5–6)
monsters.giant-spider.web.description: >-
  Ranged +5, range 30/60 ft: the target is restrained until the web is broken, by an action and a DC
  12 Strength check or by damage: AC 10, 5 hit points, vulnerable to fire, immune to bludgeoning,
  poison and psychic.

monsters.giant-toad.name: Giant Toad
monsters.giant-toad.description: Large beast, unaligned.
monsters.giant-toad.amphibious.name: Amphibious
monsters.giant-toad.amphibious.description: It breathes both air and water.
monsters.giant-toad.standing-leap.name: Standing Leap
monsters.giant-toad.standing-leap.description: >-
  It jumps 20 ft far or 10 ft high, even from a standstill.
monsters.giant-toad.bite.name: Bite
monsters.giant-toad.bite.description: >-
  Melee +4, reach 5 ft: 7 (1d10 + 2) piercing plus 5 (1d10) poison. The target is grappled (escape
  DC 13) and restrained. Until it lets go, this attack can have no other target.
monsters.giant-toad.swallow.name: Swallow
monsters.giant-toad.swallow.description: >-
  It bites a creature up to Medium that it is grappling, and a hit swallows it, ending the grapple.
  The victim is blinded, restrained and in total cover, and takes 10 (3d6) acid as each of the
  monster’s turns starts. It holds one victim at a time. Crawling out of its corpse takes 5 ft of
  movement.

monsters.giant-vulture.name: Giant Vulture
monsters.giant-vulture.description: Large beast, neutral evil.
monsters.giant-vulture.texts.languages: understands Common without speaking
monsters.giant-vulture.keen-sight-and-smell.name: Keen Sight and Smell
monsters.giant-vulture.keen-sight-and-smell.description: Advantage on Perception by sight or smell.
monsters.giant-vulture.pack-tactics.name: Pack Tactics
monsters.giant-vulture.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.giant-vulture.multiattack.name: Multiattack
monsters.giant-vulture.multiattack.description: 'Two attacks: Beak, Talons.'
monsters.giant-vulture.beak.name: Beak
monsters.giant-vulture.beak.description: 'Melee +4, reach 5 ft: 7 (2d4 + 2) piercing.'
monsters.giant-vulture.talons.name: Talons
monsters.giant-vulture.talons.description: 'Melee +4, reach 5 ft: 9 (2d6 + 2) slashing.'

monsters.giant-wasp.name: Giant Wasp
monsters.giant-wasp.description: Medium beast, unaligned.
monsters.giant-wasp.sting.name: Sting
monsters.giant-wasp.sting.description: >-
  Melee +4, reach 5 ft: 5 (1d6 + 2) piercing. Also 10 (3d6) poison, DC 11 Constitution save for
  half. A creature that this drops to 0 hit points is stable, but poisoned and paralyzed for 1 hour
  even if healed.

monsters.giant-weasel.name: Giant Weasel
monsters.giant-weasel.description: Medium beast, unaligned.
monsters.giant-weasel.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.giant-weasel.keen-hearing-and-smell.description: >-
  Advantage on Perception by hearing or smell.
monsters.giant-weasel.bite.name: Bite
monsters.giant-weasel.bite.description: 'Melee +5, reach 5 ft: 5 (1d4 + 3) piercing.'

monsters.giant-wolf-spider.name: Giant Wolf Spider
monsters.giant-wolf-spider.description: Medium beast, unaligned.
monsters.giant-wolf-spider.spider-climb.name: Spider Climb
monsters.giant-wolf-spider.spider-climb.description: It climbs walls and ceilings without checks.
monsters.giant-wolf-spider.web-sense.name: Web Sense
monsters.giant-wolf-spider.web-sense.description: >-
  Touching a web, it knows exactly where anyone else touching that web is.
monsters.giant-wolf-spider.web-walker.name: Web Walker
monsters.giant-wolf-spider.web-walker.description: Webs do not hinder it.
monsters.giant-wolf-spider.bite.name: Bite
monsters.giant-wolf-spider.bite.description: >-
  Melee +3, reach 5 ft: 4 (1d6 + 1) piercing. Also 7 (2d6) poison, DC 11 Constitution save for half.
  A creature that this drops to 0 hit points is stable, but poisoned and paralyzed for 1 hour even
  if healed.

monsters.goat.name: Goat
monsters.goat.description: Medium beast, unaligned.
monsters.goat.sure-footed.name: Sure-Footed
monsters.goat.sure-footed.description: >-
  Advantage on Strength and Dexterity saves to stay on its feet.
monsters.goat.charge.name: Charge
monsters.goat.charge.description: >-
  After a straight run of 20 ft, a hit with its ram adds 1d4 damage, and the target makes a DC 10
  Strength save or falls prone.
monsters.goat.ram.name: Ram
monsters.goat.ram.description: 'Melee +3, reach 5 ft: 3 (1d4 + 1) bludgeoning.'

monsters.hawk.name: Hawk
monsters.hawk.description: Tiny beast, unaligned.
monsters.hawk.keen-sight.name: Keen Sight
monsters.hawk.keen-sight.description: Advantage on Perception by sight.
monsters.hawk.talons.name: Talons
monsters.hawk.talons.description: 'Melee +5, reach 5 ft: 1 slashing.'

monsters.hunter-shark.name: Hunter Shark
monsters.hunter-shark.description: Large beast, unaligned.
monsters.hunter-shark.blood-frenzy.name: Blood Frenzy
monsters.hunter-shark.blood-frenzy.description: >-
  Advantage on melee attacks against anyone missing hit points.
monsters.hunter-shark.water-breathing.name: Water Breathing
monsters.hunter-shark.water-breathing.description: It breathes only water.
monsters.hunter-shark.bite.name: Bite
monsters.hunter-shark.bite.description: 'Melee +6, reach 5 ft: 13 (2d8 + 4) piercing.'

monsters.hyena.name: Hyena
monsters.hyena.description: Medium beast, unaligned.
monsters.hyena.pack-tactics.name: Pack Tactics
monsters.hyena.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.hyena.bite.name: Bite
monsters.hyena.bite.description: 'Melee +2, reach 5 ft: 3 (1d6) piercing.'

monsters.jackal.name: Jackal
monsters.jackal.description: Small beast, unaligned.
monsters.jackal.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.jackal.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monsters.jackal.pack-tactics.name: Pack Tactics
monsters.jackal.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.jackal.bite.name: Bite
monsters.jackal.bite.description: 'Melee +1, reach 5 ft: 1 (1d4 − 1) piercing.'

monsters.killer-whale.name: Killer Whale
monsters.killer-whale.description: Huge beast, unaligned.
monsters.killer-whale.texts.armor: natural armor
monsters.killer-whale.echolocation.name: Echolocation
monsters.killer-whale.echolocation.description: It loses its blindsight while deafened.
monsters.killer-whale.keen-hearing.name: Keen Hearing
monsters.killer-whale.keen-hearing.description: Advantage on Perception by hearing.
monsters.killer-whale.hold-breath.name: Hold Breath
monsters.killer-whale.hold-breath.description: One breath lasts it 30 minutes.
monsters.killer-whale.bite.name: Bite
monsters.killer-whale.bite.description: 'Melee +6, reach 5 ft: 21 (5d6 + 4) piercing.'

monsters.lion.name: Lion
monsters.lion.description: Large beast, unaligned.
monsters.lion.keen-smell.name: Keen Smell
monsters.lion.keen-smell.description: Advantage on Perception by smell.
monsters.lion.pack-tactics.name: Pack Tactics
monsters.lion.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.lion.pounce.name: Pounce
monsters.lion.pounce.description: >-
  After a straight run of 20 ft, a claw hit forces a DC 13 Strength save against falling prone. It
  may then bite a prone target as a bonus action.
monsters.lion.running-leap.name: Running Leap
monsters.lion.running-leap.description: After a 10 ft run it can leap 25 ft.
monsters.lion.bite.name: Bite
monsters.lion.bite.description: 'Melee +5, reach 5 ft: 7 (1d8 + 3) piercing.'
monsters.lion.claw.name: Claw
monsters.lion.claw.description: 'Melee +5, reach 5 ft: 6 (1d6 + 3) slashing.'

monsters.lizard.name: Lizard
monsters.lizard.description: Tiny beast, unaligned.
monsters.lizard.bite.name: Bite
monsters.lizard.bite.description: 'Melee +0, reach 5 ft: 1 piercing.'

monsters.mammoth.name: Mammoth
monsters.mammoth.description: Huge beast, unaligned.
monsters.mammoth.texts.armor: natural armor
monsters.mammoth.trampling-charge.name: Trampling Charge
monsters.mammoth.trampling-charge.description: >-
  After a straight run of 20 ft, a hit with its gore forces a DC 18 Strength save against falling
  prone. It may then attack a prone target with its stomp as a bonus action.
monsters.mammoth.gore.name: Gore
monsters.mammoth.gore.description: 'Melee +10, reach 10 ft: 25 (4d8 + 7) piercing.'
monsters.mammoth.stomp.name: Stomp
monsters.mammoth.stomp.description: >-
  Melee +10, reach 5 ft, prone target: 29 (4d10 + 7) bludgeoning.

monsters.mastiff.name: Mastiff
monsters.mastiff.description: Medium beast, unaligned.
monsters.mastiff.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.mastiff.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monsters.mastiff.bite.name: Bite
monsters.mastiff.bite.description: >-
  Melee +3, reach 5 ft: 4 (1d6 + 1) piercing. DC 11 Strength save or fall prone.

monsters.mule.name: Mule
monsters.mule.description: Medium beast, unaligned.
monsters.mule.sure-footed.name: Sure-Footed
monsters.mule.sure-footed.description: >-
  Advantage on Strength and Dexterity saves to stay on its feet.
monsters.mule.beast-of-burden.name: Beast of Burden
monsters.mule.beast-of-burden.description: It carries as much as a Large creature.
monsters.mule.hooves.name: Hooves
monsters.mule.hooves.description: 'Melee +2, reach 5 ft: 4 (1d4 + 2) bludgeoning.'

monsters.octopus.name: Octopus
monsters.octopus.description: Small beast, unaligned.
monsters.octopus.underwater-camouflage.name: Underwater Camouflage
monsters.octopus.underwater-camouflage.description: Advantage on Stealth underwater.
monsters.octopus.water-breathing.name: Water Breathing
monsters.octopus.water-breathing.description: It breathes only water.
monsters.octopus.hold-breath.name: Hold Breath
monsters.octopus.hold-breath.description: Out of water, one breath lasts it 30 minutes.
monsters.octopus.tentacles.name: Tentacles
monsters.octopus.tentacles.description: >-
  Melee +4, reach 5 ft: 1 bludgeoning. The target is grappled (escape DC 10). Until it lets go, this
  attack can have no other target.
monsters.octopus.ink-cloud.name: Ink Cloud (1/Rest)
monsters.octopus.ink-cloud.description: >-
  Underwater, ink heavily obscures 5 ft around it for 1 minute, or until a strong current. It may
  then Dash as a bonus action.

monsters.owl.name: Owl
monsters.owl.description: Tiny beast, unaligned.
monsters.owl.flyby.name: Flyby
monsters.owl.flyby.description: Flying out of reach draws no opportunity attacks.
monsters.owl.keen-hearing-and-sight.name: Keen Hearing and Sight
monsters.owl.keen-hearing-and-sight.description: Advantage on Perception by hearing or sight.
monsters.owl.talons.name: Talons
monsters.owl.talons.description: 'Melee +3, reach 5 ft: 1 slashing.'

monsters.panther.name: Panther
monsters.panther.description: Medium beast, unaligned.
monsters.panther.keen-smell.name: Keen Smell
monsters.panther.keen-smell.description: Advantage on Perception by smell.
monsters.panther.pounce.name: Pounce
monsters.panther.pounce.description: >-
  After a straight run of 20 ft, a claw hit forces a DC 12 Strength save against falling prone. It
  may then bite a prone target as a bonus action.
monsters.panther.bite.name: Bite
monsters.panther.bite.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'
monsters.panther.claw.name: Claw
monsters.panther.claw.description: 'Melee +4, reach 5 ft: 4 (1d4 + 2) slashing.'

monsters.plesiosaurus.name: Plesiosaurus
monsters.plesiosaurus.description: Large beast, unaligned.
monsters.plesiosaurus.texts.armor: natural armor
monsters.plesiosaurus.hold-breath.name: Hold Breath
monsters.plesiosaurus.hold-breath.description: One breath lasts it 1 hour.
monsters.plesiosaurus.bite.name: Bite
monsters.plesiosaurus.bite.description: 'Melee +6, reach 10 ft: 14 (3d6 + 4) piercing.'

monsters.poisonous-snake.name: Poisonous Snake
monsters.poisonous-snake.description: Tiny beast, unaligned.
monsters.poisonous-snake.bite.name: Bite
monsters.poisonous-snake.bite.description: >-
  Melee +5, reach 5 ft: 1 piercing. Also 5 (2d4) poison, DC 10 Constitution save for half.

monsters.polar-bear.name: Polar Bear
monsters.polar-bear.description: Large beast, unaligned.
monsters.polar-bear.texts.armor: natural armor
monsters.polar-bear.keen-smell.name: Keen Smell
monsters.polar-bear.keen-smell.description: Advantage on Perception by smell.
monsters.polar-bear.multiattack.name: Multiattack
monsters.polar-bear.multiattack.description: 'Two attacks: Bite, Claws.'
monsters.polar-bear.bite.name: Bite
monsters.polar-bear.bite.description: 'Melee +7, reach 5 ft: 9 (1d8 + 5) piercing.'
monsters.polar-bear.claws.name: Claws
monsters.polar-bear.claws.description: 'Melee +7, reach 5 ft: 12 (2d6 + 5) slashing.'

monsters.pony.name: Pony
monsters.pony.description: Medium beast, unaligned.
monsters.pony.hooves.name: Hooves
monsters.pony.hooves.description: 'Melee +4, reach 5 ft: 7 (2d4 + 2) bludgeoning.'

monsters.quipper.name: Quipper
monsters.quipper.description: Tiny beast, unaligned.
monsters.quipper.blood-frenzy.name: Blood Frenzy
monsters.quipper.blood-frenzy.description: >-
  Advantage on melee attacks against anyone missing hit points.
monsters.quipper.water-breathing.name: Water Breathing
monsters.quipper.water-breathing.description: It breathes only water.
monsters.quipper.bite.name: Bite
monsters.quipper.bite.description: 'Melee +5, reach 5 ft: 1 piercing.'

monsters.rat.name: Rat
monsters.rat.description: Tiny beast, unaligned.
monsters.rat.keen-smell.name: Keen Smell
monsters.rat.keen-smell.description: Advantage on Perception by smell.
monsters.rat.bite.name: Bite
monsters.rat.bite.description: 'Melee +0, reach 5 ft: 1 piercing.'

monsters.raven.name: Raven
monsters.raven.description: Tiny beast, unaligned.
monsters.raven.mimicry.name: Mimicry
monsters.raven.mimicry.description: >-
  It imitates simple sounds that it has heard. DC 10 Insight sees through it.
monsters.raven.beak.name: Beak
monsters.raven.beak.description: 'Melee +4, reach 5 ft: 1 piercing.'

monsters.reef-shark.name: Reef Shark
monsters.reef-shark.description: Medium beast, unaligned.
monsters.reef-shark.texts.armor: natural armor
monsters.reef-shark.pack-tactics.name: Pack Tactics
monsters.reef-shark.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.reef-shark.water-breathing.name: Water Breathing
monsters.reef-shark.water-breathing.description: It breathes only water.
monsters.reef-shark.bite.name: Bite
monsters.reef-shark.bite.description: 'Melee +4, reach 5 ft: 6 (1d8 + 2) piercing.'

monsters.rhinoceros.name: Rhinoceros
monsters.rhinoceros.description: Large beast, unaligned.
monsters.rhinoceros.texts.armor: natural armor
monsters.rhinoceros.charge.name: Charge
monsters.rhinoceros.charge.description: >-
  After a straight run of 20 ft, a hit with its gore adds 2d8 damage, and the target makes a DC 15
  Strength save or falls prone.
monsters.rhinoceros.gore.name: Gore
monsters.rhinoceros.gore.description: 'Melee +7, reach 5 ft: 14 (2d8 + 5) bludgeoning.'

monsters.riding-horse.name: Riding Horse
monsters.riding-horse.description: Large beast, unaligned.
monsters.riding-horse.hooves.name: Hooves
monsters.riding-horse.hooves.description: 'Melee +5, reach 5 ft: 8 (2d4 + 3) bludgeoning.'

monsters.saber-toothed-tiger.name: Saber-Toothed Tiger
monsters.saber-toothed-tiger.description: Large beast, unaligned.
monsters.saber-toothed-tiger.keen-smell.name: Keen Smell
monsters.saber-toothed-tiger.keen-smell.description: Advantage on Perception by smell.
monsters.saber-toothed-tiger.pounce.name: Pounce
monsters.saber-toothed-tiger.pounce.description: >-
  After a straight run of 20 ft, a claw hit forces a DC 14 Strength save against falling prone. It
  may then bite a prone target as a bonus action.
monsters.saber-toothed-tiger.bite.name: Bite
monsters.saber-toothed-tiger.bite.description: 'Melee +6, reach 5 ft: 10 (1d10 + 5) piercing.'
monsters.saber-toothed-tiger.claw.name: Claw
monsters.saber-toothed-tiger.claw.description: 'Melee +6, reach 5 ft: 12 (2d6 + 5) slashing.'

monsters.scorpion.name: Scorpion
monsters.scorpion.description: Tiny beast, unaligned.
monsters.scorpion.texts.armor: natural armor
monsters.scorpion.sting.name: Sting
monsters.scorpion.sting.description: >-
  Melee +2, reach 5 ft: 1 piercing. Also 4 (1d8) poison, DC 9 Constitution save for half.

monsters.sea-horse.name: Sea Horse
monsters.sea-horse.description: Tiny beast, unaligned.
monsters.sea-horse.water-breathing.name: Water Breathing
monsters.sea-horse.water-breathing.description: It breathes only water.

monsters.spider.name: Spider
monsters.spider.description: Tiny beast, unaligned.
monsters.spider.spider-climb.name: Spider Climb
monsters.spider.spider-climb.description: It climbs walls and ceilings without checks.
monsters.spider.web-sense.name: Web Sense
monsters.spider.web-sense.description: >-
  Touching a web, it knows exactly where anyone else touching that web is.
monsters.spider.web-walker.name: Web Walker
monsters.spider.web-walker.description: Webs do not hinder it.
monsters.spider.bite.name: Bite
monsters.spider.bite.description: >-
  Melee +4, reach 5 ft: 1 piercing. DC 9 Constitution save or 2 (1d4) poison as well.

monsters.stirge.name: Stirge
monsters.stirge.description: Tiny beast, unaligned.
monsters.stirge.texts.armor: natural armor
monsters.stirge.blood-drain.name: Blood Drain
monsters.stirge.blood-drain.description: >-
  Melee +5, reach 5 ft: 5 (1d4 + 3) piercing. It attaches, and in place of attacking drains 5 (1d4 +
  3) hit points as each of its turns starts. It lets go (5 ft of movement) after draining 10 or
  killing. Anyone’s action pulls it off.

monsters.swarm-of-bats.name: Swarm of Bats
monsters.swarm-of-bats.description: Medium swarm of Tiny beasts, unaligned.
monsters.swarm-of-bats.echolocation.name: Echolocation
monsters.swarm-of-bats.echolocation.description: It loses its blindsight while deafened.
monsters.swarm-of-bats.keen-hearing.name: Keen Hearing
monsters.swarm-of-bats.keen-hearing.description: Advantage on Perception by hearing.
monsters.swarm-of-bats.swarm.name: Swarm
monsters.swarm-of-bats.swarm.description: >-
  It shares spaces with other creatures, and fits through any gap that one of its members could. It
  never heals or gains temporary hit points.
monsters.swarm-of-bats.bites.name: Bites
monsters.swarm-of-bats.bites.description: >-
  Melee +4, in its own space: 5 (2d4) piercing. At half hit points or less: 2 (1d4).

monsters.swarm-of-beetles.name: Swarm of Beetles
monsters.swarm-of-beetles.description: Medium swarm of Tiny beasts, unaligned.
monsters.swarm-of-beetles.texts.armor: natural armor
monsters.swarm-of-beetles.swarm.name: Swarm
monsters.swarm-of-beetles.swarm.description: >-
  It shares spaces with other creatures, and fits through any gap that one of its members could. It
  never heals or gains temporary hit points.
monsters.swarm-of-beetles.bites.name: Bites
monsters.swarm-of-beetles.bites.description: >-
  Melee +3, in its own space: 10 (4d4) piercing. At half hit points or less: 5 (2d4).

monsters.swarm-of-centipedes.name: Swarm of Centipedes
monsters.swarm-of-centipedes.description: Medium swarm of Tiny beasts, unaligned.
monsters.swarm-of-centipedes.texts.armor: natural armor
monsters.swarm-of-centipedes.swarm.name: Swarm
monsters.swarm-of-centipedes.swarm.description: >-
  It shares spaces with other creatures, and fits through any gap that one of its members could. It
  never heals or gains temporary hit points.
monsters.swarm-of-centipedes.bites.name: Bites
monsters.swarm-of-centipedes.bites.description: >-
  Melee +3, in its own space: 10 (4d4) piercing. At half hit points or less: 5 (2d4). A creature
  that this drops to 0 hit points is stable, but poisoned and paralyzed for 1 hour even if healed.

monsters.swarm-of-insects.name: Swarm of Insects
monsters.swarm-of-insects.description: Medium swarm of Tiny beasts, unaligned.
monsters.swarm-of-insects.texts.armor: natural armor
monsters.swarm-of-insects.swarm.name: Swarm
monsters.swarm-of-insects.swarm.description: >-
  It shares spaces with other creatures, and fits through any gap that one of its members could. It
  never heals or gains temporary hit points.
monsters.swarm-of-insects.bites.name: Bites
monsters.swarm-of-insects.bites.description: >-
  Melee +3, in its own space: 10 (4d4) piercing. At half hit points or less: 5 (2d4).

monsters.swarm-of-poisonous-snakes.name: Swarm of Poisonous Snakes
monsters.swarm-of-poisonous-snakes.description: Medium swarm of Tiny beasts, unaligned.
monsters.swarm-of-poisonous-snakes.swarm.name: Swarm
monsters.swarm-of-poisonous-snakes.swarm.description: >-
  It shares spaces with other creatures, and fits through any gap that one of its members could. It
  never heals or gains temporary hit points.
monsters.swarm-of-poisonous-snakes.bites.name: Bites
monsters.swarm-of-poisonous-snakes.bites.description: >-
  Melee +6, in its own space: 7 (2d6) piercing. At half hit points or less: 3 (1d6). Also 14 (4d6)
  poison, DC 10 Constitution save for half.

monsters.swarm-of-quippers.name: Swarm of Quippers
monsters.swarm-of-quippers.description: Medium swarm of Tiny beasts, unaligned.
monsters.swarm-of-quippers.blood-frenzy.name: Blood Frenzy
monsters.swarm-of-quippers.blood-frenzy.description: >-
  Advantage on melee attacks against anyone missing hit points.
monsters.swarm-of-quippers.swarm.name: Swarm
monsters.swarm-of-quippers.swarm.description: >-
  It shares spaces with other creatures, and fits through any gap that one of its members could. It
  never heals or gains temporary hit points.
monsters.swarm-of-quippers.water-breathing.name: Water Breathing
monsters.swarm-of-quippers.water-breathing.description: It breathes only water.
monsters.swarm-of-quippers.bites.name: Bites
monsters.swarm-of-quippers.bites.description: >-
  Melee +5, in its own space: 14 (4d6) piercing. At half hit points or less: 7 (2d6).

monsters.swarm-of-rats.name: Swarm of Rats
monsters.swarm-of-rats.description: Medium swarm of Tiny beasts, unaligned.
monsters.swarm-of-rats.keen-smell.name: Keen Smell
monsters.swarm-of-rats.keen-smell.description: Advantage on Perception by smell.
monsters.swarm-of-rats.swarm.name: Swarm
monsters.swarm-of-rats.swarm.description: >-
  It shares spaces with other creatures, and fits through any gap that one of its members could. It
  never heals or gains temporary hit points.
monsters.swarm-of-rats.bites.name: Bites
monsters.swarm-of-rats.bites.description: >-
  Melee +2, in its own space: 7 (2d6) piercing. At half hit points or less: 3 (1d6).

monsters.swarm-of-ravens.name: Swarm of Ravens
monsters.swarm-of-ravens.description: Medium swarm of Tiny beasts, unaligned.
monsters.swarm-of-ravens.swarm.name: Swarm
monsters.swarm-of-ravens.swarm.description: >-
  It shares spaces with other creatures, and fits through any gap that one of its members could. It
  never heals or gains temporary hit points.
monsters.swarm-of-ravens.beaks.name: Beaks
monsters.swarm-of-ravens.beaks.description: >-
  Melee +4, reach 5 ft: 7 (2d6) piercing. At half hit points or less: 3 (1d6).

monsters.swarm-of-spiders.name: Swarm of Spiders
monsters.swarm-of-spiders.description: Medium swarm of Tiny beasts, unaligned.
monsters.swarm-of-spiders.texts.armor: natural armor
monsters.swarm-of-spiders.swarm.name: Swarm
monsters.swarm-of-spiders.swarm.description: >-
  It shares spaces with other creatures, and fits through any gap that one of its members could. It
  never heals or gains temporary hit points.
monsters.swarm-of-spiders.spider-climb.name: Spider Climb
monsters.swarm-of-spiders.spider-climb.description: It climbs walls and ceilings without checks.
monsters.swarm-of-spiders.web-sense.name: Web Sense
monsters.swarm-of-spiders.web-sense.description: >-
  Touching a web, it knows exactly where anyone else touching that web is.
monsters.swarm-of-spiders.web-walker.name: Web Walker
monsters.swarm-of-spiders.web-walker.description: Webs do not hinder it.
monsters.swarm-of-spiders.bites.name: Bites
monsters.swarm-of-spiders.bites.description: >-
  Melee +3, in its own space: 10 (4d4) piercing. At half hit points or less: 5 (2d4).

monsters.swarm-of-wasps.name: Swarm of Wasps
monsters.swarm-of-wasps.description: Medium swarm of Tiny beasts, unaligned.
monsters.swarm-of-wasps.texts.armor: natural armor
monsters.swarm-of-wasps.swarm.name: Swarm
monsters.swarm-of-wasps.swarm.description: >-
  It shares spaces with other creatures, and fits through any gap that one of its members could. It
  never heals or gains temporary hit points.
monsters.swarm-of-wasps.bites.name: Bites
monsters.swarm-of-wasps.bites.description: >-
  Melee +3, in its own space: 10 (4d4) piercing. At half hit points or less: 5 (2d4).

monsters.tiger.name: Tiger
monsters.tiger.description: Large beast, unaligned.
monsters.tiger.keen-smell.name: Keen Smell
monsters.tiger.keen-smell.description: Advantage on Perception by smell.
monsters.tiger.pounce.name: Pounce
monsters.tiger.pounce.description: >-
  After a straight run of 20 ft, a claw hit forces a DC 13 Strength save against falling prone. It
  may then bite a prone target as a bonus action.
monsters.tiger.bite.name: Bite
monsters.tiger.bite.description: 'Melee +5, reach 5 ft: 8 (1d10 + 3) piercing.'
monsters.tiger.claw.name: Claw
monsters.tiger.claw.description: 'Melee +5, reach 5 ft: 7 (1d8 + 3) slashing.'

monsters.triceratops.name: Triceratops
monsters.triceratops.description: Huge beast, unaligned.
monsters.triceratops.texts.armor: natural armor
monsters.triceratops.trampling-charge.name: Trampling Charge
monsters.triceratops.trampling-charge.description: >-
  After a straight run of 20 ft, a hit with its gore forces a DC 13 Strength save against falling
  prone. It may then attack a prone target with its stomp as a bonus action.
monsters.triceratops.gore.name: Gore
monsters.triceratops.gore.description: 'Melee +9, reach 5 ft: 24 (4d8 + 6) piercing.'
monsters.triceratops.stomp.name: Stomp
monsters.triceratops.stomp.description: >-
  Melee +9, reach 5 ft, prone target: 22 (3d10 + 6) bludgeoning.

monsters.tyrannosaurus-rex.name: Tyrannosaurus Rex
monsters.tyrannosaurus-rex.description: Huge beast, unaligned.
monsters.tyrannosaurus-rex.texts.armor: natural armor
monsters.tyrannosaurus-rex.multiattack.name: Multiattack
monsters.tyrannosaurus-rex.multiattack.description: >-
  Two attacks: Bite, Tail. They must have different targets.
monsters.tyrannosaurus-rex.bite.name: Bite
monsters.tyrannosaurus-rex.bite.description: >-
  Melee +10, reach 10 ft: 33 (4d12 + 7) piercing. A target up to Medium is grappled (escape DC 17)
  and restrained. Until it lets go, this attack can have no other target.
monsters.tyrannosaurus-rex.tail.name: Tail
monsters.tyrannosaurus-rex.tail.description: 'Melee +10, reach 10 ft: 20 (3d8 + 7) bludgeoning.'

monsters.vulture.name: Vulture
monsters.vulture.description: Medium beast, unaligned.
monsters.vulture.keen-sight-and-smell.name: Keen Sight and Smell
monsters.vulture.keen-sight-and-smell.description: Advantage on Perception by sight or smell.
monsters.vulture.pack-tactics.name: Pack Tactics
monsters.vulture.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.vulture.beak.name: Beak
monsters.vulture.beak.description: 'Melee +2, reach 5 ft: 2 (1d4) piercing.'

monsters.warhorse.name: Warhorse
monsters.warhorse.description: Large beast, unaligned.
monsters.warhorse.trampling-charge.name: Trampling Charge
monsters.warhorse.trampling-charge.description: >-
  After a straight run of 20 ft, a hit with its hooves forces a DC 14 Strength save against falling
  prone. It may then attack a prone target with its hooves as a bonus action.
monsters.warhorse.hooves.name: Hooves
monsters.warhorse.hooves.description: 'Melee +6, reach 5 ft: 11 (2d6 + 4) bludgeoning.'

monsters.weasel.name: Weasel
monsters.weasel.description: Tiny beast, unaligned.
monsters.weasel.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.weasel.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monsters.weasel.bite.name: Bite
monsters.weasel.bite.description: 'Melee +5, reach 5 ft: 1 piercing.'

monsters.wolf.name: Wolf
monsters.wolf.description: Medium beast, unaligned.
monsters.wolf.texts.armor: natural armor
monsters.wolf.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.wolf.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monsters.wolf.pack-tactics.name: Pack Tactics
monsters.wolf.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.wolf.bite.name: Bite
monsters.wolf.bite.description: >-
  Melee +4, reach 5 ft: 7 (2d4 + 2) piercing. DC 11 Strength save or fall prone.
