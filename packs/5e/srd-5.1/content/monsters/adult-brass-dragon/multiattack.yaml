id: monsters.adult-brass-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.adult-brass-dragon.bite
  attack2: monsters.adult-brass-dragon.claw
  attack3: monsters.adult-brass-dragon.claw
