id: spells.heal
type: spell
fields:
  level: 6
  school: evocation
  classes: [cleric, druid]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  heal: 70
  upcastHealBonus: 10
  cures:
    [conditions.blinded, conditions.deafened, conditions.cackle-fever, conditions.sewer-plague,
     conditions.sight-rot]
  livingOnly: true
