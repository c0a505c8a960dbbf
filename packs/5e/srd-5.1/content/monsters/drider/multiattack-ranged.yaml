id: monsters.drider.multiattack-ranged
type: monsterAction
fields:
  attack1: monsters.drider.longbow
  attack2: monsters.drider.longbow
  attack3: monsters.drider.longbow
