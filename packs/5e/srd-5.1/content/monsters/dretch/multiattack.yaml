id: monsters.dretch.multiattack
type: monsterAction
fields: { attack1: monsters.dretch.bite, attack2: monsters.dretch.claws }
