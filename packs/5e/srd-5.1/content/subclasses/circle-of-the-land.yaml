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
