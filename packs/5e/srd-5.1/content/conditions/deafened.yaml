id: conditions.deafened
type: condition
