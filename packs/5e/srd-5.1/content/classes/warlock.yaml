id: classes.warlock
type: class
fields: { hitDie: 1d8, keyAbility: cha, secondAbility: con }
state:
  arcanum6Used: { type: boolean, default: false }
  arcanum7Used: { type: boolean, default: false }
  arcanum8Used: { type: boolean, default: false }
  arcanum9Used: { type: boolean, default: false }
  eldritchMasterUsed: { type: boolean, default: false }
  darkOnesOwnLuckUsed: { type: boolean, default: false }
  hurlThroughHellUsed: { type: boolean, default: false }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.wis }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.cha }, when: self.startingClass }
  - { target: proficiencies.armor, op: grant, value: { tag: light } }
  - { target: proficiencies.weaponGroups, op: grant, value: { tag: simple } }
grants:
  - { item: features.warlock.pact-magic }
  - { item: features.warlock.eldritch-invocations, when: self.level >= 2 }
  - { item: features.warlock.pact-boon, when: self.level >= 3 }
  - { item: features.ability-score-improvement, when: self.level >= 4 }
  - { item: features.warlock.mystic-arcanum, when: self.level >= 11 }
  - { item: features.warlock.eldritch-master, when: self.level >= 20 }
choices:
  - id: skills
    pick: 2
    when: self.startingClass
    from:
      values:
        [skill.arcana, skill.deception, skill.history, skill.intimidation, skill.investigation,
         skill.nature, skill.religion]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.deception', 'skill.arcana', 'skill.intimidation', 'skill.investigation',
      'skill.history', 'skill.nature', 'skill.religion'], !(x in proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: otherworldly-patron
    from: { type: subclass, where: item.class == @classes.warlock }
    recommend: '@subclasses.the-fiend'
