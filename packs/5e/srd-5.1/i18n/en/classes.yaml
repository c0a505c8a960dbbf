classes.barbarian.name: Barbarian
classes.barbarian.description: |-
  A warrior who fights on fury and toughness. Simple to play, and hard to bring down.

  - **Saves:** Strength and Constitution
  - **Training:** light and medium armor, shields; simple weapons, martial weapons
classes.barbarian.prerequisites.multiclass: Strength 13 to multiclass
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
classes.bard.name: Bard
classes.bard.description: |-
  A performer whose spells and encouragement lift the whole party. Good at nearly every skill.

  - **Saves:** Dexterity and Charisma
  - **Training:** light armor; simple weapons, hand crossbows, longswords, rapiers, shortswords;
  three instruments
classes.bard.prerequisites.multiclass: Charisma 13 to multiclass
classes.bard.state.bardicInspirationSpent.name: Bardic Inspiration spent
classes.bard.choices.skills.prompt: Choose three bard skills
classes.bard.choices.skills.options.skill.acrobatics.name: Acrobatics
classes.bard.choices.skills.options.skill.animal-handling.name: Animal Handling
classes.bard.choices.skills.options.skill.arcana.name: Arcana
classes.bard.choices.skills.options.skill.athletics.name: Athletics
classes.bard.choices.skills.options.skill.deception.name: Deception
classes.bard.choices.skills.options.skill.history.name: History
classes.bard.choices.skills.options.skill.insight.name: Insight
classes.bard.choices.skills.options.skill.intimidation.name: Intimidation
classes.bard.choices.skills.options.skill.investigation.name: Investigation
classes.bard.choices.skills.options.skill.medicine.name: Medicine
classes.bard.choices.skills.options.skill.nature.name: Nature
classes.bard.choices.skills.options.skill.perception.name: Perception
classes.bard.choices.skills.options.skill.performance.name: Performance
classes.bard.choices.skills.options.skill.persuasion.name: Persuasion
classes.bard.choices.skills.options.skill.religion.name: Religion
classes.bard.choices.skills.options.skill.sleight-of-hand.name: Sleight of Hand
classes.bard.choices.skills.options.skill.stealth.name: Stealth
classes.bard.choices.skills.options.skill.survival.name: Survival
classes.bard.choices.multiclass-skill.prompt: Choose a bard skill
classes.bard.choices.multiclass-skill.options.skill.acrobatics.name: Acrobatics
classes.bard.choices.multiclass-skill.options.skill.animal-handling.name: Animal Handling
classes.bard.choices.multiclass-skill.options.skill.arcana.name: Arcana
classes.bard.choices.multiclass-skill.options.skill.athletics.name: Athletics
classes.bard.choices.multiclass-skill.options.skill.deception.name: Deception
classes.bard.choices.multiclass-skill.options.skill.history.name: History
classes.bard.choices.multiclass-skill.options.skill.insight.name: Insight
classes.bard.choices.multiclass-skill.options.skill.intimidation.name: Intimidation
classes.bard.choices.multiclass-skill.options.skill.investigation.name: Investigation
classes.bard.choices.multiclass-skill.options.skill.medicine.name: Medicine
classes.bard.choices.multiclass-skill.options.skill.nature.name: Nature
classes.bard.choices.multiclass-skill.options.skill.perception.name: Perception
classes.bard.choices.multiclass-skill.options.skill.performance.name: Performance
classes.bard.choices.multiclass-skill.options.skill.persuasion.name: Persuasion
classes.bard.choices.multiclass-skill.options.skill.religion.name: Religion
classes.bard.choices.multiclass-skill.options.skill.sleight-of-hand.name: Sleight of Hand
classes.bard.choices.multiclass-skill.options.skill.stealth.name: Stealth
classes.bard.choices.multiclass-skill.options.skill.survival.name: Survival
classes.bard.choices.instruments.prompt: Choose three instruments that you play
classes.bard.choices.multiclass-instrument.prompt: Choose an instrument that you play
classes.bard.choices.bard-college.prompt: Choose a bard college
classes.cleric.name: Cleric
classes.cleric.description: |-
  An armored priest who heals, protects and calls down a god's wrath.

  - **Saves:** Wisdom and Charisma
  - **Training:** light and medium armor, shields; simple weapons
classes.cleric.prerequisites.multiclass: Wisdom 13 to multiclass
classes.cleric.state.channelDivinitySpent.name: Channel Divinity spent
classes.cleric.state.divineIntervention.name: Divine Intervention
classes.cleric.state.divineIntervention.values.ready.name: Ready
classes.cleric.state.divineIntervention.values.failed.name: Unanswered today
classes.cleric.state.divineIntervention.values.answered.name: Answered this week
classes.cleric.choices.skills.prompt: Choose two cleric skills
classes.cleric.choices.skills.options.skill.history.name: History
classes.cleric.choices.skills.options.skill.insight.name: Insight
classes.cleric.choices.skills.options.skill.medicine.name: Medicine
classes.cleric.choices.skills.options.skill.persuasion.name: Persuasion
classes.cleric.choices.skills.options.skill.religion.name: Religion
classes.cleric.choices.divine-domain.prompt: Choose a divine domain
classes.druid.name: Druid
classes.druid.description: |-
  A caster of nature magic who takes the shapes of beasts from level 2.

  - **Saves:** Intelligence and Wisdom
  - **Training:** light and medium armor, shields (none of metal); clubs, daggers, darts, javelins,
  maces, quarterstaffs, scimitars, sickles, slings, spears; herbalism kit
classes.druid.prerequisites.multiclass: Wisdom 13 to multiclass
classes.druid.state.wildShapeSpent.name: Wild Shapes spent
classes.druid.state.naturalRecoveryUsed.name: Natural Recovery used
classes.druid.choices.skills.prompt: Choose two druid skills
classes.druid.choices.skills.options.skill.animal-handling.name: Animal Handling
classes.druid.choices.skills.options.skill.arcana.name: Arcana
classes.druid.choices.skills.options.skill.insight.name: Insight
classes.druid.choices.skills.options.skill.medicine.name: Medicine
classes.druid.choices.skills.options.skill.nature.name: Nature
classes.druid.choices.skills.options.skill.perception.name: Perception
classes.druid.choices.skills.options.skill.religion.name: Religion
classes.druid.choices.skills.options.skill.survival.name: Survival
classes.druid.choices.druid-circle.prompt: Choose a druid circle
classes.fighter.name: Fighter
classes.fighter.description: |-
  A master of weapons and armor, and the simplest class to start with.

  - **Saves:** Strength and Constitution
  - **Training:** all armor, shields; simple weapons, martial weapons
classes.fighter.prerequisites.multiclass: Strength or Dexterity 13 to multiclass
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
classes.monk.name: Monk
classes.monk.description: |-
  A fast, unarmored martial artist who strikes many times a turn.

  - **Saves:** Strength and Dexterity
  - **Training:** no armor; simple weapons, shortswords; one tool or instrument
classes.monk.prerequisites.multiclass: Dexterity and Wisdom 13 to multiclass
classes.monk.state.kiSpent.name: Ki spent
classes.monk.state.wholenessUsed.name: Wholeness of Body used
classes.monk.choices.skills.prompt: Choose two monk skills
classes.monk.choices.skills.options.skill.acrobatics.name: Acrobatics
classes.monk.choices.skills.options.skill.athletics.name: Athletics
classes.monk.choices.skills.options.skill.history.name: History
classes.monk.choices.skills.options.skill.insight.name: Insight
classes.monk.choices.skills.options.skill.religion.name: Religion
classes.monk.choices.skills.options.skill.stealth.name: Stealth
classes.monk.choices.tool.prompt: Choose artisan's tools or an instrument that you are trained with
classes.monk.choices.monastic-tradition.prompt: Choose a monastic tradition
classes.paladin.name: Paladin
classes.paladin.description: |-
  A sworn knight who heals by touch, and has spells and smites from level 2.

  - **Saves:** Wisdom and Charisma
  - **Training:** all armor, shields; simple weapons, martial weapons
classes.paladin.prerequisites.multiclass: Strength and Charisma 13 to multiclass
classes.paladin.state.divineSenseSpent.name: Divine Sense spent
classes.paladin.state.layOnHandsSpent.name: Lay on Hands spent
classes.paladin.state.channelDivinitySpent.name: Channel Divinity spent
classes.paladin.state.cleansingTouchSpent.name: Cleansing Touch spent
classes.paladin.state.holyNimbusUsed.name: Holy Nimbus used
classes.paladin.choices.skills.prompt: Choose two paladin skills
classes.paladin.choices.skills.options.skill.athletics.name: Athletics
classes.paladin.choices.skills.options.skill.insight.name: Insight
classes.paladin.choices.skills.options.skill.intimidation.name: Intimidation
classes.paladin.choices.skills.options.skill.medicine.name: Medicine
classes.paladin.choices.skills.options.skill.persuasion.name: Persuasion
classes.paladin.choices.skills.options.skill.religion.name: Religion
classes.paladin.choices.fighting-style.prompt: Choose a fighting style
classes.paladin.choices.sacred-oath.prompt: Choose a sacred oath
classes.ranger.name: Ranger
classes.ranger.description: |-
  A tracker and archer of the wilds, with spells from level 2.

  - **Saves:** Strength and Dexterity
  - **Training:** light and medium armor, shields; simple weapons, martial weapons
classes.ranger.prerequisites.multiclass: Dexterity and Wisdom 13 to multiclass
classes.ranger.choices.skills.prompt: Choose three ranger skills
classes.ranger.choices.skills.options.skill.animal-handling.name: Animal Handling
classes.ranger.choices.skills.options.skill.athletics.name: Athletics
classes.ranger.choices.skills.options.skill.insight.name: Insight
classes.ranger.choices.skills.options.skill.investigation.name: Investigation
classes.ranger.choices.skills.options.skill.nature.name: Nature
classes.ranger.choices.skills.options.skill.perception.name: Perception
classes.ranger.choices.skills.options.skill.stealth.name: Stealth
classes.ranger.choices.skills.options.skill.survival.name: Survival
classes.ranger.choices.multiclass-skill.prompt: Choose a ranger skill
classes.ranger.choices.multiclass-skill.options.skill.animal-handling.name: Animal Handling
classes.ranger.choices.multiclass-skill.options.skill.athletics.name: Athletics
classes.ranger.choices.multiclass-skill.options.skill.insight.name: Insight
classes.ranger.choices.multiclass-skill.options.skill.investigation.name: Investigation
classes.ranger.choices.multiclass-skill.options.skill.nature.name: Nature
classes.ranger.choices.multiclass-skill.options.skill.perception.name: Perception
classes.ranger.choices.multiclass-skill.options.skill.stealth.name: Stealth
classes.ranger.choices.multiclass-skill.options.skill.survival.name: Survival
classes.ranger.choices.fighting-style.prompt: Choose a fighting style
classes.ranger.choices.ranger-archetype.prompt: Choose a ranger archetype
classes.rogue.name: Rogue
classes.rogue.description: |-
  A stealthy expert who lands one precise, heavy blow each turn.

  - **Saves:** Dexterity and Intelligence
  - **Training:** light armor; simple weapons, hand crossbows, longswords, rapiers, shortswords;
  thieves' tools
classes.rogue.prerequisites.multiclass: Dexterity 13 to multiclass
classes.rogue.state.strokeOfLuckUsed.name: Stroke of Luck used
classes.rogue.choices.skills.prompt: Choose four rogue skills
classes.rogue.choices.skills.options.skill.acrobatics.name: Acrobatics
classes.rogue.choices.skills.options.skill.athletics.name: Athletics
classes.rogue.choices.skills.options.skill.deception.name: Deception
classes.rogue.choices.skills.options.skill.insight.name: Insight
classes.rogue.choices.skills.options.skill.intimidation.name: Intimidation
classes.rogue.choices.skills.options.skill.investigation.name: Investigation
classes.rogue.choices.skills.options.skill.perception.name: Perception
classes.rogue.choices.skills.options.skill.performance.name: Performance
classes.rogue.choices.skills.options.skill.persuasion.name: Persuasion
classes.rogue.choices.skills.options.skill.sleight-of-hand.name: Sleight of Hand
classes.rogue.choices.skills.options.skill.stealth.name: Stealth
classes.rogue.choices.multiclass-skill.prompt: Choose a rogue skill
classes.rogue.choices.multiclass-skill.options.skill.acrobatics.name: Acrobatics
classes.rogue.choices.multiclass-skill.options.skill.athletics.name: Athletics
classes.rogue.choices.multiclass-skill.options.skill.deception.name: Deception
classes.rogue.choices.multiclass-skill.options.skill.insight.name: Insight
classes.rogue.choices.multiclass-skill.options.skill.intimidation.name: Intimidation
classes.rogue.choices.multiclass-skill.options.skill.investigation.name: Investigation
classes.rogue.choices.multiclass-skill.options.skill.perception.name: Perception
classes.rogue.choices.multiclass-skill.options.skill.performance.name: Performance
classes.rogue.choices.multiclass-skill.options.skill.persuasion.name: Persuasion
classes.rogue.choices.multiclass-skill.options.skill.sleight-of-hand.name: Sleight of Hand
classes.rogue.choices.multiclass-skill.options.skill.stealth.name: Stealth
classes.rogue.choices.roguish-archetype.prompt: Choose a roguish archetype
classes.sorcerer.name: Sorcerer
classes.sorcerer.description: |-
  A born caster who knows few spells, and bends them with metamagic.

  - **Saves:** Constitution and Charisma
  - **Training:** no armor; daggers, darts, slings, quarterstaffs, light crossbows
classes.sorcerer.prerequisites.multiclass: Charisma 13 to multiclass
classes.sorcerer.state.sorceryPointsSpent.name: Sorcery points spent
classes.sorcerer.choices.skills.prompt: Choose two sorcerer skills
classes.sorcerer.choices.skills.options.skill.arcana.name: Arcana
classes.sorcerer.choices.skills.options.skill.deception.name: Deception
classes.sorcerer.choices.skills.options.skill.insight.name: Insight
classes.sorcerer.choices.skills.options.skill.intimidation.name: Intimidation
classes.sorcerer.choices.skills.options.skill.persuasion.name: Persuasion
classes.sorcerer.choices.skills.options.skill.religion.name: Religion
classes.sorcerer.choices.sorcerous-origin.prompt: Choose a sorcerous origin
classes.warlock.name: Warlock
classes.warlock.description: |-
  A caster bound to a patron, with strong cantrips and a few slots that return on a short rest.

  - **Saves:** Wisdom and Charisma
  - **Training:** light armor; simple weapons
classes.warlock.prerequisites.multiclass: Charisma 13 to multiclass
classes.warlock.state.arcanum6Used.name: 6th-level arcanum used
classes.warlock.state.arcanum7Used.name: 7th-level arcanum used
classes.warlock.state.arcanum8Used.name: 8th-level arcanum used
classes.warlock.state.arcanum9Used.name: 9th-level arcanum used
classes.warlock.state.eldritchMasterUsed.name: Eldritch Master used
classes.warlock.state.darkOnesOwnLuckUsed.name: Dark One's Own Luck used
classes.warlock.state.hurlThroughHellUsed.name: Hurl Through Hell used
classes.warlock.choices.skills.prompt: Choose two warlock skills
classes.warlock.choices.skills.options.skill.arcana.name: Arcana
classes.warlock.choices.skills.options.skill.deception.name: Deception
classes.warlock.choices.skills.options.skill.history.name: History
classes.warlock.choices.skills.options.skill.intimidation.name: Intimidation
classes.warlock.choices.skills.options.skill.investigation.name: Investigation
classes.warlock.choices.skills.options.skill.nature.name: Nature
classes.warlock.choices.skills.options.skill.religion.name: Religion
classes.warlock.choices.otherworldly-patron.prompt: Choose an otherworldly patron
classes.wizard.name: Wizard
classes.wizard.description: |-
  A frail scholar with the widest choice of spells, kept in a book.

  - **Saves:** Intelligence and Wisdom
  - **Training:** no armor; daggers, darts, slings, quarterstaffs, light crossbows
classes.wizard.prerequisites.multiclass: Intelligence 13 to multiclass
classes.wizard.state.overchannelUses.name: Times overchanneled
classes.wizard.state.arcaneRecoveryUsed.name: Arcane Recovery used
classes.wizard.state.signatureSpell1Used.name: First signature spell used
classes.wizard.state.signatureSpell2Used.name: Second signature spell used
classes.wizard.choices.skills.prompt: Choose two wizard skills
classes.wizard.choices.skills.options.skill.arcana.name: Arcana
classes.wizard.choices.skills.options.skill.history.name: History
classes.wizard.choices.skills.options.skill.insight.name: Insight
classes.wizard.choices.skills.options.skill.investigation.name: Investigation
classes.wizard.choices.skills.options.skill.medicine.name: Medicine
classes.wizard.choices.skills.options.skill.religion.name: Religion
classes.wizard.choices.arcane-tradition.prompt: Choose an arcane tradition
