id: monsters.assassin.multiattack
type: monsterAction
fields: { attack1: monsters.assassin.shortsword, attack2: monsters.assassin.shortsword }
