id: features.barbarian.indomitable-might
type: feature
effects:
  - { target: { rolls: [check.str] }, op: atLeast, value: abilities.str.score }
