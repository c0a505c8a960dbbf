id: trauma-conditions.paranoid
type: traumaCondition
