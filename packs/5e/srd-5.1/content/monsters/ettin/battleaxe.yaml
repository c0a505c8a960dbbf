id: monsters.ettin.battleaxe
type: monsterAction
fields: { toHit: 7, damage: 2d8 + 5, damageType: slashing }
