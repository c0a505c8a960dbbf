id: class-features.initiate-of-the-invisible-college
type: feature
effects:
  - { target: features.invisibleCollege, op: set, value: true }
