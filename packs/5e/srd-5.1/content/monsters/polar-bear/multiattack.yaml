id: monsters.polar-bear.multiattack
type: monsterAction
fields: { attack1: monsters.polar-bear.bite, attack2: monsters.polar-bear.claws }
