id: monsters.wereboar.multiattack
type: monsterAction
fields: { attack1: monsters.wereboar.maul, attack2: monsters.wereboar.maul }
