id: cohort-traits.principled
type: cohortTrait
tags: [cohort, flaw]
