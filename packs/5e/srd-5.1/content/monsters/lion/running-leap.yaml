id: monsters.lion.running-leap
type: monsterAction
fields: { kind: trait }
effects:
  - { target: combat.longJump, op: atLeast, value: 25 }
