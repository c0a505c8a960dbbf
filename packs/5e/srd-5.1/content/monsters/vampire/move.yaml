id: monsters.vampire.move
type: monsterAction
fields: { kind: legendary }
