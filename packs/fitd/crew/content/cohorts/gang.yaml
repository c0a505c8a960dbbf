id: cohorts.gang
type: cohort
fields: { kind: gang }
state:
  gangType: { type: enum, values: [adepts, rooks, rovers, skulks, thugs], default: thugs }
choices:
  - id: edges
    pick: self.traits
    from: { type: cohortTrait, where: "'cohort' in item.tags && 'edge' in item.tags" }
  - id: flaws
    pick: self.traits
    from: { type: cohortTrait, where: "'cohort' in item.tags && 'flaw' in item.tags" }
