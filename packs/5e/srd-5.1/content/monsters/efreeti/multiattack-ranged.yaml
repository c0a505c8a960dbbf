id: monsters.efreeti.multiattack-ranged
type: monsterAction
fields: { attack1: monsters.efreeti.hurl-flame, attack2: monsters.efreeti.hurl-flame }
