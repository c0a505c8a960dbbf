id: monsters.dust-mephit.death-burst
type: monsterAction
fields: { kind: trait, save: con, dc: 10, conditions: [conditions.blinded] }
