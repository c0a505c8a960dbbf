id: monsters.bearded-devil.multiattack
type: monsterAction
fields: { attack1: monsters.bearded-devil.beard, attack2: monsters.bearded-devil.glaive }
