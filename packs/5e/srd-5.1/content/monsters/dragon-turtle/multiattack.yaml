id: monsters.dragon-turtle.multiattack
type: monsterAction
fields:
  attack1: monsters.dragon-turtle.bite
  attack2: monsters.dragon-turtle.claw
  attack3: monsters.dragon-turtle.claw
