id: monsters.horned-devil.multiattack
type: monsterAction
fields:
  attack1: monsters.horned-devil.fork
  attack2: monsters.horned-devil.fork
  attack3: monsters.horned-devil.tail
