id: features.paladin.divine-health
type: feature
immuneTo:
  - { id: disease, query: { type: condition, where: "'disease' in item.tags" } }
