id: trauma-conditions.obsessed
type: traumaCondition
