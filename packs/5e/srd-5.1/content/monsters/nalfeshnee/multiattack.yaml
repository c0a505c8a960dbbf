id: monsters.nalfeshnee.multiattack
type: monsterAction
fields:
  attack1: monsters.nalfeshnee.bite
  attack2: monsters.nalfeshnee.claw
  attack3: monsters.nalfeshnee.claw
