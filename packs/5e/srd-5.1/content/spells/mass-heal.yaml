id: spells.mass-heal
type: spell
fields:
  level: 9
  school: conjuration
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  cures:
    [conditions.blinded, conditions.deafened, conditions.cackle-fever, conditions.sewer-plague,
     conditions.sight-rot]
  livingOnly: true
  healPool: 700
