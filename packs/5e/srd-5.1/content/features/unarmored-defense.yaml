id: features.unarmored-defense
type: feature
effects:
  - target: combat.ac
    op: set
    value: 10 + abilities.dex.mod + abilities.con.mod
    # Of two classes that have it, the first one's counts.
    when: >-
      !shape.replaces && !('armor' in equipment.tags) && !(@classes.monk in classes.held
      && mapList(filterList(character.features, x.item in [@classes.barbarian, @classes.monk]), x.item)
      == [@classes.monk, @classes.barbarian])
