id: monsters.gorgon.gore
type: monsterAction
fields: { toHit: 8, damage: 2d12 + 5, damageType: piercing }
