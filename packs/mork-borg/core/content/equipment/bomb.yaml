id: equipment.bomb
type: equipment
grantOnly: true
