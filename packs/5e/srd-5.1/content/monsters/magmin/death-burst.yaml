id: monsters.magmin.death-burst
type: monsterAction
fields: { kind: trait, save: dex, dc: 11, saveDamage: 2d6, saveDamageType: fire, half: true }
