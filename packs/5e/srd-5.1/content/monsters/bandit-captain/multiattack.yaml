id: monsters.bandit-captain.multiattack
type: monsterAction
fields:
  attack1: monsters.bandit-captain.scimitar
  attack2: monsters.bandit-captain.scimitar
  attack3: monsters.bandit-captain.dagger
