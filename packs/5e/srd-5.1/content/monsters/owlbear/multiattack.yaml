id: monsters.owlbear.multiattack
type: monsterAction
fields: { attack1: monsters.owlbear.beak, attack2: monsters.owlbear.claws }
