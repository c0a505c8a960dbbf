id: monsters.frog.standing-leap
type: monsterAction
fields: { kind: trait }
effects:
  - { target: combat.longJump, op: set, value: 10 }
  - { target: combat.highJump, op: set, value: 5 }
