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
      values: [black, blue, brass, bronze, copper, gold, green, red, silver, white]
    recommend: "'gold'"
    effects:
      - target: draconic.damageType
        op: set
        value: >-
          pick.value in ['black', 'copper'] ? 'acid' : pick.value in ['blue', 'bronze'] ? 'lightning'
          : pick.value in ['silver', 'white'] ? 'cold' : pick.value == 'green' ? 'poison' : 'fire'
