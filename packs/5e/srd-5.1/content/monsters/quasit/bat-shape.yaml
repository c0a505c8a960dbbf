id: monsters.quasit.bat-shape
type: monsterAction
tags: [shape]
fields: { lasting: true, affects: itself }
effects:
  - { target: combat.speed, op: add, value: -30, scope: applied }
  - { target: combat.flySpeed, op: add, value: 40, scope: applied }
  - target: { steps: [monster-action] }
    op: changes
    when: action.item.id == item.id
    value:
      changes:
        - type: removeEffect
          applied: { where: "'shape' in item.tags && item.id != action.item.id" }
