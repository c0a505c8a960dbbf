classes.barbarian.name: Barbarian
classes.barbarian.description: A warrior who fights on fury and toughness.
classes.barbarian.prerequisites.multiclass: Multiclassing as a barbarian needs Strength 13
classes.barbarian.state.rageSpent.name: Rages spent
classes.barbarian.state.relentlessRageSpent.name: Relentless Rage saves made
classes.barbarian.choices.skills.prompt: Choose two barbarian skills
classes.barbarian.choices.skills.options.skill.animal-handling.name: Animal Handling
classes.barbarian.choices.skills.options.skill.athletics.name: Athletics
classes.barbarian.choices.skills.options.skill.intimidation.name: Intimidation
classes.barbarian.choices.skills.options.skill.nature.name: Nature
classes.barbarian.choices.skills.options.skill.perception.name: Perception
classes.barbarian.choices.skills.options.skill.survival.name: Survival
classes.barbarian.choices.primal-path.prompt: Choose a primal path
classes.fighter.name: Fighter
classes.fighter.description: A master of weapons and armor.
classes.fighter.prerequisites.multiclass: >-
  Multiclassing as a fighter needs Strength or Dexterity 13
classes.fighter.state.secondWindUsed.name: Second Wind used
classes.fighter.state.actionSurgeSpent.name: Action Surges spent
classes.fighter.state.indomitableSpent.name: Indomitable uses spent
classes.fighter.choices.skills.prompt: Choose two fighter skills
classes.fighter.choices.skills.options.skill.acrobatics.name: Acrobatics
classes.fighter.choices.skills.options.skill.animal-handling.name: Animal Handling
classes.fighter.choices.skills.options.skill.athletics.name: Athletics
classes.fighter.choices.skills.options.skill.history.name: History
classes.fighter.choices.skills.options.skill.insight.name: Insight
classes.fighter.choices.skills.options.skill.intimidation.name: Intimidation
classes.fighter.choices.skills.options.skill.perception.name: Perception
classes.fighter.choices.skills.options.skill.survival.name: Survival
classes.fighter.choices.fighting-style.prompt: Choose a fighting style
classes.fighter.choices.martial-archetype.prompt: Choose a martial archetype
