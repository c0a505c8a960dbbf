id: monsters.ancient-copper-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.ancient-copper-dragon.bite
  attack2: monsters.ancient-copper-dragon.claw
  attack3: monsters.ancient-copper-dragon.claw
