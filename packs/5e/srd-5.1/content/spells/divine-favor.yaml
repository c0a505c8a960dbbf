id: spells.divine-favor
type: spell
fields:
  level: 1
  school: evocation
  classes: [paladin]
  castingTime: bonus-action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  applied: true
effects:
  - target: { rolls: [damage.weapon] }
    op: add
    value: 1d4
    tags: [damage.radiant]
    stackKey: source
    scope: applied
