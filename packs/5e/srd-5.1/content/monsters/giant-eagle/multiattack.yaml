id: monsters.giant-eagle.multiattack
type: monsterAction
fields: { attack1: monsters.giant-eagle.beak, attack2: monsters.giant-eagle.talons }
