id: monsters.black-pudding.corrosive-form
type: monsterAction
fields: { kind: trait, damage: 1d8, damageType: acid }
