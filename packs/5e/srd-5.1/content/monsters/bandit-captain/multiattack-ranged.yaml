id: monsters.bandit-captain.multiattack-ranged
type: monsterAction
fields:
  attack1: monsters.bandit-captain.dagger
  attack2: monsters.bandit-captain.dagger
  attack: thrown
