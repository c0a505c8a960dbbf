id: monsters.vampire.regeneration
type: monsterAction
fields: { kind: trait, heal: 20, affects: itself }
