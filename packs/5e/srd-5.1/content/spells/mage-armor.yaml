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
  applied: true
effects:
  - target: combat.ac
    op: set
    value: 13 + abilities.dex.mod
    when: "!('armor' in equipment.tags)"
    stackKey: source
    scope: applied
