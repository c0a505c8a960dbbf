id: equipment.torches
type: equipment
grantOnly: true
