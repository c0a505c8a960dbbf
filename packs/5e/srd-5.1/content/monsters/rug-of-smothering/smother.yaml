id: monsters.rug-of-smothering.smother
type: monsterAction
fields:
  toHit: 5
  maxSize: medium
  ongoing: 2d6 + 3
  ongoingType: bludgeoning
  hitConditions: [conditions.grappled, conditions.restrained, conditions.blinded]
