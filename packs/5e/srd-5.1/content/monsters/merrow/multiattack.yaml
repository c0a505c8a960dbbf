id: monsters.merrow.multiattack
type: monsterAction
fields: { attack1: monsters.merrow.bite, attack2: monsters.merrow.claws }
