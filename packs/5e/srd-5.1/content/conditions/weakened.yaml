id: conditions.weakened
type: condition
state:
  amount: { type: integer, default: 1, min: 0 }
reapply: { state: { amount: add } }
effects:
  - { target: life.drained, op: set, value: true, scope: applied }
  - { target: abilities.str.score, op: add, value: -self.amount, scope: applied }
  - target: { steps: [rest.short] }
    op: changes
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @conditions.weakened } }
