id: monsters.sahuagin.multiattack
type: monsterAction
fields: { attack1: monsters.sahuagin.bite, attack2: monsters.sahuagin.claws }
