id: monsters.will-o-wisp.shock
type: monsterAction
fields: { toHit: 4, spell: true, damage: 2d8, damageType: lightning }
