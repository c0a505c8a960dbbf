id: trauma-conditions.reckless
type: traumaCondition
