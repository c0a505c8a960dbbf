id: monsters.gladiator.multiattack
type: monsterAction
fields:
  attack1: monsters.gladiator.spear
  attack2: monsters.gladiator.spear
  attack3: monsters.gladiator.spear
