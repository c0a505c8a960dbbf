id: monsters.veteran.multiattack
type: monsterAction
fields:
  attack1: monsters.veteran.longsword
  attack2: monsters.veteran.longsword
  attack3: monsters.veteran.shortsword
