id: monsters.vampire-spawn.claws
type: monsterAction
fields: { toHit: 6, damage: 2d4 + 3, damageType: slashing }
