id: trauma-conditions.soft
type: traumaCondition
