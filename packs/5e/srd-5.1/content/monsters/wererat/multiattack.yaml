id: monsters.wererat.multiattack
type: monsterAction
fields: { attack1: monsters.wererat.shortsword, attack2: monsters.wererat.shortsword }
