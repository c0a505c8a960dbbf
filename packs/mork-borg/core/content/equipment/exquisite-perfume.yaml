id: equipment.exquisite-perfume
type: equipment
grantOnly: true
