id: boons.grace
type: boon
# At 0, the die is still to be rolled.
state:
  bonus: { type: integer, default: 0, min: 0 }
effects:
  - { target: tests.graced, op: set, value: true, scope: applied }
  - target: { rolls: [test] }
    scope: applied
    op: add
    value: 'self.bonus > 0 ? self.bonus : 1d6'
    when: situational.grace
    stackKey: grace
    then: [{ type: removeEffect, entry: self }]
  - target: { rolls: [damage.weapon] }
    scope: applied
    op: add
    value: 'self.bonus > 0 ? self.bonus : 1d6'
    when: situational.graceDamage && !situational.grace
    stackKey: grace
    then: [{ type: removeEffect, entry: self }]
