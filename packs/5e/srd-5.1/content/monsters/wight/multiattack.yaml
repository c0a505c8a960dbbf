id: monsters.wight.multiattack
type: monsterAction
fields: { attack1: monsters.wight.longsword, attack2: monsters.wight.longsword }
