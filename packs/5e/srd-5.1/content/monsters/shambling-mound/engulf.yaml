id: monsters.shambling-mound.engulf
type: monsterAction
fields:
  ongoing: 2d8 + 4
  ongoingType: bludgeoning
  hitConditions: [conditions.blinded, conditions.restrained]
  maxSize: medium
