id: monsters.ice-devil.multiattack
type: monsterAction
fields:
  attack1: monsters.ice-devil.bite
  attack2: monsters.ice-devil.claws
  attack3: monsters.ice-devil.tail
