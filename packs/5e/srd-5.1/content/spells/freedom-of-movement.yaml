id: spells.freedom-of-movement
type: spell
fields:
  level: 4
  school: abjuration
  classes: [bard, cleric, druid, ranger]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  applied: true
immuneTo:
  - id: magical-holds
    scope: applied
    query:
      type: condition
      where: item.id in [@conditions.paralyzed, @conditions.restrained] && entry.magical
