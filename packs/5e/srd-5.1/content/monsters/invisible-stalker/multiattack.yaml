id: monsters.invisible-stalker.multiattack
type: monsterAction
fields: { attack1: monsters.invisible-stalker.slam, attack2: monsters.invisible-stalker.slam }
