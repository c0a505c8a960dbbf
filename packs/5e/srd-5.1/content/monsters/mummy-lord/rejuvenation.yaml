id: monsters.mummy-lord.rejuvenation
type: monsterAction
fields: { kind: trait }
