id: monsters.orc.greataxe
type: monsterAction
fields: { toHit: 5, damage: 1d12 + 3, damageType: slashing }
