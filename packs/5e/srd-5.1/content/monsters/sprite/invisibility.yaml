id: monsters.sprite.invisibility
type: monsterAction
fields: { ownCondition: conditions.invisible, concentration: true }
