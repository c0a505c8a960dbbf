id: monsters.doppelganger.multiattack
type: monsterAction
fields: { attack1: monsters.doppelganger.slam, attack2: monsters.doppelganger.slam }
