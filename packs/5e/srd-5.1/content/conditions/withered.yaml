id: conditions.withered
type: condition
effects:
  - target: { rolls: [check.str, check.con, save.str, save.con] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
  - target: { steps: [rest.short] }
    op: changes
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @conditions.withered } }
