id: monsters.adult-green-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.adult-green-dragon.bite
  attack2: monsters.adult-green-dragon.claw
  attack3: monsters.adult-green-dragon.claw
