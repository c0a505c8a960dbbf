id: monsters.weretiger.multiattack
type: monsterAction
fields: { attack1: monsters.weretiger.scimitar, attack2: monsters.weretiger.scimitar }
