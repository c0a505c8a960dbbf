id: monsters.deva.multiattack
type: monsterAction
fields: { attack1: monsters.deva.mace, attack2: monsters.deva.mace }
