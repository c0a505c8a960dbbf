id: monsters.marilith.multiattack
type: monsterAction
fields:
  attack1: monsters.marilith.longsword
  attack2: monsters.marilith.longsword
  attack3: monsters.marilith.longsword
  attack4: monsters.marilith.longsword
  attack5: monsters.marilith.longsword
  attack6: monsters.marilith.longsword
  attack7: monsters.marilith.tail
