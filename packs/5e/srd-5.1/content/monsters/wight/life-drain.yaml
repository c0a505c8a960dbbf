id: monsters.wight.life-drain
type: monsterAction
fields: { toHit: 4, damage: 1d6 + 2, damageType: necrotic, save: con, dc: 13, saps: long-rest }
