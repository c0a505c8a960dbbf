id: subclasses.circle-of-the-land
type: subclass
fields: { class: classes.druid }
grants:
  - { item: features.druid.natural-recovery }
  - { item: features.druid.bonus-cantrip }
  - { item: features.druid.circle-spells, when: self.level >= 3 }
  - { item: features.druid.lands-stride, when: self.level >= 6 }
  - { item: features.druid.natures-ward, when: self.level >= 10 }
  - { item: features.druid.natures-sanctuary, when: self.level >= 14 }
effects:
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 3
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['druid-circle', item.id, @features.druid.circle-spells + '/land']" }
