id: spells.lesser-restoration
type: spell
fields:
  level: 2
  school: abjuration
  classes: [bard, cleric, druid, paladin, ranger]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  cures:
    [conditions.blinded, conditions.deafened, conditions.paralyzed, conditions.poisoned,
     conditions.cackle-fever, conditions.sewer-plague, conditions.sight-rot]
  curesOne: true
