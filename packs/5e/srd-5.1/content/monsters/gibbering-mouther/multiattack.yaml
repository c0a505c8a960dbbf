id: monsters.gibbering-mouther.multiattack
type: monsterAction
