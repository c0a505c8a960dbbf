id: spells.death-ward
type: spell
fields:
  level: 4
  school: abjuration
  classes: [cleric, paladin]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  applied: true
actions:
  - id: ward
    scope: applied
    tags: [dying]
    available: hp.current == 0 && deathSaves.successes + deathSaves.failures == 0
    steps:
      - id: ward
        kind: changes
        changes:
          - { type: set, field: hp.current, value: 1 - shape.keptHp }
          - { type: removeEffect, applied: { where: item.id == @spells.death-ward, limit: 1 } }
