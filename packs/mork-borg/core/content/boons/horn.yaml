id: boons.horn
type: boon
effects:
  - { target: tests.horn, op: set, value: true, scope: applied }
