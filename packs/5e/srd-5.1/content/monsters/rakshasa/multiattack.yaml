id: monsters.rakshasa.multiattack
type: monsterAction
fields: { attack1: monsters.rakshasa.claw, attack2: monsters.rakshasa.claw }
