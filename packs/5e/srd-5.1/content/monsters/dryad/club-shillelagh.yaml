id: monsters.dryad.club-shillelagh
type: monsterAction
fields: { toHit: 6, damage: 1d8 + 4, damageType: bludgeoning }
