id: monsters.wraith.life-drain
type: monsterAction
fields: { toHit: 6, damage: 4d8 + 3, damageType: necrotic, save: con, dc: 14, saps: long-rest }
