id: classes.druid
type: class
fields: { hitDie: 1d8, keyAbility: wis, secondAbility: con }
state:
  wildShapeSpent: { type: integer, default: 0, min: 0 }
  naturalRecoveryUsed: { type: boolean, default: false }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.int }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.wis }, when: self.startingClass }
  - { target: proficiencies.armor, op: grant, value: { tag: light } }
  - { target: proficiencies.armor, op: grant, value: { tag: medium } }
  - { target: proficiencies.armor, op: grant, value: { tag: shield } }
  - target: proficiencies.weapons
    op: grant
    value:
      query:
        type: weapon
        where: >-
          item.id in [@weapons.club, @weapons.dagger, @weapons.dart, @weapons.javelin,
          @weapons.mace, @weapons.quarterstaff, @weapons.scimitar, @weapons.sickle, @weapons.sling,
          @weapons.spear]
    when: self.startingClass
  - target: proficiencies.tools
    op: grant
    value: { item: tools.herbalism-kit }
    when: self.startingClass
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 2
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['druid-circle']" }
grants:
  - { item: features.druid.spellcasting }
  - { item: features.druid.druidic }
  - { item: features.druid.wild-shape, when: self.level >= 2 }
  - { item: features.ability-score-improvement, when: self.level >= 4 }
  - { item: features.druid.timeless-body, when: self.level >= 18 }
  - { item: features.druid.beast-spells, when: self.level >= 18 }
  - { item: features.druid.archdruid, when: self.level >= 20 }
choices:
  - id: skills
    pick: 2
    when: self.startingClass
    from:
      values:
        [skill.animal-handling, skill.arcana, skill.insight, skill.medicine, skill.nature,
         skill.perception, skill.religion, skill.survival]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.perception', 'skill.nature', 'skill.survival', 'skill.animal-handling',
      'skill.medicine', 'skill.insight', 'skill.arcana', 'skill.religion'], !(x in
      proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: druid-circle
    when: self.level >= 2
    from: { type: subclass, where: item.class == @classes.druid }
    recommend: '@subclasses.circle-of-the-land'
