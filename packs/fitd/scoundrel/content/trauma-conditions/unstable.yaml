id: trauma-conditions.unstable
type: traumaCondition
