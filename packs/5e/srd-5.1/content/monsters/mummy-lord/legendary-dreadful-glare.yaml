id: monsters.mummy-lord.legendary-dreadful-glare
type: monsterAction
extends: monsters.mummy-lord.dreadful-glare
fields: { kind: legendary }
