id: monsters.tarrasque.horns
type: monsterAction
fields: { toHit: 19, damage: 4d10 + 10, damageType: piercing }
