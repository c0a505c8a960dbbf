id: monsters.quasit.invisibility
type: monsterAction
fields: { ownCondition: conditions.invisible, concentration: true }
