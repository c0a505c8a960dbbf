id: monsters.barbed-devil.multiattack
type: monsterAction
fields:
  attack1: monsters.barbed-devil.tail
  attack2: monsters.barbed-devil.claw
  attack3: monsters.barbed-devil.claw
