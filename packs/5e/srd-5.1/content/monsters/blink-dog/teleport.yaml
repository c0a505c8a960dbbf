id: monsters.blink-dog.teleport
type: monsterAction
fields: { recharge: 4 }
