id: monsters.hill-giant.multiattack
type: monsterAction
fields: { attack1: monsters.hill-giant.greatclub, attack2: monsters.hill-giant.greatclub }
