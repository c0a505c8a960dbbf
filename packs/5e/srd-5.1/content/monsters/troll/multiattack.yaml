id: monsters.troll.multiattack
type: monsterAction
fields: { attack1: monsters.troll.bite, attack2: monsters.troll.claw, attack3: monsters.troll.claw }
