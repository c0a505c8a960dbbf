id: monsters.couatl.change-shape
type: monsterAction
