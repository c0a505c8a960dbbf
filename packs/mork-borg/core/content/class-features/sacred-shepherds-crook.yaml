id: class-features.sacred-shepherds-crook
type: feature
effects:
  - { target: features.weapons, op: grant, value: { formula: '@weapons.shepherds-crook' } }
