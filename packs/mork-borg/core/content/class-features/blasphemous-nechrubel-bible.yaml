id: class-features.blasphemous-nechrubel-bible
type: feature
effects:
  - { target: features.nechrubelBible, op: set, value: true }
