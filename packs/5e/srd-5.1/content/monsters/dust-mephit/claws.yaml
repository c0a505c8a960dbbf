id: monsters.dust-mephit.claws
type: monsterAction
fields: { toHit: 4, damage: 1d4 + 2, damageType: slashing }
