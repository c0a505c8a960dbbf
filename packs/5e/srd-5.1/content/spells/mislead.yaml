id: spells.mislead
type: spell
fields:
  level: 5
  school: illusion
  classes: [bard, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  concentration: true
  somatic: true
  applied: true
grants:
  - { item: conditions.invisible, scope: applied }
effects:
  - target: { steps: [attack, spell-cast] }
    op: changes
    value:
      changes:
        - { type: toggleEffect, applied: { where: item.id == @spells.mislead }, active: false }
    scope: applied
