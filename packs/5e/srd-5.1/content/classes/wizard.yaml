id: classes.wizard
type: class
fields: { hitDie: 1d6, keyAbility: int, secondAbility: con }
state:
  overchannelUses: { type: integer, default: 0, min: 0 }
  arcaneRecoveryUsed: { type: boolean, default: false }
  signatureSpell1Used: { type: boolean, default: false }
  signatureSpell2Used: { type: boolean, default: false }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.int }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.wis }, when: self.startingClass }
  - target: proficiencies.weapons
    op: grant
    value:
      query:
        type: weapon
        where: >-
          item.id in [@weapons.dagger, @weapons.dart, @weapons.sling, @weapons.quarterstaff,
          @weapons.light-crossbow]
    when: self.startingClass
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 2
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['arcane-tradition']" }
grants:
  - { item: features.wizard.spellcasting }
  - { item: features.wizard.arcane-recovery }
  - { item: features.ability-score-improvement, when: self.level >= 4 }
  - { item: features.wizard.spell-mastery, when: self.level >= 18 }
  - { item: features.wizard.signature-spells, when: self.level >= 20 }
choices:
  - id: skills
    pick: 2
    when: self.startingClass
    from:
      values:
        [skill.arcana, skill.history, skill.insight, skill.investigation, skill.medicine,
         skill.religion]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.arcana', 'skill.investigation', 'skill.history', 'skill.insight',
      'skill.medicine', 'skill.religion'], !(x in proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: arcane-tradition
    when: self.level >= 2
    from: { type: subclass, where: item.class == @classes.wizard }
    recommend: '@subclasses.school-of-evocation'
