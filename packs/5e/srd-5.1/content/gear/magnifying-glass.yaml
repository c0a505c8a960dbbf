id: gear.magnifying-glass
type: gear
fields:
  cost: 100
effects:
  - { target: items.closeUp, op: add, value: 1 }
