id: monsters.roc.multiattack
type: monsterAction
fields: { attack1: monsters.roc.beak, attack2: monsters.roc.talons }
