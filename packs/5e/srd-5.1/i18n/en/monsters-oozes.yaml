monsters.black-pudding.name: Black Pudding
monsters.black-pudding.description: Large ooze, unaligned. It is blind beyond its blindsight.
monsters.black-pudding.amorphous.name: Amorphous
monsters.black-pudding.amorphous.description: It slips through 1-inch gaps without squeezing.
monsters.black-pudding.spider-climb.name: Spider Climb
monsters.black-pudding.spider-climb.description: It climbs walls and ceilings without checks.
monsters.black-pudding.split.name: Split
monsters.black-pudding.split.description: >-
  Lightning or slashing damage splits it in two if it is at least Medium and has 10 hit points or
  more. Each half is one size smaller, with half the hit points (rounded down).
monsters.black-pudding.corrosive-form.name: Corrosive Form
monsters.black-pudding.corrosive-form.description: >-
  Touching it, or hitting it in melee from within 5 ft, deals 4 (1d8) acid. A nonmagical metal or
  wooden weapon that hits it then takes a lasting −1 to damage, which adds up and destroys it at −5.
  Such ammunition is destroyed on a hit. It eats through 2 inches of either a round.
monsters.black-pudding.pseudopod.name: Pseudopod
monsters.black-pudding.pseudopod.description: >-
  Melee +5, reach 5 ft: 6 (1d6 + 3) bludgeoning plus 18 (4d8) acid. The target’s nonmagical armor
  takes a lasting −1 AC, and is destroyed at AC 10.

monsters.gelatinous-cube.name: Gelatinous Cube
monsters.gelatinous-cube.description: Large ooze, unaligned. It is blind beyond its blindsight.
monsters.gelatinous-cube.ooze-cube.name: Ooze Cube
monsters.gelatinous-cube.ooze-cube.description: >-
  It fills its space: whoever enters faces Engulf, saving with disadvantage. It holds one Large or
  four smaller creatures, visible but in total cover. Pulling something out from within 5 ft takes
  an action and a DC 12 Strength check, and the attempt costs 10 (3d6) acid.
monsters.gelatinous-cube.transparent.name: Transparent
monsters.gelatinous-cube.transparent.description: >-
  Until it moves or attacks, spotting it takes DC 15 Perception. Whoever walks into it unawares is
  surprised.
monsters.gelatinous-cube.pseudopod.name: Pseudopod
monsters.gelatinous-cube.pseudopod.description: 'Melee +4, reach 5 ft: 10 (3d6) acid.'
monsters.gelatinous-cube.engulf.name: Engulf
monsters.gelatinous-cube.engulf.description: >-
  It moves its speed, through creatures up to Large. Each makes a DC 12 Dexterity save to step 5 ft
  aside, or takes 10 (3d6) acid and is engulfed: restrained, unable to breathe, carried along, and
  taking 21 (6d6) acid as each of the cube’s turns starts. An action and a DC 12 Strength check
  escapes.

monsters.gray-ooze.name: Gray Ooze
monsters.gray-ooze.description: Medium ooze, unaligned. It is blind beyond its blindsight.
monsters.gray-ooze.amorphous.name: Amorphous
monsters.gray-ooze.amorphous.description: It slips through 1-inch gaps without squeezing.
monsters.gray-ooze.corrode-metal.name: Corrode Metal
monsters.gray-ooze.corrode-metal.description: >-
  A nonmagical metal weapon that hits it then takes a lasting −1 to damage, which adds up and
  destroys it at −5. Such ammunition is destroyed on a hit. It eats through 2 inches of nonmagical
  metal a round.
monsters.gray-ooze.false-appearance.name: False Appearance
monsters.gray-ooze.false-appearance.description: >-
  Keeping still, it passes perfectly for an oily puddle or wet rock.
monsters.gray-ooze.pseudopod.name: Pseudopod
monsters.gray-ooze.pseudopod.description: >-
  Melee +3, reach 5 ft: 4 (1d6 + 1) bludgeoning plus 7 (2d6) acid. The target’s nonmagical metal
  armor takes a lasting −1 AC, and is destroyed at AC 10.

monsters.ochre-jelly.name: Ochre Jelly
monsters.ochre-jelly.description: Large ooze, unaligned. It is blind beyond its blindsight.
monsters.ochre-jelly.amorphous.name: Amorphous
monsters.ochre-jelly.amorphous.description: It slips through 1-inch gaps without squeezing.
monsters.ochre-jelly.spider-climb.name: Spider Climb
monsters.ochre-jelly.spider-climb.description: It climbs walls and ceilings without checks.
monsters.ochre-jelly.split.name: Split
monsters.ochre-jelly.split.description: >-
  Lightning or slashing damage splits it in two if it is at least Medium and has 10 hit points or
  more. Each half is one size smaller, with half the hit points (rounded down).
monsters.ochre-jelly.pseudopod.name: Pseudopod
monsters.ochre-jelly.pseudopod.description: >-
  Melee +4, reach 5 ft: 9 (2d6 + 2) bludgeoning plus 3 (1d6) acid.
