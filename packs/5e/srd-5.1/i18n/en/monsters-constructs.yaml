monsters.animated-armor.name: Animated Armor
monsters.animated-armor.description: Medium construct, unaligned. It is blind beyond its blindsight.
monsters.animated-armor.texts.armor: natural armor
monsters.animated-armor.antimagic-susceptibility.name: Antimagic Susceptibility
monsters.animated-armor.antimagic-susceptibility.description: >-
  An antimagic field incapacitates it. Dispel Magic knocks it unconscious for 1 minute unless it
  makes a Constitution save against the caster’s DC.
monsters.animated-armor.false-appearance.name: False Appearance
monsters.animated-armor.false-appearance.description: >-
  Keeping still, it passes perfectly for a suit of armor.
monsters.animated-armor.multiattack.name: Multiattack
monsters.animated-armor.multiattack.description: Two Slam attacks.
monsters.animated-armor.slam.name: Slam
monsters.animated-armor.slam.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) bludgeoning.'

monsters.clay-golem.name: Clay Golem
monsters.clay-golem.description: Large construct, unaligned.
monsters.clay-golem.texts.armor: natural armor
monsters.clay-golem.texts.languages: understands the languages of its creator without speaking
monsters.clay-golem.immutable-form.name: Immutable Form
monsters.clay-golem.immutable-form.description: Nothing can change its form.
monsters.clay-golem.magic-resistance.name: Magic Resistance
monsters.clay-golem.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.clay-golem.magic-weapons.name: Magic Weapons
monsters.clay-golem.magic-weapons.description: Its weapon attacks count as magical.
monsters.clay-golem.acid-absorption.name: Acid Absorption
monsters.clay-golem.acid-absorption.description: >-
  Acid damage heals it by that amount instead of hurting it.
monsters.clay-golem.acid-absorption.followUps.absorb.name: Absorb the acid
monsters.clay-golem.berserk.name: Berserk
monsters.clay-golem.berserk.description: >-
  Starting a turn at 60 hit points or fewer, it goes berserk on a d6 roll of 6. It then attacks the
  nearest creature in sight, or failing that an object, until destroyed or fully healed.
monsters.clay-golem.multiattack.name: Multiattack
monsters.clay-golem.multiattack.description: Two Slam attacks.
monsters.clay-golem.slam.name: Slam
monsters.clay-golem.slam.description: >-
  Melee +8, reach 5 ft: 16 (2d10 + 5) bludgeoning. DC 15 Constitution save, or the target’s hit
  point maximum drops by the damage until Greater Restoration, and it dies at 0.
monsters.clay-golem.haste.name: Haste (Recharge 5–6)
monsters.clay-golem.haste.description: >-
  Until its next turn ends it has +2 AC, advantage on Dexterity saves, and a Slam as a bonus action.

monsters.flesh-golem.name: Flesh Golem
monsters.flesh-golem.description: Medium construct, neutral.
monsters.flesh-golem.texts.languages: understands the languages of its creator without speaking
monsters.flesh-golem.immutable-form.name: Immutable Form
monsters.flesh-golem.immutable-form.description: Nothing can change its form.
monsters.flesh-golem.lightning-absorption.name: Lightning Absorption
monsters.flesh-golem.lightning-absorption.description: >-
  Lightning damage heals it by that amount instead of hurting it.
monsters.flesh-golem.lightning-absorption.followUps.absorb.name: Absorb the lightning
monsters.flesh-golem.magic-resistance.name: Magic Resistance
monsters.flesh-golem.magic-resistance.description: >-
  Advantage on saves against spells and other magic.
monsters.flesh-golem.magic-weapons.name: Magic Weapons
monsters.flesh-golem.magic-weapons.description: Its weapon attacks count as magical.
monsters.flesh-golem.berserk.name: Berserk
monsters.flesh-golem.berserk.description: >-
  Starting a turn at 40 hit points or fewer, it goes berserk on a d6 roll of 6. It then attacks the
  nearest creature in sight, or failing that an object, until destroyed or fully healed. Its
  creator, if heard within 60 ft, can calm it with an action and a DC 15 Persuasion check, though
  more damage may set it off again.
monsters.flesh-golem.aversion-of-fire.name: Aversion of Fire
monsters.flesh-golem.aversion-of-fire.description: >-
  Fire damage gives it disadvantage on attacks and checks until its next turn ends.
monsters.flesh-golem.aversion-of-fire.followUps.flinch.name: Shrink from the fire
monsters.flesh-golem.multiattack.name: Multiattack
monsters.flesh-golem.multiattack.description: Two Slam attacks.
monsters.flesh-golem.slam.name: Slam
monsters.flesh-golem.slam.description: 'Melee +7, reach 5 ft: 13 (2d8 + 4) bludgeoning.'

monsters.flying-sword.name: Flying Sword
monsters.flying-sword.description: Small construct, unaligned. It is blind beyond its blindsight.
monsters.flying-sword.texts.armor: natural armor
monsters.flying-sword.antimagic-susceptibility.name: Antimagic Susceptibility
monsters.flying-sword.antimagic-susceptibility.description: >-
  An antimagic field incapacitates it. Dispel Magic knocks it unconscious for 1 minute unless it
  makes a Constitution save against the caster’s DC.
monsters.flying-sword.false-appearance.name: False Appearance
monsters.flying-sword.false-appearance.description: >-
  Keeping still, it passes perfectly for a plain sword, unless it is aloft.
monsters.flying-sword.longsword.name: Longsword
monsters.flying-sword.longsword.description: 'Melee +3, reach 5 ft: 5 (1d8 + 1) slashing.'

monsters.homunculus.name: Homunculus
monsters.homunculus.description: Tiny construct, neutral.
monsters.homunculus.texts.armor: natural armor
monsters.homunculus.texts.languages: understands the languages of its creator without speaking
monsters.homunculus.telepathic-bond.name: Telepathic Bond
monsters.homunculus.telepathic-bond.description: >-
  On the same plane as its master, the two speak by thought and it can share its senses.
monsters.homunculus.bite.name: Bite
monsters.homunculus.bite.description: >-
  Melee +4, reach 5 ft: 1 piercing. DC 10 Constitution save or poisoned for 1 minute. Failing by 5
  or more makes that 1d10 minutes, spent unconscious.

monsters.iron-golem.name: Iron Golem
monsters.iron-golem.description: Large construct, unaligned.
monsters.iron-golem.texts.armor: natural armor
monsters.iron-golem.texts.languages: understands the languages of its creator without speaking
monsters.iron-golem.immutable-form.name: Immutable Form
monsters.iron-golem.immutable-form.description: Nothing can change its form.
monsters.iron-golem.magic-resistance.name: Magic Resistance
monsters.iron-golem.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.iron-golem.magic-weapons.name: Magic Weapons
monsters.iron-golem.magic-weapons.description: Its weapon attacks count as magical.
monsters.iron-golem.fire-absorption.name: Fire Absorption
monsters.iron-golem.fire-absorption.description: >-
  Fire damage heals it by that amount instead of hurting it.
monsters.iron-golem.fire-absorption.followUps.absorb.name: Absorb the fire
monsters.iron-golem.multiattack.name: Multiattack
monsters.iron-golem.multiattack.description: Two Sword attacks. Either may be Slam instead.
monsters.iron-golem.slam.name: Slam
monsters.iron-golem.slam.description: 'Melee +13, reach 5 ft: 20 (3d8 + 7) bludgeoning.'
monsters.iron-golem.sword.name: Sword
monsters.iron-golem.sword.description: 'Melee +13, reach 10 ft: 23 (3d10 + 7) slashing.'
monsters.iron-golem.poison-breath.name: Poison Breath (Recharge 6)
monsters.iron-golem.poison-breath.description: >-
  15 ft cone: 45 (10d8) poison, DC 19 Constitution save for half.

monsters.rug-of-smothering.name: Rug of Smothering
monsters.rug-of-smothering.description: >-
  Large construct, unaligned. It is blind beyond its blindsight.
monsters.rug-of-smothering.antimagic-susceptibility.name: Antimagic Susceptibility
monsters.rug-of-smothering.antimagic-susceptibility.description: >-
  An antimagic field incapacitates it. Dispel Magic knocks it unconscious for 1 minute unless it
  makes a Constitution save against the caster’s DC.
monsters.rug-of-smothering.damage-transfer.name: Damage Transfer
monsters.rug-of-smothering.damage-transfer.description: >-
  While it grapples a creature, damage to it is split evenly between them.
monsters.rug-of-smothering.false-appearance.name: False Appearance
monsters.rug-of-smothering.false-appearance.description: >-
  Keeping still, it passes perfectly for a rug.
monsters.rug-of-smothering.smother.name: Smother
monsters.rug-of-smothering.smother.description: >-
  Melee +5, reach 5 ft, target up to Medium: the target is grappled (escape DC 13), restrained,
  blinded and suffocating, and takes 10 (2d6 + 3) bludgeoning as each of its turns starts. It holds
  one at a time.

monsters.shield-guardian.name: Shield Guardian
monsters.shield-guardian.description: Large construct, unaligned.
monsters.shield-guardian.texts.armor: natural armor
monsters.shield-guardian.texts.languages: >-
  understands commands given in any language without speaking
monsters.shield-guardian.regeneration.name: Regeneration
monsters.shield-guardian.regeneration.description: >-
  It heals 10 as its turn starts, if above 0 hit points.
monsters.shield-guardian.bound.name: Bound
monsters.shield-guardian.bound.description: >-
  The wearer of its amulet can summon it from anywhere on the same plane, and it always knows where
  the amulet is. Within 60 ft it takes half the wearer’s damage (rounded up) in their place.
monsters.shield-guardian.spell-storing.name: Spell Storing
monsters.shield-guardian.spell-storing.description: >-
  The wearer of its amulet can cast a spell of up to 4th level into it, replacing any already there.
  It casts that spell once, as the wearer set it and without components, on command or on an agreed
  trigger.
monsters.shield-guardian.multiattack.name: Multiattack
monsters.shield-guardian.multiattack.description: Two Fist attacks.
monsters.shield-guardian.fist.name: Fist
monsters.shield-guardian.fist.description: 'Melee +7, reach 5 ft: 11 (2d6 + 4) bludgeoning.'
monsters.shield-guardian.shield.name: Shield
monsters.shield-guardian.shield.description: >-
  The wearer of its amulet, if within 5 ft, gets +2 AC against one attack.

monsters.stone-golem.name: Stone Golem
monsters.stone-golem.description: Large construct, unaligned.
monsters.stone-golem.texts.armor: natural armor
monsters.stone-golem.texts.languages: understands the languages of its creator without speaking
monsters.stone-golem.immutable-form.name: Immutable Form
monsters.stone-golem.immutable-form.description: Nothing can change its form.
monsters.stone-golem.magic-resistance.name: Magic Resistance
monsters.stone-golem.magic-resistance.description: >-
  Advantage on saves against spells and other magic.
monsters.stone-golem.magic-weapons.name: Magic Weapons
monsters.stone-golem.magic-weapons.description: Its weapon attacks count as magical.
monsters.stone-golem.multiattack.name: Multiattack
monsters.stone-golem.multiattack.description: Two Slam attacks.
monsters.stone-golem.slam.name: Slam
monsters.stone-golem.slam.description: 'Melee +10, reach 5 ft: 19 (3d8 + 6) bludgeoning.'
monsters.stone-golem.slow.name: Slow (Recharge 5–6)
monsters.stone-golem.slow.description: >-
  Any creatures that it sees within 10 ft: DC 17 Wisdom save or be slowed for 1 minute: half speed,
  no reactions, one attack a turn, and an action or a bonus action but not both. A victim saves
  again as each of its turns ends.
