id: monsters.giant-scorpion.multiattack
type: monsterAction
fields:
  attack1: monsters.giant-scorpion.claw
  attack2: monsters.giant-scorpion.claw
  attack3: monsters.giant-scorpion.sting
