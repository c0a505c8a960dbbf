id: classes.monk
type: class
fields: { hitDie: 1d8, keyAbility: dex, secondAbility: wis }
state:
  kiSpent: { type: integer, default: 0, min: 0 }
  wholenessUsed: { type: boolean, default: false }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.str }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.dex }, when: self.startingClass }
  - { target: proficiencies.weaponGroups, op: grant, value: { tag: simple } }
  - { target: proficiencies.weapons, op: grant, value: { item: weapons.shortsword } }
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 3
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['monastic-tradition']" }
grants:
  - { item: features.monk.unarmored-defense }
  - { item: features.monk.martial-arts }
  - { item: features.monk.ki, when: self.level >= 2 }
  - { item: features.monk.unarmored-movement, when: self.level >= 2 }
  - { item: features.monk.deflect-missiles, when: self.level >= 3 }
  - { item: features.ability-score-improvement, when: self.level >= 4 }
  - { item: features.monk.slow-fall, when: self.level >= 4 }
  - { item: features.extra-attack, when: self.level >= 5 }
  - { item: features.monk.stunning-strike, when: self.level >= 5 }
  - { item: features.monk.ki-empowered-strikes, when: self.level >= 6 }
  - { item: features.evasion, when: self.level >= 7 }
  - { item: features.monk.stillness-of-mind, when: self.level >= 7 }
  - { item: features.monk.purity-of-body, when: self.level >= 10 }
  - { item: features.monk.tongue-of-the-sun-and-moon, when: self.level >= 13 }
  - { item: features.monk.diamond-soul, when: self.level >= 14 }
  - { item: features.monk.timeless-body, when: self.level >= 15 }
  - { item: features.monk.empty-body, when: self.level >= 18 }
  - { item: features.monk.perfect-self, when: self.level >= 20 }
choices:
  - id: skills
    pick: 2
    when: self.startingClass
    from:
      values:
        [skill.acrobatics, skill.athletics, skill.history, skill.insight, skill.religion,
         skill.stealth]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.acrobatics', 'skill.stealth', 'skill.insight', 'skill.athletics',
      'skill.history', 'skill.religion'], !(x in proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: tool
    when: self.startingClass
    from: { type: tool, where: "item.category in ['artisans-tools', 'musical-instrument']" }
    eligible: item.id in choice.picks || !(item.id in proficiencies.tools)
    recommend: >-
      filterList([@tools.calligraphers-supplies, @tools.flute], !(x in proficiencies.tools))[0]
    unique: tool
    activate: false
    effects:
      - { target: proficiencies.tools, op: grant, value: { formula: pick.id } }
  - id: monastic-tradition
    when: self.level >= 3
    from: { type: subclass, where: item.class == @classes.monk }
    recommend: '@subclasses.way-of-the-open-hand'
