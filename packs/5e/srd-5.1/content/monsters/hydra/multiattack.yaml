id: monsters.hydra.multiattack
type: monsterAction
fields:
  attack1: monsters.hydra.bite
  attack2: monsters.hydra.bite
  attack3: monsters.hydra.bite
  attack4: monsters.hydra.bite
  attack5: monsters.hydra.bite
