id: classes.cleric
type: class
fields: { hitDie: 1d8, keyAbility: wis, secondAbility: str }
state:
  channelDivinitySpent: { type: integer, default: 0, min: 0 }
  divineIntervention: { type: enum, values: [ready, failed, answered], default: ready }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.wis }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.cha }, when: self.startingClass }
  - { target: proficiencies.armor, op: grant, value: { tag: light } }
  - { target: proficiencies.armor, op: grant, value: { tag: medium } }
  - { target: proficiencies.armor, op: grant, value: { tag: shield } }
  - target: proficiencies.weaponGroups
    op: grant
    value: { tag: simple }
    when: self.startingClass
grants:
  - { item: features.cleric.spellcasting }
  - { item: features.cleric.channel-divinity, when: self.level >= 2 }
  - { item: features.cleric.turn-undead, when: self.level >= 2 }
  - { item: features.ability-score-improvement, when: self.level >= 4 }
  - { item: features.cleric.destroy-undead, when: self.level >= 5 }
  - { item: features.cleric.divine-intervention, when: self.level >= 10 }
choices:
  - id: skills
    pick: 2
    when: self.startingClass
    from:
      values: [skill.history, skill.insight, skill.medicine, skill.persuasion, skill.religion]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.medicine', 'skill.persuasion', 'skill.insight', 'skill.religion',
      'skill.history'], !(x in proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: divine-domain
    from: { type: subclass, where: item.class == @classes.cleric }
    recommend: '@subclasses.life-domain'
