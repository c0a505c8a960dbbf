id: monsters.lich.cantrip
type: monsterAction
fields: { kind: legendary }
