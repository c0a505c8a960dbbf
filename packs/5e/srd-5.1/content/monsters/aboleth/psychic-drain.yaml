id: monsters.aboleth.psychic-drain
type: monsterAction
fields: { kind: legendary, cost: 2, drain: 3d6, drainType: psychic }
