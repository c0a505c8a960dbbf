id: spells.mage-armor
type: spell
fields:
  level: 1
  school: abjuration
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  material: true
  recipient: caster-first
  applied: true
effects:
  - target: combat.ac
    op: set
    value: 13 + abilities.dex.mod
    stackKey: source
    when: "!('armor' in equipment.tags)"
    scope: applied
