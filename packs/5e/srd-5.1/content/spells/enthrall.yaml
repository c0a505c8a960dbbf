id: spells.enthrall
type: spell
fields:
  level: 2
  school: enchantment
  classes: [bard, warlock]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  verbal: true
  somatic: true
  save: wis
  applied: true
effects:
  - target: { rolls: [skill.perception] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
  - { target: senses.dulled, op: set, value: true, scope: applied }
