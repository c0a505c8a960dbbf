id: monsters.ancient-brass-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.ancient-brass-dragon.bite
  attack2: monsters.ancient-brass-dragon.claw
  attack3: monsters.ancient-brass-dragon.claw
