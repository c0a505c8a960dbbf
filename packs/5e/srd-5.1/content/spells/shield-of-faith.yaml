id: spells.shield-of-faith
type: spell
fields:
  level: 1
  school: abjuration
  classes: [cleric, paladin]
  castingTime: bonus-action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - { target: combat.ac, op: add, value: 2, stackKey: source, scope: applied }
