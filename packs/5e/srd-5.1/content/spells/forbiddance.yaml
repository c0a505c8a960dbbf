id: spells.forbiddance
type: spell
fields:
  level: 6
  school: abjuration
  classes: [cleric]
  castingTime: 10-minutes
  rangeKind: touch
  durationUnit: hour
  durationAmount: 24
  ritual: true
  verbal: true
  somatic: true
  material: true
  damage: 5d10
  damageType: radiant
  damageChoices: [radiant, necrotic]
  timing: later
