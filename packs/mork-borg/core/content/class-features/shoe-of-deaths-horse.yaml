id: class-features.shoe-of-deaths-horse
type: feature
effects:
  - { target: features.weapons, op: grant, value: { formula: '@weapons.shoe-of-deaths-horse' } }
