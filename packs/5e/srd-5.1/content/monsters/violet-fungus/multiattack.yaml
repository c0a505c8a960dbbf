id: monsters.violet-fungus.multiattack
type: monsterAction
