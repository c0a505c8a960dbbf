id: spells.produce-flame
type: spell
fields:
  level: 0
  school: conjuration
  classes: [druid]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  verbal: true
  somatic: true
  attack: ranged
  damage: 1d8
  damageType: fire
  cantripScaling: true
