id: features.monk.unarmored-movement
type: feature
grantOnly: true
effects:
  - target: combat.speed
    op: add
    value: 10 + 5 * countList([6, 10, 14, 18], x <= self.level)
    when: "!shape.replaces && !('armor' in equipment.tags) && !('shield' in equipment.tags)"
