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
types.draconicAncestry.block: >-
  *Breath weapon* · {area_name} of {damageType_name} · {save_name} save{has_self_breathDc, select,
  true { · DC {self_breathDc} · {self_breathDice}d6} other {}}
types.draconicAncestry.fields.damageType.name: Damage type
types.draconicAncestry.fields.area.name: Breath shape
types.draconicAncestry.fields.save.name: Save
types.draconicAncestry.state.used.name: Breath used
types.draconicAncestry.computed.breathDc.name: Breath DC
types.draconicAncestry.computed.breathDice.name: Breath dice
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
types.metamagic.name: Metamagic
types.hunterTactic.name: Hunter’s tactic
types.hunterTactic.fields.level.name: Ranger level (3, 7, 11 or 15)
types.pactBoon.name: Pact boon
types.trait.name: Trait

types.condition.name: Condition
types.condition.state.by.name: Caused by
types.condition.state.magical.name: Magical
types.condition.state.sustained.name: Ends with the caster’s concentration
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
