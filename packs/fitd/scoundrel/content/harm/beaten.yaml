id: harm.beaten
type: harm
