id: monsters.night-hag.change-shape
type: monsterAction
