id: weapons.old-sigurds-sling
type: weapon
fields: { damage: 2d4, ranged: true, fromFeature: true }
