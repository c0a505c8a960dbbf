id: classes.sorcerer
type: class
fields: { hitDie: 1d6, keyAbility: cha, secondAbility: con }
state:
  sorceryPointsSpent: { type: integer, default: 0, min: 0 }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.con }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.cha }, when: self.startingClass }
  - target: proficiencies.weapons
    op: grant
    value:
      query:
        type: weapon
        where: >-
          item.id in [@weapons.dagger, @weapons.dart, @weapons.sling, @weapons.quarterstaff,
          @weapons.light-crossbow]
    when: self.startingClass
grants:
  - { item: features.sorcerer.spellcasting }
  - { item: features.sorcerer.font-of-magic, when: self.level >= 2 }
  - { item: features.sorcerer.metamagic, when: self.level >= 3 }
  - { item: features.ability-score-improvement, when: self.level >= 4 }
  - { item: features.sorcerer.sorcerous-restoration, when: self.level >= 20 }
choices:
  - id: skills
    pick: 2
    when: self.startingClass
    from:
      values:
        [skill.arcana, skill.deception, skill.insight, skill.intimidation, skill.persuasion,
         skill.religion]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.persuasion', 'skill.arcana', 'skill.deception', 'skill.intimidation',
      'skill.insight', 'skill.religion'], !(x in proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: sorcerous-origin
    from: { type: subclass, where: item.class == @classes.sorcerer }
    recommend: '@subclasses.draconic-bloodline'
