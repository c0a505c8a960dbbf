id: special-abilities.mule
type: specialAbility
effects:
  - { target: load.light, op: add, value: 2 }
  - { target: load.normal, op: add, value: 2 }
  - { target: load.heavy, op: add, value: 2 }
