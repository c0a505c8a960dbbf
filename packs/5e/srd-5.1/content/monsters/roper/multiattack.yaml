id: monsters.roper.multiattack
type: monsterAction
fields:
  attack1: monsters.roper.tendril
  attack2: monsters.roper.tendril
  attack3: monsters.roper.tendril
  attack4: monsters.roper.tendril
  attack5: monsters.roper.bite
