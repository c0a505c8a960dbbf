id: monsters.frost-giant.multiattack
type: monsterAction
fields: { attack1: monsters.frost-giant.greataxe, attack2: monsters.frost-giant.greataxe }
