id: classes.ranger
type: class
fields: { hitDie: 1d10, keyAbility: dex, secondAbility: wis }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.str }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.dex }, when: self.startingClass }
  - { target: proficiencies.armor, op: grant, value: { tag: light } }
  - { target: proficiencies.armor, op: grant, value: { tag: medium } }
  - { target: proficiencies.armor, op: grant, value: { tag: shield } }
  - { target: proficiencies.weaponGroups, op: grant, value: { tag: simple } }
  - { target: proficiencies.weaponGroups, op: grant, value: { tag: martial } }
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry
    value:
      changes:
        - type: unchoose
          when: self.level == 2
          path: { entry: self, choice: "['fighting-style']" }
        - type: unchoose
          when: self.level == 3
          path: { entry: self, choice: "['ranger-archetype']" }
  - target: { steps: [became-first-class] }
    op: changes
    when: self.id == flags.heir[0].id
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['multiclass-skill']" }
grants:
  - { item: features.ranger.favored-enemy }
  - { item: features.ranger.natural-explorer }
  - { item: features.ranger.spellcasting, when: self.level >= 2 }
  - { item: features.ranger.primeval-awareness, when: self.level >= 3 }
  - { item: features.ability-score-improvement, when: self.level >= 4 }
  - { item: features.extra-attack, when: self.level >= 5 }
  - { item: features.ranger.lands-stride, when: self.level >= 8 }
  - { item: features.ranger.hide-in-plain-sight, when: self.level >= 10 }
  - { item: features.ranger.vanish, when: self.level >= 14 }
  - { item: features.ranger.feral-senses, when: self.level >= 18 }
  - { item: features.ranger.foe-slayer, when: self.level >= 20 }
choices:
  - id: skills
    pick: 3
    when: self.startingClass
    from:
      values:
        [skill.animal-handling, skill.athletics, skill.insight, skill.investigation, skill.nature,
         skill.perception, skill.stealth, skill.survival]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.perception', 'skill.stealth', 'skill.survival', 'skill.nature',
      'skill.athletics', 'skill.animal-handling', 'skill.insight', 'skill.investigation'], !(x in
      proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: multiclass-skill
    when: '!self.startingClass'
    from:
      values:
        [skill.animal-handling, skill.athletics, skill.insight, skill.investigation, skill.nature,
         skill.perception, skill.stealth, skill.survival]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.perception', 'skill.stealth', 'skill.survival', 'skill.nature',
      'skill.athletics', 'skill.animal-handling', 'skill.insight', 'skill.investigation'], !(x in
      proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: fighting-style
    when: self.level >= 2
    from:
      items:
        [fighting-styles.archery, fighting-styles.defense, fighting-styles.dueling,
         fighting-styles.two-weapon-fighting]
    recommend: >-
      filterList([@fighting-styles.archery, @fighting-styles.defense,
      @fighting-styles.two-weapon-fighting, @fighting-styles.dueling], !(x in
      fightingStyles.held))[0]
    unique: fighting-style
  - id: ranger-archetype
    when: self.level >= 3
    from: { type: subclass, where: item.class == @classes.ranger }
    recommend: '@subclasses.hunter'
