id: monsters.young-brass-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.young-brass-dragon.bite
  attack2: monsters.young-brass-dragon.claw
  attack3: monsters.young-brass-dragon.claw
