id: monsters.adult-bronze-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.adult-bronze-dragon.bite
  attack2: monsters.adult-bronze-dragon.claw
  attack3: monsters.adult-bronze-dragon.claw
