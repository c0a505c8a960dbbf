id: monsters.balor.death-throes
type: monsterAction
fields: { kind: trait, save: dex, dc: 20, saveDamage: 20d6, saveDamageType: fire, half: true }
