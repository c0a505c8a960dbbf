id: subclasses.life-domain
type: subclass
fields: { class: classes.cleric }
grants:
  - { item: features.cleric.bonus-proficiency }
  - { item: features.cleric.domain-spells }
  - { item: features.cleric.disciple-of-life }
  - { item: features.cleric.preserve-life, when: self.level >= 2 }
  - { item: features.cleric.blessed-healer, when: self.level >= 6 }
  - { item: features.cleric.divine-strike, when: self.level >= 8 }
  - { item: features.cleric.supreme-healing, when: self.level >= 17 }
