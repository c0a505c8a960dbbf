id: monsters.balor.multiattack
type: monsterAction
fields: { attack1: monsters.balor.longsword, attack2: monsters.balor.whip }
