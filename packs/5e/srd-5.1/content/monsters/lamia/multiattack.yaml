id: monsters.lamia.multiattack
type: monsterAction
fields: { attack1: monsters.lamia.claws, attack2: monsters.lamia.dagger }
