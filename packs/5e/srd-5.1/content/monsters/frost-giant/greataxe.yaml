id: monsters.frost-giant.greataxe
type: monsterAction
fields: { toHit: 9, damage: 3d12 + 6, damageType: slashing }
