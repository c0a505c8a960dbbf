id: monsters.barbed-devil.multiattack-ranged
type: monsterAction
fields: { attack1: monsters.barbed-devil.hurl-flame, attack2: monsters.barbed-devil.hurl-flame }
