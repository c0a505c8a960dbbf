bands.dc.rolled.name: Rolled
bands.dc.success.name: Success
bands.dc.failure.name: Failure
bands.attack.critical.name: Critical hit
bands.attack.natural-miss.name: Natural 1
bands.attack.rolled.name: Rolled
bands.attack.hit.name: Hit
bands.attack.miss.name: Miss
bands.death.natural-twenty.name: Natural 20
bands.death.natural-one.name: Natural 1
bands.death.success.name: Success
bands.death.failure.name: Failure

actions.ability-check.name: Ability check
actions.ability-check.params.dc.name: DC
actions.ability-check.params.ability.name: Ability
actions.ability-check.params.ability.values.str.name: Strength
actions.ability-check.params.ability.values.dex.name: Dexterity
actions.ability-check.params.ability.values.con.name: Constitution
actions.ability-check.params.ability.values.int.name: Intelligence
actions.ability-check.params.ability.values.wis.name: Wisdom
actions.ability-check.params.ability.values.cha.name: Charisma
actions.saving-throw.name: Saving throw
actions.saving-throw.steps.rescue.prompt: The save fails
actions.saving-throw.steps.again.name: Second roll
actions.saving-throw.params.dc.name: DC
actions.saving-throw.params.ability.name: Ability
actions.saving-throw.params.ability.values.str.name: Strength
actions.saving-throw.params.ability.values.dex.name: Dexterity
actions.saving-throw.params.ability.values.con.name: Constitution
actions.saving-throw.params.ability.values.int.name: Intelligence
actions.saving-throw.params.ability.values.wis.name: Wisdom
actions.saving-throw.params.ability.values.cha.name: Charisma
actions.saving-throw.params.disadvantage.name: At disadvantage
actions.skill-check.name: Skill check
actions.skill-check.params.dc.name: DC
actions.skill-check.params.skill.name: Skill
actions.skill-check.params.skill.values.acrobatics.name: Acrobatics
actions.skill-check.params.skill.values.animal-handling.name: Animal Handling
actions.skill-check.params.skill.values.arcana.name: Arcana
actions.skill-check.params.skill.values.athletics.name: Athletics
actions.skill-check.params.skill.values.deception.name: Deception
actions.skill-check.params.skill.values.history.name: History
actions.skill-check.params.skill.values.insight.name: Insight
actions.skill-check.params.skill.values.intimidation.name: Intimidation
actions.skill-check.params.skill.values.investigation.name: Investigation
actions.skill-check.params.skill.values.medicine.name: Medicine
actions.skill-check.params.skill.values.nature.name: Nature
actions.skill-check.params.skill.values.perception.name: Perception
actions.skill-check.params.skill.values.performance.name: Performance
actions.skill-check.params.skill.values.persuasion.name: Persuasion
actions.skill-check.params.skill.values.religion.name: Religion
actions.skill-check.params.skill.values.sleight-of-hand.name: Sleight of Hand
actions.skill-check.params.skill.values.stealth.name: Stealth
actions.skill-check.params.skill.values.survival.name: Survival
actions.initiative.name: Initiative

actions.weapon-attack.name: Attack
actions.weapon-attack.params.targetAc.name: Target's armor class
actions.weapon-attack.participants.target.name: Target
actions.weapon-attack.steps.attack.name: Attack
actions.weapon-attack.steps.damage.name: Damage
actions.weapon-attack.results.hit.name: Hit
actions.weapon-attack.results.miss.name: Miss
actions.weapon-attack.results.rolled.name: Rolled
actions.weapon-attack.params.offHand.name: Off-hand attack
actions.weapon-attack.params.offHand.description: >-
  The bonus attack of two-weapon fighting, which adds no ability bonus to damage.
actions.weapon-attack.steps.stack.prompt: Which ammunition do you use?
actions.unarmed-strike.name: Unarmed strike
actions.unarmed-strike.params.targetAc.name: Target's armor class
actions.unarmed-strike.participants.target.name: Target
actions.unarmed-strike.steps.attack.name: Attack
actions.unarmed-strike.steps.damage.name: Damage
actions.unarmed-strike.results.hit.name: Hit
actions.unarmed-strike.results.miss.name: Miss
actions.unarmed-strike.results.rolled.name: Rolled

actions.take-damage.name: Damage
actions.take-damage.params.amount.name: Amount
actions.take-damage.params.type.name: Damage type
actions.take-damage.params.magical.name: Magical
actions.take-damage.params.material.name: Weapon material
actions.take-damage.params.material.values.plain.name: Plain
actions.take-damage.params.material.values.silvered.name: Silvered
actions.take-damage.params.material.values.adamantine.name: Adamantine
actions.heal.name: Heal
actions.heal.params.amount.name: Amount
actions.death-save.name: Death save
actions.death-save.results.revived.name: Up with 1 hit point
actions.death-save.results.stable.name: Stable
actions.death-save.results.success.name: Success
actions.death-save.results.failure.name: Failure
actions.death-save.results.dead.name: Dead
actions.short-rest.name: Short rest
actions.long-rest.name: Long rest
actions.spend-hit-die.name: Spend a hit die
actions.spend-hit-die.steps.healing.name: Healing
actions.long-rest.steps.hitDice.prompt: Which class regains a hit die?
actions.take-damage.description: >-
  Applies your resistances, then comes off temporary hit points first.
actions.short-rest.description: >-
  An hour's break. Restores short-rest features, and lets you spend hit dice.
actions.long-rest.description: >-
  Eight hours. Restores hit points, features, slots and half your hit dice, and eases exhaustion by
  one level.

situational.advantage.name: Advantage
situational.disadvantage.name: Disadvantage
situational.bonus.name: Bonus
situational.bardicInspiration.name: Bardic Inspiration
situational.bardicInspiration.values.none.name: None
situational.bardicInspiration.values.d6.name: d6
situational.bardicInspiration.values.d8.name: d8
situational.bardicInspiration.values.d10.name: d10
situational.bardicInspiration.values.d12.name: d12
situational.poisonSave.name: Against poison
situational.recklessAttack.name: Reckless Attack
situational.dangerSense.name: Danger you can see
situational.stonecunning.name: About stonework
actions.force-save.name: Call for a save
actions.force-save.params.ability.name: Ability
actions.force-save.params.ability.values.str.name: Strength
actions.force-save.params.ability.values.dex.name: Dexterity
actions.force-save.params.ability.values.con.name: Constitution
actions.force-save.params.ability.values.int.name: Intelligence
actions.force-save.params.ability.values.wis.name: Wisdom
actions.force-save.params.ability.values.cha.name: Charisma
actions.force-save.params.dc.name: DC
actions.force-save.params.condition.name: Condition on a failure
actions.force-save.params.magical.name: Magical
actions.heal-target.name: Heal another
actions.heal-target.params.amount.name: Amount
actions.recover-slots.name: Recover slots
actions.recover-slots.params.levels.name: Slot levels
actions.recover-slots.steps.slots.prompt: Which slot do you regain?
actions.recover-slots.options.level-1.name: 1st level
actions.recover-slots.options.level-2.name: 2nd level
actions.recover-slots.options.level-3.name: 3rd level
actions.recover-slots.options.level-4.name: 4th level
actions.recover-slots.options.level-5.name: 5th level
actions.throw-missile.name: Throw a caught missile
actions.throw-missile.steps.attack.name: Attack
actions.throw-missile.steps.damage.name: Damage
actions.throw-missile.results.hit.name: Hit
actions.throw-missile.results.miss.name: Miss
actions.throw-missile.results.rolled.name: Rolled
actions.breath-weapon.name: Breath Weapon
actions.breath-weapon.steps.damage.name: Damage
actions.fall.name: Fall
actions.fall.description: >-
  1d6 bludgeoning damage per 10 ft, up to 20d6. Any damage also leaves you prone.
actions.fall.params.feet.name: Feet fallen
actions.fall.params.slowFall.name: Use Slow Fall, if you have it
actions.fall.steps.damage.name: Damage
actions.weapon-attack.steps.smite.prompt: Do you smite?
actions.weapon-attack.options.no-smite.name: No smite
actions.weapon-attack.options.smite.name: Divine Smite, for a spell slot
actions.breath-weapon.participants.target.name: Target
actions.weapon-attack.steps.rescue.prompt: The attack misses
actions.weapon-attack.options.accept.name: Let it stand
actions.unarmed-strike.steps.rescue.prompt: The attack misses
actions.unarmed-strike.options.accept.name: Let it stand
actions.rescue-check.name: Mend a failed check
actions.rescue-check.params.total.name: Total
actions.rescue-check.params.natural.name: The d20
actions.rescue-check.params.dc.name: DC
actions.rescue-check.steps.rescue.prompt: The check fails
actions.rescue-check.options.accept.name: Let it stand
actions.rescue-check.steps.die.name: Extra die
situational.sneakAttack.name: Sneak Attack
situational.divineStrike.name: Divine Strike
situational.unholyTarget.name: Smiting undead or a fiend
situational.colossusSlayer.name: Colossus Slayer
situational.foeSlayerAttack.name: 'Foe Slayer: to hit'
situational.foeSlayerDamage.name: 'Foe Slayer: to damage'
situational.favoredEnemy.name: About a favored enemy
situational.favoredTerrain.name: About favored terrain
situational.landsStride.name: Against magical plants
situational.supremeSneak.name: Moving at half speed
situational.withDragons.name: With a dragon
situational.empoweredSpell.name: Empowered Spell (1 point)
situational.overchannel.name: Overchannel
situational.artificersLore.name: About a device or magic item
situational.gnomeCunning.name: Against magic
situational.grappling.name: Target is in your grapple
situational.uncannyDodge.name: Uncanny Dodge
situational.evasion.name: 'Evasion: failed Dexterity save'
situational.charmSave.name: Against being charmed
situational.frightSave.name: Against fear
situational.needsSight.name: Relies on sight

effects.exposed-target.name: Target’s condition
effects.marked-target.name: Open target
effects.elusive-target.name: Unseen or prone target
effects.warded-target.name: Guarded target
effects.hallowed-target.name: Protection from Evil and Good
effects.never-exposed-target.name: Elusive target
effects.critical-hit.name: Critical hit
effects.exhaustion-checks.name: Exhaustion
effects.exhaustion-attacks-and-saves.name: Exhaustion
effects.crowded-shot.name: Enemy within 5 feet
effects.hunters-mark.name: Hunter’s Mark
effects.seeking-mark.name: Hunter’s Mark
effects.multiattack-defense.name: Multiattack Defense
effects.usual-xp.name: Challenge rating
effects.printed-ac.name: Stat block
actions.danger-save.name: Save against a danger
actions.danger-save.description: >-
  Against a danger that you can see, such as a breath or a monster’s attack.
actions.danger-save.params.dc.name: DC
actions.danger-save.params.ability.name: Ability
actions.danger-save.params.ability.values.str.name: Strength
actions.danger-save.params.ability.values.dex.name: Dexterity
actions.danger-save.params.ability.values.con.name: Constitution
actions.danger-save.params.ability.values.int.name: Intelligence
actions.danger-save.params.ability.values.wis.name: Wisdom
actions.danger-save.params.ability.values.cha.name: Charisma
actions.danger-save.params.against.name: Against
actions.danger-save.params.against.values.poison.name: Poison
actions.danger-save.params.against.values.charm.name: Charm
actions.danger-save.params.against.values.fear.name: Fear
actions.spell-save.params.against.name: Against
actions.spell-save.params.against.values.poison.name: Poison
actions.spell-save.params.against.values.charm.name: Charm
actions.spell-save.params.against.values.fear.name: Fear
situational.targetDistance.name: Distance
situational.targetDistance.values.usual.name: Usual
situational.targetDistance.values.near.name: Within 5 feet
situational.targetDistance.values.far.name: Beyond 5 feet
situational.attackAbility.name: Ability
situational.attackAbility.values.better.name: The better one
situational.attackAbility.values.str.name: Strength
situational.attackAbility.values.dex.name: Dexterity
situational.otherHand.name: Other hand
situational.otherHand.values.as-equipped.name: As equipped
situational.otherHand.values.no-weapon.name: No weapon
situational.otherHand.values.weapon.name: A weapon
situational.unseenDanger.name: Danger you can’t see
actions.dodge.name: Dodge
actions.dim-target.name: End a Guiding Bolt
actions.danger-save.params.disadvantage.name: Disadvantage
actions.spell-save.params.disadvantage.name: Disadvantage
actions.danger-save.params.instead.name: Or, if better
actions.danger-save.params.instead.values.str.name: Strength
actions.danger-save.params.instead.values.dex.name: Dexterity
actions.danger-save.params.instead.values.con.name: Constitution
actions.danger-save.params.instead.values.int.name: Intelligence
actions.danger-save.params.instead.values.wis.name: Wisdom
actions.danger-save.params.instead.values.cha.name: Charisma
situational.longRange.name: Long range
situational.cover.name: Cover
situational.cover.values.none.name: None
situational.cover.values.half.name: Half
situational.cover.values.three-quarters.name: Three-quarters
