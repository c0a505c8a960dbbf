id: monsters.aboleth.multiattack
type: monsterAction
fields:
  attack1: monsters.aboleth.tentacle
  attack2: monsters.aboleth.tentacle
  attack3: monsters.aboleth.tentacle
