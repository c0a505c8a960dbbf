fields.abilities.str.score.name: Strength
fields.abilities.str.score.short: STR
fields.abilities.str.mod.name: Strength modifier
fields.abilities.str.mod.short: Strength
fields.abilities.str.base.name: Base Strength
fields.abilities.str.base.short: STR
fields.abilities.str.base.description: Muscle. Melee attacks, Athletics and how much you carry.
fields.abilities.str.max.name: Strength maximum
fields.abilities.str.max.short: Max
fields.saves.str.name: Strength save
fields.saves.str.short: Save
fields.untrained.str.name: Untrained Strength bonus

fields.abilities.dex.score.name: Dexterity
fields.abilities.dex.score.short: DEX
fields.abilities.dex.mod.name: Dexterity modifier
fields.abilities.dex.mod.short: Dexterity
fields.abilities.dex.base.name: Base Dexterity
fields.abilities.dex.base.short: DEX
fields.abilities.dex.base.description: >-
  Quickness. Ranged and finesse attacks, armor class, initiative and Stealth.
fields.abilities.dex.max.name: Dexterity maximum
fields.abilities.dex.max.short: Max
fields.saves.dex.name: Dexterity save
fields.saves.dex.short: Save
fields.untrained.dex.name: Untrained Dexterity bonus

fields.abilities.con.score.name: Constitution
fields.abilities.con.score.short: CON
fields.abilities.con.mod.name: Constitution modifier
fields.abilities.con.mod.short: Constitution
fields.abilities.con.base.name: Base Constitution
fields.abilities.con.base.short: CON
fields.abilities.con.base.description: >-
  Toughness. Hit points at every level, and keeping concentration on a spell.
fields.abilities.con.max.name: Constitution maximum
fields.abilities.con.max.short: Max
fields.saves.con.name: Constitution save
fields.saves.con.short: Save
fields.untrained.con.name: Untrained Constitution bonus

fields.abilities.int.score.name: Intelligence
fields.abilities.int.score.short: INT
fields.abilities.int.mod.name: Intelligence modifier
fields.abilities.int.mod.short: Intelligence
fields.abilities.int.base.name: Base Intelligence
fields.abilities.int.base.short: INT
fields.abilities.int.base.description: >-
  Learning and logic. Wizard spells, Investigation and the knowledge skills.
fields.abilities.int.max.name: Intelligence maximum
fields.abilities.int.max.short: Max
fields.saves.int.name: Intelligence save
fields.saves.int.short: Save
fields.untrained.int.name: Untrained Intelligence bonus

fields.abilities.wis.score.name: Wisdom
fields.abilities.wis.score.short: WIS
fields.abilities.wis.mod.name: Wisdom modifier
fields.abilities.wis.mod.short: Wisdom
fields.abilities.wis.base.name: Base Wisdom
fields.abilities.wis.base.short: WIS
fields.abilities.wis.base.description: >-
  Awareness. Cleric, druid and ranger spells, Perception and Insight.
fields.abilities.wis.max.name: Wisdom maximum
fields.abilities.wis.max.short: Max
fields.saves.wis.name: Wisdom save
fields.saves.wis.short: Save
fields.untrained.wis.name: Untrained Wisdom bonus

fields.abilities.cha.score.name: Charisma
fields.abilities.cha.score.short: CHA
fields.abilities.cha.mod.name: Charisma modifier
fields.abilities.cha.mod.short: Charisma
fields.abilities.cha.base.name: Base Charisma
fields.abilities.cha.base.short: CHA
fields.abilities.cha.base.description: >-
  Presence. Bard, paladin, sorcerer and warlock spells, and swaying people.
fields.abilities.cha.max.name: Charisma maximum
fields.abilities.cha.max.short: Max
fields.saves.cha.name: Charisma save
fields.saves.cha.short: Save
fields.untrained.cha.name: Untrained Charisma bonus

fields.skills.acrobatics.name: Acrobatics
fields.trained.acrobatics.name: Proficient in Acrobatics
fields.skills.animalHandling.name: Animal Handling
fields.trained.animalHandling.name: Proficient in Animal Handling
fields.skills.arcana.name: Arcana
fields.trained.arcana.name: Proficient in Arcana
fields.skills.athletics.name: Athletics
fields.trained.athletics.name: Proficient in Athletics
fields.skills.deception.name: Deception
fields.trained.deception.name: Proficient in Deception
fields.skills.history.name: History
fields.trained.history.name: Proficient in History
fields.skills.insight.name: Insight
fields.trained.insight.name: Proficient in Insight
fields.skills.intimidation.name: Intimidation
fields.trained.intimidation.name: Proficient in Intimidation
fields.skills.investigation.name: Investigation
fields.trained.investigation.name: Proficient in Investigation
fields.skills.medicine.name: Medicine
fields.trained.medicine.name: Proficient in Medicine
fields.skills.nature.name: Nature
fields.trained.nature.name: Proficient in Nature
fields.skills.perception.name: Perception
fields.trained.perception.name: Proficient in Perception
fields.skills.performance.name: Performance
fields.trained.performance.name: Proficient in Performance
fields.skills.persuasion.name: Persuasion
fields.trained.persuasion.name: Proficient in Persuasion
fields.skills.religion.name: Religion
fields.trained.religion.name: Proficient in Religion
fields.skills.sleightOfHand.name: Sleight of Hand
fields.trained.sleightOfHand.name: Proficient in Sleight of Hand
fields.skills.stealth.name: Stealth
fields.trained.stealth.name: Proficient in Stealth
fields.skills.survival.name: Survival
fields.trained.survival.name: Proficient in Survival

fields.hp.current.name: Hit points
fields.hp.max.name: Hit point maximum
fields.hp.temp.name: Temporary hit points
fields.hp.base.name: Hit points from hit dice
fields.deathSaves.successes.name: Successes
fields.deathSaves.failures.name: Failures
fields.combat.ac.name: Armor class
fields.combat.initiative.name: Initiative
fields.combat.speed.name: Speed
fields.combat.attacks.name: Attacks per action
fields.combat.critRange.name: Critical hit from
fields.combat.flySpeed.name: Fly
fields.combat.climbSpeed.name: Climb
fields.combat.swimSpeed.name: Swim
fields.combat.burrowSpeed.name: Burrow
fields.combat.longJump.name: Long jump
fields.combat.highJump.name: High jump
fields.senses.passivePerception.name: Passive Perception
fields.senses.darkvision.name: Darkvision
fields.senses.blindsight.name: Blindsight
fields.senses.tremorsense.name: Tremorsense
fields.senses.truesight.name: Truesight
fields.proficiency.bonus.name: Proficiency
fields.proficiencies.saves.name: Saving throws
fields.proficiencies.skills.name: Skills
fields.proficiencies.expertise.name: Expertise
fields.proficiencies.armor.name: Armor
fields.proficiencies.weapons.name: Each weapon
fields.proficiencies.weaponGroups.name: Weapons
fields.proficiencies.tools.name: Tools
fields.proficiencies.languages.name: Languages
fields.damage.resistances.name: Damage resistances
fields.damage.immunities.name: Damage immunities
fields.damage.vulnerabilities.name: Damage vulnerabilities
fields.defenses.resistances.name: Resistant to
fields.defenses.immunities.name: Immune to
fields.defenses.vulnerabilities.name: Vulnerable to
fields.defenses.conditions.name: Never affected by
fields.conditions.immunities.name: Condition immunities
fields.conditions.exhaustion.name: Exhaustion
fields.conditions.exhaustionImmune.name: Immune to exhaustion
fields.level.total.name: Level
fields.xp.current.name: Experience
fields.xp.nextLevel.name: Experience for the next level
fields.challenge.rating.name: Challenge rating
fields.legendary.spent.name: Legendary actions
fields.legendary.actions.name: Legendary actions per round
fields.creature.size.name: Size
fields.creature.type.name: Creature type
fields.creature.alignment.name: Alignment
fields.carrying.weight.name: Carrying
fields.carrying.capacity.name: Carrying capacity
fields.carrying.stowed.name: Stowed
fields.carrying.stowCapacity.name: Room in magic containers
fields.attunement.used.name: Attuned items
fields.attunement.max.name: Attunement limit
fields.rage.active.name: Raging
fields.rage.frenzied.name: Frenzied
fields.rage.uses.name: Rages
fields.rage.damage.name: Rage damage
fields.brutalCritical.dice.name: Brutal Critical dice
fields.actionSurge.uses.name: Action Surges
fields.indomitable.uses.name: Indomitable uses
fields.wildShape.active.name: In Wild Shape
fields.emptyBody.active.name: Empty Body
fields.tranquility.active.name: Tranquility
fields.sacredWeapon.active.name: Sacred Weapon
fields.hideInPlainSight.active.name: Hiding in plain sight
fields.elementalAffinity.resistant.name: Elemental Affinity resistance
fields.dragonWings.active.name: Dragon Wings

fields.hp.current.short: HP
fields.hp.temp.short: Temp
fields.combat.ac.short: AC
fields.combat.initiative.short: Init
fields.xp.current.short: XP
fields.xp.nextLevel.short: Next level
fields.challenge.rating.short: CR

fields.hp.base.description: >-
  Leave Constitution out, as it is added for each level. A monster enters its whole total.
fields.conditions.exhaustion.description: >-
  Each level adds to the last. 1: disadvantage on checks. 2: half speed. 3: disadvantage on attacks
  and saves. 4: half hit point maximum. 5: speed 0. 6: death.

fields.creature.size.values.tiny.name: Tiny
fields.creature.size.values.small.name: Small
fields.creature.size.values.medium.name: Medium
fields.creature.size.values.large.name: Large
fields.creature.size.values.huge.name: Huge
fields.creature.size.values.gargantuan.name: Gargantuan
fields.creature.type.values.aberration.name: Aberration
fields.creature.type.values.beast.name: Beast
fields.creature.type.values.celestial.name: Celestial
fields.creature.type.values.construct.name: Construct
fields.creature.type.values.dragon.name: Dragon
fields.creature.type.values.elemental.name: Elemental
fields.creature.type.values.fey.name: Fey
fields.creature.type.values.fiend.name: Fiend
fields.creature.type.values.giant.name: Giant
fields.creature.type.values.humanoid.name: Humanoid
fields.creature.type.values.monstrosity.name: Monstrosity
fields.creature.type.values.ooze.name: Ooze
fields.creature.type.values.plant.name: Plant
fields.creature.type.values.undead.name: Undead
fields.creature.alignment.values.lawful-good.name: Lawful good
fields.creature.alignment.values.neutral-good.name: Neutral good
fields.creature.alignment.values.chaotic-good.name: Chaotic good
fields.creature.alignment.values.lawful-neutral.name: Lawful neutral
fields.creature.alignment.values.neutral.name: Neutral
fields.creature.alignment.values.chaotic-neutral.name: Chaotic neutral
fields.creature.alignment.values.lawful-evil.name: Lawful evil
fields.creature.alignment.values.neutral-evil.name: Neutral evil
fields.creature.alignment.values.chaotic-evil.name: Chaotic evil
fields.creature.alignment.values.unaligned.name: Unaligned
fields.creature.alignment.values.any.name: Any
fields.creature.alignment.values.any-chaotic.name: Any chaotic
fields.creature.alignment.values.any-evil.name: Any evil
fields.creature.alignment.values.any-non-good.name: Any but good
fields.creature.alignment.values.any-non-lawful.name: Any but lawful
fields.creature.alignment.values.neutral-good-or-evil.name: Neutral good or evil
fields.combat.rangedAc.name: AC against ranged attacks
fields.bardicInspiration.uses.name: Bardic Inspirations
fields.bardicInspiration.die.name: Bardic Inspiration die
fields.songOfRest.die.name: Song of Rest die
fields.channelDivinity.uses.name: Channel Divinity uses
fields.destroyUndead.cr.name: Destroys undead up to challenge
fields.divineStrike.dice.name: Divine Strike d8s
fields.wildShape.uses.name: Wild Shapes
fields.wildShape.maxCr.name: Wild Shape challenge limit
fields.wildShape.hours.name: Hours in Wild Shape
fields.sanctuary.beastsAndPlantsDc.name: Nature's Sanctuary DC
fields.martialArts.die.name: Martial Arts die
fields.ki.points.name: Ki points
fields.ki.saveDc.name: Ki save DC
fields.slowFall.reduction.name: Slow Fall reduction
fields.sanctuary.dc.name: Sanctuary DC
fields.divineSense.uses.name: Divine Sense uses
fields.layOnHands.pool.name: Lay on Hands pool
fields.cleansingTouch.uses.name: Cleansing Touch uses
fields.aura.range.name: Aura
fields.foeSlayer.bonus.name: Foe Slayer bonus
fields.sneakAttack.dice.name: Sneak Attack d6s
fields.sorcery.points.name: Sorcery points
fields.senses.blindsense.name: Blindsense
fields.proficiencies.singleWeapons.name: Specific weapons
fields.senses.sharpened.name: Advantage on Perception
fields.senses.dulled.name: Disadvantage on Perception
fields.combat.illuminated.name: Lit by a Guiding Bolt
fields.healing.maximized.name: Healing is at its maximum
fields.paladin.auraOfDevotion.name: Aura of Devotion
fields.sorcery.careful.name: Spared by Careful Spell
fields.sorcery.heightened.name: Target of Heightened Spell
fields.combat.enfeebled.name: Enfeebled
