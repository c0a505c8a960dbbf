id: monsters.magmin.ignited-illumination
type: monsterAction
fields: { kind: trait }
