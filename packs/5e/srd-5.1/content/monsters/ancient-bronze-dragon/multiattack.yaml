id: monsters.ancient-bronze-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.ancient-bronze-dragon.bite
  attack2: monsters.ancient-bronze-dragon.claw
  attack3: monsters.ancient-bronze-dragon.claw
