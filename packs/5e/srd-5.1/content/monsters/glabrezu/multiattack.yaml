id: monsters.glabrezu.multiattack
type: monsterAction
fields:
  attack1: monsters.glabrezu.pincer
  attack2: monsters.glabrezu.pincer
  attack3: monsters.glabrezu.fist
  attack4: monsters.glabrezu.fist
