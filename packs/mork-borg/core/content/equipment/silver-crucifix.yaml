id: equipment.silver-crucifix
type: equipment
grantOnly: true
