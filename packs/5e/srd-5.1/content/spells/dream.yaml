id: spells.dream
type: spell
fields:
  level: 5
  school: illusion
  classes: [bard, warlock, wizard]
  castingTime: 1-minute
  rangeKind: special
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  material: true
  save: wis
  damage: 3d6
  damageType: psychic
  timing: later
  saveEffect: none
