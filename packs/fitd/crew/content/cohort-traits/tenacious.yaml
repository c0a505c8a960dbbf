id: cohort-traits.tenacious
type: cohortTrait
tags: [cohort, edge]
