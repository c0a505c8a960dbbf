id: classes.bard
type: class
fields: { hitDie: 1d8, keyAbility: cha, secondAbility: dex }
state:
  bardicInspirationSpent: { type: integer, default: 0, min: 0 }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.dex }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.cha }, when: self.startingClass }
  - { target: proficiencies.armor, op: grant, value: { tag: light } }
  - target: proficiencies.weaponGroups
    op: grant
    value: { tag: simple }
    when: self.startingClass
  - target: proficiencies.weapons
    op: grant
    value:
      query:
        type: weapon
        where: >-
          item.id in [@weapons.hand-crossbow, @weapons.longsword, @weapons.rapier,
          @weapons.shortsword]
    when: self.startingClass
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 3
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['bard-college']" }
  - target: { steps: [became-first-class] }
    op: changes
    when: self.id == flags.heir[0].id
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['multiclass-skill']" }
        - type: unchoose
          path: { entry: self, choice: "['multiclass-instrument']" }
grants:
  - { item: features.bard.spellcasting }
  - { item: features.bard.bardic-inspiration }
  - { item: features.bard.jack-of-all-trades, when: self.level >= 2 }
  - { item: features.bard.song-of-rest, when: self.level >= 2 }
  - { item: features.bard.expertise, when: self.level >= 3 }
  - { item: features.ability-score-improvement, when: self.level >= 4 }
  - { item: features.bard.font-of-inspiration, when: self.level >= 5 }
  - { item: features.bard.countercharm, when: self.level >= 6 }
  - { item: features.bard.magical-secrets, when: self.level >= 10 }
  - { item: features.bard.superior-inspiration, when: self.level >= 20 }
choices:
  - id: skills
    pick: 3
    when: self.startingClass
    from:
      values:
        [skill.acrobatics, skill.animal-handling, skill.arcana, skill.athletics, skill.deception,
         skill.history, skill.insight, skill.intimidation, skill.investigation, skill.medicine,
         skill.nature, skill.perception, skill.performance, skill.persuasion, skill.religion,
         skill.sleight-of-hand, skill.stealth, skill.survival]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.persuasion', 'skill.performance', 'skill.deception', 'skill.perception',
      'skill.stealth', 'skill.acrobatics', 'skill.history', 'skill.arcana', 'skill.investigation'],
      !(x in proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: multiclass-skill
    when: '!self.startingClass'
    from:
      values:
        [skill.acrobatics, skill.animal-handling, skill.arcana, skill.athletics, skill.deception,
         skill.history, skill.insight, skill.intimidation, skill.investigation, skill.medicine,
         skill.nature, skill.perception, skill.performance, skill.persuasion, skill.religion,
         skill.sleight-of-hand, skill.stealth, skill.survival]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.persuasion', 'skill.performance', 'skill.deception', 'skill.perception',
      'skill.stealth', 'skill.acrobatics', 'skill.history', 'skill.arcana', 'skill.investigation'],
      !(x in proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: instruments
    pick: 3
    when: self.startingClass
    from: { type: tool, where: "item.category == 'musical-instrument'" }
    eligible: item.id in choice.picks || !(item.id in proficiencies.tools)
    recommend: >-
      filterList([@tools.lute, @tools.flute, @tools.drum, @tools.lyre], !(x in
      proficiencies.tools))[0]
    unique: tool
    activate: false
    effects:
      - { target: proficiencies.tools, op: grant, value: { formula: pick.id } }
  - id: multiclass-instrument
    when: '!self.startingClass'
    from: { type: tool, where: "item.category == 'musical-instrument'" }
    eligible: item.id in choice.picks || !(item.id in proficiencies.tools)
    recommend: filterList([@tools.lute, @tools.flute], !(x in proficiencies.tools))[0]
    unique: tool
    activate: false
    effects:
      - { target: proficiencies.tools, op: grant, value: { formula: pick.id } }
  - id: bard-college
    when: self.level >= 3
    from: { type: subclass, where: item.class == @classes.bard }
    recommend: '@subclasses.college-of-lore'
