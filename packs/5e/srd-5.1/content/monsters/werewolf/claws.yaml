id: monsters.werewolf.claws
type: monsterAction
fields: { toHit: 4, damage: 2d4 + 2, damageType: slashing }
