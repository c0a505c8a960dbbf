id: spells.bane
type: spell
fields:
  level: 1
  school: enchantment
  classes: [bard, cleric]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  save: cha
  applied: true
  upcasts: true
effects:
  - target: { rolls: [attack, save] }
    op: add
    value: 'racial.lucky ? -1d4ro0 : -1d4'
    stackKey: source
    scope: applied
