id: spells.resistance
type: spell
fields:
  level: 0
  school: abjuration
  classes: [cleric, druid]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - target: { rolls: [save] }
    op: add
    value: 'racial.lucky ? 1d4ro0 : 1d4'
    stackKey: source
    scope: applied
  - target: { steps: [save] }
    op: changes
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @spells.resistance } }
        - { type: set, field: concentration.active, value: false, when: self.id == 'concentration' }
    scope: applied
