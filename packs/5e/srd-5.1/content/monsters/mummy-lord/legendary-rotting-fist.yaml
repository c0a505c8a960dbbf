id: monsters.mummy-lord.legendary-rotting-fist
type: monsterAction
extends: monsters.mummy-lord.rotting-fist
fields: { kind: legendary }
