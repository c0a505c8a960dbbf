id: weapons.eurekia
type: weapon
fields: { damage: 2d6, cursed: true, fromFeature: true }
