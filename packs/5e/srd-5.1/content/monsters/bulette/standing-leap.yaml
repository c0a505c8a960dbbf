id: monsters.bulette.standing-leap
type: monsterAction
fields: { kind: trait }
effects:
  - { target: combat.longJump, op: set, value: 30 }
  - { target: combat.highJump, op: set, value: 15 }
