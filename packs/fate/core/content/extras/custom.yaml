id: extras.custom
type: extra
nameFrom: label
