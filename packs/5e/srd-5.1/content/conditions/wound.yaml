id: conditions.wound
type: condition
state:
  amount: { type: integer, default: 1, min: 0 }
  bleeding: { type: boolean, default: true }
reapply: { state: { amount: add } }
actions:
  - { use: wounds-bleed, scope: applied }
