id: monsters.flesh-golem.berserk
type: monsterAction
fields: { kind: trait, dice: 1d6 }
