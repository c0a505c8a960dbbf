id: monsters.quasit.centipede-shape
type: monsterAction
tags: [shape]
fields: { lasting: true, affects: itself }
effects:
  - { target: combat.climbSpeed, op: add, value: 40, scope: applied }
  - target: { steps: [monster-action] }
    op: changes
    when: action.item.id == item.id
    value:
      changes:
        - type: removeEffect
          applied: { where: "'shape' in item.tags && item.id != action.item.id" }
