id: monsters.deep-gnome.war-pick
type: monsterAction
fields: { toHit: 4, damage: 1d8 + 2, damageType: piercing }
