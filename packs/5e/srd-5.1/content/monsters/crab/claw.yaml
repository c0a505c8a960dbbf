id: monsters.crab.claw
type: monsterAction
fields: { toHit: 0, damage: 1, damageType: bludgeoning }
