id: monsters.tarrasque.multiattack
type: monsterAction
fields:
  attack1: monsters.tarrasque.bite
  attack2: monsters.tarrasque.claw
  attack3: monsters.tarrasque.claw
  attack4: monsters.tarrasque.horns
  attack5: monsters.tarrasque.tail
