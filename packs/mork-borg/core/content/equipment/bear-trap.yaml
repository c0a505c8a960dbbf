id: equipment.bear-trap
type: equipment
grantOnly: true
