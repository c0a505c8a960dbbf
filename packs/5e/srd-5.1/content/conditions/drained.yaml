id: conditions.drained
type: condition
state:
  amount: { type: integer, default: 1, min: 0 }
  until: { type: enum, values: [hour, long-rest, lasting], default: long-rest }
reapply: { match: [until], state: { amount: add } }
effects:
  - { target: life.drained, op: set, value: true, scope: applied }
  - { target: hp.max, op: add, value: -self.amount, scope: applied }
  - target: { steps: [rest.short] }
    op: changes
    when: self.until == 'hour'
    scope: applied
    value:
      changes:
        - type: removeEffect
          applied: { where: item.id == @conditions.drained && self.until == 'hour' }
  - target: { steps: [rest.long] }
    op: changes
    when: self.until == 'long-rest'
    scope: applied
    value:
      changes:
        - type: removeEffect
          applied: { where: item.id == @conditions.drained && self.until == 'long-rest' }
