id: monsters.clay-golem.berserk
type: monsterAction
fields: { kind: trait, dice: 1d6 }
