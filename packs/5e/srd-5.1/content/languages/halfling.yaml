id: languages.halfling
type: language
