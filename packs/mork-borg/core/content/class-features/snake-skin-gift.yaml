id: class-features.snake-skin-gift
type: feature
effects:
  - { target: features.weapons, op: grant, value: { formula: '@weapons.snake-skin-dagger' } }
