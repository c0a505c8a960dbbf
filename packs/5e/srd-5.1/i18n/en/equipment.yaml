types.weapon.name: Weapon
types.weapon.block: >-
  *{category_name} {range_name} weapon* · **{damage} {damageType_name}**{has_versatileDamage,
  select, true { ({versatileDamage} in two hands)} other {}}{has_normalRange, select, true { · Range
  {normalRange}/{longRange} ft} other {}}{has_ammunition, select, true { · {ammunition_name}} other
  {}}{tag_finesse, select, true { · Finesse} other {}}{tag_property_light, select, true { · Light}
  other {}}{tag_property_heavy, select, true { · Heavy} other {}}{tag_loading, select, true { ·
  Loading} other {}}{tag_reach, select, true { · Reach} other {}}{tag_thrown, select, true { ·
  Thrown} other {}}{tag_two_handed, select, true { · Two-handed} other {}}{weight, plural, =0 {}
  other { · {weight} lb}}{cost, plural, =0 {} other { · {cost} gp}}
types.weapon.fields.category.name: Category
types.weapon.fields.range.name: Melee or ranged
types.weapon.fields.damage.name: Damage
types.weapon.fields.damageType.name: Damage type
types.weapon.fields.versatileDamage.name: Damage in two hands
types.weapon.fields.normalRange.name: Normal range
types.weapon.fields.longRange.name: Long range
types.weapon.fields.ammunition.name: Ammunition
types.weapon.fields.weight.name: Weight
types.weapon.fields.cost.name: Cost
types.weapon.state.wielding.name: Grip
types.weapon.state.attuned.name: Attuned
types.weapon.state.stowed.name: Stowed
types.weapon.state.quivered.name: In quiver
types.weapon.fields.category.values.simple.name: Simple
types.weapon.fields.category.values.martial.name: Martial
types.weapon.fields.range.values.melee.name: melee
types.weapon.fields.range.values.ranged.name: ranged
types.weapon.fields.damageType.values.acid.name: acid
types.weapon.fields.damageType.values.bludgeoning.name: bludgeoning
types.weapon.fields.damageType.values.cold.name: cold
types.weapon.fields.damageType.values.fire.name: fire
types.weapon.fields.damageType.values.force.name: force
types.weapon.fields.damageType.values.lightning.name: lightning
types.weapon.fields.damageType.values.necrotic.name: necrotic
types.weapon.fields.damageType.values.piercing.name: piercing
types.weapon.fields.damageType.values.poison.name: poison
types.weapon.fields.damageType.values.psychic.name: psychic
types.weapon.fields.damageType.values.radiant.name: radiant
types.weapon.fields.damageType.values.slashing.name: slashing
types.weapon.fields.damageType.values.thunder.name: thunder
types.weapon.fields.ammunition.values.arrow.name: Arrows
types.weapon.fields.ammunition.values.blowgun-needle.name: Needles
types.weapon.fields.ammunition.values.crossbow-bolt.name: Bolts
types.weapon.fields.ammunition.values.sling-bullet.name: Bullets
types.weapon.state.wielding.values.one-handed.name: One hand
types.weapon.state.wielding.values.two-handed.name: Two hands
types.weapon.state.charges.name: Charges
types.weapon.state.usedToday.name: Used today

types.armor.name: Armor
types.armor.block: >-
  *{category_name}* · **AC {category, select, shield {+} other {}}{baseAc}{addDex, select, true { +
  Dex} other {}}{has_maxDex, select, true { (max {maxDex})} other {}}**{has_strength, select, true {
  · Strength {strength}} other {}}{stealthDisadvantage, select, true { · Disadvantage on Stealth}
  other {}}{weight, plural, =0 {} other { · {weight} lb}}{cost, plural, =0 {} other { · {cost} gp}}
types.armor.fields.category.name: Category
types.armor.fields.baseAc.name: Armor class
types.armor.fields.addDex.name: Adds Dexterity
types.armor.fields.maxDex.name: Most Dexterity added
types.armor.fields.strength.name: Strength needed
types.armor.fields.stealthDisadvantage.name: Hinders Stealth
types.armor.fields.weight.name: Weight
types.armor.fields.cost.name: Cost
types.armor.state.attuned.name: Attuned
types.armor.state.stowed.name: Stowed
types.armor.fields.category.values.light.name: Light armor
types.armor.fields.category.values.medium.name: Medium armor
types.armor.fields.category.values.heavy.name: Heavy armor
types.armor.fields.category.values.shield.name: Shield
types.armor.state.charges.name: Charges
types.armor.state.usedToday.name: Used today

types.magicItem.name: Magic item
types.magicItem.block: >-
  *{kind_name}*{has_rarity, select, true { · {rarity_name}} other {}}{requiresAttunement, select,
  true { · Needs attunement{has_texts_attunedBy, select, true { by {texts_attunedBy}} other {}}}
  other {}}{weight, plural, =0 {} other { · {weight} lb}}
types.magicItem.fields.rarity.name: Rarity
types.magicItem.fields.requiresAttunement.name: Needs attunement
types.magicItem.fields.heal.name: Healing
types.magicItem.fields.weight.name: Weight
types.magicItem.state.attuned.name: Attuned
types.magicItem.state.stowed.name: Stowed
types.magicItem.fields.rarity.values.common.name: Common
types.magicItem.fields.rarity.values.uncommon.name: Uncommon
types.magicItem.fields.rarity.values.rare.name: Rare
types.magicItem.fields.rarity.values.very-rare.name: Very rare
types.magicItem.fields.rarity.values.legendary.name: Legendary
types.magicItem.fields.rarity.values.artifact.name: Artifact
types.magicItem.fields.kind.name: Kind
types.magicItem.fields.maxCharges.name: Most charges
types.magicItem.fields.recharge.name: Charges regained at dawn
types.magicItem.fields.whenSpent.name: After the last charge
types.magicItem.fields.kind.values.ammunition.name: Ammunition
types.magicItem.fields.kind.values.armor.name: Armor
types.magicItem.fields.kind.values.potion.name: Potion
types.magicItem.fields.kind.values.ring.name: Ring
types.magicItem.fields.kind.values.rod.name: Rod
types.magicItem.fields.kind.values.scroll.name: Scroll
types.magicItem.fields.kind.values.staff.name: Staff
types.magicItem.fields.kind.values.wand.name: Wand
types.magicItem.fields.kind.values.weapon.name: Weapon
types.magicItem.fields.kind.values.wondrous-item.name: Wondrous item
types.magicItem.fields.whenSpent.values.may-break.name: Destroyed on a 1 on a d20
types.magicItem.fields.whenSpent.values.destroyed.name: Destroyed
types.magicItem.fields.whenSpent.values.changes.name: Rolls a d20 for the item's own rule
types.magicItem.fields.rechargeDays.name: Days to recharge
types.magicItem.fields.restsWhenEmpty.name: Recharges only when empty
types.magicItem.fields.tempHp.name: Temporary hit points
types.magicItem.fields.duration.name: Minutes that it lasts
types.magicItem.fields.hours.name: Hours rolled
types.magicItem.fields.spellLevels.name: Spell levels held
types.magicItem.fields.cost.name: Cost
types.magicItem.state.charges.name: Charges
types.magicItem.state.usedToday.name: Used today
types.magicItem.state.daysLeft.name: Days until ready
types.magicItem.state.read.name: Studied
types.magicItem.computed.stored.name: Levels stored

templateFields.rarity.name: Rarity
templateFields.requiresAttunement.name: Needs attunement
templateFields.attackBonus.name: Attack bonus
templateFields.damageBonus.name: Damage bonus
templateFields.acBonus.name: Armor class bonus
templateFields.maxCharges.name: Most charges
templateFields.kind.name: Kind
templateFields.recharge.name: Charges regained at dawn
templateFields.whenSpent.name: After the last charge
templateFields.kind.values.ammunition.name: Ammunition
templateFields.kind.values.armor.name: Armor
templateFields.kind.values.potion.name: Potion
templateFields.kind.values.ring.name: Ring
templateFields.kind.values.rod.name: Rod
templateFields.kind.values.scroll.name: Scroll
templateFields.kind.values.staff.name: Staff
templateFields.kind.values.wand.name: Wand
templateFields.kind.values.weapon.name: Weapon
templateFields.kind.values.wondrous-item.name: Wondrous item
templateFields.whenSpent.values.may-break.name: Destroyed on a 1 on a d20
templateFields.whenSpent.values.destroyed.name: Destroyed
templateFields.whenSpent.values.changes.name: Rolls a d20 for the item's own rule
templateFields.rarity.values.common.name: Common
templateFields.rarity.values.uncommon.name: Uncommon
templateFields.rarity.values.rare.name: Rare
templateFields.rarity.values.very-rare.name: Very rare
templateFields.rarity.values.legendary.name: Legendary
templateFields.rarity.values.artifact.name: Artifact
templateFields.surge.name: Charges regained on a 20 after the last

types.storedSpell.name: Stored spell
types.storedSpell.state.slot.name: Slot level
types.storedSpell.state.dc.name: Save DC
types.storedSpell.state.attack.name: Attack bonus
types.storedSpell.state.mod.name: Casting modifier
types.storedSpell.state.storedIn.name: Stored in

types.gear.name: Gear
types.gear.block: >-
  *{category_name}*{weight, plural, =0 {} other { · {weight} lb}}{cost, plural, =0 {} other { ·
  {cost} gp}}
types.gear.fields.weight.name: Weight
types.gear.fields.cost.name: Cost
types.gear.state.stowed.name: Stowed
types.gear.state.quivered.name: In quiver
types.gear.fields.category.name: Category
types.gear.fields.category.values.adventuring-gear.name: Gear
types.gear.fields.category.values.ammunition.name: Ammunition
types.gear.fields.category.values.arcane-focus.name: Arcane focus
types.gear.fields.category.values.druidic-focus.name: Druidic focus
types.gear.fields.category.values.holy-symbol.name: Holy symbol
types.gear.fields.category.values.equipment-pack.name: Equipment pack
types.gear.fields.category.values.tack.name: Tack
types.gear.fields.category.values.trade-good.name: Trade good

types.tool.name: Tool
types.tool.block: >-
  *{category_name}*{weight, plural, =0 {} other { · {weight} lb}}{cost, plural, =0 {} other { ·
  {cost} gp}}
types.tool.fields.category.name: Category
types.tool.fields.weight.name: Weight
types.tool.fields.cost.name: Cost
types.tool.state.stowed.name: Stowed
types.tool.fields.category.values.artisans-tools.name: Artisan's tools
types.tool.fields.category.values.gaming-set.name: Gaming set
types.tool.fields.category.values.musical-instrument.name: Musical instrument
types.tool.fields.category.values.other.name: Tools

types.mount.name: Mount
types.mount.fields.speed.name: Speed
types.mount.fields.capacity.name: Carrying capacity
types.mount.fields.cost.name: Cost
types.mount.block: >-
  *Mount*{has_speed, select, true { · Speed {speed} ft} other {}}{has_capacity, select, true { ·
  Carries {capacity} lb} other {}}{cost, plural, =0 {} other { · {cost} gp}}

types.vehicle.name: Vehicle
types.vehicle.fields.cost.name: Cost
types.vehicle.block: >-
  *{category_name}*{has_speed, select, true { · {speed} mph} other {}}{has_emptyWeight, select, true
  { · {emptyWeight} lb} other {}}{cost, plural, =0 {} other { · {cost} gp}}
types.vehicle.fields.category.name: Category
types.vehicle.fields.category.values.land.name: Land vehicle
types.vehicle.fields.category.values.water.name: Vessel
types.vehicle.fields.speed.name: Miles per hour
types.vehicle.fields.emptyWeight.name: Weight when empty

actions.unpack.name: Unpack
actions.unpack.description: Replaces the pack with what is in it.
actions.add-pack-contents.name: Add a pack's contents
actions.add-pack-contents.params.pack.name: Pack
actions.tool-check.name: Check
actions.tool-check.params.ability.name: Ability
actions.tool-check.params.ability.values.str.name: Strength
actions.tool-check.params.ability.values.dex.name: Dexterity
actions.tool-check.params.ability.values.con.name: Constitution
actions.tool-check.params.ability.values.int.name: Intelligence
actions.tool-check.params.ability.values.wis.name: Wisdom
actions.tool-check.params.ability.values.cha.name: Charisma
actions.tool-check.params.dc.name: DC
actions.tool-check.steps.check.name: Tool check

actions.dawn.name: Dawn
actions.dawn.description: Magic items regain their charges and daily powers.
followUps.dawn.name: 'Dawn: recharge items'
actions.regain-charges.name: Recharge
actions.regain-charges.params.max.name: Most charges
actions.regain-charges.params.dice.name: Charges regained
actions.regain-charges.steps.regained.name: Charges regained
actions.use-charges.name: Use charges
actions.use-charges.params.charges.name: Charges
actions.use-charges.params.daily.name: Daily power
actions.use-charges.params.consume.name: Uses it up
actions.last-charge.name: Last charge
actions.last-charge.params.charges.name: Charges
actions.last-charge.steps.fate.name: Last charge
actions.last-charge.steps.surge.name: Charges regained
actions.apply-item.name: Start its effect
actions.apply-item.params.source.name: Effect
actions.drink-potion.name: Drink
actions.drink-potion.params.other.name: Give it to someone else
actions.drink-potion.steps.healing.name: Healing
actions.drink-potion.steps.hours.name: Hours
actions.drink-potion.participants.target.name: Drinker
actions.heal-someone.name: Heal
actions.heal-someone.params.amount.name: Hit points
actions.heal-someone.params.other.name: Someone else
actions.study-book.name: Study for 48 hours
actions.scroll-check.name: Check to cast
actions.scroll-check.description: >-
  The spell is above your level. Make this check before you cast it; failure wastes the scroll.
actions.scroll-check.params.dc.name: DC
actions.scroll-check.steps.check.name: Spellcasting check
actions.store-spell.name: Store a spell
actions.store-spell.description: Whoever casts it spends the slot. Numbers left blank are your own.
actions.store-spell.params.slot.name: Slot level
actions.store-spell.params.dc.name: Save DC
actions.store-spell.params.attack.name: Attack bonus
actions.store-spell.params.mod.name: Casting modifier
actions.store-spell.steps.spell.prompt: Which spell?

actions.item-spell.name: Cast from an item
actions.item-spell.params.spell.name: Spell
actions.item-spell.params.slot.name: Slot level
actions.item-spell.params.dc.name: Save DC
actions.item-spell.params.attack.name: Attack bonus
actions.item-spell.params.onMe.name: On yourself
actions.item-spell.params.concentrate.name: Needs concentration
actions.item-spell.params.charges.name: Charges
actions.item-spell.params.daily.name: Daily power
actions.item-spell.params.consume.name: Uses it up
actions.item-power.name: Use an item's power
actions.item-power.params.charges.name: Charges
actions.item-power.params.daily.name: Daily power
actions.item-power.params.consume.name: Uses it up
actions.item-power.params.dice.name: Damage
actions.item-power.params.damageType.name: Damage type
actions.item-power.params.save.name: Saving throw
actions.item-power.params.save.values.str.name: Strength
actions.item-power.params.save.values.dex.name: Dexterity
actions.item-power.params.save.values.con.name: Constitution
actions.item-power.params.save.values.int.name: Intelligence
actions.item-power.params.save.values.wis.name: Wisdom
actions.item-power.params.save.values.cha.name: Charisma
actions.item-power.params.dc.name: DC
actions.item-power.params.half.name: Half on a save
actions.item-power.params.unavoidable.name: Full damage on a save
actions.item-power.params.condition.name: Condition
actions.item-power.params.slays.name: Kills
actions.item-power.steps.damage.name: Damage
actions.item-power.results.used.name: Used
actions.item-attack.name: Attack with an item
actions.item-attack.params.ability.name: Ability
actions.item-attack.params.ability.values.str.name: Strength
actions.item-attack.params.ability.values.dex.name: Dexterity
actions.item-attack.params.proficient.name: Proficient
actions.item-attack.params.bonus.name: Bonus
actions.item-attack.params.range.name: Melee or ranged
actions.item-attack.params.range.values.melee.name: Melee
actions.item-attack.params.range.values.ranged.name: Ranged
actions.item-attack.params.dice.name: Damage
actions.item-attack.params.damageType.name: Damage type
actions.item-attack.params.targetAc.name: Target's AC
actions.item-attack.steps.attack.name: Attack
actions.item-attack.steps.damage.name: Damage
actions.item-attack.results.hit.name: Hit
actions.item-attack.results.miss.name: Miss
actions.item-attack.results.rolled.name: Rolled
actions.weapon-riders.name: After a hit
actions.weapon-riders.params.foe.name: Kind of target
actions.weapon-riders.params.natural.name: Number on the d20
actions.weapon-riders.params.critical.name: Critical hit
actions.weapon-riders.params.ammunition.name: Ammunition
actions.weapon-riders.steps.rider.prompt: Add anything to the hit?
actions.weapon-riders.options.poison.name: Basic poison
actions.wounds-bleed.name: 'Start of turn: bleed, then save'
actions.wounds-bleed.steps.damage.name: Necrotic damage

situational.spellSave.name: Against magic
situational.spellSave.values.none.name: 'No'
situational.spellSave.values.spell.name: A spell
situational.spellSave.values.only-you.name: A spell aimed only at you
situational.gasSave.name: Against gas or vapor
situational.dragonSave.name: Against a dragon's breath or presence
situational.bySight.name: Keen sight
situational.closeUp.name: A close look at fine detail
situational.moveSilently.name: Moving silently
situational.dwarves.name: With dwarves
situational.linkedElemental.name: Against the ring's elementals
situational.snareMissile.name: Snare the missile
situational.targetType.name: Kind of target
situational.targetType.values.unknown.name: Not given
situational.targetType.values.aberration.name: Aberration
situational.targetType.values.beast.name: Beast
situational.targetType.values.celestial.name: Celestial
situational.targetType.values.construct.name: Construct
situational.targetType.values.dragon.name: Dragon
situational.targetType.values.elemental.name: Elemental
situational.targetType.values.fey.name: Fey
situational.targetType.values.fiend.name: Fiend
situational.targetType.values.giant.name: Giant
situational.targetType.values.humanoid.name: Humanoid
situational.targetType.values.monstrosity.name: Monstrosity
situational.targetType.values.ooze.name: Ooze
situational.targetType.values.plant.name: Plant
situational.targetType.values.undead.name: Undead
situational.swornEnemy.name: Sworn enemy
situational.hurled.name: Thrown
situational.demon.name: Against a demon
situational.climbing.name: Climbing or swimming
situational.climbing.values.neither.name: Neither
situational.climbing.values.climbing.name: Climbing
situational.climbing.values.swimming.name: Swimming
situational.forcing.name: Forcing it open with a tool
situational.sphereControl.name: Controlling a sphere of annihilation

tags.axe.name: Axe
tags.attunement.name: Attunement
tags.attunement.bard.name: Attuned by a bard
tags.attunement.cleric.name: Attuned by a cleric
tags.attunement.druid.name: Attuned by a druid
tags.attunement.paladin.name: Attuned by a paladin
tags.attunement.sorcerer.name: Attuned by a sorcerer
tags.attunement.warlock.name: Attuned by a warlock
tags.attunement.wizard.name: Attuned by a wizard
tags.attunement.spellcaster.name: Attuned by a spellcaster
tags.attunement.dwarf.name: Attuned by a dwarf
tags.attunement.good.name: Attuned by a good creature
tags.attunement.evil.name: Attuned by an evil creature
tags.ignores-resistance.name: Ignores resistance to slashing
tags.needs-no-training.name: Needs no proficiency
tags.item-charged.name: Powered by an item
tags.sphere-control.name: Controlling a sphere
tags.dawn.name: Dawn
tags.last-charge.name: Last charge
tags.weapon-hit.name: Weapon hit
tags.upkeep.name: Item upkeep

groups.upkeep.label: Item upkeep
fields.carrying.quiveredAmmunition.name: Ammunition in quivers
fields.carrying.quiveredJavelins.name: Javelins in quivers
fields.carrying.quiveredLong.name: Long items in quivers
constraints.attunement-requirement: >-
  You are attuned to {count, plural, one {an item} other {# items}} meant for someone else
constraints.quivered-without-quiver: Something is in a quiver, but you have no Efficient Quiver
constraints.quivered-not-ammunition: Only weapons and ammunition fit in an Efficient Quiver
constraints.quiver-over-capacity: >-
  An Efficient Quiver holds 60 pieces of ammunition, 18 javelins and 6 long items

magic-items.stored-spell.name: Stored spell
magic-items.stored-spell.description: >-
  A spell held in a Ring of Spell Storing or an Ioun Stone of Reserve. Casting it frees the space.
magic-items.stored-spell.choices.spell.prompt: Spell stored
magic-items.stored-spell.options.release.name: Cast the stored spell
conditions.withered.name: Withered
conditions.withered.description: >-
  From a Staff of Withering. For 1 hour, Strength and Constitution checks and saves have
  disadvantage.
conditions.wound.name: Wounded
conditions.wound.description: >-
  From a Sword of Wounding. As each turn starts, take 1d4 necrotic damage per wound, then end them
  all on a DC 15 Constitution save. An action and a DC 15 Medicine check also ends them. Only a rest
  heals the damage.
conditions.wound.state.amount.name: Wounds
conditions.wound.state.bleeding.name: Bleeding
