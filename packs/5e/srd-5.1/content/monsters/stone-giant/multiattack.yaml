id: monsters.stone-giant.multiattack
type: monsterAction
fields: { attack1: monsters.stone-giant.greatclub, attack2: monsters.stone-giant.greatclub }
