id: equipment.heavy-chain
type: equipment
grantOnly: true
