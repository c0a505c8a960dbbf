id: monsters.mummy-lord.multiattack
type: monsterAction
