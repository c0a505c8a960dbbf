id: monsters.barbed-devil.hurl-flame
type: monsterAction
fields: { toHit: 5, attack: ranged, spell: true, damage: 3d6, damageType: fire }
