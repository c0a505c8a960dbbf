id: equipment.rope
type: equipment
grantOnly: true
