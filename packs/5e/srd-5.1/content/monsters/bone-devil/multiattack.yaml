id: monsters.bone-devil.multiattack
type: monsterAction
fields:
  attack1: monsters.bone-devil.claw
  attack2: monsters.bone-devil.claw
  attack3: monsters.bone-devil.sting
