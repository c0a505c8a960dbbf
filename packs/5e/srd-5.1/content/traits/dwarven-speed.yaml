id: traits.dwarven-speed
type: trait
effects:
  - { target: combat.ignoreArmorStrength, op: set, value: true }
