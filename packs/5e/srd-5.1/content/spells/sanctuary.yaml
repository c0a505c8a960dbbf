id: spells.sanctuary
type: spell
fields:
  level: 1
  school: abjuration
  classes: [cleric]
  castingTime: bonus-action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  recipient: friend
  save: wis
  applied: true
effects:
  - target: { steps: [attack] }
    op: changes
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @spells.sanctuary } }
    scope: applied
