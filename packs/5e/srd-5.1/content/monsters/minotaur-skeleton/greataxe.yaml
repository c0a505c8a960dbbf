id: monsters.minotaur-skeleton.greataxe
type: monsterAction
fields: { toHit: 6, damage: 2d12 + 4, damageType: slashing }
