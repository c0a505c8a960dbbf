id: monsters.gynosphinx.claw
type: monsterAction
fields: { toHit: 9, damage: 2d8 + 4, damageType: slashing }
