id: monsters.chimera.multiattack
type: monsterAction
fields:
  attack1: monsters.chimera.bite
  attack2: monsters.chimera.horns
  attack3: monsters.chimera.claws
