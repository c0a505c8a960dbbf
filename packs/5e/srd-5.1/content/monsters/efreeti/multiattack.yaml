id: monsters.efreeti.multiattack
type: monsterAction
fields: { attack1: monsters.efreeti.scimitar, attack2: monsters.efreeti.scimitar }
