id: monsters.imp.raven-shape
type: monsterAction
tags: [shape]
fields: { lasting: true, affects: itself }
effects:
  - { target: combat.flySpeed, op: add, value: 20, scope: applied }
  - target: { steps: [monster-action] }
    op: changes
    when: action.item.id == item.id
    value:
      changes:
        - type: removeEffect
          applied: { where: "'shape' in item.tags && item.id != action.item.id" }
