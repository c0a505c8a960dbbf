id: monsters.shield-guardian.multiattack
type: monsterAction
fields: { attack1: monsters.shield-guardian.fist, attack2: monsters.shield-guardian.fist }
