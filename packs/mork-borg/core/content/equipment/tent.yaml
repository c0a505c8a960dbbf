id: equipment.tent
type: equipment
grantOnly: true
