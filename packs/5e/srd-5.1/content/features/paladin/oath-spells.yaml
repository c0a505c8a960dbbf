id: features.paladin.oath-spells
type: feature
grantOnly: true
effects:
  - { target: spells.paladin, op: grant, value: { item: spells.protection-from-evil-and-good } }
  - { target: spells.paladin, op: grant, value: { item: spells.sanctuary } }
  - target: spells.paladin
    op: grant
    value: { item: spells.lesser-restoration }
    when: self.level >= 5
  - target: spells.paladin
    op: grant
    value: { item: spells.zone-of-truth }
    when: self.level >= 5
  - target: spells.paladin
    op: grant
    value: { item: spells.beacon-of-hope }
    when: self.level >= 9
  - target: spells.paladin
    op: grant
    value: { item: spells.dispel-magic }
    when: self.level >= 9
  - target: spells.paladin
    op: grant
    value: { item: spells.freedom-of-movement }
    when: self.level >= 13
  - target: spells.paladin
    op: grant
    value: { item: spells.guardian-of-faith }
    when: self.level >= 13
  - { target: spells.paladin, op: grant, value: { item: spells.commune }, when: self.level >= 17 }
  - target: spells.paladin
    op: grant
    value: { item: spells.flame-strike }
    when: self.level >= 17
grants:
  - { item: spells.protection-from-evil-and-good }
  - { item: spells.sanctuary }
  - { item: spells.lesser-restoration, when: self.level >= 5 }
  - { item: spells.zone-of-truth, when: self.level >= 5 }
  - { item: spells.beacon-of-hope, when: self.level >= 9 }
  - { item: spells.dispel-magic, when: self.level >= 9 }
  - { item: spells.freedom-of-movement, when: self.level >= 13 }
  - { item: spells.guardian-of-faith, when: self.level >= 13 }
  - { item: spells.commune, when: self.level >= 17 }
  - { item: spells.flame-strike, when: self.level >= 17 }
