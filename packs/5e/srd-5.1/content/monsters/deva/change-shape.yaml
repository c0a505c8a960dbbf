id: monsters.deva.change-shape
type: monsterAction
