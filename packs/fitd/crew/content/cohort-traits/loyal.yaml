id: cohort-traits.loyal
type: cohortTrait
tags: [cohort, edge]
