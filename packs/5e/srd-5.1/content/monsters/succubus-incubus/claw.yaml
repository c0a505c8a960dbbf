id: monsters.succubus-incubus.claw
type: monsterAction
fields: { toHit: 5, damage: 1d6 + 3, damageType: slashing }
