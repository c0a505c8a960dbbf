id: spells.true-strike
type: spell
fields:
  level: 0
  school: divination
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: round
  durationAmount: 1
  concentration: true
  somatic: true
  recipient: caster
  applied: true
effects:
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: '!has(params.first) || params.first'
    scope: applied
  - target: { steps: [attack] }
    op: changes
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @spells.true-strike } }
        - { type: set, field: concentration.active, value: false, when: self.id == 'concentration' }
    scope: applied
