id: monsters.lich.legendary-paralyzing-touch
type: monsterAction
extends: monsters.lich.paralyzing-touch
fields: { kind: legendary, cost: 2 }
