id: monsters.shrieker.shriek
type: monsterAction
fields: { kind: reaction }
