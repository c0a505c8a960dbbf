id: features.cleric.domain-spells
type: feature
grantOnly: true
effects:
  - { target: spells.cleric, op: grant, value: { item: spells.bless } }
  - { target: spells.cleric, op: grant, value: { item: spells.cure-wounds } }
  - target: spells.cleric
    op: grant
    value: { item: spells.lesser-restoration }
    when: self.level >= 3
  - target: spells.cleric
    op: grant
    value: { item: spells.spiritual-weapon }
    when: self.level >= 3
  - target: spells.cleric
    op: grant
    value: { item: spells.beacon-of-hope }
    when: self.level >= 5
  - { target: spells.cleric, op: grant, value: { item: spells.revivify }, when: self.level >= 5 }
  - { target: spells.cleric, op: grant, value: { item: spells.death-ward }, when: self.level >= 7 }
  - target: spells.cleric
    op: grant
    value: { item: spells.guardian-of-faith }
    when: self.level >= 7
  - target: spells.cleric
    op: grant
    value: { item: spells.mass-cure-wounds }
    when: self.level >= 9
  - { target: spells.cleric, op: grant, value: { item: spells.raise-dead }, when: self.level >= 9 }
grants:
  - { item: spells.bless }
  - { item: spells.cure-wounds }
  - { item: spells.lesser-restoration, when: self.level >= 3 }
  - { item: spells.spiritual-weapon, when: self.level >= 3 }
  - { item: spells.beacon-of-hope, when: self.level >= 5 }
  - { item: spells.revivify, when: self.level >= 5 }
  - { item: spells.death-ward, when: self.level >= 7 }
  - { item: spells.guardian-of-faith, when: self.level >= 7 }
  - { item: spells.mass-cure-wounds, when: self.level >= 9 }
  - { item: spells.raise-dead, when: self.level >= 9 }
