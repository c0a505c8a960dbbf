id: cohorts.expert
type: cohort
fields: { kind: expert }
state:
  expertType: { type: string, default: '' }
  extraType: { type: string, default: '' }
choices:
  - id: edges
    pick: self.traits
    from: { type: cohortTrait, where: "'cohort' in item.tags && 'edge' in item.tags" }
  - id: flaws
    pick: self.traits
    from: { type: cohortTrait, where: "'cohort' in item.tags && 'flaw' in item.tags" }
