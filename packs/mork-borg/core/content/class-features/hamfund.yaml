id: class-features.hamfund
type: feature
effects:
  - { target: companions.hamfund, op: set, value: true }
  - { target: features.weapons, op: grant, value: { formula: '@weapons.eurekia' } }
