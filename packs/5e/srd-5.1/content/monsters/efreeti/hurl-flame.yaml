id: monsters.efreeti.hurl-flame
type: monsterAction
fields: { toHit: 7, attack: ranged, spell: true, damage: 5d6, damageType: fire }
