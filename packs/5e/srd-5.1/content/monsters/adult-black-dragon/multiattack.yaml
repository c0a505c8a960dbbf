id: monsters.adult-black-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.adult-black-dragon.bite
  attack2: monsters.adult-black-dragon.claw
  attack3: monsters.adult-black-dragon.claw
