id: monsters.werewolf.bite
type: monsterAction
fields: { toHit: 4, damage: 1d8 + 2, damageType: piercing, save: con, dc: 12 }
