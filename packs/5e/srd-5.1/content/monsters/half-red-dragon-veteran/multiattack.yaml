id: monsters.half-red-dragon-veteran.multiattack
type: monsterAction
fields:
  attack1: monsters.half-red-dragon-veteran.longsword
  attack2: monsters.half-red-dragon-veteran.longsword
  attack3: monsters.half-red-dragon-veteran.shortsword
