tags.check.name: Ability check
tags.save.name: Saving throw
tags.skill.name: Skill
tags.tool.name: Tool
tags.attack.name: Attack
tags.healing.name: Healing
tags.using.name: Attack ability
tags.damage.name: Damage
tags.wielder.name: Wielder
tags.property.name: Weapon property
tags.rest.name: Rest
tags.d20-test.name: D20 test
tags.check.str.name: Strength check
tags.check.dex.name: Dexterity check
tags.check.con.name: Constitution check
tags.check.int.name: Intelligence check
tags.check.wis.name: Wisdom check
tags.check.cha.name: Charisma check
tags.check.initiative.name: Initiative
tags.save.str.name: Strength
tags.save.dex.name: Dexterity
tags.save.con.name: Constitution
tags.save.int.name: Intelligence
tags.save.wis.name: Wisdom
tags.save.cha.name: Charisma
tags.save.death.name: Death save
tags.save.concentration.name: Concentration save
tags.skill.acrobatics.name: Acrobatics
tags.skill.acrobatics.description: >-
  Dexterity. Keep your footing, tumble, and wriggle out of a grapple.
tags.skill.animal-handling.name: Animal Handling
tags.skill.animal-handling.description: Wisdom. Soothe, read or steer a beast or a mount.
tags.skill.arcana.name: Arcana
tags.skill.arcana.description: Intelligence. Know about spells, enchanted things and other planes.
tags.skill.athletics.name: Athletics
tags.skill.athletics.description: Strength. Climb, leap, swim, shove and wrestle.
tags.skill.deception.name: Deception
tags.skill.deception.description: Charisma. Lie, bluff or keep up a disguise.
tags.skill.history.name: History
tags.skill.history.description: Intelligence. Know about old wars, rulers, realms and ruins.
tags.skill.insight.name: Insight
tags.skill.insight.description: Wisdom. Tell what someone really wants, and whether they are lying.
tags.skill.intimidation.name: Intimidation
tags.skill.intimidation.description: Charisma. Get your way by threats.
tags.skill.investigation.name: Investigation
tags.skill.investigation.description: Intelligence. Search for clues, and work out what they mean.
tags.skill.medicine.name: Medicine
tags.skill.medicine.description: Wisdom. Keep the dying alive, and name an illness.
tags.skill.nature.name: Nature
tags.skill.nature.description: Intelligence. Know about wildlife, plants, land and weather.
tags.skill.perception.name: Perception
tags.skill.perception.description: >-
  Wisdom. Notice an ambush, a whisper or a hidden door. Most tables roll it often.
tags.skill.performance.name: Performance
tags.skill.performance.description: Charisma. Hold a crowd with a song, a dance or a tale.
tags.skill.persuasion.name: Persuasion
tags.skill.persuasion.description: Charisma. Win people over honestly, by charm or argument.
tags.skill.religion.name: Religion
tags.skill.religion.description: Intelligence. Know about gods, temples, rites and cults.
tags.skill.sleight-of-hand.name: Sleight of Hand
tags.skill.sleight-of-hand.description: Dexterity. Pick a pocket, or palm something unseen.
tags.skill.stealth.name: Stealth
tags.skill.stealth.description: Dexterity. Hide, and move without being noticed.
tags.skill.survival.name: Survival
tags.skill.survival.description: Wisdom. Track, forage and find your way in the wilds.
tags.tool.thieves-tools.name: Thieves' tools
tags.attack.melee.name: Melee attack
tags.attack.ranged.name: Ranged attack
tags.attack.spell.name: Spell attack
tags.healing.hit-die.name: Hit die
tags.weapon.name: Weapon
tags.melee.name: Melee
tags.ranged.name: Ranged
tags.using.str.name: With Strength
tags.using.dex.name: With Dexterity
tags.one-handed.name: One-handed
tags.critical.name: Critical hit
tags.damage.acid.name: Acid
tags.damage.bludgeoning.name: Bludgeoning
tags.damage.cold.name: Cold
tags.damage.fire.name: Fire
tags.damage.force.name: Force
tags.damage.lightning.name: Lightning
tags.damage.necrotic.name: Necrotic
tags.damage.piercing.name: Piercing
tags.damage.poison.name: Poison
tags.damage.psychic.name: Psychic
tags.damage.radiant.name: Radiant
tags.damage.slashing.name: Slashing
tags.damage.thunder.name: Thunder
tags.damage.weapon.name: Weapon damage
tags.damage.spell.name: Spell damage
tags.spell.name: Spells
tags.magical.name: Magical
tags.nonmagical.name: Nonmagical weapons
tags.plain-material.name: Plain material
tags.silvered.name: Silvered
tags.adamantine.name: Adamantine
tags.wielder.good.name: Good wielder
tags.wielder.neutral.name: Neutral wielder
tags.wielder.evil.name: Evil wielder
tags.nonmagical-unsilvered.name: Nonmagical weapons that aren't silvered
tags.nonmagical-not-adamantine.name: Nonmagical weapons that aren't adamantine
tags.piercing-slashing-not-adamantine.name: Nonmagical piercing and slashing that isn't adamantine
tags.piercing-magic-weapon-by-good.name: Piercing from a good creature's magic weapon
tags.armor.name: Armor
tags.light.name: Light armor
tags.medium.name: Medium armor
tags.heavy.name: Heavy armor
tags.shield.name: Shields
tags.simple.name: Simple weapons
tags.martial.name: Martial weapons
tags.ammunition.name: Ammunition
tags.finesse.name: Finesse
tags.property.heavy.name: Heavy
tags.property.light.name: Light
tags.loading.name: Loading
tags.reach.name: Reach
tags.special.name: Special
tags.thrown.name: Thrown
tags.two-handed.name: Two-handed
tags.versatile.name: Versatile
tags.sword.name: Sword
tags.magic.name: Magic
tags.potion.name: Potion
tags.secret.name: Secret language
tags.monster.name: Monsters only
tags.advancement.name: Advancement
tags.basic.name: Basic roll
tags.dying.name: Dying
tags.feature.name: Feature
tags.consumable.name: Consumable
tags.rest.short.name: Short rest
tags.rest.long.name: Long rest

tags.finesse.description: Attacks with the better of Strength and Dexterity.
tags.property.heavy.description: Small creatures attack with it at disadvantage.
tags.property.light.description: Can be used for two-weapon fighting.
tags.loading.description: Fires once per action, bonus action or reaction.
tags.reach.description: Reaches 5 feet farther.
tags.versatile.description: Deals a larger die in two hands.
tags.ability-base.name: Base ability score
tags.creation.name: Creation
tags.save-half.name: Save for half
tags.save-negates.name: Save negates
tags.save-success.name: Save made
tags.save-failure.name: Save failed
tags.d20.name: The d20
tags.proficient.name: With proficiency
tags.expert.name: With expertise
tags.failed-check.name: Failed check
tags.missed-attack.name: Missed attack
tags.combat-start.name: Start of a fight
tags.entered.name: Entered by hand
tags.speed.name: Speed
tags.disease.name: Disease
tags.settled.name: Settled
tags.not-damage.name: Not damage
tags.disintegrates.name: Disintegrating
tags.danger.name: Visible danger
tags.level-lost.name: Level taken back
tags.picks-dropped.name: Picks given up
tags.became-first-class.name: New first class
tags.never-fells.name: Leaves 1 hit point
tags.drain.name: Lowers the maximum
tags.drain.hour.name: Lowers the maximum for an hour
tags.drain.long-rest.name: Lowers the maximum until a long rest
tags.drain.lasting.name: Lowers the maximum until cured
tags.turn-start.name: Start of your turn
tags.turn-end.name: End of your turn
tags.turn-change.name: Change of turn
tags.failed-save.name: Failed save
tags.saves-made.name: Saves made
