id: features.paladin.spellcasting
type: feature
grantOnly: true
effects:
  - { target: spellcasting.casters, op: grant, value: { formula: "'paladin'" } }
  - { target: spellcasting.classes, op: add, value: 1 }
  # Alone, the class has its own table, which is half its level rounded up.
  - target: spellcasting.casterLevel
    op: add
    value: 'spellcasting.classes > 1 ? floor(self.level / 2) : ceil(self.level / 2)'
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 2
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/spells']" }
  - target: known.spells.max
    op: add
    value: &spells max(1, floor(self.level / 2) + abilities.cha.mod)
  - target: { steps: [picks-dropped] }
    op: changes
    when: self.id == params.entry
    value:
      changes:
        - type: unchoose
          forEach: filterList(picksOf('spells'), x in params.options)
          path: { entry: self, choice: "[item.id + '/spells']" }
          option: x
choices:
  - id: spells
    pick: *spells
    from: { type: spell, where: "'paladin' in item.classes && item.level > 0" }
    eligible: >-
      item.level <= ceil(self.level / 4) && (item.id in choice.picks || !(item.id in
      spells.paladin))
    recommend: >-
      filterList(
      (self.level >= 17 ? [@spells.raise-dead, @spells.dispel-evil-and-good] : [])
      + (self.level >= 13 ? [@spells.banishment, @spells.death-ward] : [])
      + (self.level >= 9 ? [@spells.revivify, @spells.remove-curse] : [])
      + (self.level >= 5 ? [@spells.aid, @spells.find-steed, @spells.magic-weapon] : [])
      + [@spells.bless, @spells.shield-of-faith, @spells.cure-wounds, @spells.command,
      @spells.divine-favor, @spells.heroism, @spells.detect-magic],
      !(x in spells.paladin))[0]
    effects:
      - { target: spells.paladin, op: grant, value: { formula: pick.id } }
      - { target: known.spells.held, op: grant, value: { formula: "self.id + ' ' + pick.id" } }
