id: classes.fighter
type: class
fields: { hitDie: 1d10, keyAbility: str, secondAbility: con }
state:
  secondWindUsed: { type: boolean, default: false }
  actionSurgeSpent: { type: integer, default: 0, min: 0 }
  indomitableSpent: { type: integer, default: 0, min: 0 }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.str }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.con }, when: self.startingClass }
  - { target: proficiencies.armor, op: grant, value: { tag: heavy }, when: self.startingClass }
  - { target: proficiencies.armor, op: grant, value: { tag: light } }
  - { target: proficiencies.armor, op: grant, value: { tag: medium } }
  - { target: proficiencies.armor, op: grant, value: { tag: shield } }
  - { target: proficiencies.weaponGroups, op: grant, value: { tag: simple } }
  - { target: proficiencies.weaponGroups, op: grant, value: { tag: martial } }
  # Extra Attack is shared with other classes, which stop at two.
  - target: combat.attacks
    op: atLeast
    value: 'self.level >= 20 ? 4 : 3'
    when: self.level >= 11
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 3
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['martial-archetype']" }
grants:
  - { item: features.fighter.second-wind }
  - { item: features.fighter.action-surge, when: self.level >= 2 }
  - { item: features.fighter.ability-score-improvement, when: self.level >= 4 }
  - { item: features.extra-attack, when: self.level >= 5 }
  - { item: features.fighter.indomitable, when: self.level >= 9 }
choices:
  - id: skills
    pick: 2
    when: self.startingClass
    from:
      values:
        [skill.acrobatics, skill.animal-handling, skill.athletics, skill.history, skill.insight,
         skill.intimidation, skill.perception, skill.survival]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.athletics', 'skill.perception', 'skill.survival', 'skill.intimidation',
      'skill.insight', 'skill.acrobatics', 'skill.history', 'skill.animal-handling'], !(x in
      proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: fighting-style
    from: { type: fightingStyle }
    recommend: >-
      filterList([@fighting-styles.dueling, @fighting-styles.defense, @fighting-styles.archery,
      @fighting-styles.great-weapon-fighting, @fighting-styles.protection], !(x in
      fightingStyles.held))[0]
    unique: fighting-style
  - id: martial-archetype
    when: self.level >= 3
    from: { type: subclass, where: item.class == @classes.fighter }
    recommend: '@subclasses.champion'
