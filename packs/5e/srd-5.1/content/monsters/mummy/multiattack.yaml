id: monsters.mummy.multiattack
type: monsterAction
