id: monsters.purple-worm.tunneler
type: monsterAction
fields: { kind: trait }
