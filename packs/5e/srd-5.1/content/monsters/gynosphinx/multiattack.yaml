id: monsters.gynosphinx.multiattack
type: monsterAction
fields: { attack1: monsters.gynosphinx.claw, attack2: monsters.gynosphinx.claw }
