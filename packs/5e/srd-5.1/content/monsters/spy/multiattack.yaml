id: monsters.spy.multiattack
type: monsterAction
fields: { attack1: monsters.spy.shortsword, attack2: monsters.spy.shortsword }
