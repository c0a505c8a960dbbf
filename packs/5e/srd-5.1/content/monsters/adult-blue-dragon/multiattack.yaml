id: monsters.adult-blue-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.adult-blue-dragon.bite
  attack2: monsters.adult-blue-dragon.claw
  attack3: monsters.adult-blue-dragon.claw
