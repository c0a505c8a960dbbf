id: trauma-conditions.vicious
type: traumaCondition
