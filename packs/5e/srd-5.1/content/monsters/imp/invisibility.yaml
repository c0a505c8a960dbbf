id: monsters.imp.invisibility
type: monsterAction
fields: { ownCondition: conditions.invisible, concentration: true }
