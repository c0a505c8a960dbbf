id: conditions.seared
type: condition
reapply: { state: { magical: replace } }
effects:
  - target: { rolls: [attack, check] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
  - target: { steps: [rest.short] }
    op: changes
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @conditions.seared } }
  - { target: senses.dulled, op: set, value: true, scope: applied }
