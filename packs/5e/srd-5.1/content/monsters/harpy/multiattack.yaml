id: monsters.harpy.multiattack
type: monsterAction
fields: { attack1: monsters.harpy.claws, attack2: monsters.harpy.club }
