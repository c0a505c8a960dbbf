id: monsters.tarrasque.move
type: monsterAction
fields: { kind: legendary }
