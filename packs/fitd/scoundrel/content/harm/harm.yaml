id: harm.harm
type: harm
