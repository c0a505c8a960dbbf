id: monsters.gibbering-mouther.aberrant-ground
type: monsterAction
fields: { kind: trait, save: str, dc: 10 }
