id: monsters.otyugh.multiattack
type: monsterAction
fields:
  attack1: monsters.otyugh.bite
  attack2: monsters.otyugh.tentacle
  attack3: monsters.otyugh.tentacle
