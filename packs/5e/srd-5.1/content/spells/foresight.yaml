id: spells.foresight
type: spell
fields:
  level: 9
  school: divination
  classes: [bard, druid, warlock, wizard]
  castingTime: 1-minute
  rangeKind: touch
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - target: { rolls: [attack, check, save] }
    op: rollModifier
    value: { kind: advantage }
    scope: applied
  - { target: combat.attackersDisadvantage, op: set, value: true, scope: applied }
  - { target: senses.sharpened, op: set, value: true, scope: applied }
