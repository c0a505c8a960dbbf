id: features.barbarian.fast-movement
type: feature
effects:
  - { target: combat.speed, op: add, value: 10, when: "!('heavy' in equipment.tags) && !shape.replaces" }
