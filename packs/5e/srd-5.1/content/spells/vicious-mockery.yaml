id: spells.vicious-mockery
type: spell
fields:
  level: 0
  school: enchantment
  classes: [bard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  save: wis
  damage: 1d4
  damageType: psychic
  cantripScaling: true
  applied: true
  until: target-ends
  saveEffect: none
effects:
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
    then:
      when: applied
      changes: [{ type: removeEffect, entry: self }]
