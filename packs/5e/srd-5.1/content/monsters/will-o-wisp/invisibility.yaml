id: monsters.will-o-wisp.invisibility
type: monsterAction
fields: { ownCondition: conditions.invisible, concentration: true }
