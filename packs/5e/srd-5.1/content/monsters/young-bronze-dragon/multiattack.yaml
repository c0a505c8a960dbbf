id: monsters.young-bronze-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.young-bronze-dragon.bite
  attack2: monsters.young-bronze-dragon.claw
  attack3: monsters.young-bronze-dragon.claw
