id: monsters.flying-sword.longsword
type: monsterAction
fields: { toHit: 3, damage: 1d8 + 1, damageType: slashing }
