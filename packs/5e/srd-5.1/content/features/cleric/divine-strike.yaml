id: features.cleric.divine-strike
type: feature
grantOnly: true
effects:
  - { target: divineStrike.dice, op: add, value: '1 + countList([14], x <= self.level)' }
  - target: { rolls: [damage.weapon] }
    op: add
    value: (divineStrike.dice)d8
    tags: [damage.radiant]
    when: situational.divineStrike
