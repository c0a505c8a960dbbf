id: weapons.snake-skin-dagger
type: weapon
fields: { damage: 1d4, poison: true, fromFeature: true }
