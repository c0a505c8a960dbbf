id: monsters.harpy.claws
type: monsterAction
fields: { toHit: 3, damage: 2d4 + 1, damageType: slashing }
