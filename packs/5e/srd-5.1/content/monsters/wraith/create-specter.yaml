id: monsters.wraith.create-specter
type: monsterAction
