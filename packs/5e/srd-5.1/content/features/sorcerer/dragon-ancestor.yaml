id: features.sorcerer.dragon-ancestor
type: feature
effects:
  - { target: proficiencies.languages, op: grant, value: { item: languages.draconic } }
  - { target: sorcery.dragonAncestor, op: set, value: true }
  - target: { rolls: [check.cha] }
    op: add
    value: proficiency.bonus
    when: situational.withDragons && 'proficient' in roll.tags && !('expert' in roll.tags)
choices:
  - id: dragon
    from:
      type: draconicAncestry
      where: "item.damageType in ['acid', 'cold', 'fire', 'lightning', 'poison']"
    activate: false
    recommend: '@draconic-ancestries.gold'
    effects:
      - { target: draconic.damageType, op: set, value: "itemField(pick.id, 'damageType')" }
