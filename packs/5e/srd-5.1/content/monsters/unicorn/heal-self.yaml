id: monsters.unicorn.heal-self
type: monsterAction
fields: { kind: legendary, cost: 3, heal: 2d8 + 2, affects: itself }
