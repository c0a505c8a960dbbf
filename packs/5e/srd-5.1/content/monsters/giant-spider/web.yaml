id: monsters.giant-spider.web
type: monsterAction
fields: { recharge: 5, toHit: 5, attack: ranged, hitConditions: [conditions.restrained] }
