id: monsters.black-bear.multiattack
type: monsterAction
fields: { attack1: monsters.black-bear.bite, attack2: monsters.black-bear.claws }
