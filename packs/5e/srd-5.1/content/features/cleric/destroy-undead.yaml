id: features.cleric.destroy-undead
type: feature
grantOnly: true
effects:
  - target: destroyUndead.cr
    op: set
    value: max(0.5, countList([8, 11, 14, 17], x <= self.level))
