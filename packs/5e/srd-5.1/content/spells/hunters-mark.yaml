id: spells.hunters-mark
type: spell
fields:
  level: 1
  school: divination
  classes: [ranger]
  castingTime: bonus-action
  rangeKind: ranged
  range: 90
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  recipient: caster
  applied: true
  upcastLasts: true
effects:
  - target: { rolls: [damage.weapon] }
    op: add
    value: 1d6
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    stackKey: source
    when: '!situational.unmarked'
    scope: applied
  - target: { rolls: [skill.perception, skill.survival] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.seekingMark
    scope: applied
