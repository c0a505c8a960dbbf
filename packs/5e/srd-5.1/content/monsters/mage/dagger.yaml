id: monsters.mage.dagger
type: monsterAction
fields: { toHit: 5, attack: thrown, damage: 1d4 + 2, damageType: piercing }
