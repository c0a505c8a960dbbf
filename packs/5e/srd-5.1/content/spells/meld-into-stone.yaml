id: spells.meld-into-stone
type: spell
fields:
  level: 3
  school: transmutation
  classes: [cleric, druid]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 8
  ritual: true
  verbal: true
  somatic: true
  recipient: caster
  applied: true
