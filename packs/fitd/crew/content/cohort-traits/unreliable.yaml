id: cohort-traits.unreliable
type: cohortTrait
tags: [cohort, flaw]
