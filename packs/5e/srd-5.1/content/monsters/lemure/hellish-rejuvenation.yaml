id: monsters.lemure.hellish-rejuvenation
type: monsterAction
fields: { kind: trait }
