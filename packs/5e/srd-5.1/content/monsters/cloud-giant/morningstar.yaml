id: monsters.cloud-giant.morningstar
type: monsterAction
fields: { toHit: 12, damage: 3d8 + 8, damageType: piercing }
