id: monsters.pit-fiend.multiattack
type: monsterAction
fields:
  attack1: monsters.pit-fiend.bite
  attack2: monsters.pit-fiend.claw
  attack3: monsters.pit-fiend.mace
  attack4: monsters.pit-fiend.tail
