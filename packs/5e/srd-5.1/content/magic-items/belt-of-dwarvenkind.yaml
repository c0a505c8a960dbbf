id: magic-items.belt-of-dwarvenkind
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - target: abilities.con.score
    op: add
    value: max(0, min(2, 20 - abilities.con.base))
    stackKey: source
  - { target: items.dwarves, op: add, value: 1 }
  - target: items.poisonSave
    op: add
    value: 1
    when: creature.race != @races.dwarf
  - target: damage.resistances
    op: grant
    value: { tag: damage.poison }
    when: creature.race != @races.dwarf
  - target: senses.darkvision
    op: atLeast
    value: 60 + magicItems.nightVision
    when: creature.race != @races.dwarf
  - target: proficiencies.languages
    op: grant
    value: { item: languages.dwarvish }
