id: monsters.chuul.multiattack
type: monsterAction
fields: { attack1: monsters.chuul.pincer, attack2: monsters.chuul.pincer }
