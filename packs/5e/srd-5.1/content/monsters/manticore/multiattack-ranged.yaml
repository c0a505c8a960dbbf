id: monsters.manticore.multiattack-ranged
type: monsterAction
fields:
  attack1: monsters.manticore.tail-spike
  attack2: monsters.manticore.tail-spike
  attack3: monsters.manticore.tail-spike
