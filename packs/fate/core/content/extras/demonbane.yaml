id: extras.demonbane
type: extra
