id: spells.blur
type: spell
fields:
  level: 2
  school: illusion
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  applied: true
effects:
  - { target: combat.attackersDisadvantage, op: set, value: true, scope: applied }
