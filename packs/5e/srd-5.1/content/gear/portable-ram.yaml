id: gear.portable-ram
type: gear
fields:
  weight: 35
  cost: 4
effects:
  - { target: items.forcing, op: add, value: 1 }
  - target: { rolls: [check.str] }
    op: add
    value: 4
    stackKey: source
    when: situational.forcing
