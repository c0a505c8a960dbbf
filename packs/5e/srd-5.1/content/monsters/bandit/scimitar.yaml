id: monsters.bandit.scimitar
type: monsterAction
fields: { toHit: 3, damage: 1d6 + 1, damageType: slashing }
