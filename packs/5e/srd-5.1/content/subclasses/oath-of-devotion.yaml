id: subclasses.oath-of-devotion
type: subclass
fields: { class: classes.paladin }
grants:
  - { item: features.paladin.sacred-weapon }
  - { item: features.paladin.oath-spells }
  - { item: features.paladin.turn-the-unholy }
  - { item: features.paladin.aura-of-devotion, when: self.level >= 7 }
  - { item: features.paladin.purity-of-spirit, when: self.level >= 15 }
  - { item: features.paladin.holy-nimbus, when: self.level >= 20 }
