id: features.monk.unarmored-defense
type: feature
effects:
  - target: combat.ac
    op: set
    value: 10 + abilities.dex.mod + abilities.wis.mod
    when: >-
      !shape.replaces && !('armor' in equipment.tags) && !('shield' in equipment.tags)
      && !(@classes.barbarian in classes.held
      && mapList(filterList(character.features, x.item in [@classes.barbarian, @classes.monk]), x.item)
      == [@classes.barbarian, @classes.monk])
