id: spells.ray-of-enfeeblement
type: spell
fields:
  level: 2
  school: necromancy
  classes: [warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  attack: ranged
  applied: true
effects:
  - { target: combat.enfeebled, op: set, value: true, scope: applied }
