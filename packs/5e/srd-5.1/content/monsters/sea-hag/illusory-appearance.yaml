id: monsters.sea-hag.illusory-appearance
type: monsterAction
