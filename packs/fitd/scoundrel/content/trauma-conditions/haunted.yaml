id: trauma-conditions.haunted
type: traumaCondition
