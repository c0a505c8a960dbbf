monsters.awakened-shrub.name: Awakened Shrub
monsters.awakened-shrub.description: Small plant, unaligned.
monsters.awakened-shrub.texts.languages: one language known by its creator
monsters.awakened-shrub.false-appearance.name: False Appearance
monsters.awakened-shrub.false-appearance.description: >-
  Keeping still, it passes perfectly for a shrub.
monsters.awakened-shrub.rake.name: Rake
monsters.awakened-shrub.rake.description: 'Melee +1, reach 5 ft: 1 (1d4 − 1) slashing.'

monsters.awakened-tree.name: Awakened Tree
monsters.awakened-tree.description: Huge plant, unaligned.
monsters.awakened-tree.texts.armor: natural armor
monsters.awakened-tree.texts.languages: one language known by its creator
monsters.awakened-tree.false-appearance.name: False Appearance
monsters.awakened-tree.false-appearance.description: Keeping still, it passes perfectly for a tree.
monsters.awakened-tree.slam.name: Slam
monsters.awakened-tree.slam.description: 'Melee +6, reach 10 ft: 14 (3d6 + 4) bludgeoning.'

monsters.shambling-mound.name: Shambling Mound
monsters.shambling-mound.description: Large plant, unaligned. It is blind beyond its blindsight.
monsters.shambling-mound.texts.armor: natural armor
monsters.shambling-mound.lightning-absorption.name: Lightning Absorption
monsters.shambling-mound.lightning-absorption.description: >-
  Lightning damage heals it by that amount instead of hurting it.
monsters.shambling-mound.lightning-absorption.followUps.absorb.name: Absorb the lightning
monsters.shambling-mound.multiattack.name: Multiattack
monsters.shambling-mound.multiattack.description: >-
  Two Slam attacks. If both hit one target up to Medium, it is grappled (escape DC 14) and Engulf
  follows.
monsters.shambling-mound.slam.name: Slam
monsters.shambling-mound.slam.description: 'Melee +7, reach 5 ft: 13 (2d8 + 4) bludgeoning.'
monsters.shambling-mound.engulf.name: Engulf
monsters.shambling-mound.engulf.description: >-
  It engulfs one creature up to Medium that it is grappling, and carries it along blinded,
  restrained and unable to breathe. As each of the mound’s turns starts, the victim makes a DC 14
  Constitution save or takes 13 (2d8 + 4) bludgeoning.

monsters.shrieker.name: Shrieker
monsters.shrieker.description: Medium plant, unaligned. It is blind beyond its blindsight.
monsters.shrieker.false-appearance.name: False Appearance
monsters.shrieker.false-appearance.description: >-
  Keeping still, it passes perfectly for a harmless fungus.
monsters.shrieker.shriek.name: Shriek
monsters.shrieker.shriek.description: >-
  Bright light or a creature within 30 ft sets off a shriek that carries 300 ft. It goes on for 1d4
  of its turns after the cause has left.

monsters.treant.name: Treant
monsters.treant.description: Huge plant, chaotic good.
monsters.treant.texts.armor: natural armor
monsters.treant.texts.languages: Common, Druidic, Elvish, Sylvan
monsters.treant.false-appearance.name: False Appearance
monsters.treant.false-appearance.description: Keeping still, it passes perfectly for a tree.
monsters.treant.siege-monster.name: Siege Monster
monsters.treant.siege-monster.description: Objects and structures take double damage from it.
monsters.treant.multiattack.name: Multiattack
monsters.treant.multiattack.description: Two Slam attacks.
monsters.treant.slam.name: Slam
monsters.treant.slam.description: 'Melee +10, reach 5 ft: 16 (3d6 + 6) bludgeoning.'
monsters.treant.rock.name: Rock
monsters.treant.rock.description: 'Ranged +10, range 60/180 ft: 28 (4d10 + 6) bludgeoning.'
monsters.treant.animate-trees.name: Animate Trees (1/Day)
monsters.treant.animate-trees.description: >-
  One or two trees that it sees within 60 ft become allies: mute treants with Intelligence and
  Charisma 1 and only Slam. Each lasts 1 day, or until it or the treant dies, they are over 120 ft
  apart, or a bonus action roots it again.

monsters.violet-fungus.name: Violet Fungus
monsters.violet-fungus.description: Medium plant, unaligned. It is blind beyond its blindsight.
monsters.violet-fungus.false-appearance.name: False Appearance
monsters.violet-fungus.false-appearance.description: >-
  Keeping still, it passes perfectly for a harmless fungus.
monsters.violet-fungus.multiattack.name: Multiattack
monsters.violet-fungus.multiattack.description: 1d4 Rotting Touch attacks.
monsters.violet-fungus.rotting-touch.name: Rotting Touch
monsters.violet-fungus.rotting-touch.description: 'Melee +2, reach 10 ft: 4 (1d8) necrotic.'
