id: classes.barbarian
type: class
fields: { hitDie: 1d12, keyAbility: str, secondAbility: con }
state:
  rageSpent: { type: integer, default: 0, min: 0 }
  relentlessRageSpent: { type: integer, default: 0, min: 0 }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.str }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.con }, when: self.startingClass }
  - { target: proficiencies.armor, op: grant, value: { tag: light }, when: self.startingClass }
  - { target: proficiencies.armor, op: grant, value: { tag: medium }, when: self.startingClass }
  - { target: proficiencies.armor, op: grant, value: { tag: shield } }
  - { target: proficiencies.weaponGroups, op: grant, value: { tag: simple } }
  - { target: proficiencies.weaponGroups, op: grant, value: { tag: martial } }
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 3
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['primal-path']" }
grants:
  - { item: features.barbarian.rage }
  - { item: features.unarmored-defense }
  - { item: features.barbarian.reckless-attack, when: self.level >= 2 }
  - { item: features.barbarian.danger-sense, when: self.level >= 2 }
  - { item: features.ability-score-improvement, when: self.level >= 4 }
  - { item: features.extra-attack, when: self.level >= 5 }
  - { item: features.barbarian.fast-movement, when: self.level >= 5 }
  - { item: features.barbarian.feral-instinct, when: self.level >= 7 }
  - { item: features.barbarian.brutal-critical, when: self.level >= 9 }
  - { item: features.barbarian.relentless-rage, when: self.level >= 11 }
  - { item: features.barbarian.persistent-rage, when: self.level >= 15 }
  - { item: features.barbarian.indomitable-might, when: self.level >= 18 }
  - { item: features.barbarian.primal-champion, when: self.level >= 20 }
choices:
  - id: skills
    pick: 2
    when: self.startingClass
    from:
      values:
        [skill.animal-handling, skill.athletics, skill.intimidation, skill.nature, skill.perception,
         skill.survival]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.athletics', 'skill.perception', 'skill.survival', 'skill.intimidation',
      'skill.nature', 'skill.animal-handling'], !(x in proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: primal-path
    when: self.level >= 3
    from: { type: subclass, where: item.class == @classes.barbarian }
    recommend: '@subclasses.path-of-the-berserker'
