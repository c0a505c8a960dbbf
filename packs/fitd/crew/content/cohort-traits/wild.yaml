id: cohort-traits.wild
type: cohortTrait
tags: [cohort, flaw]
