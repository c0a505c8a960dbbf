id: monsters.brown-bear.multiattack
type: monsterAction
fields: { attack1: monsters.brown-bear.bite, attack2: monsters.brown-bear.claws }
