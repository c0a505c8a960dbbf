id: monsters.phase-spider.ethereal-jaunt
type: monsterAction
fields: { kind: trait }
