id: monsters.specter.life-drain
type: monsterAction
fields: { toHit: 4, spell: true, damage: 3d6, damageType: necrotic, save: con, dc: 10, saps: long-rest }
