id: monsters.animated-armor.multiattack
type: monsterAction
fields: { attack1: monsters.animated-armor.slam, attack2: monsters.animated-armor.slam }
