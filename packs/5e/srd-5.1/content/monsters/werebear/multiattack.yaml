id: monsters.werebear.multiattack
type: monsterAction
fields: { attack1: monsters.werebear.greataxe, attack2: monsters.werebear.greataxe }
