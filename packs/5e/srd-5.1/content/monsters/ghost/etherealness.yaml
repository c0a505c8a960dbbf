id: monsters.ghost.etherealness
type: monsterAction
