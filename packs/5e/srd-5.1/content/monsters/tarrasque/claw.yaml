id: monsters.tarrasque.claw
type: monsterAction
fields: { toHit: 19, damage: 4d8 + 10, damageType: slashing }
