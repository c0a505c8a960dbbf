id: features.monk.martial-arts
type: feature
grantOnly: true
effects:
  - { target: martialArts.known, op: set, value: true }
  - target: martialArts.die
    op: set
    value: '[1d4, 1d6, 1d8, 1d10][countList([5, 11, 17], x <= self.level)]'
