id: monsters.djinni.multiattack
type: monsterAction
fields:
  attack1: monsters.djinni.scimitar
  attack2: monsters.djinni.scimitar
  attack3: monsters.djinni.scimitar
