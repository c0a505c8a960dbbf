id: monsters.animated-armor.false-appearance
type: monsterAction
fields: { kind: trait }
