id: monsters.horned-devil.hurl-flame
type: monsterAction
fields: { toHit: 7, attack: ranged, spell: true, damage: 4d6, damageType: fire }
