id: monsters.sahuagin.limited-amphibiousness
type: monsterAction
fields: { kind: trait }
