id: monsters.flesh-golem.multiattack
type: monsterAction
fields: { attack1: monsters.flesh-golem.slam, attack2: monsters.flesh-golem.slam }
