id: monsters.xorn.multiattack
type: monsterAction
fields:
  attack1: monsters.xorn.claw
  attack2: monsters.xorn.claw
  attack3: monsters.xorn.claw
  attack4: monsters.xorn.bite
