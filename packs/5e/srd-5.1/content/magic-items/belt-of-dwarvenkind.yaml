id: magic-items.belt-of-dwarvenkind
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
effects:
  - target: abilities.con.score
    op: add
    value: max(0, min(2, 20 - abilities.con.base))
    stackKey: source
    when: self.equipped && self.attuned
  - { target: items.dwarves, op: add, value: 1, when: self.equipped && self.attuned }
  - target: items.poisonSave
    op: add
    value: 1
    when: self.equipped && self.attuned && creature.race != @races.dwarf
  - target: damage.resistances
    op: grant
    value: { tag: damage.poison }
    when: self.equipped && self.attuned && creature.race != @races.dwarf
  - target: senses.darkvision
    op: atLeast
    value: 60 + magicItems.nightVision
    when: self.equipped && self.attuned && creature.race != @races.dwarf
  - target: proficiencies.languages
    op: grant
    value: { item: languages.dwarvish }
    when: self.equipped && self.attuned
