id: monsters.druid.quarterstaff-shillelagh
type: monsterAction
fields: { toHit: 4, damage: 1d8 + 2, damageType: bludgeoning }
