id: equipment.sharp-needle
type: equipment
grantOnly: true
