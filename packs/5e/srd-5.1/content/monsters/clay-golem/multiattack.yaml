id: monsters.clay-golem.multiattack
type: monsterAction
fields: { attack1: monsters.clay-golem.slam, attack2: monsters.clay-golem.slam }
