id: monsters.tarrasque.reflective-carapace
type: monsterAction
fields: { kind: trait, dice: 1d6 }
