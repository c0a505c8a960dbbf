id: class-features.old-sigurds-sling
type: feature
effects:
  - { target: features.weapons, op: grant, value: { formula: '@weapons.old-sigurds-sling' } }
