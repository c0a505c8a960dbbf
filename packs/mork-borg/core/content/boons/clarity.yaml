id: boons.clarity
type: boon
effects:
  - { target: tests.truth, op: set, value: true, scope: applied }
