id: monsters.scout.multiattack
type: monsterAction
fields: { attack1: monsters.scout.shortsword, attack2: monsters.scout.shortsword }
