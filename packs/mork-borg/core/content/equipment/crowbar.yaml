id: equipment.crowbar
type: equipment
grantOnly: true
