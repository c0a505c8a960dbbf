id: gear.crowbar
type: gear
fields:
  weight: 5
  cost: 2
effects:
  - { target: items.forcing, op: add, value: 1 }
  - target: { rolls: [check.str] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.forcing
