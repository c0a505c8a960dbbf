id: monsters.steam-mephit.claws
type: monsterAction
fields: { toHit: 2, damage: 1d4, damageType: slashing, damage2: 1d4, damage2Type: fire }
