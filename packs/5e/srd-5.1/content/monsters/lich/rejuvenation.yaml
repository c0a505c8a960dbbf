id: monsters.lich.rejuvenation
type: monsterAction
fields: { kind: trait }
