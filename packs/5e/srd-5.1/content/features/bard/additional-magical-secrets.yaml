id: features.bard.additional-magical-secrets
type: feature
grantOnly: true
choices:
  - id: secrets
    pick: 2
    from: { type: spell }
    eligible: >-
      item.level <= ceil(self.level / 2) && (item.id in choice.picks || !(item.id in spells.bard))
    recommend: >-
      filterList(
      (self.level >= 17 ? [@spells.wish, @spells.meteor-swarm] : [])
      + (self.level >= 15 ? [@spells.sunburst] : [])
      + (self.level >= 13 ? [@spells.finger-of-death] : [])
      + (self.level >= 11 ? [@spells.heal] : [])
      + (self.level >= 9 ? [@spells.wall-of-force, @spells.cone-of-cold] : [])
      + (self.level >= 7 ? [@spells.banishment] : [])
      + (self.level >= 5 ? [@spells.counterspell, @spells.fireball] : [])
      + (self.level >= 3 ? [@spells.misty-step] : [])
      + [@spells.bless, @spells.shield],
      !(x in spells.bard))[0]
    effects:
      - { target: spells.bard, op: grant, value: { formula: pick.id } }
