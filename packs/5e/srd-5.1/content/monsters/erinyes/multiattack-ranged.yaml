id: monsters.erinyes.multiattack-ranged
type: monsterAction
fields:
  attack1: monsters.erinyes.longbow
  attack2: monsters.erinyes.longbow
  attack3: monsters.erinyes.longbow
