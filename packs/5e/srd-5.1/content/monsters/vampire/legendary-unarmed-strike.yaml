id: monsters.vampire.legendary-unarmed-strike
type: monsterAction
extends: monsters.vampire.unarmed-strike
fields: { kind: legendary }
