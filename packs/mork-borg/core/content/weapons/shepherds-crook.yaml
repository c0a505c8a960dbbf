id: weapons.shepherds-crook
type: weapon
fields: { damage: 2d4, fromFeature: true }
