id: trauma-conditions.cold
type: traumaCondition
