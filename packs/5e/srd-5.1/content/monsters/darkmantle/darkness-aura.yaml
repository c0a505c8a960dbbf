id: monsters.darkmantle.darkness-aura
type: monsterAction
fields: { dailyUses: 1, concentration: true }
