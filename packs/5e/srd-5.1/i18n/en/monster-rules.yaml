creation.monster.name: Monster
creation.monster.description: Any of the SRD’s creatures, ready to fight, picked or drawn at random.

groups.monster.label: Stat block
groups.monster-actions.label: Actions
groups.legendary.label: Legendary actions
groups.monster-text.label: Traits and actions
groups.monster-text.sections.0.name: Traits
groups.monster-text.sections.1.name: Actions
groups.monster-text.sections.2.name: Reactions
groups.monster-text.sections.3.name: Legendary actions
groups.innate.label: Daily spells

fields.challenge.xp.name: Experience for defeating it
fields.challenge.xp.short: XP
fields.combat.printedAc.name: Stat block’s armor class
fields.monster.challenge.name: Challenge
fields.combat.hover.name: Hovers
fields.senses.telepathy.name: Telepathy
tags.monster-action.name: Monster action
tags.shape.name: Beast shape
tags.legendary.name: Legendary action

actions.create-monster.name: Make a monster
actions.create-monster.params.monster.name: Monster
actions.create-monster.params.rollHitPoints.name: Roll its hit points
actions.create-monster.params.rollHitPoints.description: Otherwise it has the average.
actions.create-monster.steps.monster.name: Stat block
actions.create-monster.steps.monster.prompt: Which monster?
actions.monster-setup.name: Fill in the sheet
actions.monster-setup.description: >-
  Copies the stat block’s numbers, traits and actions onto this sheet.
actions.monster-setup.params.rollHitPoints.name: Roll its hit points
actions.monster-setup.steps.hitPoints.name: Hit points
actions.change-form.name: Change form
actions.change-form.params.form.name: Form
actions.change-form.steps.form.prompt: Which form does it take?
actions.change-form.params.form.values.humanoid.name: Humanoid
actions.change-form.params.form.values.hybrid.name: Hybrid
actions.change-form.params.form.values.bear.name: Bear
actions.change-form.params.form.values.boar.name: Boar
actions.change-form.params.form.values.rat.name: Rat
actions.change-form.params.form.values.tiger.name: Tiger
actions.change-form.params.form.values.wolf.name: Wolf
actions.change-form.params.form.values.vampire.name: Vampire
actions.change-form.params.form.values.bat.name: Bat
actions.change-form.params.form.values.mist.name: Mist
fields.monster.form.name: Form
fields.monster.form.values.humanoid.name: Humanoid
fields.monster.form.values.hybrid.name: Hybrid
fields.monster.form.values.bear.name: Bear
fields.monster.form.values.boar.name: Boar
fields.monster.form.values.rat.name: Rat
fields.monster.form.values.tiger.name: Tiger
fields.monster.form.values.wolf.name: Wolf
fields.monster.form.values.vampire.name: Vampire
fields.monster.form.values.bat.name: Bat
fields.monster.form.values.mist.name: Mist
actions.change-form.options.humanoid.name: Humanoid
actions.change-form.options.hybrid.name: Hybrid
actions.change-form.options.bear.name: Bear
actions.change-form.options.boar.name: Boar
actions.change-form.options.rat.name: Rat
actions.change-form.options.tiger.name: Tiger
actions.change-form.options.wolf.name: Wolf
actions.change-form.options.vampire.name: Vampire
actions.change-form.options.bat.name: Bat
actions.change-form.options.mist.name: Mist
actions.monster-attack.name: Attack
actions.monster-attack.params.targetAc.name: Target’s armor class
actions.monster-attack.params.twoHanded.name: In two hands
actions.monster-attack.params.twoHanded.description: For a weapon that hits harder that way.
actions.monster-attack.params.thrown.name: Thrown
actions.monster-attack.params.thrown.description: For a melee weapon that has a range.
actions.monster-attack.participants.target.name: Target
actions.monster-attack.steps.attack.name: Attack
actions.monster-attack.steps.damage.name: Damage
actions.monster-attack.results.hit.name: Hit
actions.monster-attack.results.miss.name: Miss
actions.monster-attack.results.rolled.name: Rolled
actions.monster-multiattack.name: Multiattack
actions.monster-multiattack.description: >-
  Rolls its usual attacks, one for each target in turn and the rest at the last. To mix them
  differently, roll them singly.
actions.monster-multiattack.params.targetAc.name: Target’s armor class
actions.monster-multiattack.participants.target.name: Targets
actions.monster-effect.name: Effect
actions.monster-effect.participants.target.name: Targets
actions.monster-effect.steps.damage.name: Damage
actions.monster-effect.steps.healing.name: Healing
actions.use-monster-action.name: Use
actions.monster-ongoing.name: Ongoing damage
actions.monster-ongoing.participants.target.name: Targets
actions.monster-ongoing.steps.damage.name: Damage
actions.recharge.name: Recharge
actions.recharge.description: Roll at the start of each of the monster’s turns.
actions.recharge.steps.recharge.name: Recharge
actions.recharge.results.recharged.name: Recharged
actions.recharge.results.spent.name: Still spent
actions.legendary-action.name: Legendary
actions.legendary-action.description: One at a time, at the end of another creature’s turn.
actions.legendary-action.params.targetAc.name: Target’s armor class
actions.legendary-action.participants.target.name: Targets
actions.legendary-reset.name: Regain legendary actions
actions.legendary-reset.description: They all return at the start of the monster’s turn.
actions.monster-spend.name: Spend a use
actions.monster-own-effect.name: Effect on the monster
actions.monster-own-effect.steps.roll.name: Roll
actions.monster-own-effect.steps.healing.name: Healing
actions.monster-riders.name: Effect on the target
actions.monster-riders.params.critical.name: Critical hit
actions.monster-riders.participants.target.name: Targets
actions.monster-riders.steps.drain.name: Drain
actions.monster-riders.steps.damage.name: Damage on a failed save

monster-actions.innate-spell.name: Innate casting
monster-actions.innate-spell.description: Cast without a slot. Its uses return after a long rest.
monster-actions.innate-spell.choices.spell.prompt: Which spell?
monster-actions.innate-spell.options.innate.name: A daily use
monster-actions.innate-spell.state.perDay.name: Uses per day

types.monster.name: Monster
types.monster.copies: A sheet holds one stat block
types.monster.block: |-
  **Challenge** {challenge_name} · **AC** {ac}{has_texts_armor, select, true { ({texts_armor})} other {}}
  · **HP** {hp}{has_hitDice, select, true { ({hitDice})} other {}}

  **Speed** {speed} ft{has_burrow, select,
  true {, burrow {burrow} ft} other {}}{has_climb, select,
  true {, climb {climb} ft} other {}}{has_fly, select,
  true {, fly {fly} ft} other {}}{has_swim, select,
  true {, swim {swim} ft} other {}}{hover, select, true {, hovers} other {}}

  | STR | DEX | CON | INT | WIS | CHA |
  |---|---|---|---|---|---|
  | {str} | {dex} | {con} | {int} | {wis} | {cha} |{has_vulnerabilities, select, true {

  **Vulnerable to** {vulnerabilities_name}} other {}}{has_resistances, select, true {

  **Resists** {resistances_name}} other {}}{has_immunities, select, true {

  **Immune to** {immunities_name}} other {}}{has_conditionImmunities, select, true {

  **Cannot be** {conditionImmunities_name}} other {}}{has_texts_languages, select, true {

  **Languages** {texts_languages}} other {}}
types.monster.fields.challenge.name: Challenge rating
types.monster.fields.creatureType.name: Type
types.monster.fields.creatureType.values.aberration.name: Aberration
types.monster.fields.creatureType.values.beast.name: Beast
types.monster.fields.creatureType.values.celestial.name: Celestial
types.monster.fields.creatureType.values.construct.name: Construct
types.monster.fields.creatureType.values.dragon.name: Dragon
types.monster.fields.creatureType.values.elemental.name: Elemental
types.monster.fields.creatureType.values.fey.name: Fey
types.monster.fields.creatureType.values.fiend.name: Fiend
types.monster.fields.creatureType.values.giant.name: Giant
types.monster.fields.creatureType.values.humanoid.name: Humanoid
types.monster.fields.creatureType.values.monstrosity.name: Monstrosity
types.monster.fields.creatureType.values.ooze.name: Ooze
types.monster.fields.creatureType.values.plant.name: Plant
types.monster.fields.creatureType.values.undead.name: Undead
types.monster.fields.size.name: Size
types.monster.fields.size.values.tiny.name: Tiny
types.monster.fields.size.values.small.name: Small
types.monster.fields.size.values.medium.name: Medium
types.monster.fields.size.values.large.name: Large
types.monster.fields.size.values.huge.name: Huge
types.monster.fields.size.values.gargantuan.name: Gargantuan
types.monster.fields.alignment.name: Alignment
types.monster.fields.alignment.values.lawful-good.name: Lawful good
types.monster.fields.alignment.values.neutral-good.name: Neutral good
types.monster.fields.alignment.values.chaotic-good.name: Chaotic good
types.monster.fields.alignment.values.lawful-neutral.name: Lawful neutral
types.monster.fields.alignment.values.neutral.name: Neutral
types.monster.fields.alignment.values.chaotic-neutral.name: Chaotic neutral
types.monster.fields.alignment.values.lawful-evil.name: Lawful evil
types.monster.fields.alignment.values.neutral-evil.name: Neutral evil
types.monster.fields.alignment.values.chaotic-evil.name: Chaotic evil
types.monster.fields.alignment.values.unaligned.name: Unaligned
types.monster.fields.alignment.values.any.name: Any alignment
types.monster.fields.alignment.values.any-chaotic.name: Any chaotic
types.monster.fields.alignment.values.any-evil.name: Any evil
types.monster.fields.alignment.values.any-non-good.name: Any non-good
types.monster.fields.alignment.values.any-non-lawful.name: Any non-lawful
types.monster.fields.alignment.values.neutral-good-or-evil.name: Neutral good or neutral evil
types.monster.fields.ac.name: Armor class
types.monster.fields.hp.name: Hit points
types.monster.fields.hitDice.name: Hit dice
types.monster.fields.hitDice.description: With the Constitution bonus, as in 2d8 + 2.
types.monster.fields.str.name: Strength
types.monster.fields.dex.name: Dexterity
types.monster.fields.con.name: Constitution
types.monster.fields.int.name: Intelligence
types.monster.fields.wis.name: Wisdom
types.monster.fields.cha.name: Charisma
types.monster.fields.speed.name: Speed
types.monster.fields.burrow.name: Burrowing speed
types.monster.fields.climb.name: Climbing speed
types.monster.fields.fly.name: Flying speed
types.monster.fields.swim.name: Swimming speed
types.monster.fields.hover.name: Hovers
types.monster.fields.blindsight.name: Blindsight
types.monster.fields.darkvision.name: Darkvision
types.monster.fields.tremorsense.name: Tremorsense
types.monster.fields.truesight.name: Truesight
types.monster.fields.telepathy.name: Telepathy
types.monster.fields.saves.name: Proficient saves
types.monster.fields.skills.name: Proficient skills
types.monster.fields.expertise.name: Expertise
types.monster.fields.expertise.description: Those of its skills that add proficiency twice.
types.monster.fields.resistances.name: Resistances
types.monster.fields.immunities.name: Immunities
types.monster.fields.vulnerabilities.name: Vulnerabilities
types.monster.fields.conditionImmunities.name: Condition immunities
types.monster.fields.exhaustionImmune.name: Immune to exhaustion
types.monster.fields.languages.name: Languages
types.monster.fields.legendaryActions.name: Legendary actions per round
types.monster.fields.limited.name: Limited actions
types.monster.fields.limited.description: Those that recharge or have daily uses.
types.monster.fields.actions.name: Traits and actions
types.monster.fields.spellcasting.name: Spellcasting
types.monster.fields.innateOnce.name: Innate spells, once a day
types.monster.fields.innateTwice.name: Innate spells, twice a day
types.monster.fields.innateThrice.name: Innate spells, three times a day
types.monster.fields.forms.name: Forms
types.monster.fields.challenge.values.0.125.name: 1/8
types.monster.fields.challenge.values.0.25.name: 1/4
types.monster.fields.challenge.values.0.5.name: 1/2

types.monsterSpellcasting.name: Monster spellcasting
types.monsterSpellcasting.fields.ability.name: Spellcasting ability
types.monsterSpellcasting.fields.ability.values.str.name: Strength
types.monsterSpellcasting.fields.ability.values.dex.name: Dexterity
types.monsterSpellcasting.fields.ability.values.con.name: Constitution
types.monsterSpellcasting.fields.ability.values.int.name: Intelligence
types.monsterSpellcasting.fields.ability.values.wis.name: Wisdom
types.monsterSpellcasting.fields.ability.values.cha.name: Charisma
types.monsterSpellcasting.fields.level.name: Caster level
types.monsterSpellcasting.fields.level.description: Gives its slots. Innate casters have none.

types.monsterAction.name: Monster trait or action
types.monsterAction.state.recharging.name: Recharging
types.monsterAction.state.usesLeft.name: Uses left
types.monsterAction.state.usesLeft.short: Left
types.monsterAction.fields.kind.name: Kind
types.monsterAction.fields.kind.values.trait.name: Trait
types.monsterAction.fields.kind.values.action.name: Action
types.monsterAction.fields.kind.values.reaction.name: Reaction
types.monsterAction.fields.kind.values.legendary.name: Legendary
types.monsterAction.fields.cost.name: Legendary actions that it costs
types.monsterAction.fields.recharge.name: Recharges on
types.monsterAction.fields.recharge.description: The lowest d6 roll that recharges it.
types.monsterAction.fields.dailyUses.name: Uses per day
types.monsterAction.fields.shortRest.name: Uses return on a short rest
types.monsterAction.fields.variant.name: Shares the uses of what grants it
types.monsterAction.fields.passive.name: Spent only by something else
types.monsterAction.fields.onUse.name: Only as this use of the day
types.monsterAction.fields.magical.name: Magical
types.monsterAction.fields.resists.name: Turns a failed save into a success
types.monsterAction.options.resist.name: Succeed instead (Legendary Resistance)
types.monsterAction.fields.toHit.name: Attack bonus
types.monsterAction.fields.toHit.description: Leave it out unless this is an attack.
types.monsterAction.fields.attack.name: Kind of attack
types.monsterAction.fields.attack.values.melee.name: Melee
types.monsterAction.fields.attack.values.ranged.name: Ranged
types.monsterAction.fields.attack.values.thrown.name: Thrown
types.monsterAction.fields.spell.name: Spell attack
types.monsterAction.fields.damage.name: Damage
types.monsterAction.fields.damage.description: On a hit, or with no roll if this is not an attack.
types.monsterAction.fields.damageType.name: Damage type
types.monsterAction.fields.damageType.values.acid.name: Acid
types.monsterAction.fields.damageType.values.bludgeoning.name: Bludgeoning
types.monsterAction.fields.damageType.values.cold.name: Cold
types.monsterAction.fields.damageType.values.fire.name: Fire
types.monsterAction.fields.damageType.values.force.name: Force
types.monsterAction.fields.damageType.values.lightning.name: Lightning
types.monsterAction.fields.damageType.values.necrotic.name: Necrotic
types.monsterAction.fields.damageType.values.piercing.name: Piercing
types.monsterAction.fields.damageType.values.poison.name: Poison
types.monsterAction.fields.damageType.values.psychic.name: Psychic
types.monsterAction.fields.damageType.values.radiant.name: Radiant
types.monsterAction.fields.damageType.values.slashing.name: Slashing
types.monsterAction.fields.damageType.values.thunder.name: Thunder
types.monsterAction.fields.twoHandedDamage.name: Damage in two hands
types.monsterAction.fields.thrownDamage.name: Damage when thrown
types.monsterAction.fields.halfHpDamage.name: Damage at half hit points or less
types.monsterAction.fields.damage2.name: Second damage
types.monsterAction.fields.damage2Type.name: Second damage type
types.monsterAction.fields.damage2Type.values.acid.name: Acid
types.monsterAction.fields.damage2Type.values.bludgeoning.name: Bludgeoning
types.monsterAction.fields.damage2Type.values.cold.name: Cold
types.monsterAction.fields.damage2Type.values.fire.name: Fire
types.monsterAction.fields.damage2Type.values.force.name: Force
types.monsterAction.fields.damage2Type.values.lightning.name: Lightning
types.monsterAction.fields.damage2Type.values.necrotic.name: Necrotic
types.monsterAction.fields.damage2Type.values.piercing.name: Piercing
types.monsterAction.fields.damage2Type.values.poison.name: Poison
types.monsterAction.fields.damage2Type.values.psychic.name: Psychic
types.monsterAction.fields.damage2Type.values.radiant.name: Radiant
types.monsterAction.fields.damage2Type.values.slashing.name: Slashing
types.monsterAction.fields.damage2Type.values.thunder.name: Thunder
types.monsterAction.fields.drain.name: Damage that heals the monster
types.monsterAction.fields.drainType.name: Type of that damage
types.monsterAction.fields.drainType.values.necrotic.name: Necrotic
types.monsterAction.fields.drainType.values.psychic.name: Psychic
types.monsterAction.fields.hitConditions.name: Conditions with no save
types.monsterAction.fields.maxSize.name: Largest target of its conditions
types.monsterAction.fields.maxSize.values.small.name: Small
types.monsterAction.fields.maxSize.values.medium.name: Medium
types.monsterAction.fields.maxSize.values.large.name: Large
types.monsterAction.fields.maxSize.values.huge.name: Huge
types.monsterAction.fields.maxSize.values.gargantuan.name: Gargantuan
types.monsterAction.fields.save.name: Saving throw
types.monsterAction.fields.save.values.str.name: Strength
types.monsterAction.fields.save.values.dex.name: Dexterity
types.monsterAction.fields.save.values.con.name: Constitution
types.monsterAction.fields.save.values.int.name: Intelligence
types.monsterAction.fields.save.values.wis.name: Wisdom
types.monsterAction.fields.save.values.cha.name: Charisma
types.monsterAction.fields.dc.name: Save DC
types.monsterAction.fields.saveDamage.name: Damage on a failed save
types.monsterAction.fields.saveDamageType.name: Type of that damage
types.monsterAction.fields.saveDamageType.values.acid.name: Acid
types.monsterAction.fields.saveDamageType.values.bludgeoning.name: Bludgeoning
types.monsterAction.fields.saveDamageType.values.cold.name: Cold
types.monsterAction.fields.saveDamageType.values.fire.name: Fire
types.monsterAction.fields.saveDamageType.values.force.name: Force
types.monsterAction.fields.saveDamageType.values.lightning.name: Lightning
types.monsterAction.fields.saveDamageType.values.necrotic.name: Necrotic
types.monsterAction.fields.saveDamageType.values.piercing.name: Piercing
types.monsterAction.fields.saveDamageType.values.poison.name: Poison
types.monsterAction.fields.saveDamageType.values.psychic.name: Psychic
types.monsterAction.fields.saveDamageType.values.radiant.name: Radiant
types.monsterAction.fields.saveDamageType.values.slashing.name: Slashing
types.monsterAction.fields.saveDamageType.values.thunder.name: Thunder
types.monsterAction.fields.half.name: Half on a success
types.monsterAction.fields.conditions.name: Conditions on a failed save
types.monsterAction.fields.severeConditions.name: More conditions for failing by 5
types.monsterAction.fields.ongoing.name: Damage each turn
types.monsterAction.fields.ongoingType.name: Type of that damage
types.monsterAction.fields.ongoingType.values.acid.name: Acid
types.monsterAction.fields.ongoingType.values.bludgeoning.name: Bludgeoning
types.monsterAction.fields.ongoingType.values.cold.name: Cold
types.monsterAction.fields.ongoingType.values.fire.name: Fire
types.monsterAction.fields.ongoingType.values.force.name: Force
types.monsterAction.fields.ongoingType.values.lightning.name: Lightning
types.monsterAction.fields.ongoingType.values.necrotic.name: Necrotic
types.monsterAction.fields.ongoingType.values.piercing.name: Piercing
types.monsterAction.fields.ongoingType.values.poison.name: Poison
types.monsterAction.fields.ongoingType.values.psychic.name: Psychic
types.monsterAction.fields.ongoingType.values.radiant.name: Radiant
types.monsterAction.fields.ongoingType.values.slashing.name: Slashing
types.monsterAction.fields.ongoingType.values.thunder.name: Thunder
types.monsterAction.fields.heal.name: Healing
types.monsterAction.fields.dice.name: Other dice to roll
types.monsterAction.fields.skill.name: Skill check
types.monsterAction.fields.skill.values.perception.name: Perception
types.monsterAction.fields.affects.name: Whom it affects
types.monsterAction.fields.affects.values.target.name: Target
types.monsterAction.fields.affects.values.itself.name: Itself
types.monsterAction.fields.lasting.name: Has lasting effects of its own
types.monsterAction.fields.ownCondition.name: Condition that the monster takes on
types.monsterAction.fields.concentration.name: Needs concentration
types.monsterAction.fields.attack1.name: First attack of a multiattack
types.monsterAction.fields.attack2.name: Second attack of a multiattack
types.monsterAction.fields.attack3.name: Third attack of a multiattack
types.monsterAction.fields.attack4.name: Fourth attack of a multiattack
types.monsterAction.fields.attack5.name: Fifth attack of a multiattack
types.monsterAction.fields.attack6.name: Sixth attack of a multiattack
types.monsterAction.fields.attack7.name: Seventh attack of a multiattack

situational.allyNearTarget.name: An ally is next to the target
situational.woundedTarget.name: The target is wounded
situational.surprisedTarget.name: The target is surprised
situational.slowerTarget.name: The target has yet to take a turn
situational.heldTarget.name: It is holding the target
situational.charging.name: Charging
situational.reckless.name: Reckless
situational.extraDamage.name: Add its once-a-turn damage
situational.inSunlight.name: In sunlight
situational.inBrightLight.name: In bright light
situational.inShadow.name: In dim light or darkness
situational.keenSense.name: Using a keen sense
situational.camouflaged.name: In its own terrain
situational.readingThoughts.name: Reading the target’s thoughts
situational.againstMagic.name: Against a spell or other magic
situational.againstCondition.name: Against something that its traits resist
situational.againstTurning.name: Against being turned
situational.againstProne.name: Against being knocked prone
situational.sharingDamage.name: It is holding a creature, which takes half

languages.blink-dog.name: Blink Dog
languages.blink-dog.description: The barks and yips of blink dogs.
languages.giant-eagle.name: Giant Eagle
languages.giant-eagle.description: The cries of giant eagles.
languages.giant-elk.name: Giant Elk
languages.giant-elk.description: The calls of giant elk.
languages.giant-owl.name: Giant Owl
languages.giant-owl.description: The hoots of giant owls.
languages.gnoll.name: Gnoll
languages.gnoll.description: Spoken by gnolls.
languages.otyugh.name: Otyugh
languages.otyugh.description: Spoken by otyughs.
languages.sahuagin.name: Sahuagin
languages.sahuagin.description: Spoken by sahuagin.
languages.sphinx.name: Sphinx
languages.sphinx.description: Spoken by sphinxes.
languages.winter-wolf.name: Winter Wolf
languages.winter-wolf.description: The howls of winter wolves.
languages.worg.name: Worg
languages.worg.description: The growls of worgs.
actions.monster-riders.steps.strength.name: Strength lost
types.monsterAction.fields.otherSave.name: Other save
types.monsterAction.fields.otherSave.values.str.name: Strength
types.monsterAction.fields.otherSave.values.dex.name: Dexterity
types.monsterAction.fields.otherSave.values.con.name: Constitution
types.monsterAction.fields.otherSave.values.int.name: Intelligence
types.monsterAction.fields.otherSave.values.wis.name: Wisdom
types.monsterAction.fields.otherSave.values.cha.name: Charisma
types.monsterAction.fields.saps.name: Lowers the maximum
types.monsterAction.fields.saps.values.long-rest.name: Until a long rest
types.monsterAction.fields.saps.values.lasting.name: Until Greater Restoration
types.monsterAction.fields.strengthDrain.name: Strength drain
