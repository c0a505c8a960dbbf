id: monsters.grick.multiattack
type: monsterAction
