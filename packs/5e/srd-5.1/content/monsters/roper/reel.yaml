id: monsters.roper.reel
type: monsterAction
