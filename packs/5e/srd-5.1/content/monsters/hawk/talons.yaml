id: monsters.hawk.talons
type: monsterAction
fields: { toHit: 5, damage: 1, damageType: slashing }
