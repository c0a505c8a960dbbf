id: monsters.djinni.scimitar-thunder
type: monsterAction
fields: { toHit: 9, damage: 2d6 + 5, damageType: slashing, damage2: 1d6, damage2Type: thunder }
