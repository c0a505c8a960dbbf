id: cohort-traits.fearsome
type: cohortTrait
tags: [cohort, edge]
