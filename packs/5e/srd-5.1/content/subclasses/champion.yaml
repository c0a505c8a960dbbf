id: subclasses.champion
type: subclass
fields: { class: classes.fighter }
grants:
  - { item: features.improved-critical }
  - { item: features.fighter.remarkable-athlete, when: self.level >= 7 }
  - { item: features.fighter.superior-critical, when: self.level >= 15 }
  - { item: features.fighter.survivor, when: self.level >= 18 }
effects:
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 10
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['martial-archetype', item.id, 'additional-fighting-style']" }
choices:
  - id: additional-fighting-style
    when: self.level >= 10
    from: { type: fightingStyle }
    recommend: >-
      filterList([@fighting-styles.defense, @fighting-styles.dueling, @fighting-styles.archery,
      @fighting-styles.protection], !(x in fightingStyles.held))[0]
    unique: fighting-style
