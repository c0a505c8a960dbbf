id: monsters.ettin.multiattack
type: monsterAction
fields: { attack1: monsters.ettin.battleaxe, attack2: monsters.ettin.morningstar }
