id: monsters.kraken.multiattack
type: monsterAction
fields:
  attack1: monsters.kraken.tentacle
  attack2: monsters.kraken.tentacle
  attack3: monsters.kraken.tentacle
