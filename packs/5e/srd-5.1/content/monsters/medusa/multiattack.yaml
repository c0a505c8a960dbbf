id: monsters.medusa.multiattack
type: monsterAction
fields:
  attack1: monsters.medusa.snake-hair
  attack2: monsters.medusa.shortsword
  attack3: monsters.medusa.shortsword
