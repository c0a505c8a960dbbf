id: harm.harm
type: harm
nameFrom: label
