id: monsters.adult-silver-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.adult-silver-dragon.bite
  attack2: monsters.adult-silver-dragon.claw
  attack3: monsters.adult-silver-dragon.claw
