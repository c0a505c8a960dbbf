id: monsters.night-hag.etherealness
type: monsterAction
