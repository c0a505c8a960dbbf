id: monsters.adult-red-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.adult-red-dragon.bite
  attack2: monsters.adult-red-dragon.claw
  attack3: monsters.adult-red-dragon.claw
