id: monsters.solar.teleport
type: monsterAction
fields: { kind: legendary }
