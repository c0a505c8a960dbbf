id: monster-actions.standing-leap
type: monsterAction
fields: { kind: trait }
effects:
  - { target: combat.longJump, op: set, value: 20 }
  - { target: combat.highJump, op: set, value: 10 }
