id: class-features.blade-of-your-ancestors
type: feature
effects:
  - { target: features.weapons, op: grant, value: { formula: '@weapons.blade-of-your-ancestors' } }
