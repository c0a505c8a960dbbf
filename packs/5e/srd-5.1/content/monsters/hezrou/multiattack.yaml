id: monsters.hezrou.multiattack
type: monsterAction
fields:
  attack1: monsters.hezrou.bite
  attack2: monsters.hezrou.claws
  attack3: monsters.hezrou.claws
