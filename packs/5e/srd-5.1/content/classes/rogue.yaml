id: classes.rogue
type: class
fields: { hitDie: 1d8, keyAbility: dex, secondAbility: con }
state:
  strokeOfLuckUsed: { type: boolean, default: false }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.dex }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.int }, when: self.startingClass }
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
  - { target: proficiencies.tools, op: grant, value: { item: tools.thieves-tools } }
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 3
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['roguish-archetype']" }
  - target: { steps: [became-first-class] }
    op: changes
    when: self.id == flags.heir[0].id
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['multiclass-skill']" }
grants:
  - { item: features.rogue.expertise }
  - { item: features.rogue.sneak-attack }
  - { item: features.rogue.thieves-cant }
  - { item: features.rogue.cunning-action, when: self.level >= 2 }
  - { item: features.rogue.ability-score-improvement, when: self.level >= 4 }
  - { item: features.rogue.uncanny-dodge, when: self.level >= 5 }
  - { item: features.evasion, when: self.level >= 7 }
  - { item: features.rogue.reliable-talent, when: self.level >= 11 }
  - { item: features.rogue.blindsense, when: self.level >= 14 }
  - { item: features.rogue.slippery-mind, when: self.level >= 15 }
  - { item: features.rogue.elusive, when: self.level >= 18 }
  - { item: features.rogue.stroke-of-luck, when: self.level >= 20 }
choices:
  - id: skills
    pick: 4
    when: self.startingClass
    from:
      values:
        [skill.acrobatics, skill.athletics, skill.deception, skill.insight, skill.intimidation,
         skill.investigation, skill.perception, skill.performance, skill.persuasion,
         skill.sleight-of-hand, skill.stealth]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.stealth', 'skill.perception', 'skill.sleight-of-hand', 'skill.acrobatics',
      'skill.investigation', 'skill.deception', 'skill.persuasion', 'skill.insight',
      'skill.athletics', 'skill.intimidation', 'skill.performance'], !(x in
      proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: multiclass-skill
    when: '!self.startingClass'
    from:
      values:
        [skill.acrobatics, skill.athletics, skill.deception, skill.insight, skill.intimidation,
         skill.investigation, skill.perception, skill.performance, skill.persuasion,
         skill.sleight-of-hand, skill.stealth]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.stealth', 'skill.perception', 'skill.sleight-of-hand', 'skill.acrobatics',
      'skill.investigation', 'skill.deception', 'skill.persuasion', 'skill.insight',
      'skill.athletics', 'skill.intimidation', 'skill.performance'], !(x in
      proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: roguish-archetype
    when: self.level >= 3
    from: { type: subclass, where: item.class == @classes.rogue }
    recommend: '@subclasses.thief'
