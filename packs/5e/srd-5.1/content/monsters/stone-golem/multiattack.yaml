id: monsters.stone-golem.multiattack
type: monsterAction
fields: { attack1: monsters.stone-golem.slam, attack2: monsters.stone-golem.slam }
