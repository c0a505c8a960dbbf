id: monsters.quasit.toad-shape
type: monsterAction
tags: [shape]
fields: { lasting: true, affects: itself }
effects:
  - { target: combat.swimSpeed, op: add, value: 40, scope: applied }
  - target: { steps: [monster-action] }
    op: changes
    when: action.item.id == item.id
    value:
      changes:
        - type: removeEffect
          applied: { where: "'shape' in item.tags && item.id != action.item.id" }
