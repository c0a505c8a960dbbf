id: monsters.hippogriff.multiattack
type: monsterAction
fields: { attack1: monsters.hippogriff.beak, attack2: monsters.hippogriff.claws }
