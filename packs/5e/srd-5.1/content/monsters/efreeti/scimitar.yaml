id: monsters.efreeti.scimitar
type: monsterAction
fields: { toHit: 10, damage: 2d6 + 6, damageType: slashing, damage2: 2d6, damage2Type: fire }
