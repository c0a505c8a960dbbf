id: monsters.androsphinx.claw
type: monsterAction
fields: { toHit: 12, damage: 2d10 + 6, damageType: slashing }
