id: monsters.iron-golem.multiattack
type: monsterAction
fields: { attack1: monsters.iron-golem.sword, attack2: monsters.iron-golem.sword }
