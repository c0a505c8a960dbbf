pack: 5e-srd-5.1
from: 0.2.0
to: 0.3.0
steps:
  # A sorcerer picks a dragon from the ancestries that a dragonborn has.
  - op: renameOption
    owner: features.sorcerer.dragon-ancestor
    choice: dragon
    from: black
    to: draconic-ancestries.black
  - op: renameOption
    owner: features.sorcerer.dragon-ancestor
    choice: dragon
    from: blue
    to: draconic-ancestries.blue
  - op: renameOption
    owner: features.sorcerer.dragon-ancestor
    choice: dragon
    from: brass
    to: draconic-ancestries.brass
  - op: renameOption
    owner: features.sorcerer.dragon-ancestor
    choice: dragon
    from: bronze
    to: draconic-ancestries.bronze
  - op: renameOption
    owner: features.sorcerer.dragon-ancestor
    choice: dragon
    from: copper
    to: draconic-ancestries.copper
  - op: renameOption
    owner: features.sorcerer.dragon-ancestor
    choice: dragon
    from: gold
    to: draconic-ancestries.gold
  - op: renameOption
    owner: features.sorcerer.dragon-ancestor
    choice: dragon
    from: green
    to: draconic-ancestries.green
  - op: renameOption
    owner: features.sorcerer.dragon-ancestor
    choice: dragon
    from: red
    to: draconic-ancestries.red
  - op: renameOption
    owner: features.sorcerer.dragon-ancestor
    choice: dragon
    from: silver
    to: draconic-ancestries.silver
  - op: renameOption
    owner: features.sorcerer.dragon-ancestor
    choice: dragon
    from: white
    to: draconic-ancestries.white
  # Metamagic and a hunter's tactics are picked themselves, where a pick used to grant a feature.
  - { op: renameContent, from: features.sorcerer.careful-spell, to: metamagic.careful-spell }
  - op: renameOption
    owner: features.sorcerer.metamagic
    choice: options
    from: careful-spell
    to: metamagic.careful-spell
  - { op: renameContent, from: features.sorcerer.distant-spell, to: metamagic.distant-spell }
  - op: renameOption
    owner: features.sorcerer.metamagic
    choice: options
    from: distant-spell
    to: metamagic.distant-spell
  - { op: renameContent, from: features.sorcerer.empowered-spell, to: metamagic.empowered-spell }
  - op: renameOption
    owner: features.sorcerer.metamagic
    choice: options
    from: empowered-spell
    to: metamagic.empowered-spell
  - { op: renameContent, from: features.sorcerer.extended-spell, to: metamagic.extended-spell }
  - op: renameOption
    owner: features.sorcerer.metamagic
    choice: options
    from: extended-spell
    to: metamagic.extended-spell
  - { op: renameContent, from: features.sorcerer.heightened-spell, to: metamagic.heightened-spell }
  - op: renameOption
    owner: features.sorcerer.metamagic
    choice: options
    from: heightened-spell
    to: metamagic.heightened-spell
  - { op: renameContent, from: features.sorcerer.quickened-spell, to: metamagic.quickened-spell }
  - op: renameOption
    owner: features.sorcerer.metamagic
    choice: options
    from: quickened-spell
    to: metamagic.quickened-spell
  - { op: renameContent, from: features.sorcerer.subtle-spell, to: metamagic.subtle-spell }
  - op: renameOption
    owner: features.sorcerer.metamagic
    choice: options
    from: subtle-spell
    to: metamagic.subtle-spell
  - { op: renameContent, from: features.sorcerer.twinned-spell, to: metamagic.twinned-spell }
  - op: renameOption
    owner: features.sorcerer.metamagic
    choice: options
    from: twinned-spell
    to: metamagic.twinned-spell
  - { op: renameContent, from: features.ranger.colossus-slayer, to: hunter-tactics.colossus-slayer }
  - op: renameOption
    owner: subclasses.hunter
    choice: hunters-prey
    from: colossus-slayer
    to: hunter-tactics.colossus-slayer
  - { op: renameContent, from: features.ranger.giant-killer, to: hunter-tactics.giant-killer }
  - op: renameOption
    owner: subclasses.hunter
    choice: hunters-prey
    from: giant-killer
    to: hunter-tactics.giant-killer
  - { op: renameContent, from: features.ranger.horde-breaker, to: hunter-tactics.horde-breaker }
  - op: renameOption
    owner: subclasses.hunter
    choice: hunters-prey
    from: horde-breaker
    to: hunter-tactics.horde-breaker
  - { op: renameContent, from: features.ranger.multiattack-defense, to: hunter-tactics.multiattack-defense }
  - op: renameOption
    owner: subclasses.hunter
    choice: defensive-tactics
    from: multiattack-defense
    to: hunter-tactics.multiattack-defense
  - { op: renameContent, from: features.ranger.escape-the-horde, to: hunter-tactics.escape-the-horde }
  - op: renameOption
    owner: subclasses.hunter
    choice: defensive-tactics
    from: escape-the-horde
    to: hunter-tactics.escape-the-horde
  - { op: renameContent, from: features.ranger.steel-will, to: hunter-tactics.steel-will }
  - op: renameOption
    owner: subclasses.hunter
    choice: defensive-tactics
    from: steel-will
    to: hunter-tactics.steel-will
  - { op: renameContent, from: features.ranger.volley, to: hunter-tactics.volley }
  - op: renameOption
    owner: subclasses.hunter
    choice: multiattack
    from: volley
    to: hunter-tactics.volley
  - { op: renameContent, from: features.ranger.whirlwind-attack, to: hunter-tactics.whirlwind-attack }
  - op: renameOption
    owner: subclasses.hunter
    choice: multiattack
    from: whirlwind-attack
    to: hunter-tactics.whirlwind-attack
  - op: renameOption
    owner: subclasses.hunter
    choice: superior-hunters-defense
    from: evasion
    to: hunter-tactics.evasion
  - { op: renameContent, from: features.ranger.stand-against-the-tide, to: hunter-tactics.stand-against-the-tide }
  - op: renameOption
    owner: subclasses.hunter
    choice: superior-hunters-defense
    from: stand-against-the-tide
    to: hunter-tactics.stand-against-the-tide
  - op: renameOption
    owner: subclasses.hunter
    choice: superior-hunters-defense
    from: uncanny-dodge
    to: hunter-tactics.uncanny-dodge
