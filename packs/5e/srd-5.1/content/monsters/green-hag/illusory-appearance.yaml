id: monsters.green-hag.illusory-appearance
type: monsterAction
