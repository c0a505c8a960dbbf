id: monsters.sprite.longsword
type: monsterAction
fields: { toHit: 2, damage: 1, damageType: slashing }
