id: monsters.androsphinx.multiattack
type: monsterAction
fields: { attack1: monsters.androsphinx.claw, attack2: monsters.androsphinx.claw }
