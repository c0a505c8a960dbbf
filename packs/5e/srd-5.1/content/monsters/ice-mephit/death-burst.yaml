id: monsters.ice-mephit.death-burst
type: monsterAction
fields: { kind: trait, save: dex, dc: 10, saveDamage: 1d8, saveDamageType: slashing, half: true }
