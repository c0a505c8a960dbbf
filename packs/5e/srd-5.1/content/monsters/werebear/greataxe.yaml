id: monsters.werebear.greataxe
type: monsterAction
fields: { toHit: 7, damage: 1d12 + 4, damageType: slashing }
