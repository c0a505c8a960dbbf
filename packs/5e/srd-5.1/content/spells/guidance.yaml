id: spells.guidance
type: spell
fields:
  level: 0
  school: divination
  classes: [cleric, druid]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  applied: true
effects:
  - target: { rolls: [check] }
    op: add
    value: 'racial.lucky ? 1d4ro0 : 1d4'
    stackKey: source
    scope: applied
  - target: { steps: [check] }
    op: changes
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @spells.guidance } }
        - { type: set, field: concentration.active, value: false, when: self.id == 'concentration' }
    scope: applied
