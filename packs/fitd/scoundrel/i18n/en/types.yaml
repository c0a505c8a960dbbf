types.playbook.name: Playbook
types.playbook.fields.twoDots.name: Starts with two dots in
types.playbook.fields.oneDot.name: Starts with one dot in
types.specialAbility.name: Special ability
types.vice.name: Vice
types.traumaCondition.name: Trauma

types.harm.name: Harm
types.harm.block: >-
  *Level {self_level, select, 1 {1: less effect} 2 {2: −1d} 3 {3: need help} other {1 to 3}}*
types.harm.state.label.name: Injury
types.harm.state.level.name: Level

types.gear.name: Gear
types.gear.block: >-
  *Load {load}{kind, select, none {} other { · {kind_name}}}{tag_fine, select, true { · Fine} other
  {}}*
types.gear.fields.load.name: Load
types.gear.fields.kind.name: Kind
types.gear.fields.kind.description: The crew's quality and rigging upgrades go by kind.
types.gear.fields.kind.values.none.name: None
types.gear.fields.kind.values.documents.name: Documents
types.gear.fields.kind.values.gear.name: Gear
types.gear.fields.kind.values.implements.name: Implements
types.gear.fields.kind.values.supplies.name: Supplies
types.gear.fields.kind.values.tools.name: Tools
types.gear.fields.kind.values.weapons.name: Weapons
types.gear.computed.quality.name: Quality

types.project.name: Project
types.project.block: '*{segments}-segment clock*'
types.project.fields.segments.name: Segments
types.project.fields.learnsRitual.name: Ritual gained when finished
types.project.fields.learnsDesign.name: Design gained when finished
types.project.fields.learns.name: ID of another item gained
types.project.state.label.name: Goal
types.project.state.progress.name: Progress

types.ritual.name: Ritual
types.ritual.state.label.name: Name
types.ritual.state.primed.name: Primed

types.design.name: Design
types.design.state.label.name: Name
types.design.state.kind.name: Kind
types.design.state.kind.values.mundane.name: Mundane
types.design.state.kind.values.alchemical.name: Alchemical
types.design.state.kind.values.arcane.name: Arcane
types.design.state.kind.values.spark-craft.name: Spark-craft
types.design.state.minQuality.name: Minimum quality
types.design.state.load.name: Load
types.design.state.stages.name: Stages
types.design.state.uses.name: Uses
types.design.state.rare.name: Rare
types.design.state.consumable.name: Consumable
types.design.state.conspicuous.name: Conspicuous
types.design.state.unreliable.name: Unreliable
types.design.state.volatile.name: Volatile

types.creation.name: Creation
types.creation.state.label.name: Name
types.creation.state.quality.name: Quality
types.creation.state.load.name: Load
types.creation.state.uses.name: Uses
types.creation.state.consumable.name: Consumable
types.creation.state.conspicuous.name: Conspicuous
types.creation.state.unreliable.name: Unreliable
types.creation.state.volatile.name: Volatile
