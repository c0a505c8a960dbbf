id: cohort-traits.independent
type: cohortTrait
tags: [cohort, edge]
