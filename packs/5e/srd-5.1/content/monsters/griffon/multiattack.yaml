id: monsters.griffon.multiattack
type: monsterAction
fields: { attack1: monsters.griffon.beak, attack2: monsters.griffon.claws }
