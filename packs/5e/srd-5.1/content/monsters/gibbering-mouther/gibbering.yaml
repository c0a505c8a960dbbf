id: monsters.gibbering-mouther.gibbering
type: monsterAction
fields: { kind: trait, save: wis, dc: 10 }
