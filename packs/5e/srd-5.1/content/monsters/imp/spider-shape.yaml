id: monsters.imp.spider-shape
type: monsterAction
tags: [shape]
fields: { lasting: true, affects: itself }
effects:
  - { target: combat.climbSpeed, op: add, value: 20, scope: applied }
  - { target: combat.flySpeed, op: atMost, value: 0, scope: applied }
  - target: { steps: [monster-action] }
    op: changes
    when: action.item.id == item.id
    value:
      changes:
        - type: removeEffect
          applied: { where: "'shape' in item.tags && item.id != action.item.id" }
