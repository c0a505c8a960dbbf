id: monsters.erinyes.multiattack
type: monsterAction
fields:
  attack1: monsters.erinyes.longsword
  attack2: monsters.erinyes.longsword
  attack3: monsters.erinyes.longsword
