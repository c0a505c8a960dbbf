id: classes.paladin
type: class
fields: { hitDie: 1d10, keyAbility: str, secondAbility: cha }
state:
  divineSenseSpent: { type: integer, default: 0, min: 0 }
  layOnHandsSpent: { type: integer, default: 0, min: 0 }
  channelDivinitySpent: { type: integer, default: 0, min: 0 }
  cleansingTouchSpent: { type: integer, default: 0, min: 0 }
  holyNimbusUsed: { type: boolean, default: false }
prerequisites:
  - id: multiclass
    when: size(classes.held) == 1 || item.id in multiclass.qualified
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.wis }, when: self.startingClass }
  - { target: proficiencies.saves, op: grant, value: { tag: save.cha }, when: self.startingClass }
  - { target: proficiencies.armor, op: grant, value: { tag: heavy }, when: self.startingClass }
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
          path: { entry: self, choice: "['sacred-oath']" }
grants:
  - { item: features.paladin.divine-sense }
  - { item: features.paladin.lay-on-hands }
  - { item: features.paladin.spellcasting, when: self.level >= 2 }
  - { item: features.paladin.divine-smite, when: self.level >= 2 }
  - { item: features.paladin.divine-health, when: self.level >= 3 }
  - { item: features.paladin.channel-divinity, when: self.level >= 3 }
  - { item: features.ability-score-improvement, when: self.level >= 4 }
  - { item: features.extra-attack, when: self.level >= 5 }
  - { item: features.paladin.aura-of-protection, when: self.level >= 6 }
  - { item: features.paladin.aura-of-courage, when: self.level >= 10 }
  - { item: features.paladin.improved-divine-smite, when: self.level >= 11 }
  - { item: features.paladin.cleansing-touch, when: self.level >= 14 }
choices:
  - id: skills
    pick: 2
    when: self.startingClass
    from:
      values:
        [skill.athletics, skill.insight, skill.intimidation, skill.medicine, skill.persuasion,
         skill.religion]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.athletics', 'skill.persuasion', 'skill.intimidation', 'skill.insight',
      'skill.medicine', 'skill.religion'], !(x in proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
  - id: fighting-style
    when: self.level >= 2
    from:
      items:
        [fighting-styles.defense, fighting-styles.dueling, fighting-styles.great-weapon-fighting,
         fighting-styles.protection]
    recommend: >-
      filterList([@fighting-styles.dueling, @fighting-styles.defense,
      @fighting-styles.great-weapon-fighting, @fighting-styles.protection], !(x in
      fightingStyles.held))[0]
    unique: fighting-style
  - id: sacred-oath
    when: self.level >= 3
    from: { type: subclass, where: item.class == @classes.paladin }
    recommend: '@subclasses.oath-of-devotion'
