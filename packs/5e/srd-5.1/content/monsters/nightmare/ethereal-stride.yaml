id: monsters.nightmare.ethereal-stride
type: monsterAction
