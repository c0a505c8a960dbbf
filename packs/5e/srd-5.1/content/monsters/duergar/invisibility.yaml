id: monsters.duergar.invisibility
type: monsterAction
fields: { dailyUses: 1, shortRest: true, ownCondition: conditions.invisible, concentration: true }
