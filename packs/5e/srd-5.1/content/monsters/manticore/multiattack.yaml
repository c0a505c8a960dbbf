id: monsters.manticore.multiattack
type: monsterAction
fields:
  attack1: monsters.manticore.bite
  attack2: monsters.manticore.claw
  attack3: monsters.manticore.claw
