id: conditions.incapacitated
type: condition
