id: features.rogue.elusive
type: feature
effects:
  - { target: combat.elusive, op: set, value: true, when: '!conditions.incapacitated' }
