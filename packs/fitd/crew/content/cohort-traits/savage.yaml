id: cohort-traits.savage
type: cohortTrait
tags: [cohort, flaw]
