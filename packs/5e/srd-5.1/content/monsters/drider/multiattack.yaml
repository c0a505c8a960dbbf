id: monsters.drider.multiattack
type: monsterAction
fields:
  attack1: monsters.drider.longsword
  attack2: monsters.drider.longsword
  attack3: monsters.drider.longsword
