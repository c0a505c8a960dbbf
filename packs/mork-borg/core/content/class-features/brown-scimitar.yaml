id: class-features.brown-scimitar
type: feature
effects:
  - { target: features.weapons, op: grant, value: { formula: '@weapons.brown-scimitar' } }
