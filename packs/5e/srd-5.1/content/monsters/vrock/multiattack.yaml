id: monsters.vrock.multiattack
type: monsterAction
fields: { attack1: monsters.vrock.beak, attack2: monsters.vrock.talons }
