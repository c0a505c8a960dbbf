id: monsters.violet-fungus.rotting-touch
type: monsterAction
fields: { toHit: 2, damage: 1d8, damageType: necrotic }
