id: spells.pass-without-trace
type: spell
fields:
  level: 2
  school: abjuration
  classes: [druid, ranger]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  recipient: friend
  applied: true
effects:
  - { target: skills.stealth, op: add, value: 10, stackKey: source, scope: applied }
auras:
  - id: veil
    scope: applied
    size: 30
    affects: allies
    effects:
      - { target: skills.stealth, op: add, value: 10, stackKey: source }
