id: vices.gambling
type: vice
