id: monsters.giant-vulture.multiattack
type: monsterAction
fields: { attack1: monsters.giant-vulture.beak, attack2: monsters.giant-vulture.talons }
