id: monsters.invisible-stalker.faultless-tracker
type: monsterAction
fields: { kind: trait }
