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

types.magicItem.name: Magic item
types.magicItem.block: >-
  *{tag_potion, select, true {Potion} other {Magic item}}*{has_rarity, select, true { ·
  {rarity_name}} other {}}{requiresAttunement, select, true { · Needs attunement} other {}}{weight,
  plural, =0 {} other { · {weight} lb}}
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

types.gear.name: Gear
types.gear.block: >-
  *{tag_ammunition, select, true {Ammunition} other {Gear}}*{weight, plural, =0 {} other { ·
  {weight} lb}}{cost, plural, =0 {} other { · {cost} gp}}
types.gear.fields.weight.name: Weight
types.gear.fields.cost.name: Cost
types.gear.state.stowed.name: Stowed
types.gear.state.quivered.name: In quiver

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

types.vehicle.name: Vehicle
types.vehicle.fields.cost.name: Cost

templateFields.rarity.name: Rarity
templateFields.requiresAttunement.name: Needs attunement
templateFields.attackBonus.name: Attack bonus
templateFields.damageBonus.name: Damage bonus
templateFields.acBonus.name: Armor class bonus
templateFields.maxCharges.name: Charges

types.class.name: Class
types.class.headline: '{name} {self_level}'
types.class.block: >-
  *Hit die {hitDie}*{has_keyAbility, select, true { · Relies on {keyAbility_name}} other
  {}}{has_secondAbility, select, true {, then {secondAbility_name}} other {}}
types.class.fields.keyAbility.name: Key ability
types.class.fields.keyAbility.values.str.name: Strength
types.class.fields.keyAbility.values.dex.name: Dexterity
types.class.fields.keyAbility.values.con.name: Constitution
types.class.fields.keyAbility.values.int.name: Intelligence
types.class.fields.keyAbility.values.wis.name: Wisdom
types.class.fields.keyAbility.values.cha.name: Charisma
types.class.fields.secondAbility.name: Second ability
types.class.fields.secondAbility.values.str.name: Strength
types.class.fields.secondAbility.values.dex.name: Dexterity
types.class.fields.secondAbility.values.con.name: Constitution
types.class.fields.secondAbility.values.int.name: Intelligence
types.class.fields.secondAbility.values.wis.name: Wisdom
types.class.fields.secondAbility.values.cha.name: Charisma
types.class.fields.hitDie.name: Hit die
types.class.state.level.name: Level
types.class.state.startingClass.name: First class
types.class.state.hitDiceSpent.name: Hit dice spent
types.class.state.hitDiceSpent.short: Hit dice

types.subclass.name: Subclass
types.subclass.block: '*{class_name} subclass*'
types.subclass.fields.class.name: Class

types.race.name: Race
types.race.block: '*{size_name}* · Speed {speed} ft'
types.race.fields.speed.name: Speed
types.race.fields.size.name: Size
types.race.fields.size.values.small.name: Small
types.race.fields.size.values.medium.name: Medium

types.subrace.name: Subrace
types.subrace.fields.race.name: Race

types.draconicAncestry.name: Draconic ancestry
types.draconicAncestry.fields.damageType.name: Damage type
types.draconicAncestry.fields.area.name: Breath shape
types.draconicAncestry.fields.save.name: Save
types.draconicAncestry.fields.damageType.values.acid.name: acid
types.draconicAncestry.fields.damageType.values.bludgeoning.name: bludgeoning
types.draconicAncestry.fields.damageType.values.cold.name: cold
types.draconicAncestry.fields.damageType.values.fire.name: fire
types.draconicAncestry.fields.damageType.values.force.name: force
types.draconicAncestry.fields.damageType.values.lightning.name: lightning
types.draconicAncestry.fields.damageType.values.necrotic.name: necrotic
types.draconicAncestry.fields.damageType.values.piercing.name: piercing
types.draconicAncestry.fields.damageType.values.poison.name: poison
types.draconicAncestry.fields.damageType.values.psychic.name: psychic
types.draconicAncestry.fields.damageType.values.radiant.name: radiant
types.draconicAncestry.fields.damageType.values.slashing.name: slashing
types.draconicAncestry.fields.damageType.values.thunder.name: thunder
types.draconicAncestry.fields.area.values.line.name: Line
types.draconicAncestry.fields.area.values.cone.name: Cone
types.draconicAncestry.fields.save.values.dex.name: Dexterity
types.draconicAncestry.fields.save.values.con.name: Constitution

types.language.name: Language
types.language.fields.exotic.name: Exotic

types.background.name: Background
types.backgroundFeature.name: Background feature
types.feat.name: Feat
types.feature.name: Class feature
types.fightingStyle.name: Fighting style
types.improvement.name: Improvement
types.invocation.name: Eldritch invocation
types.pactBoon.name: Pact boon
types.trait.name: Trait


types.condition.name: Condition
types.condition.state.by.name: Caused by
types.condition.state.magical.name: Magical
types.condition.state.by.values.aberration.name: Aberration
types.condition.state.by.values.beast.name: Beast
types.condition.state.by.values.celestial.name: Celestial
types.condition.state.by.values.construct.name: Construct
types.condition.state.by.values.dragon.name: Dragon
types.condition.state.by.values.elemental.name: Elemental
types.condition.state.by.values.fey.name: Fey
types.condition.state.by.values.fiend.name: Fiend
types.condition.state.by.values.giant.name: Giant
types.condition.state.by.values.humanoid.name: Humanoid
types.condition.state.by.values.monstrosity.name: Monstrosity
types.condition.state.by.values.ooze.name: Ooze
types.condition.state.by.values.plant.name: Plant
types.condition.state.by.values.undead.name: Undead

types.storedSpell.name: Stored spell
types.storedSpell.state.slot.name: Slot level
types.storedSpell.state.dc.name: Save DC
types.storedSpell.state.attack.name: Attack bonus
types.storedSpell.state.mod.name: Casting modifier
types.storedSpell.state.storedIn.name: Stored in

