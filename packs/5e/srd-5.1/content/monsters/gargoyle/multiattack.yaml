id: monsters.gargoyle.multiattack
type: monsterAction
fields: { attack1: monsters.gargoyle.bite, attack2: monsters.gargoyle.claws }
