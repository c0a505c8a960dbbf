id: spells.hellish-rebuke
type: spell
fields:
  level: 1
  school: evocation
  classes: [warlock]
  castingTime: reaction
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  save: dex
  saveEffect: half
  damage: 2d10
  damageType: fire
  upcastDice: 1
