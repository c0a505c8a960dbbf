id: equipment.sack
type: equipment
grantOnly: true
