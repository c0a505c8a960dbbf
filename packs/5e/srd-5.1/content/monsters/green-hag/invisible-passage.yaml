id: monsters.green-hag.invisible-passage
type: monsterAction
fields: { ownCondition: conditions.invisible, concentration: true }
