id: monsters.adult-copper-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.adult-copper-dragon.bite
  attack2: monsters.adult-copper-dragon.claw
  attack3: monsters.adult-copper-dragon.claw
