id: monsters.thug.multiattack
type: monsterAction
fields: { attack1: monsters.thug.mace, attack2: monsters.thug.mace }
