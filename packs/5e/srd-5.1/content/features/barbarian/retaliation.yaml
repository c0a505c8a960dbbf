id: features.barbarian.retaliation
type: feature
effects:
  - { target: barbarian.retaliation, op: set, value: true }
