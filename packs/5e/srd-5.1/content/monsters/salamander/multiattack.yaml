id: monsters.salamander.multiattack
type: monsterAction
fields: { attack1: monsters.salamander.spear, attack2: monsters.salamander.tail }
