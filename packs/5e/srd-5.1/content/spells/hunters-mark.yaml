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
  recipient: caster-first
  applied: true
  upcastLasts: true
# On a target it is the mark. Cast with no target named, it is on the caster, and the table keeps
# track of the quarry.
effects:
  - target: huntersMark.markedBy
    op: grant
    value: { formula: self.appliedBy }
    when: "!(self.appliedBy in ['', character.id])"
    scope: applied
  - target: huntersMark.unnamed
    op: set
    value: true
    when: "self.appliedBy in ['', character.id]"
    scope: applied
