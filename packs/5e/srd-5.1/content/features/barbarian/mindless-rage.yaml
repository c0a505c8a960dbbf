id: features.barbarian.mindless-rage
type: feature
immuneTo:
  - { id: raging, items: [conditions.charmed, conditions.frightened], when: rage.active }
