id: monsters.adult-white-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.adult-white-dragon.bite
  attack2: monsters.adult-white-dragon.claw
  attack3: monsters.adult-white-dragon.claw
