id: monsters.mimic.adhesive
type: monsterAction
fields: { kind: trait, hitConditions: [conditions.grappled], maxSize: huge }
