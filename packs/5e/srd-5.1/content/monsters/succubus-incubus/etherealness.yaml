id: monsters.succubus-incubus.etherealness
type: monsterAction
