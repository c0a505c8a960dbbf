id: monsters.solar.flying-sword
type: monsterAction
