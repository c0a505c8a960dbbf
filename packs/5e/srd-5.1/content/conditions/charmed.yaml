id: conditions.charmed
type: condition
